"""Back ends for the families whose cores move bits about, and rotate no words."""

from dataclasses import replace

from codegen.backends import Backend, Layout
from codegen.rivals import Files, on_rv32


def with_bit_swaps(family: str, sources: Files, seam: str) -> tuple[Backend, ...]:
    """Without and with Zbkb. They differ in `word_halves.inc` and the family's `<seam>.inc`."""
    swapping = replace(sources, files=(*sources.files, "common/rv32/swap_bits.inc"))

    def variant(name: str, kind: str) -> Backend:
        files = {
            "word_halves.inc": f"common/rv32/halves/{kind}.inc",
            f"{seam}.inc": f"{family}/rv32/{seam}/{kind}.inc",
        }
        return replace(on_rv32(family, swapping, (name,))[0], layouts=(Layout(files=files),))

    return variant("rv32imac_asm", "shifts"), variant("rv32_zbkb_asm", "zbkb")
