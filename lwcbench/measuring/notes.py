"""The sentences of a record that say what its figures include, and what they leave out."""

from collections.abc import Iterator

from lwcbench.building.images import HEAP_SERVICES, PRINT_SERVICES, Image


def notes_on(image: Image, *, random_bytes: int) -> Iterator[str]:
    if image.calls_any(HEAP_SERVICES):
        yield "it uses the heap, which is in neither its stack nor its size"
    if image.inferred:
        yield f"it needs {' and '.join(sorted(image.inferred))}"
    if image.calls:
        yield f"its figures include {' and '.join(image.calls)}"
    if random_bytes:
        yield (
            f"a call draws up to {random_bytes} random bytes, which the bench generates beforehand"
        )
    if image.calls_any(PRINT_SERVICES):
        yield "it can print; the bench drops the text"
