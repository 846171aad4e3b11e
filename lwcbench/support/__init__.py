"""Plumbing that knows nothing of ciphers: files, paths, tools and processes."""
