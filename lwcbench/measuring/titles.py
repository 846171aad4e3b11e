"""The name under which a paper would print a directory's primitive."""

from lwcbench.implementations import Implementation
from lwcbench.kat.official import our_name
from lwcbench.measuring.witnesses import pack_reference


def title_of(implementation: Implementation, checksum: str) -> str:
    """Its manifest's; or else that of the pack's primitive, if name and answers are the same."""
    if title := implementation.manifest.title:
        return title
    operation = implementation.operation
    ours = pack_reference(operation, checksum)
    if ours and ours.primitive == our_name(operation, implementation.primitive):
        return ours.manifest.title
    return ""
