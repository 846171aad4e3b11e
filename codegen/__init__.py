"""Lays out the `crypto_*/` directories from `src/` and the catalogue. For development only."""
