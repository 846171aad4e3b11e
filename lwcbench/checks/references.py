"""What a directory is compared with."""

from dataclasses import replace

from lwcbench.checks.under_test import ImageUnderTest
from lwcbench.errors import TargetError, WrongAnswerError
from lwcbench.implementations import Implementation
from lwcbench.kat.checksums import SMALL, compute_checksum, pack_checksum
from lwcbench.kat.evidence import Evidence
from lwcbench.kat.official import Official, officials, our_name
from lwcbench.measuring.witnesses import REFERENCE
from lwcbench.support.paths import data_root


def find_official(evidence: Evidence, subject: ImageUnderTest) -> Official | None:
    """The primitive of its name, unless its tree's own files say that it is another."""
    implementation = evidence.implementation
    name = our_name(implementation.operation, implementation.primitive)
    official = officials(implementation.operation).get(name)
    ours = pack_checksum(implementation, SMALL)
    if evidence.checksum or not evidence.kats:
        return official if not ours or evidence.checksum in (None, ours) else None
    try:
        with subject.target() as target:
            checksum = compute_checksum(target, SMALL, aligned_only=True)
    except (TargetError, WrongAnswerError):
        return official
    matches = official and (checksum == ours or official.has_small_checksum(checksum))
    return official if matches else None


def find_reference(
    implementation: Implementation, official: Official | None
) -> Implementation | None:
    """The pack's ref, or else that of its own tree. Never itself."""
    candidates = [replace(implementation, name=REFERENCE)]
    if official:
        ours = Implementation(data_root(), implementation.operation, official.primitive, REFERENCE)
        candidates.insert(0, ours)
    found = next((each for each in candidates if (each.folder / "api.h").exists()), None)
    return None if found == implementation else found
