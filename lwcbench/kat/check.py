"""Finds the KAT files of a directory, and compares a target's answers with them."""

import random
import re
from dataclasses import dataclass
from pathlib import Path

from lwcbench.errors import BenchError, WrongAnswerError
from lwcbench.implementations import Implementation
from lwcbench.kat.generate import compute_answers
from lwcbench.kat.official import officials, our_name
from lwcbench.kat.text import FIELDS, Vector, read_kat
from lwcbench.operations import Operation
from lwcbench.wire.target import Info, Target

KINDS = {operation: "|".join(operation.facts.kat.kinds) for operation in Operation}
BATCH = 8


@dataclass(frozen=True)
class KatFile:
    path: Path
    operation: Operation
    vectors: list[Vector]

    def check(self, target: Target, tick_budget: int | None = None, hint: str = "") -> int:
        """How many vectors were checked: all, unless the budget ran out."""
        self._check_sizes(target.info)
        # In a fixed random order, so that a part of the file still covers all lengths.
        order = random.Random(0).sample(self.vectors[1:], len(self.vectors) - 1)
        order.insert(0, self.vectors[0])
        name, started = FIELDS[self.operation][-1], target.ticks_spent
        for done in range(0, len(order), BATCH):
            if tick_budget is not None and target.ticks_spent - started > tick_budget:
                return done
            batch = order[done : done + BATCH]
            answers = compute_answers(self.operation, target, [each.fields for each in batch])
            for vector, answer in zip(batch, answers, strict=True):
                if answer != vector.fields[name]:
                    raise WrongAnswerError(
                        f"wrong answer: {name} is {answer.hex().upper()} on the target for the "
                        f"vector at {self.path}:{vector.line}{hint}"
                    )
        return len(order)

    def _check_sizes(self, info: Info) -> None:
        fields = self.vectors[0].fields
        sizes = [
            (what, len(fields[name]), declared)
            for name, what, declared in (
                ("Key", "key", info.key_bytes),
                ("Nonce", "nonce", info.nonce_bytes),
                ("MD", "digest", info.tag_bytes),
                ("Tag", "tag", info.tag_bytes),
            )
            if name in fields
        ]
        if "CT" in fields:
            sizes.append(("tag", len(fields["CT"]) - len(fields["PT"]), info.tag_bytes))
        for what, in_file, declared in sizes:
            if in_file != declared:
                raise BenchError(
                    f"a {what} has {in_file} bytes in {self.path} and {declared} in api.h"
                )


def find_kats(implementation: Implementation) -> list[KatFile]:
    """Those in the directory, in its primitive's folder, and in between."""
    operation, folder = implementation.operation, implementation.folder
    pattern = re.compile(rf"LWC_({KINDS[operation]})_KAT.*\.txt", re.IGNORECASE)
    folders = [folder, *folder.parents[: implementation.name.count("/") + 1]]
    paths = [path for each in folders for path in sorted(each.iterdir())]
    kats = [
        KatFile(p, operation, read_kat(p, operation)) for p in paths if pattern.fullmatch(p.name)
    ]
    for kat in kats:
        _refuse_another_primitive(kat, our_name(operation, implementation.primitive))
    return kats


def _refuse_another_primitive(kat: KatFile, primitive: str) -> None:
    known = officials(kat.operation)
    answers = {vector.fields[FIELDS[kat.operation][-1]].hex() for vector in kat.vectors}
    owners = [each for each in known.values() if each.first_answer in answers]
    if owners and primitive in known and known[primitive] not in owners:
        raise BenchError(
            f"{kat.path} holds the vectors of {owners[0]}, not those of {known[primitive]}"
        )
