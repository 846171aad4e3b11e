"""Toggles are counted over a whole run, and the slope between two lengths is the cipher's alone."""

from unittest.mock import Mock

from lwcbench.selection import select
from synthesis.toggles import LONG, SHORT, encrypt_once
from tests.support.targets import PACK, bench_for


def run(length):
    (implementation,) = select(PACK, ["ascon128v12/rv32imac_asm"])
    bench = bench_for("qemu-rv32")
    with bench.connect(bench.builder.build(implementation)) as target:
        spy = Mock(wraps=target, info=target.info)
        outcome, tag = encrypt_once(spy, implementation, length)
    assert (outcome.status, outcome.out_length, len(tag)) == (0, length + 16, 16)
    # The first argument says where, or is the call; the others say how much.
    return tag, [(name, arguments[1:]) for name, arguments, _ in spy.method_calls]


def test_only_the_call_depends_on_the_length():
    (short_tag, around_short), (long_tag, around_long) = run(SHORT), run(LONG)
    assert short_tag != long_tag
    assert ("read", (16,)) in around_short
    assert around_short == around_long
