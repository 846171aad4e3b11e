"""Proves the assembled RV32 kernels equal to the specification. See docs/testing.md."""
