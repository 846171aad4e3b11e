"""The figures that the linker gives."""

from collections.abc import Iterator

from lwcbench.building.images import Image
from lwcbench.operations import Operation
from lwcbench.records import Figure


def size_figures(image: Image, operation: Operation) -> Iterator[Figure]:
    whole, functions = image.footprint(), operation.facts.functions
    sizes = {"code": whole.flash, "ram": whole.ram}
    if len(functions) > 1:
        sizes |= {f"code-{each.name}": image.footprint(each.symbol).flash for each in functions}
    return (Figure(metric=name, value=size, unit="bytes") for name, size in sizes.items())
