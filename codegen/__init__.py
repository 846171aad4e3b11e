"""Lays out the `crypto_*/` directories from `src/` and the catalogue. For development only."""

import lwcbench  # noqa: F401  (it keeps our earlier import paths working too)
