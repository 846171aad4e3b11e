"""Proves the assembled RV32 kernels equal to the specification. See docs/proofs.md."""

import lwcbench  # noqa: F401  (It keeps the former names of these modules too.)
