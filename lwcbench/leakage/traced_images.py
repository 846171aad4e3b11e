"""An implementation as the test calls it: through its shared interface, if it has one."""

from dataclasses import dataclass
from importlib import resources

from lwcbench.building.elf import symbol_addresses
from lwcbench.building.images import Glue, Image, ImageBuilder
from lwcbench.implementations import Implementation
from lwcbench.leakage.settings import takes_shares
from lwcbench.operations import Function

DIRECTIONS = ("encrypt", "decrypt")
HELPERS = tuple(f"{verb}_shares_{each}" for verb in ("generate", "combine") for each in DIRECTIONS)
SHARED_INTERFACE = (*(f"crypto_aead_{each}_shared" for each in DIRECTIONS), *HELPERS)


@dataclass(frozen=True)
class TracedImage:
    image: Image
    is_shared: bool

    @classmethod
    def build(cls, builder: ImageBuilder, implementation: Implementation) -> "TracedImage":
        is_shared = takes_shares(implementation)
        source = resources.files(__package__).joinpath("glue.c").read_bytes()
        glue = Glue(source, SHARED_INTERFACE if is_shared else ())
        # Under SUPERCOP's macros the helpers would have the operation in front of their names.
        plain_names = tuple(f"-D{implementation.operation}_{name}={name}" for name in HELPERS)
        return cls(
            builder.with_cflags(plain_names).with_glue(glue).build(implementation), is_shared
        )

    def symbol_of(self, function: Function) -> str:
        return f"{function.symbol}_shared" if self.is_shared else function.symbol

    def entry_of(self, function: Function) -> int:
        return dict(symbol_addresses(self.image.elf))[self.symbol_of(function)]
