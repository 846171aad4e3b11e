"""The shared functions, with those that split and join, give the published answers."""

import random

import pytest

from lwcbench.kat.generate import generate_kat
from lwcbench.kat.official import officials
from lwcbench.leakage.experiments import Experiment
from lwcbench.leakage.settings import Settings, share_counts
from lwcbench.leakage.subjects import Subject
from lwcbench.operations import Function
from tests.support.targets import PACK, bench_for


@pytest.fixture(params=list(filter(share_counts, PACK)), ids=str)
def running(request):
    bench = bench_for("qemu-rv32")
    subject = Subject.build(bench.builder, request.param)
    assert subject.is_shared
    with bench.connect(subject.image) as target:
        yield request.param, target


def test_it_regenerates_the_kat_file(running):
    implementation, target = running
    vectors = officials(implementation.operation)[implementation.primitive]
    assert vectors.is_kat(generate_kat(implementation.operation, target, vectors.first_byte))


def test_every_bit_of_the_tag_counts_and_a_forgery_leaves_nothing(running):
    _, target = running
    experiment = Experiment(Function.DECRYPT, target.info, Settings())
    key, message = [random.Random(0).randbytes(16)], random.Random(1).randbytes(19)
    _, sealed = experiment.call(target, Function.ENCRYPT, key, [message])
    assert experiment.call(target, Function.DECRYPT, key, [sealed])[1] == message
    for bit in range(8 * len(message), 8 * len(sealed)):
        forged = (int.from_bytes(sealed, "little") ^ 1 << bit).to_bytes(len(sealed), "little")
        outcome, _ = experiment.call(target, Function.DECRYPT, key, [forged])
        assert (outcome.status, outcome.out_length) == (-1, 0)
    assert target.read(0, len(message)).get() == bytes(len(message))
