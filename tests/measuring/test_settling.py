"""Warming up within one request, on code whose count is known."""

import pytest

from lwcbench.errors import WrongAnswerError
from lwcbench.measuring.plans import CACHE_SETTLING
from lwcbench.measuring.timing import Repeats, measure_speed
from lwcbench.measuring.workloads import workload_of
from lwcbench.operations import Operation
from lwcbench.reports import summary
from tests.support.records import make_record
from tests.support.specimens import wrapped_aead, wrapped_hash
from tests.support.targets import bench_for

WASTE = 'for (int n = {}; n > 0; n--) __asm__ volatile("nop");'


def timed(specimen, settling=CACHE_SETTLING, operation=Operation.HASH):
    bench = bench_for("qemu-rv32")
    with bench.connect(bench.builder.build(specimen)) as target:
        workload = workload_of(operation, target)
        repeats = Repeats(settling=settling)
        return list(measure_speed(target, workload, workload.shapes[0], "", [16], *repeats))


def test_a_count_that_pauses_on_its_way_down_is_followed_to_the_end(tmp_path):
    def specimen(first):
        slow = WASTE.format("500 * (left > 0) + 500 * (left > 5)") + "\n  left--;"
        return wrapped_hash(tmp_path, f"slow{first}", slow, f"static volatile int left = {first};")

    assert timed(specimen(10)) == timed(specimen(0), settling=None)
    assert timed(specimen(10)) != timed(specimen(10), settling=None)


def test_a_count_that_never_settles_is_flagged(tmp_path):
    restless = wrapped_hash(tmp_path, "a", WASTE.format("calls++ % 2 * 500"), "static int calls;")
    (figure,) = timed(restless)
    record = make_record().model_copy(update={"figures": (figure,)})
    assert '"unsettled": true' in record.to_json()
    assert summary.implementation_labels([record]) == ["ref" + summary.UNSETTLED]
    assert "unsettled row" in summary.legend([record])


def test_the_timed_call_cannot_rely_on_the_output_of_its_warm_up(tmp_path):
    once = """static int calls;
#define real_crypto_hash(...) (calls++ ? 0 : real_crypto_hash(__VA_ARGS__))"""
    (lazy,), (sound,) = (
        timed(wrapped_hash(tmp_path, n, top=t)) for n, t in [("a", once), ("b", "")]
    )
    assert lazy.output != sound.output


def test_the_status_of_the_timed_call_is_checked(tmp_path):
    tiring = wrapped_aead(tmp_path, "a", decrypt="static int calls; status |= calls++ > 0;")
    with pytest.raises(WrongAnswerError, match="rejected a valid ciphertext"):
        timed(tiring, operation=Operation.AEAD)
