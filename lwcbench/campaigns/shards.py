"""Splits a campaign into fixed shares, and tells from their folders which are missing."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import tomli_w
from pydantic import PositiveInt

from lwcbench.campaigns.jobs import Failure, Job, Result
from lwcbench.errors import BenchError
from lwcbench.measuring.plans import Plan
from lwcbench.store.stamps import KEY_DIGITS, Survey
from lwcbench.support.files import StrictModel, digest, read_toml, write_atomically

SUFFIX = ".shard"
FOLDER_NAME = re.compile(r"shard-\d+-of-\d+")
MOST_NAMED = 20


class Receipt(StrictModel):
    """What a shard leaves beside its records, which say nothing of shards."""

    campaign: str
    """A hash of all the rows and of what is measured, which the shards of one campaign share."""
    number: PositiveInt
    count: PositiveInt
    finished: bool
    failed: tuple[str, ...]
    sources: str = ""
    """A hash of the code and known answers of the campaign's primitives."""

    def after(self, results: Mapping[Job, Result]) -> "Receipt":
        failed = tuple(str(job) for job, result in results.items() if isinstance(result, Failure))
        return self.model_copy(update={"finished": True, "failed": failed})

    def write(self, folder: Path) -> None:
        write_atomically(folder / (self.campaign + SUFFIX), tomli_w.dumps(self.model_dump()))


@dataclass(frozen=True)
class Shard:
    number: int
    count: int

    @classmethod
    def parse(cls, text: str) -> "Shard":
        match = re.fullmatch("([0-9]{1,6})/([0-9]{1,6})", text.strip())
        if not match or not 1 <= int(match[1]) <= int(match[2]):
            raise BenchError(
                f"--shard {text}: expected I/N with I from 1 to N and N under a million, as in 2/8"
            )
        return cls(int(match[1]), int(match[2]))

    def folder(self, out: Path) -> Path:
        """Its own, so that all shards can be given the same --out at once."""
        return out / f"shard-{self.number}-of-{self.count}"

    def share(self, jobs: Sequence[Job]) -> list[Job]:
        """Dealt in turn, so that a slow primitive's rows are spread."""
        return list(jobs[self.number - 1 :: self.count])

    def receipt(self, jobs: Sequence[Job], plan: Plan, surveys: Iterable[Survey]) -> Receipt:
        """That of a shard which has just started. `jobs` are the whole campaign's."""
        campaign = ascii((list(map(_identity, jobs)), plan, self.count))
        sources = "".join(sorted(each.model_dump_json(exclude={"time"}) for each in surveys))
        return Receipt(
            campaign=_short_hash(campaign),
            number=self.number,
            count=self.count,
            finished=False,
            failed=(),
            sources=_short_hash(sources),
        )


def _short_hash(text: str) -> str:
    return digest({"": text.encode()})[:KEY_DIGITS]


def _identity(job: Job) -> tuple[object, ...]:
    """Without the paths of trees and compilers, which may differ between machines."""
    each, options = job.implementation, job.options
    build = (Path(options.compiler).name, options.opt, options.lto, options.cflags)
    return job.platform, *build, each.operation, each.primitive, each.name


def receipt_files(folder: Path) -> list[Path]:
    return sorted(folder.rglob("[0-9a-f]" * KEY_DIGITS + SUFFIX))


def belonging_together(folders: Sequence[Path]) -> list[list[Path]]:
    """Groups the folders that hold different shards of one campaign, or the shards of one --out."""
    shards = {
        folder: {(each.campaign, each.number) for each in _receipts(folder).values()}
        for folder in folders
    }
    groups: list[list[Path]] = []
    for folder, own in shards.items():
        for group in groups:
            held = {shard for member in group for shard in shards[member]}
            same_campaign = {name for name, _ in own} & {name for name, _ in held}
            if (same_campaign and own.isdisjoint(held)) or _are_sibling_shards(folder, group[0]):
                group.append(folder)
                break
        else:
            groups.append([folder])
    return groups


def _receipts(folder: Path) -> dict[Path, Receipt]:
    return {path: read_toml(path, Receipt) for path in receipt_files(folder)}


def _are_sibling_shards(*folders: Path) -> bool:
    named = all(FOLDER_NAME.fullmatch(folder.name) for folder in folders)
    return named and len({folder.parent for folder in folders}) == 1


def gaps(folders: Sequence[Path]) -> Iterator[str]:
    """A sentence for each way in which these folders fall short of whole campaigns."""
    campaigns: dict[tuple[str, int], dict[Path, Receipt]] = {}
    for folder in folders:
        for path, receipt in _receipts(folder).items():
            campaigns.setdefault((receipt.campaign, receipt.count), {})[path] = receipt
    for (_, count), receipts in campaigns.items():
        # Of a shard that ran twice, the better run counts.
        ranked = sorted(receipts.values(), key=lambda each: (each.finished, -len(each.failed)))
        best = {each.number: each for each in ranked}
        whose = f" of the campaign of {next(iter(receipts))}" if len(campaigns) > 1 else ""
        missing = (f"{n}/{count}" for n in range(1, count + 1) if n not in best)
        if named := ", ".join(islice(missing, MOST_NAMED)):
            unnamed = count - len(best) - MOST_NAMED
            more = f" and {unnamed} more" if unnamed > 0 else ""
            yield f"missing shards{whose}: {named}{more}"
        if len({each.sources for each in best.values()}) > 1:
            yield f"the shards{whose} were measured on different sources; run each of them again"
        for number, receipt in sorted(best.items()):
            if not receipt.finished:
                yield f"shard {number}/{count}{whose} has not finished"
            elif receipt.failed:
                yield f"in shard {number}/{count}{whose}, these failed: {', '.join(receipt.failed)}"
