"""Decides whether words, taken together, are independent of the secrets. It never samples.

Each bit position of a bitwise expression has masks of its own, so one truth table stands for all
32. Any other expression counts as showing all of its operands, which can only refuse too much.
"""

import operator
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache

import numpy as np
from numpy.typing import NDArray

from proofs.terms import Term, variable

Table = NDArray[np.int64]
Words = frozenset[Term]
BITWISE: dict[str, Callable[[Table, Table], Table]] = {
    "bvxor": operator.xor,
    "bvand": operator.and_,
    "bvor": operator.or_,
}
MOST_LEAVES = 16


class Sharing:
    """Masks are uniform and independent. What holds neither a mask nor a secret is public."""

    def __init__(self) -> None:
        self.secrets: set[Term] = set()
        self.masks: set[Term] = set()
        self.released: set[Term] = set()
        """A word must enter its set before anything is asked about it."""
        self.hidden_in = cache(self._hidden_in)
        self._shown = cache(lambda term: self._atoms(term, frozenset()))
        self._is_flat = cache(self._has_one_distribution)

    def new_mask(self, name: str) -> Term:
        self.masks.add(mask := variable(name, 32))
        return mask

    def share(self, secret: Term, name: str) -> tuple[Term, Term]:
        self.secrets.add(secret)
        mask = self.new_mask(name)
        return secret ^ mask, mask

    def shown_by(self, words: Iterable[Term]) -> Words:
        """Bitwise expressions that, with public values, determine the words."""
        return frozenset().union(*map(self._shown, words))

    def is_independent(self, words: Collection[Term]) -> bool:
        if self._are_independent(self.shown_by(words), frozenset()):
            return True
        fresh = self._as_good_as_masks(words)
        return self._are_independent(
            frozenset().union(*(self._atoms(word, fresh) for word in words)), fresh
        )

    def is_uniform(self, words: Collection[Term], masks: Words) -> bool:
        """Whether these masks alone make the words uniform, whatever all else is."""
        if len(set(words)) < len(words) or self.shown_by(words) != set(words):
            return False
        for group in _connected(words, lambda word: self.hidden_in(word) & masks):
            leaves = self._leaves(group, frozenset())
            rows = _tabulate(group, leaves - masks, frozenset(), leaves & masks)
            columns = rows.shape[-1]
            if (rows != (np.arange(columns) << len(group)) // columns).any():
                return False
            if columns < 1 << len(group):
                return False
        return True

    def _hidden_in(self, term: Term) -> Words:
        if term in self.secrets or term in self.masks:
            return frozenset([term])
        operands = () if term in self.released else term.operands
        return frozenset().union(*map(self.hidden_in, operands))

    def _is_leaf(self, term: Term, fresh: Words) -> bool:
        hidden = self.hidden_in(term)
        return not hidden or term in hidden or term in fresh

    def _atoms(self, term: Term, fresh: Words) -> Words:
        @cache
        def visit(each: Term) -> Words:
            if self._is_leaf(each, fresh):
                return frozenset([each] if self.hidden_in(each) else [])
            hidden = [operand for operand in each.operands if self.hidden_in(operand)]
            if each.operation in BITWISE and all(visit(one) == {one} for one in hidden):
                return frozenset([each])
            return frozenset().union(*map(visit, hidden))

        return visit(term)

    def _nodes(self, words: Iterable[Term], fresh: Words) -> set[Term]:
        nodes, waiting = set(), list(words)
        while waiting:
            if (term := waiting.pop()) not in nodes:
                nodes.add(term)
                waiting += () if self._is_leaf(term, fresh) else term.operands
        return nodes

    def _leaves(self, words: Iterable[Term], fresh: Words) -> Words:
        return frozenset(each for each in self._nodes(words, fresh) if self._is_leaf(each, fresh))

    def _as_good_as_masks(self, words: Collection[Term]) -> Words:
        """A sum with a mask that is used nowhere else hides its other part. This is the rule of
        optimistic sampling, from Barthe and others' maskVerif."""
        fresh: Words = frozenset()
        while True:
            inner = [each for each in self._nodes(words, fresh) if not self._is_leaf(each, fresh)]
            uses = Counter([*set(words), *(operand for each in inner for operand in each.operands)])
            once = {each for each in self.masks | fresh if uses[each] == 1}
            sums = {each for each in inner if each.operation == "bvxor" and once & {*each.operands}}
            if not sums:
                return fresh
            fresh |= sums

    def _are_independent(self, atoms: Words, fresh: Words) -> bool:
        def links(atom: Term) -> Words:
            if not fresh:
                return self.hidden_in(atom)
            return frozenset(filter(self.hidden_in, self._leaves([atom], fresh)))

        return all(self._is_flat(group, fresh) for group in _connected(atoms, links))

    def _has_one_distribution(self, atoms: Words, fresh: Words) -> bool:
        leaves = self._leaves(atoms, fresh)
        secrets, masks = leaves & self.secrets, leaves & (self.masks | fresh)
        if not secrets or len(leaves) > MOST_LEAVES:
            return not secrets
        rows = _tabulate(atoms, leaves - secrets - masks, secrets, masks)
        return bool((rows == rows[:, :1]).all())


def _connected(words: Iterable[Term], links: Callable[[Term], Words]) -> Iterator[Words]:
    """Groups that have no link in common."""
    groups: list[tuple[Words, Words]] = []
    for word in words:
        members, shared = frozenset([word]), links(word)
        for other in [each for each in groups if each[1] & shared]:
            groups.remove(other)
            members, shared = members | other[0], shared | other[1]
        groups.append((members, shared))
    return (members for members, _ in groups)


def _tabulate(words: Words, public: Words, secrets: Words, masks: Words) -> Table:
    """For each value of the public and the secret bits, the words' bits under all masks, sorted."""
    leaves = [*masks, *secrets, *public]
    cases = np.arange(1 << len(leaves))
    tables = {leaf: cases >> position & 1 for position, leaf in enumerate(leaves)}

    def table(term: Term) -> Table:
        if term not in tables:
            tables[term] = BITWISE[term.operation](*map(table, term.operands))
        return tables[term]

    joint = np.sum([table(word) << position for position, word in enumerate(words)], axis=0)
    return np.sort(joint.reshape(1 << len(public), 1 << len(secrets), 1 << len(masks)))
