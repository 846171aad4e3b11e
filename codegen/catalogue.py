"""Every primitive and back end. A back end serves the primitives of its own family."""

from importlib import import_module

from codegen.backends import Backend
from codegen.primitives import Primitive

FAMILIES = (
    "aes",
    "ascon",
    "chacha",
    "elephant",
    "gift",
    "grain",
    "keccak",
    "photon",
    "romulus",
    "sha2",
    "sparkle",
    "tinyjambu",
    "xoodoo",
)

_MODULES = [import_module(f"codegen.families.{name}") for name in FAMILIES]
PRIMITIVES: tuple[Primitive, ...] = tuple(each for module in _MODULES for each in module.PRIMITIVES)
BACKENDS: tuple[Backend, ...] = tuple(each for module in _MODULES for each in module.BACKENDS)
