"""Which directories are tested, and why each of the others is not."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from lwcbench.errors import BenchError
from lwcbench.implementations import Implementation
from lwcbench.leakage.settings import takes_shares
from lwcbench.operations import Operation
from lwcbench.platforms import Platform


def reasons_to_skip(
    directories: Sequence[Implementation], platform: Platform, *, named: bool
) -> dict[Implementation, str]:
    """Unless they were `named`, only those that take their key in shares are tested."""
    reasons = {}
    for each in directories:
        if each.operation is not Operation.AEAD:
            reasons[each] = "leakage needs a key and a message, as in crypto_aead"
        elif not named and not takes_shares(each):
            reasons[each] = "api.h does not define NUM_SHARES_KEY (name one to test it anyway)"
        elif not each.defect and (lacking := each.lacks_on(platform)):
            reasons[each] = f"{platform.name} lacks {' and '.join(lacking)}"
    if len(reasons) == len(directories):
        raise BenchError("\n".join(["nothing ran", *describe_skipped(directories, reasons)]))
    return reasons


def describe_skipped(
    directories: Sequence[Implementation], reasons: Mapping[Implementation, str]
) -> Iterator[str]:
    """A line for each reason. `primitive/*` stands for several of the pack that share one."""
    names: dict[str, list[str]] = {}
    for primitive, group in groupby(directories, lambda each: each.primitive):
        siblings = list(group)
        alike = len({reasons.get(each) for each in siblings}) == 1
        if alike and len(siblings) > 1 and not any(each.origin for each in siblings):
            labels = {siblings[0]: f"{primitive}/*"}
        else:
            labels = {each: str(each) for each in siblings}
        for each, label in labels.items():
            if each in reasons:
                names.setdefault(reasons[each], []).append(label)
    for reason, labels_of_reason in names.items():
        yield f"Skipped, since {reason}: {', '.join(labels_of_reason)}"
