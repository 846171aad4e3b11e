"""The checks that the pack passes can fail: each catches an implementation broken to match."""

from lwcbench.kat.generate import generate_kat
from lwcbench.records import Figure
from tests.support.records import make_record
from tests.support.regressions import regressions
from tests.support.specimens import HASH_REF, wrapped_hash
from tests.support.targets import running


def test_a_kat_file_shows_one_wrong_record(tmp_path):
    files = []
    for specimen in (HASH_REF, wrapped_hash(tmp_path, "broken", "out[31] ^= inlen == 1024;")):
        with running(specimen) as target:
            files.append(generate_kat(specimen.operation, target, {}).splitlines())
    assert sum(right != wrong for right, wrong in zip(*files, strict=True)) == 1


def test_only_worse_or_unknown_figures_are_regressions():
    before = make_record(long=100.0)
    assert regressions(before, before.setup, before.figures) == []
    assert regressions(before, before.setup, make_record(long=99.9).figures) == []
    assert regressions(before, before.setup, make_record(long=100.0005).figures) == [
        "encrypt long+0: 100.0 -> 100.0005 cycles/byte"
    ]
    assert regressions(before, before.setup, [Figure(metric="stack", value=1, unit="bytes")]) == [
        "stack: not in the committed record"
    ]


def test_other_binutils_get_a_margin_of_one_percent():
    before, other = make_record(long=100.0), make_record(binutils="2").setup
    assert not regressions(before, other, make_record(long=100.9).figures)
    assert regressions(before, other, make_record(long=101.1).figures)


def test_stray_misses_excuse_half_a_percent():
    before = make_record(long=100.0)
    for long, excused in ((100.4, True), (100.6, False)):
        found = regressions(before, before.setup, make_record(long=long).figures, stray_misses=True)
        assert (found == []) == excused
