"""The answers that others have published: checksums, KAT files and permutations."""

from lwcbench.breakdown.permutations import check_answer
from lwcbench.errors import TooBigError, WrongAnswerError
from lwcbench.kat.checksums import BIG, own_checksum, pack_checksum, require_big_checksum
from lwcbench.kat.evidence import Evidence
from lwcbench.kat.generate import generate_kat
from lwcbench.kat.official import Official
from lwcbench.platforms import Kind
from lwcbench.wire.target import Target


def check_published(
    evidence: Evidence, official: Official | None, target: Target, kind: Kind, *, thorough: bool
) -> bool:
    """Whether all of it was run. Raises WrongAnswerError.

    `official` is the primitive that the directory should compute, if we know one.
    """
    implementation = evidence.implementation
    # Misaligned buffers have a property of their own.
    evidence.verify(target, kind, aligned_only=True)
    for permutation in implementation.manifest.permutations:
        check_answer(target, permutation)
    if not thorough:
        return False
    for kat in evidence.kats:
        kat.check(target)
    if official and official.kat_name:
        text = generate_kat(implementation.operation, target, official.first_byte)
        if not official.is_kat(text):
            raise WrongAnswerError(f"wrong answer: its KAT file is not that of {official}")
    expected = own_checksum(implementation, BIG) or (
        official and pack_checksum(implementation, BIG)
    )
    try:
        if expected:
            require_big_checksum(target, expected)
    except TooBigError:
        return False
    return True
