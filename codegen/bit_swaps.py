"""Back ends of a mode in C on a core that moves bits about, and rotates no words."""

from dataclasses import replace

from codegen.backends import Backend, Layout
from codegen.rivals import C_BASICS, RV32_CORE, Files, on_rv32

SWAPS = ("common/rv32/exchange.inc", "common/rv32/transpose.inc")
SHARED = (*C_BASICS, "common/padded_block.h", *RV32_CORE, *SWAPS)
# The stem of each back end's own files.
KINDS = {"rv32imac_asm": "shifts", "rv32_zbkb_asm": "zbkb"}


def with_bit_swaps(
    family: str, sources: Files, seams: tuple[str, ...] = (), names: tuple[str, ...] = tuple(KINDS)
) -> tuple[Backend, ...]:
    """They differ in `word_halves.inc`, and in the family's `<seam>.inc` for each seam."""

    def layout(kind: str) -> Layout:
        own = {f"{seam}.inc": f"{family}/rv32/{seam}/{kind}.inc" for seam in seams}
        return Layout(files={"word_halves.inc": f"common/rv32/halves/{kind}.inc", **own})

    backends = on_rv32(family, replace(sources, files=(*sources.files, *SHARED)), names)
    return tuple(replace(each, layouts=(layout(KINDS[each.name]),)) for each in backends)
