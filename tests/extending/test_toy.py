"""A new family, back end and platform are the files of toy/, and one entry in the catalogue."""

import csv
import shutil
import subprocess
import sys
import tarfile
import tomllib
from pathlib import Path

import pytest

from codegen.families import ascon
from codegen.sources import ROOT
from lwcbench.exports.sdk_adapters import ADAPTERS
from lwcbench.implementations import discover
from tests.support.command import benchmarks
from tests.support.folders import snapshot

TOY = Path(__file__).with_name("toy")
PRIMITIVE, PLATFORM = "plaything64", "toy-rv32"
BACKENDS = {"ref", "rv32_mixed"}
LIBRARY = ADAPTERS / "library.toml"
KERNEL = "toy_kernel"
LEFT_OUT = shutil.ignore_patterns(".*", "__pycache__", "build", "docs", "out", "results", "tests")


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    root = tmp_path_factory.mktemp("extended") / "checkout"
    shutil.copytree(ROOT, root, ignore=LEFT_OUT)
    assert not snapshot(TOY).keys() & snapshot(root).keys()
    shutil.copytree(TOY, root, dirs_exist_ok=True)
    catalogue = root / "codegen/catalogue.py"
    catalogue.write_text(catalogue.read_text().replace("FAMILIES = (", 'FAMILIES = ("toy",'))
    subprocess.run([sys.executable, "-m", "codegen"], cwd=root, check=True)
    with_kernel = {each.parent.name for each in root.glob(f"crypto_*/*/{KERNEL}")}
    assert with_kernel == {each.name for each in ascon.PRIMITIVES}
    # Only to save the time that the exports spend on the others.
    library = tomllib.loads((root / LIBRARY.relative_to(ROOT)).read_text())
    kept = {PRIMITIVE, *(unit["primitive"] for unit in library["units"].values())}
    for primitive in list(root.glob("crypto_*/*")):
        if primitive.name not in kept:
            shutil.rmtree(primitive)
    return root


@pytest.fixture(scope="module")
def run(checkout):
    def succeeding(*arguments):
        result = benchmarks(*arguments, cwd=checkout, script=checkout / "benchmarks.py")
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout

    return succeeding


def test_its_directories_state_their_facts_and_claim_no_constant_time(checkout):
    for backend in BACKENDS:
        folder = checkout / "crypto_aead" / PRIMITIVE / backend
        manifest = tomllib.loads((folder / "lwcbench.toml").read_text())
        assert [manifest[key] for key in ("family", "rate", "constant_time")] == ["toy", 36, False]
        assert not list(folder.glob("goal-*"))
    assert len(list(checkout.glob("crypto_aead/asconaead128/ref/goal-*"))) == 2


@pytest.mark.full
def test_the_bench_measures_it_and_the_report_shows_it(run, tmp_path):
    run("-p", PLATFORM, "--out", tmp_path, PRIMITIVE)
    rows = csv.DictReader(run("report", tmp_path, "--format", "csv").splitlines())
    timed = {
        (row["platform"], row["primitive"], row["implementation"])
        for row in rows
        if row["metric"] == "encrypt" and float(row["value"]) > 0
    }
    assert timed == {(PLATFORM, PRIMITIVE, backend) for backend in BACKENDS}


@pytest.mark.full
def test_the_checks_take_it(run):
    assert "rv32_mixed" in run("test", "-p", PLATFORM, f"{PRIMITIVE}/rv32_mixed")


@pytest.mark.full
def test_a_kernel_alone_passes_the_checks(run):
    assert KERNEL in run("test", "-p", "qemu-rv32", f"asconaead128/{KERNEL}")


def test_a_kernel_alone_gives_the_right_answers_in_the_library(run):
    names = [f"{each}_{KERNEL}" for each in ("asconxof128/streamed", "isapa128av20/called")]
    assert run("-p", "qemu-rv32", "--sdk", *names, "--out", "out").count(KERNEL) >= len(names)


def test_supercop_gets_it_with_its_checksums(run, tmp_path):
    run("export", "supercop", tmp_path / "pack.tar.gz")
    with tarfile.open(tmp_path / "pack.tar.gz") as tar:
        names = {name.removeprefix(f"crypto_aead/{PRIMITIVE}/") for name in tar.getnames()}
    assert {"checksumsmall", "lwcbench/ref/mix.c", "lwcbench/rv32_mixed/mix.S"} <= names
    assert f"crypto_aead/asconaead128/lwcbench/{KERNEL}/kernel.c" in names


@pytest.mark.full
def test_its_nist_package_keeps_every_source(run, checkout, tmp_path):
    run("export", "nist", tmp_path)
    variant = tmp_path / "toy/Implementations/crypto_aead" / PRIMITIVE
    assert (variant / "LWC_AEAD_KAT_128_96.txt").exists()
    for backend, folder in (("ref", "ref"), ("rv32_mixed", "add_rv32_mixed")):
        ours = checkout / "crypto_aead" / PRIMITIVE / backend
        assert snapshot(variant / folder).keys() == snapshot(ours).keys() - {"aead.c"} | {
            "encrypt.c"
        }
        assert (variant / folder / "encrypt.c").read_text() == (ours / "aead.c").read_text()
    assert {each.manifest.main_source for each in discover([variant])} == {"encrypt.c"}


def test_the_exports_for_ascon_leave_it_out(run, tmp_path):
    library, ascon_c = tmp_path / "sdk", tmp_path / "ascon-c"
    for folder in ("tests", *(f"crypto_aead/{name}" for name in (PRIMITIVE, "asconaead128"))):
        (ascon_c / folder).mkdir(parents=True)
    for landmark in ("CMakeLists.txt", "tests/genkat_aead.c"):
        (ascon_c / landmark).touch()
    for form, destination in (("sdk", library), ("ascon-c", ascon_c)):
        run("export", form, destination)
        written = " ".join(snapshot(destination))
        assert [name for name in (PRIMITIVE, "asconaead128") if name in written] == ["asconaead128"]
        assert f"{KERNEL}/kernel" in written
