"""The headline figures of a record, as the terminal and the reports show them."""

import unicodedata
from collections import Counter
from collections.abc import Sequence

from lwcbench.operations import Operation
from lwcbench.platforms import Kind
from lwcbench.records import COLD, OUTLIER_FRACTION, Figure, Record
from lwcbench.reports.fairness import CODE_AND_BSS
from lwcbench.support.paths import short_names

SQUEEZE = "squeeze"
HEADLINE_LENGTHS = ("long", "1536", "64", "16")
ABSENT = "-"
UNVERIFIED = " [unverified]"
REFERENCE_ONLY = " [reference only]"
EXCEEDS_CACHE, UNSETTLED = " [exceeds cache]", " [unsettled]"


def headline_figure(record: Record, length: str, metric: str = "") -> Figure | None:
    """For a message without associated data; by default, of the operation's usual metric."""
    facts = record.subject.operation.facts
    return record.figure(metric or facts.metric, facts.shapes[0].label(length))


def is_verified(record: Record) -> bool:
    return record.verified_by != "nothing"


def rows(record: Record) -> list[tuple[str, str]]:
    """The name and metric of each of the record's rows. An XOF's output has one of its own."""
    name = record.subject.primitive
    output = [(f"{name} out", SQUEEZE)] if record.figure(SQUEEZE, "long") else []
    return [(name, ""), *output]


def cold_figure(record: Record, length: str, metric: str = "") -> Figure | None:
    return headline_figure(record, length, (metric or record.subject.operation.facts.metric) + COLD)


def has_cold(records: Sequence[Record]) -> bool:
    return any(cold_figure(record, "64") for record in records)


def has_ram(records: Sequence[Record]) -> bool:
    """Whether any has static data. The pack has none, except for constants on AVR."""
    return any(figure.value for record in records if (figure := record.figure("ram")))


def headings(kind: Kind, *, cold: bool = False, ram: bool = False) -> list[str]:
    spread = [] if kind.repeats_exactly else ["spread"]
    totals = [f"{kind.unit} for 64 B", *(["cold for 64 B"] if cold else [])]
    return ["long", "1536 B", "64 B", "16 B", *totals, "code", *["ram"] * ram, "stack", *spread]


def cells(record: Record, metric: str = "", *, cold: bool = False, ram: bool = False) -> list[str]:
    totals = [headline_figure(record, "64", metric)]
    if cold:
        totals.append(cold_figure(record, "64", metric))
    return [
        *(show(headline_figure(record, length, metric)) for length in HEADLINE_LENGTHS),
        *(str(figure.total) if figure else ABSENT for figure in totals),
        show(record.figure("code")),
        *[show(record.figure("ram"))] * ram,
        show(record.figure("stack")),
        *([] if record.setup.kind.repeats_exactly else [show_spread(record)]),
    ]


def legend(records: Sequence[Record], *, brief: bool = False) -> str:
    """A `brief` table has its units in its headings, and no 'out' rows."""
    kind = records[0].setup.kind
    has_mac = any(record.subject.operation is Operation.AUTH for record in records)
    verbs = "encrypt, hash or authenticate" if has_mac else "encrypt or hash"
    text = (
        f"{kind.unit.capitalize()} per byte to {verbs} a message of each length; lower is "
        "better. 'long' is the cost of each further byte. Code and stack are in bytes."
    )
    if brief:
        text = "Lower is better. 'long' is the cost of each further byte."
    elif any(len(rows(record)) > 1 for record in records):
        text += " In an 'out' row, the lengths are those of an XOF's output."
    if has_ram(records) and not brief:
        text += " 'ram' is the bytes of static data."
    if has_cold(records):
        text += " 'cold' is the whole first call after the instruction cache is emptied."
    if not all(map(is_verified, records)):
        text += " An unverified row had no known answers to be checked against."
    if any(record.reference_only for record in records):
        text += " A reference-only row has no code tuned for this CPU, so it is not its best."
    if any(record.figure(CODE_AND_BSS) for record in records):
        text += " A size from an older release included zeroed data, and is left out."
    if any(record.exceeds_cache for record in records):
        text += " A row that exceeds the instruction cache may have been timed with misses."
    if any(record.unsettled for record in records):
        text += " In an unsettled row, a count was still moving when its warm-up ended."
    if kind.is_host:
        text += (
            " Timings are medians after a warm-up. 'spread' is the widest range of the middle half "
            "of any timing's samples."
        )
    elif not kind.repeats_exactly:
        text += (
            " Timings are medians after a warm-up. 'spread' is the widest range of any timing's "
            f"samples; '!' marks an outlier, a sample over {OUTLIER_FRACTION:.0%} from its median."
        )
    return text


def spread(record: Record) -> float | None:
    """The widest of any timing."""
    is_host = record.setup.kind.is_host
    spreads = (figure.middle_spread if is_host else figure.spread for figure in record.figures)
    return max((each for each in spreads if each is not None), default=None)


def show_spread(record: Record) -> str:
    if (widest := spread(record)) is None:
        return ABSENT
    disturbed = not record.setup.kind.is_host and any(f.outliers for f in record.figures)
    return f"{widest:.1%}!" if disturbed else f"{widest:.1%}"


def show(figure: Figure | None) -> str:
    if figure is None:
        return ABSENT
    return f"{figure.value:.2f}" if figure.unit.endswith("/byte") else str(figure.value)


def implementation_labels(records: Sequence[Record]) -> list[str]:
    """The names, each with its marks."""
    pairs = zip(implementation_names(records), records, strict=True)
    return [name + "".join(marks(record)) for name, record in pairs]


def implementation_names(records: Sequence[Record]) -> list[str]:
    """With as much of the tree, source hash and time as tells them apart."""
    tree_names = short_names(record.subject.tree for record in records if record.subject.tree)
    alike = [(record.subject, record.sources_sha256) for record in records]
    copies = Counter(alike)
    versions = Counter(subject for subject, _ in copies)
    seen: Counter[object] = Counter()
    labels = []
    for key, record in zip(alike, records, strict=True):
        label, tree = record.subject.implementation, record.subject.tree
        if tree:
            label += f" ({tree_names[tree]})"
        if versions[record.subject] > 1:
            label += f" @{record.sources_sha256[:8]}"
        if copies[key] > 1:
            seen[key] += 1
            label += f" #{seen[key]} {record.measured_at}".rstrip()
        labels.append(label)
    return labels


def marks(record: Record) -> list[str]:
    """The warnings that follow its name wherever that stands."""
    found = [REFERENCE_ONLY] if record.reference_only else []
    if record.exceeds_cache:
        found.append(EXCEEDS_CACHE)
    if record.unsettled:
        found.append(UNSETTLED)
    if not is_verified(record):
        found.append(UNVERIFIED)
    return found


def printable(text: str) -> str:
    """Makes control characters in other people's names and messages visible instead of active."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or _is_spacing(c) else ascii(c)[1:-1] for c in text)


def _is_spacing(character: str) -> bool:
    return character == "\n" or unicodedata.category(character) == "Zs"


def one_line(text: str) -> str:
    return printable(text).replace("\n", " ")


def figure_name(figure: Figure) -> str:
    return f"{figure.metric} {figure.size}".rstrip()
