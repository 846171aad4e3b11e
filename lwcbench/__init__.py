"""Builds SUPERCOP implementations for a platform, checks them there and measures them."""
