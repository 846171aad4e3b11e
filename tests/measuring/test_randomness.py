"""The firmware's randombytes follows the host's seed, and the record counts what was drawn."""

from lwcbench.bench import Plan
from lwcbench.operations.aead import ENCRYPT
from lwcbench.selection import select
from lwcbench.wire.target import Call
from tests.support.specimens import AEAD_REF, wrapped_aead
from tests.support.targets import PACK, bench_for, running

# Over the output, in pieces that are aligned, misaligned, and longer than the firmware's pool.
DRAW = """void randombytes(u8*, u64);
  randombytes(c, 28); randombytes(c + 28, 5); randombytes(c + 33, 567);"""


def test_the_seed_decides_the_bytes(tmp_path):
    with running(wrapped_aead(tmp_path, "draws", encrypt=DRAW)) as target:

        def draw():
            target.call(Call(ENCRYPT, 64, None, 0, nonce=0, key=0))
            return target.read(64, 600).get()

        def draws(seed, **options):
            target.seed_randomness(seed, **options)
            return draw() + draw()

        first = draws(1)
        assert first == draws(1) != draws(1 + (1 << 32))
        assert len({first[start : start + 4] for start in range(1197)}) == 1197
        assert draws(1, zeros=True) == bytes(1200)
        assert target.most_random_bytes() == 600


def test_the_record_says_how_many_bytes_a_call_drew():
    (masked,) = select(PACK, ["asconaead128/rv32imac_masked"])
    key, state, verdict = 16, 40, 28
    record = bench_for("qemu-rv32").measure(masked, Plan(speed=False))
    assert record.random_bytes == key + state + verdict


def test_other_images_hold_no_generator():
    image = bench_for("qemu-rv32").builder.build(AEAD_REF)
    assert b"randomness_" not in image.elf.read_bytes()
