"""What changes about a record when it stands beside others."""

from collections.abc import Sequence

from lwcbench.implementations import is_reference
from lwcbench.records import Record

CODE_AND_BSS = "code+bss"


def comparable(records: Sequence[Record]) -> list[Record]:
    """Copies that can share tables and plots, in the same order."""
    has_ram = {record.setup.platform for record in records if record.figure("ram")}
    tuned = {_contest(r) for r in records if not is_reference(r.subject.implementation)}
    copies = []
    for record in records:
        copy = with_bss_named(record) if record.setup.platform in has_ram else record
        if record.reference_only and _contest(record) in tuned:
            copy = copy.model_copy(update={"reference_only": False})
        copies.append(copy)
    return copies


def with_bss_named(record: Record) -> Record:
    """Gives a `code` that includes zeroed data another name, so that nothing ranks it as flash."""
    if not record.code_includes_bss:
        return record
    figures = tuple(
        each.model_copy(update={"metric": CODE_AND_BSS}) if each.metric == "code" else each
        for each in record.figures
    )
    return record.model_copy(update={"figures": figures})


def _contest(record: Record) -> tuple[str, object]:
    return record.setup.platform, (record.subject.operation, record.checksum)
