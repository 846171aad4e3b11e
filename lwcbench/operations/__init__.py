"""The SUPERCOP operations that the bench can drive.

Each is a module here, a firmware/<name>.c, and a header in firmware/include/.
"""

from enum import StrEnum
from functools import cached_property
from importlib import import_module

from lwcbench.operations.description import PERMUTE, CType, Description, Function, Shape

__all__ = ["PERMUTE", "CType", "Description", "Function", "Operation", "Shape", "all_functions"]


class Operation(StrEnum):
    AEAD = "crypto_aead"
    HASH = "crypto_hash"
    CXOF = "crypto_cxof"
    AUTH = "crypto_auth"

    @cached_property
    def facts(self) -> Description:
        description: Description = import_module(f"{__name__}.{self.name.lower()}").DESCRIPTION
        return description

    @property
    def entry_points(self) -> tuple[str, ...]:
        return tuple(function.symbol for function in self.facts.functions)


def all_functions() -> list[Function]:
    listed = (each for op in Operation for each in (*op.facts.functions, op.facts.extendable))
    return [*dict.fromkeys(filter(None, listed)), PERMUTE]
