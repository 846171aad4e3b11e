"""Splits a campaign into fixed shares, and tells from their folders which are missing."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import tomli_w
from pydantic import PositiveInt

from lwcbench.bench import Plan
from lwcbench.campaigns.jobs import Failure, Job, Result
from lwcbench.errors import BenchError
from lwcbench.support.files import StrictModel, digest, read_toml, write_atomically

SUFFIX = ".shard"
MOST_NAMED = 20


class Receipt(StrictModel):
    """What a shard leaves beside its records, which say nothing of shards."""

    campaign: str
    """A hash of all the rows and of what is measured, which the shards of one campaign share."""
    number: PositiveInt
    count: PositiveInt
    finished: bool
    failed: tuple[str, ...]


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

    def leave_receipt(
        self, folder: Path, jobs: Sequence[Job], plan: Plan, results: Mapping[Job, Result] | None
    ) -> None:
        """`jobs` are the whole campaign's. `results` is None until the shard has finished."""
        receipt = Receipt(
            campaign=digest({"": ascii((list(map(_identity, jobs)), plan, self.count)).encode()})[
                :12
            ],
            number=self.number,
            count=self.count,
            finished=results is not None,
            failed=tuple(str(j) for j, r in (results or {}).items() if isinstance(r, Failure)),
        )
        write_atomically(folder / (receipt.campaign + SUFFIX), tomli_w.dumps(receipt.model_dump()))


def _identity(job: Job) -> tuple[object, ...]:
    """Without the paths of trees and compilers, which may differ between machines."""
    each, options = job.implementation, job.options
    build = (Path(options.compiler).name, options.opt, options.lto, options.cflags)
    return job.platform, *build, each.operation, each.primitive, each.name


def receipt_files(folder: Path) -> list[Path]:
    return sorted(folder.rglob("[0-9a-f]" * 12 + SUFFIX))


def gaps(folders: Sequence[Path]) -> Iterator[str]:
    """A sentence for each way in which these folders fall short of whole campaigns."""
    campaigns: dict[tuple[str, int], dict[Path, Receipt]] = {}
    for path in (path for folder in folders for path in receipt_files(folder)):
        receipt = read_toml(path, Receipt)
        campaigns.setdefault((receipt.campaign, receipt.count), {})[path] = receipt
    for (_, count), receipts in campaigns.items():
        # Of a shard that ran twice, the better run counts.
        ranked = sorted(receipts.values(), key=lambda each: (each.finished, -len(each.failed)))
        best = {each.number: each for each in ranked}
        whose = f" of the campaign of {next(iter(receipts))}" * (len(campaigns) > 1)
        if missing := [f"{n}/{count}" for n in range(1, count + 1) if n not in best]:
            more = f" and {len(missing) - MOST_NAMED} more" * (len(missing) > MOST_NAMED)
            yield f"missing shards{whose}: {', '.join(missing[:MOST_NAMED])}{more}"
        for number, receipt in sorted(best.items()):
            if not receipt.finished:
                yield f"shard {number}/{count}{whose} has not finished"
            elif receipt.failed:
                yield f"in shard {number}/{count}{whose}, these failed: {', '.join(receipt.failed)}"
