"""Proves masked kernels right, and checks exactly that Ibex never joins their shares."""
