"""No figure of the assembly is worse than in results/.

The C is left out, because its figures belong to one version of the compiler.
"""

import pytest

from lwcbench.bench import Plan, subject_of
from lwcbench.exports.sdk_adapters import sdk_implementations
from lwcbench.implementations import Opt
from lwcbench.kat.checksums import SMALL, expected_checksum, self_test
from lwcbench.measuring.timing import (
    LENGTHS,
    SLOPE_FROM,
    SLOPE_TO,
    measure_cold,
    measure_speed,
    measure_stack,
)
from lwcbench.measuring.workloads import workload_of
from lwcbench.records import Figure
from lwcbench.support.paths import data_root
from publish.peers import own_records
from tests.support.regressions import regressions
from tests.support.sampling import cover
from tests.support.targets import PACK, bench_for

ADVICE = "if that is intended, run `make results` and commit results/"
RECORDS = {
    (record.setup.platform, record.subject): record
    for record in own_records(data_root() / "results")
    if record.setup.opt is Opt.SPEED
}
ASSEMBLY = {subject_of(each): each for each in PACK if any(each.folder.glob("*.S"))}
# In a cache that is too small, figures can depend on the calls before.
RUNS = [
    (platform, ASSEMBLY[subject])
    for (platform, subject), record in RECORDS.items()
    if subject in ASSEMBLY and record.setup.kind.repeats_exactly and not record.exceeds_cache
]
SAMPLED_RUNS = cover(RUNS, lambda run: {("platform", run[0]), ("back end", run[1].name)})


def check_figures(platform, implementation, lengths_for):
    before = RECORDS[platform, subject_of(implementation)]
    bench = bench_for(platform)
    kind, cache = bench.platform.kind, bench.platform.cache
    repeats = Plan().repeats_on(kind, cache)
    # In a cache that replaces at random, only code that fits one way has a count of its own.
    at_random = cache and cache.replaces_at_random
    varies = at_random and before.figure("code").value > cache.bytes // cache.ways
    image = bench.builder.build(implementation)
    figures = [Figure(metric="code", value=image.code_size(), unit="bytes")]
    with bench.connect(image) as target:
        # The recorded image passed its self-test on this platform when it was measured.
        if image.build_id != before.build_id:
            self_test(target, expected_checksum(implementation, SMALL))
        workload = workload_of(implementation.operation, target)
        figures.append(measure_stack(target, workload))
        for shape in () if varies else workload.shapes:
            lengths = lengths_for(shape)
            figures += measure_speed(target, workload, shape, kind.unit, lengths, *repeats)
        if cache and not at_random:
            figures += measure_cold(target, workload, implementation.operation, kind.unit)
    assert regressions(before, bench.setup, figures, stray_misses=at_random) == [], ADVICE


@pytest.mark.parametrize(("platform", "implementation"), SAMPLED_RUNS, ids=str)
def test_main_figures_are_no_worse(platform, implementation):
    """Leaves out the long lengths that the slopes already account for."""
    main = [16, 64, SLOPE_FROM, SLOPE_TO]
    check_figures(platform, implementation, lambda s: [64] if s.message and s.ad else main)


@pytest.mark.full
@pytest.mark.parametrize(("platform", "implementation"), RUNS, ids=str)
def test_all_figures_are_no_worse(platform, implementation):
    check_figures(platform, implementation, lambda _: LENGTHS)


def test_every_directory_of_assembly_has_a_record():
    """But for x86-64, which no simulator runs."""
    counted = {each for each in ASSEMBLY.values() if "amd64" not in each.manifest.requires}
    unmeasured = counted - {implementation for _, implementation in RUNS}
    assert not sorted(map(str, unmeasured)), "run `make results` and commit results/"


def test_every_record_belongs_to_a_directory():
    directories = {subject_of(implementation) for implementation in PACK + sdk_implementations()}
    assert {subject for _, subject in RECORDS} <= directories, ADVICE


def test_the_hardened_core_takes_the_cycles_of_the_stock_one():
    (masked,) = (each for each in PACK if each.name == "rv32imac_levelled")
    bench = bench_for("ibex-hardened")
    with bench.connect(bench.builder.build(masked)) as target:
        workload = workload_of(masked.operation, target)
        figures = list(measure_speed(target, workload, workload.shapes[0], "cycles", [64], 1))
    stock = RECORDS["ibex", subject_of(masked)]
    assert figures
    assert all(each.total == stock.figure(each.metric, each.size).total for each in figures)
