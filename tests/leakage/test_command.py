"""`leakage` as users run it."""

import signal
import subprocess
import sys
import time
from xml.etree import ElementTree

import numpy as np
import pytest

from lwcbench.leakage.choosing import describe_skipped, reasons_to_skip
from lwcbench.leakage.saving import load_traces
from lwcbench.leakage.settings import takes_shares
from lwcbench.platforms import find_platform
from lwcbench.selection import select
from tests.leakage.toys import toy
from tests.support.command import SCRIPT, benchmarks
from tests.support.specimens import wrapped_hash
from tests.support.targets import PACK

SHORT = ("--traces", "120", "--message", "1", "--ad", "0")


def test_unprotected_code_fails_with_its_instructions_a_plot_and_the_traces(tmp_path):
    toy(tmp_path)
    wrapped_hash(tmp_path, "keyless")
    names = ("toy/opt", "*/keyless", "--tree", tmp_path)
    result = benchmarks("leakage", *names, *SHORT, "--save", cwd=tmp_path)
    assert result.returncode == 1, result.stderr
    assert "crypto_aead_decrypt: LEAKS in 120 traces on ibex\n" in result.stdout
    assert "(crypto_aead_encrypt+0x" in result.stdout
    assert "as in crypto_aead: asconhashv12/keyless" in result.stdout
    assert result.stdout.endswith("On ibex: 0 passed, 1 failed, 1 skipped.\n")

    (file,) = tmp_path.glob("out/leakage/ibex/toy/opt-*-encrypt.npy")
    words = set(ElementTree.parse(file.with_suffix(".svg")).getroot().itertext())
    assert {"|t|", "opt on ibex, encrypt, 120 traces"} <= words
    traces, places, tested, probes = load_traces(file)
    assert traces["power"].shape == (120, len(places), len(probes))
    assert "(crypto_aead_encrypt+0x0)" in places[0]
    assert tested.all()
    fixed, random = traces[traces["group"] == 0], traces[traces["group"] == 4]
    assert (len(np.unique(fixed["key"], axis=0)), len(fixed)) == (1, 20)
    assert (len(np.unique(random["key"], axis=0)), len(random)) == (40, 40)


def test_a_second_run_cannot_save_beside_the_first_and_a_signal_leaves_no_file(tmp_path):
    toy(tmp_path)
    arguments = ("leakage", "toy/opt", "--tree", tmp_path, "--message", "0", "--save")
    command = [sys.executable, SCRIPT, *arguments, "--traces", "100000"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.DEVNULL) as first:
        while not list(tmp_path.glob("out/leakage/ibex/toy/*.partial")):
            assert first.poll() is None
            time.sleep(0.05)
        first.send_signal(signal.SIGSTOP)
        try:
            second = benchmarks(*arguments, "--seed", "2", cwd=tmp_path)
        finally:
            first.terminate()
            first.send_signal(signal.SIGCONT)
    assert second.returncode == 1
    assert "another run is writing" in second.stderr
    assert first.returncode == 128 + signal.SIGTERM
    assert not list(tmp_path.glob("out/leakage/ibex/toy/*"))


@pytest.mark.full
def test_the_cache_may_have_an_equals_sign_in_its_path(tmp_path):
    toy(tmp_path)
    arguments = ("leakage", "toy/opt", "--tree", tmp_path, *SHORT)
    result = benchmarks(*arguments, cwd=tmp_path, LWCBENCH_CACHE=tmp_path / "a=b")
    assert "crypto_aead_decrypt: LEAKS" in result.stdout, result.stderr
    assert (tmp_path / "a=b").is_dir()


@pytest.mark.full
@pytest.mark.parametrize(
    ("flags", "status", "verdict"),
    [
        ((), 1, "_shared: LEAKS in 120 traces on ibex\n"),
        (("-p", "ibex-hardened"), 0, "_shared: no leak found in 120 traces on ibex-hardened\n"),
    ],
    ids=["ibex", "ibex-hardened"],
)
def test_without_names_it_tests_the_masked_code(tmp_path, flags, status, verdict):
    result = benchmarks("leakage", *SHORT, *flags, cwd=tmp_path)
    assert result.returncode == status, result.stdout
    assert result.stdout.count(verdict) == 4


def test_every_directory_is_tested_or_named_as_skipped():
    skipped = reasons_to_skip(PACK, find_platform("ibex"), named=False)
    lines = describe_skipped(PACK, skipped)
    names = [name for line in lines for name in line.rpartition(": ")[2].split(", ")]
    assert set(PACK) - set(select(PACK, names)) == set(filter(takes_shares, PACK)) != set()


@pytest.mark.parametrize(
    ("arguments", "status", "reason"),
    [
        (["asconhash256"], 1, "needs a key"),
        (["asconaead128/neon"], 1, "ibex lacks"),
        (["-p", "qemu-rv32"], 1, "needs a core's RTL"),
        (["-p", "cv32e40p"], 1, "has no probes.sv"),
        (["-p", "ibex-icache"], 1, "has a cache"),
        (["--traces", "1000000000000"], 2, "10000000"),
    ],
)
def test_what_cannot_be_tested_is_refused_with_the_reason(tmp_path, arguments, status, reason):
    result = benchmarks("leakage", *arguments, cwd=tmp_path)
    assert result.returncode == status
    assert reason in result.stderr
