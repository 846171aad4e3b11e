"""Ten times the records cost at most ten times the calls, however the records differ."""

import cProfile
import gc

import pytest

from lwcbench import store
from lwcbench.records import Figure
from lwcbench.reports import Format, changes, comparison, render
from lwcbench.reports.baselines import find_baselines
from lwcbench.reports.choices import Scope, relabel
from lwcbench.reports.ranking import Layout, Order
from lwcbench.reports.tables import MOST_SIZES_IN_A_TABLE
from tests.support.records import make_record

FEW = 16


def of_primitive(number):
    record = make_record()
    subject = record.subject.model_copy(update={"primitive": f"cipher{number:04}"})
    return record.model_copy(update={"subject": subject})


def at_length(number):
    """Its lengths are its own, and fill a table."""
    figures = [
        Figure(metric="encrypt", size=f"1{number:03}{n:02}+0", value=1.5, unit="cycles/byte")
        for n in range(MOST_SIZES_IN_A_TABLE)
    ]
    return make_record(f"opt{number:04}").model_copy(update={"figures": tuple(figures)})


KINDS = {
    "implementations": lambda number: make_record(f"opt{number:04}", long=100.0 + number),
    "primitives": of_primitive,
    "lengths": at_length,
    "versions": lambda number: make_record(sources=f"{number:064}"),
    "repeats": lambda number: make_record(long=100.0 + number),
    "set-ups": lambda number: make_record(cflags=[f"-DN={number:04}"]),
}
# A paper's table refuses more than fits a page, and a page's plots are slow to count.
DOCUMENTS = [form for form in Format if form is not Format.LATEX_TABLE]
REPORTS = [(f, kind) for f in DOCUMENTS for kind in KINDS if (f, kind) != (Format.HTML, "set-ups")]


def calls(work, *arguments):
    profile = cProfile.Profile()
    gc.disable()  # A collection would add the finalizers of earlier tests' plots.
    try:
        profile.runcall(work, *arguments)
    finally:
        gc.enable()
    return sum(entry.callcount for entry in profile.getstats())


def growth(work, make):
    small, large = ([make(number) for number in range(count)] for count in (FEW, 10 * FEW))
    work(small)  # imports, and fills caches
    return calls(work, large) / calls(work, small)


@pytest.mark.parametrize(("form", "kind"), REPORTS)
def test_a_report(form, kind):
    assert growth(lambda records: render(records, form), KINDS[kind]) <= 10


@pytest.mark.parametrize("kind", ["implementations", "primitives", "set-ups"])
def test_choosing_and_ranking(kind):
    def work(records):
        chosen = relabel(Scope(only=["cipher*"], best=True).choose(records), {}, titles=True)
        baselines = find_baselines(["*/*"], chosen, chosen)
        render(chosen, Format.MARKDOWN, Layout(order=Order.NAME, baselines=baselines))

    assert growth(work, KINDS[kind]) <= 10


@pytest.mark.parametrize("kind", ["implementations", "primitives", "lengths", "set-ups"])
def test_a_comparison(kind):
    def work(records):
        changes.render(comparison.compare(records, records, False), 1, [])

    assert growth(work, KINDS[kind]) <= 10


def test_a_comparison_of_set_ups_that_do_not_pair():
    def work(pairs):
        old, new = ([make_record(), *side] for side in zip(*pairs, strict=True))
        text = changes.render(comparison.compare(old, new, False), 1, [])
        assert text.count("nearest set-up differs") == 2 * len(pairs)

    def make(number):
        return [make_record(cflags=[f"-D{side}={number:04}"]) for side in "AB"]

    assert growth(work, make) <= 10


def test_loading(tmp_path):
    for count in (FEW, 10 * FEW):
        for number in range(count):
            path = tmp_path / str(count) / f"opt-{number:012}.json"
            path.parent.mkdir(exist_ok=True)
            path.write_text(KINDS["implementations"](number).to_json())
    small, large = (calls(store.load, [tmp_path / str(count)]) for count in (FEW, 10 * FEW))
    assert large <= 10 * small
