"""Chooses what `make test` runs. The rest is marked `full`."""

import re
from functools import cache

import pytest

from lwcbench import store
from lwcbench.bench import subject_of
from lwcbench.platforms import DEFAULT_PLATFORM
from lwcbench.support.paths import data_root

BANNER = re.compile(r"Generated from (src/\S+)\. Do not edit")


def sources_in(folder):
    """The files of src/ that those in and below the folder are made of, as their banners say."""
    texts = (path.read_text() for path in folder.rglob("*") if path.is_file())
    return frozenset(found[1] for text in texts if (found := BANNER.search(text)))


@cache
def sources_of(implementation):
    return sources_in(implementation.folder)


@cache
def library_sources_of(backend):
    """Those of its kernel in the firmware library that no directory of the pack has."""
    sources = sources_in(data_root() / "sdk/src/kernels" / backend)
    return frozenset(each for each in sources if re.search(r"/library/|/kernel\.[cS]$", each))


@cache
def _recorded_costs():
    return {
        record.subject: max(
            (each.value for each in record.figures if "long" in each.size), default=0
        )
        for record in store.load([data_root() / "results" / DEFAULT_PLATFORM])
    }


def cost_of(implementation):
    """Cycles per byte in results/. One with no record counts as free, and misses no test."""
    return _recorded_costs().get(subject_of(implementation), 0)


def code_of(implementation):
    return {*sources_of(implementation), ("back end", implementation.name)}


def code_and_parameters_of(implementation):
    """A primitive's parameters steer the `#if`s of the sources."""
    return code_of(implementation) | {(implementation.operation, implementation.primitive)}


def kind_of(implementation):
    """A rival's back end has the name of one of Ascon's, but none of its code."""
    return {
        ("back end", implementation.name, implementation.manifest.family == "ascon"),
        ("family", implementation.manifest.family),
        ("operation", implementation.operation),
    }


def cover(candidates, traits_of):
    """A few candidates that have all the traits between them. Of equals, the first is taken."""
    traits = {each: traits_of(each) for each in candidates}
    missing, chosen = set().union(*traits.values()), []
    while missing:
        chosen.append(max(traits, key=lambda each: len(traits[each] & missing)))
        missing -= traits[chosen[-1]]
    return chosen


def case(*values, quick):
    return pytest.param(*values, marks=[] if quick else [pytest.mark.full])


def sampled(candidates, traits_of):
    """Parameters for all the candidates, of which `make test` takes a cover."""
    chosen = cover(candidates, traits_of)
    return [case(each, quick=each in chosen) for each in candidates]
