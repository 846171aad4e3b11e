"""The catalogue of Ascon and ISAP."""

from codegen.families.ascon.backends import BACKENDS
from codegen.families.ascon.primitives import PRIMITIVES

__all__ = ["BACKENDS", "PRIMITIVES"]
