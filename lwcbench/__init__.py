"""Builds SUPERCOP implementations for a platform, checks them there and measures them."""

from lwcbench import moves

moves.install()
