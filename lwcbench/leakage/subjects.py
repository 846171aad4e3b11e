"""An implementation as the test calls it: through its shared interface, if it has one."""

from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from importlib import resources
from itertools import groupby, pairwise

import numpy as np
from numpy.typing import NDArray

from lwcbench.building.elf import Symbols, symbol_addresses
from lwcbench.building.images import Glue, Image, ImageBuilder
from lwcbench.errors import BenchError, suggest
from lwcbench.implementations import Implementation
from lwcbench.leakage.settings import share_counts
from lwcbench.operations import Function

DIRECTIONS = ("encrypt", "decrypt")
HELPERS = tuple(f"{verb}_shares_{each}" for verb in ("generate", "combine") for each in DIRECTIONS)
SHARED_INTERFACE = (*(f"crypto_aead_{each}_shared" for each in DIRECTIONS), *HELPERS)
RELEASED, GUARDED = ".released", ".guarded"
INSTRUCTION_BYTES = (2, 4)


@dataclass(frozen=True)
class Subject:
    image: Image
    is_shared: bool

    @classmethod
    def build(cls, builder: ImageBuilder, implementation: Implementation) -> "Subject":
        is_shared = bool(share_counts(implementation))
        source = resources.files(__package__).joinpath("glue.c").read_bytes()
        glue = Glue(source, SHARED_INTERFACE if is_shared else ())
        # Under SUPERCOP's macros the helpers would have the operation in front of their names.
        plain_names = tuple(f"-D{implementation.operation}_{name}={name}" for name in HELPERS)
        return cls(
            builder.with_cflags(plain_names).with_glue(glue).build(implementation), is_shared
        )

    def symbol_of(self, function: Function) -> str:
        return function.symbol + "_shared" * self.is_shared

    def entry_of(self, function: Function) -> int:
        return dict(symbol_addresses(self.image.elf))[self.symbol_of(function)]

    def tested_cycles(self, pcs: NDArray[np.uint32], skipped: Sequence[str]) -> NDArray[np.bool_]:
        """All but those from a label RELEASED to a label GUARDED, and those in skipped symbols."""
        named, symbols = symbol_addresses(self.image.elf), Symbols(self.image.elf)
        names = [name for name, _ in named]
        for pattern in skipped:
            if not any(fnmatchcase(name, pattern) for name in names):
                raise BenchError(
                    f"--skip: there is no symbol '{pattern}'.{suggest(pattern, names)}"
                )
        marks = {
            address: name.startswith(GUARDED)
            for name, address in named
            if name.startswith((RELEASED, GUARDED))
        }
        in_skipped = {
            pc
            for pc in set(pcs.tolist())
            if (symbol := symbols.at_or_before(pc))
            and any(fnmatchcase(symbol.name, pattern) for pattern in skipped)
        }
        stays = [(pc, len(list(cycles))) for pc, cycles in groupby(pcs.tolist())]
        tested, guarded = [], True
        for (pc, cycles), (next_pc, _) in pairwise([*stays, (0, 0)]):
            # The instruction after a taken jump reaches the decoder too, but does not run.
            if pc in marks and next_pc - pc in INSTRUCTION_BYTES:
                guarded = marks[pc]
            tested += [guarded and pc not in in_skipped] * cycles
        return np.array(tested)
