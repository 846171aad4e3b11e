"""No figure of the assembly is worse than in results/.

The C is left out, because its figures belong to one version of the compiler.
"""

from functools import cache

import pytest

from lwcbench import store
from lwcbench.bench import Plan, subject_of
from lwcbench.exports.sdk_adapters import sdk_implementations
from lwcbench.measuring.timing import SLOPE_FROM, SLOPE_TO, measure_speed, measure_stack
from lwcbench.measuring.workloads import WORKLOADS
from lwcbench.platforms import find_platform
from lwcbench.records import Figure
from lwcbench.support.paths import data_root
from tests.support.regressions import regressions
from tests.support.targets import ACCELERATED, PACK, bench_for, needs_rtl

RESULTS = data_root() / "results"
PLATFORMS = ("ibex", "cv32e40p", "qemu-arm", "qemu-aarch64", *ACCELERATED)
ADVICE = "if that is intended, run `make results` and commit results/"

each_assembly_run = pytest.mark.parametrize(
    ("platform", "implementation"),
    [
        (name, implementation)
        for name in PLATFORMS
        for implementation in PACK
        if any(implementation.folder.glob("*.S"))
        and not implementation.lacks_on(find_platform(name))
        and needs_rtl(implementation) == (name in ACCELERATED)
    ],
    ids=str,
)


@cache
def committed_records():
    return {(record.setup.platform, record.subject): record for record in store.load([RESULTS])}


def committed(platform, implementation):
    record = committed_records().get((platform, subject_of(implementation)))
    assert record, f"results/ has no record of it; {ADVICE}"
    return record


@each_assembly_run
def test_main_figures_are_no_worse(platform, implementation):
    """Leaves out the self-test and the long lengths that the slopes already account for."""
    before = committed(platform, implementation)
    bench = bench_for(platform)
    image = bench.builder.build(implementation)
    figures = [Figure(metric="code", value=image.code_size(), unit="bytes")]
    with bench.connect(image) as target:
        workload = WORKLOADS[implementation.operation](target)
        figures.append(measure_stack(target, workload))
        for shape in workload.shapes:
            lengths = [64] if shape.message and shape.ad else [16, 64, SLOPE_FROM, SLOPE_TO]
            figures += measure_speed(target, workload, shape, bench.platform.kind.unit, lengths)
    assert regressions(before, bench.setup, figures) == [], ADVICE


@pytest.mark.full
@each_assembly_run
def test_all_figures_are_no_worse(platform, implementation):
    before = committed(platform, implementation)
    record = bench_for(platform).measure(implementation, Plan())
    assert regressions(before, record.setup, record.figures) == [], ADVICE


def test_every_record_belongs_to_a_directory():
    directories = {subject_of(implementation) for implementation in PACK + sdk_implementations()}
    assert {subject for _, subject in committed_records()} <= directories, ADVICE
