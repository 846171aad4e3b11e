"""The finalists and the baselines by size, and by speed where public code takes part."""

from collections.abc import Iterable, Sequence

from lwcbench.errors import BenchError
from lwcbench.records import Record
from lwcbench.reports.choices import by_task, cost, smallest
from lwcbench.reports.columns import CODE
from lwcbench.reports.fairness import comparable
from publish.field import Standings, members_of
from publish.figures import Figures
from publish.peers import Peers


def by_size(figures: Figures) -> list[tuple[Standings, Standings]]:
    """For each task: the smallest of any kind, and the smallest in portable C, in that order."""
    members = members_of(figures)
    any_kind, portable = smallest(members), smallest([each for each in members if each.portable])
    if len(any_kind) != len(portable):
        raise BenchError(f"results/{figures.platform} lacks some portable C; run `make results`")
    in_c = {each.subject.primitive: each for each in portable}
    tasks = (sorted(own, key=lambda r: cost(r, CODE)) for own in by_task(any_kind).values())
    return [(Standings(own), Standings([in_c[r.subject.primitive] for r in own])) for own in tasks]


def with_public_code(
    platforms: Sequence[Figures], peers: Peers
) -> list[tuple[list[str], list[Standings]]]:
    """For each task: the titles in the first platform's order, and each one's fastest code."""
    fastest = [_fastest_by_title(figures, peers) for figures in platforms]
    first = fastest[0]
    tables = []
    for own in by_task(first.values()).values():
        titles = [
            title for each in sorted(own, key=cost) for title in first if first[title] is each
        ]
        tables.append((titles, [Standings([each[title] for title in titles]) for each in fastest]))
    return tables


def _fastest_by_title(figures: Figures, peers: Peers) -> dict[str, Record]:
    entrants: dict[str, list[Record]] = {}
    for each in members_of(figures):
        entrants.setdefault(each.title, []).extend([each, *peers.beside(each)])
    return {title: _fastest(records) for title, records in entrants.items()}


def _fastest(records: Iterable[Record]) -> Record:
    return min(comparable(list(records)), key=cost)
