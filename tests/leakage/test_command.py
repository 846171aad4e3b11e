"""`leakage` as users run it."""

import csv
from xml.etree import ElementTree

import numpy as np
import pytest

from lwcbench.leakage.power import PROBES
from tests.support.command import benchmarks

SHORT = ("--traces", "120", "--message", "1", "--ad", "0")


def test_unprotected_code_fails_with_its_instructions_a_plot_and_the_traces(tmp_path):
    result = benchmarks("leakage", "asconaead128/rv32imac_asm", *SHORT, "--save", cwd=tmp_path)
    assert result.returncode == 1, result.stderr
    assert "crypto_aead_decrypt: LEAKS in 120 traces" in result.stdout
    assert "(permute_8+0x" in result.stdout

    stem = tmp_path / "out/leakage/ibex/asconaead128/rv32imac_asm-encrypt"
    assert "|t|" in ElementTree.parse(f"{stem}.svg").getroot().itertext()
    traces = np.load(f"{stem}.npy")
    with stem.with_suffix(".csv").open() as file:
        cycles = list(csv.DictReader(file))
    assert traces["power"].shape == (120, len(cycles), len(PROBES))
    assert "(crypto_aead_encrypt+0x0)" in cycles[0]["place"]
    fixed, random = traces[traces["group"] == 0], traces[traces["group"] == 4]
    assert (len(np.unique(fixed["key"], axis=0)), len(fixed)) == (1, 20)
    assert (len(np.unique(random["key"], axis=0)), len(random)) == (40, 40)
    middle = len(cycles) // 4
    assert len(np.unique(fixed["power"][:, middle : middle + 100], axis=0)) == 1


@pytest.mark.full
def test_without_names_it_passes_the_masked_code(tmp_path):
    result = benchmarks("leakage", *SHORT, cwd=tmp_path)
    assert result.returncode == 0, result.stdout
    assert result.stdout.count("_shared: no leak found in 120 traces") == 4


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["asconhash256"], "needs a key"),
        (["-p", "qemu-rv32"], "needs a core's RTL"),
        (["-p", "cv32e40p"], "has no probes.sv"),
    ],
)
def test_what_cannot_be_tested_is_refused_with_the_reason(tmp_path, arguments, reason):
    result = benchmarks("leakage", *arguments, cwd=tmp_path)
    assert result.returncode == 1
    assert reason in result.stderr
