"""The shared functions, with those that split and join, give the published answers."""

import random

import pytest

from lwcbench.kat.checksums import SMALL, compute_checksum, pack_checksum
from lwcbench.kat.generate import generate_kat
from lwcbench.kat.official import officials
from lwcbench.leakage.experiments import Experiment
from lwcbench.leakage.settings import Settings, takes_shares
from lwcbench.leakage.traced_images import TracedImage
from lwcbench.operations.aead import DECRYPT, ENCRYPT
from tests.support.targets import PACK, bench_for, running


@pytest.fixture(params=list(filter(takes_shares, PACK)), ids=str)
def shared(request):
    bench = bench_for("qemu-rv32")
    traced = TracedImage.build(bench.builder, request.param)
    assert traced.is_shared
    with bench.connect(traced.image) as target:
        yield request.param, target


def test_it_regenerates_the_kat_file(shared):
    implementation, target = shared
    vectors = officials(implementation.operation)[implementation.primitive]
    assert vectors.is_kat(generate_kat(implementation.operation, target, vectors.first_byte))


def test_every_bit_of_the_tag_counts_and_a_forgery_leaves_nothing(shared):
    _, target = shared
    experiment = Experiment(DECRYPT, target.info, Settings())
    key, message = [random.Random(0).randbytes(16)], random.Random(1).randbytes(19)
    _, sealed = experiment.call(target, ENCRYPT, key, [message])
    assert experiment.call(target, DECRYPT, key, [sealed])[1] == message
    for bit in range(8 * len(message), 8 * len(sealed)):
        forged = (int.from_bytes(sealed, "little") ^ 1 << bit).to_bytes(len(sealed), "little")
        outcome, _ = experiment.call(target, DECRYPT, key, [forged])
        assert (outcome.status, outcome.out_length) == (-1, 0)
    assert target.read(0, len(message)).get() == bytes(len(message))


@pytest.mark.parametrize("implementation", list(filter(takes_shares, PACK)), ids=str)
def test_clang_links_it_without_compressed_instructions(implementation):
    """That gives the longest branches. The firmware library builds it for all who use clang."""
    with running(implementation, "qemu-rv32", "clang", ("-march=rv32i",)) as target:
        assert compute_checksum(target, SMALL) == pack_checksum(implementation, SMALL)
