"""Any instruction, trap or interrupt may come before or after asconp."""

import shutil
import struct
from functools import cache

import pytest

from lwcbench.bench import Bench
from lwcbench.building.toolchain import BuildOptions
from lwcbench.implementations import Implementation
from lwcbench.operations.aead import ENCRYPT
from lwcbench.operations.hash import HASH
from lwcbench.platforms import find_platform, load_platform
from lwcbench.support.paths import data_root
from lwcbench.wire.target import Call
from tests.rtl import programs
from tests.support.sampling import case
from tests.support.specimens import HASH_REF, bare_hash
from tests.support.targets import PACK, running

ACCELERATED = "cv32e40p-asconp"
PROGRAM_LENGTH = 600
# Wait states, and cycles between interrupts.
CONDITIONS = [(wait, period) for wait in range(4) for period in (0, 97, 101, 130)]


def digests(bench, tree, seed, permute, conditions):
    files = {
        "api.h": f"#define CRYPTO_BYTES {programs.DIGEST_BYTES}\n",
        "program.S": programs.random_program(seed, PROGRAM_LENGTH, permute),
        "software.c": programs.SOFTWARE_PERMUTATION,
        **{h.name: h.read_text() for h in HASH_REF.folder.glob("*.h") if h.name != "api.h"},
    }
    program = bare_hash(tree, f"{permute.__name__}{seed}", files)
    with bench.connect(bench.builder.build(program)) as target:
        settings, digest = target.allocate(8, programs.DIGEST_BYTES)
        for wait_states, period in conditions:
            target.write(settings, struct.pack("<2I", wait_states, period))
            interrupts = target.call(Call(HASH, digest, settings, 8)).get().status
            assert (interrupts > 0) == (period > 0)
            yield target.read(digest, programs.DIGEST_BYTES).get()


@cache
def lenient_bench(name):
    return Bench(find_platform(name), BuildOptions())


def disagreements(bench, tree, seed):
    """The conditions under which the hardware differs from software on the stock core."""
    stock = lenient_bench("cv32e40p")
    (expected,) = digests(stock, tree, seed, programs.software_asconp, [(0, 0)])
    found = digests(bench, tree, seed, programs.asconp, CONDITIONS)
    return [each for each, digest in zip(CONDITIONS, found, strict=True) if digest != expected]


def variant(folder, runner_keys):
    folder.mkdir()
    base = data_root() / "platforms" / ACCELERATED
    (folder / "platform.toml").write_text(f"extends = '{base}'\n[runner]\n{runner_keys}\n")
    return Bench(load_platform(folder), BuildOptions())


@pytest.mark.parametrize("seed", [case(seed, quick=seed < 2) for seed in range(8)])
def test_random_sequences_match_software(tmp_path, seed):
    assert disagreements(lenient_bench(ACCELERATED), tmp_path, seed) == []


@pytest.mark.full
@pytest.mark.parametrize("rounds", range(2, 7))
def test_so_they_do_with_several_rounds_a_cycle(tmp_path, rounds):
    bench = variant(tmp_path / "wide", f"defines = {{ ASCONP_ROUNDS_PER_CYCLE = {rounds} }}")
    assert [disagreements(bench, tmp_path, seed) for seed in range(2)] == [[], []]


@pytest.mark.full
@pytest.mark.parametrize(
    ("connection", "broken"),
    [
        (".load_is_late_i(regfile_we_wb_i & ~wb_ready_i)", ".load_is_late_i('0)"),
        (".load_in_execute_i(regfile_we_ex_o)", ".load_in_execute_i('0)"),
        (".reads_rs1_i(rega_used_dec)", ".reads_rs1_i('0)"),
        (".reads_rs2_i(regb_used_dec)", ".reads_rs2_i('0)"),
        (".leaves_decode_i(minstret)", ".leaves_decode_i(instr_valid_i & id_valid_o)"),
    ],
    ids=lambda text: text.partition("(")[0],
)
def test_they_expose_a_missing_interlock(tmp_path, connection, broken):
    edits = (data_root() / "rtl/edits/cv32e40p.toml").read_text()
    assert connection in edits
    (tmp_path / "edits.toml").write_text(edits.replace(connection, broken))
    bench = variant(tmp_path / "broken", "edits = '../edits.toml'")
    assert any(disagreements(bench, tmp_path, seed) for seed in range(8))


def seal(target, delay):
    """Encrypts 19 bytes with 11 of associated data. Gives the outcome and the ciphertext."""
    data, nsec, out = target.allocate(64, 4, 35)
    target.write(data, bytes(range(64)))
    target.write(nsec, struct.pack("<I", delay))
    target.fill(out, 35, 0)
    call = Call(ENCRYPT, out, data, 19, data + 20, 11, nsec, data + 32, data + 48)
    return target.call(call).get(), target.read(out, 35).get()


@pytest.mark.parametrize(
    ("platform", "name"), [(ACCELERATED, "rv32_asconp"), ("ibex-ise", "rv32_ise")]
)
@pytest.mark.full
def test_an_interrupt_at_any_cycle_of_an_encryption_changes_nothing(tmp_path, platform, name):
    pack = {each.name: each for each in PACK if each.primitive == "ascon128v12"}
    with running(pack["ref"]) as target:
        _, expected = seal(target, 0)

    wrapped = Implementation(tmp_path, pack[name].operation, "ascon128v12", name)
    shutil.copytree(pack[name].folder, wrapped.folder)
    requires = sorted(pack[name].manifest.requires)
    (wrapped.folder / "lwcbench.toml").write_text(f"requires = {requires}")
    mode = wrapped.folder / "aead.S"
    renaming = "#undef CRYPTO_NAMESPACE\n#define CRYPTO_NAMESPACE(name) real_crypto_aead_##name\n"
    mode.write_text(renaming + mode.read_text())
    permute = programs.asconp if platform == ACCELERATED else lambda *fields: ""
    (wrapped.folder / "wrapper.S").write_text(programs.interrupted_encryption(permute))

    with running(pack[name], platform) as target:
        cycles = seal(target, 0)[0].ticks
    with running(wrapped, platform) as target:
        results = [seal(target, delay) for delay in range(1, cycles + 50)]
    assert {ciphertext for _, ciphertext in results} == {expected}
    # Each run is interrupted once, until the timer comes due only after the encryption.
    interrupts = [outcome.status for outcome, _ in results]
    assert interrupts == sorted(interrupts, reverse=True)
    assert (interrupts[0], interrupts[-1]) == (1, 0)
