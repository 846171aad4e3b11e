"""The order in which rows are measured, so that those a user waits for arrive first."""

from collections.abc import Mapping, Sequence

from lwcbench.campaigns.jobs import Job
from lwcbench.platforms import Platform


def headline_first(jobs: Sequence[Job], platforms: Mapping[str, Platform]) -> list[Job]:
    """The likely fastest directory of every primitive, then each one's second, and so on.

    Among those, the primitives that have the most directories lead.
    """
    rivals: dict[object, list[Job]] = {}
    for job in jobs:
        each = job.implementation
        if not each.defect:
            key = (job.platform, job.options, each.operation, each.primitive, each.origin)
            rivals.setdefault(key, []).append(job)
    places = {}
    for rows in rivals.values():
        rows.sort(key=lambda j: j.implementation.promise_on(platforms[j.platform]), reverse=True)
        siblings = len(list(rows[0].implementation.folder.parent.glob("*/")))
        for rank, job in enumerate(rows):
            places[job] = (rank, not job.implementation.manifest.groups, -len(rows), -siblings)
    return sorted(jobs, key=lambda job: places.get(job, ()))
