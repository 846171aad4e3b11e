"""The exports keep the rules of SUPERCOP, ascon-c and NIST, none of which is needed here."""

import hashlib
import re
import subprocess
import tarfile

import pytest

from lwcbench import store
from lwcbench.implementations import discover
from lwcbench.kat.official import officials
from lwcbench.operations import Operation
from lwcbench.selection import select
from lwcbench.support.files import read_folder
from tests.support.command import benchmarks
from tests.support.folders import snapshot

LEFT_OUT = "cxof|asconp/|_ise|masked|levelled|rv32imac_compact|romulusn/lwcbench/ref"


def export(form, destination, *names):
    result = benchmarks("export", form, destination, *names)
    assert result.returncode == 0, result.stderr
    return result.stdout


@pytest.fixture
def supercop(tmp_path):
    """Like the real one, it has a `ref` of its own, whose files are links."""
    tree = tmp_path / "super cop"
    (theirs := tree / "crypto_aead/ascon128v12/ref").mkdir(parents=True)
    (tree / "do-part").write_text("")
    (tree / "linked.h").write_text("theirs")
    (theirs / "api.h").symlink_to("../../../linked.h")
    (theirs.parent / "description").write_text("theirs")
    return tree


@pytest.mark.full
def test_supercop_keeps_all_that_it_had(supercop):
    before = snapshot(supercop)
    said = export("supercop", supercop)
    after = snapshot(supercop)
    assert before.items() <= after.items()
    assert "crypto_aead/ascon128v12/lwcbench/opt64/implementors" in after
    assert "crypto_hash/asconhash256/checksumbig" in after
    mac = supercop / "crypto_auth/asconmacv13"
    assert (mac / "checksumsmall").read_text().startswith("62270c24")  # as SUPERCOP computes them
    assert (mac / "checksumbig").read_text().startswith("d5624a88")
    assert not [name for name in after if re.search(LEFT_OUT, name)]
    for kept in ("asconaead128/lwcbench/ref", "romulusn/lwcbench/rv32imac_asm"):
        assert after[f"crypto_aead/{kept}/LICENSE"][0].startswith(b"Creative Commons")
    for reason in ("has no crypto_cxof", "custom", "randombytes", "has its own", "tuned for size"):
        assert re.search(f"Left out .*{reason}", said)
    assert export("supercop", supercop, "romulusn/rv32*").startswith("0 files")
    assert snapshot(supercop) == after


def test_names_choose_what_supercop_gets_but_not_what_it_cannot_link(supercop):
    assert "Left out" not in export("supercop", supercop, "romulusn/ref")
    assert "randombytes" in export("supercop", supercop, "asconaead128/rv32imac_[ms]*")
    added = {f"{each.primitive}/{each.name}" for each in discover([supercop])}
    assert added == {
        "ascon128v12/ref",
        "romulusn/lwcbench/ref",
        "asconaead128/lwcbench/rv32imac_small",
    }
    assert "randombytes" in benchmarks("export", "supercop", supercop, "*/*_masked").stderr


def test_a_primitive_of_the_same_name_but_another_checksum_is_refused(supercop):
    (supercop / "crypto_aead/ascon128v12/checksumsmall").write_text("0" * 64)
    before = snapshot(supercop)
    assert "of another function" in benchmarks("export", "supercop", supercop, "ascon128v12").stderr
    assert snapshot(supercop) == before


def test_the_tarball_is_reproducible_and_replaces_nothing_else(tmp_path):
    first, second, other = (tmp_path / f"{name}.tar.gz" for name in "abc")
    names = ("asconhash*/opt*", "romulusn")
    for path in (first, second, second):
        export("supercop", path, *names)
    assert first.read_bytes() == second.read_bytes()
    with tarfile.open(first) as tar:
        loose = {name.split("/")[1] for name in tar.getnames() if "/lwcbench/" not in name}
        copies = [tar.extractfile(member).read() for member in tar if member.isfile()]
        assert len(set(copies)) == len(copies) < len(tar.getnames()) / 2
    assert loose == {"asconhash256"}
    subprocess.run(["tar", "-xf", first, "-C", tmp_path], check=True)
    for each in select(discover(), names):
        unpacked = tmp_path / each.operation / each.primitive / "lwcbench" / each.name
        assert read_folder(each.folder).items() < read_folder(unpacked).items()
    other.write_text("mine")
    assert "not a tarball of ours" in benchmarks("export", "supercop", other, *names).stderr
    assert other.read_text() == "mine"


@pytest.mark.parametrize(("primitive", "variant"), [("asconxof128", ["3"]), ("asconxofv12", [])])
def test_ascon_c_gets_flat_directories_for_what_it_has(tmp_path, primitive, variant):
    (tmp_path / "crypto_hash" / primitive).mkdir(parents=True)
    (tmp_path / "tests").mkdir()
    for landmark in ("CMakeLists.txt", "tests/genkat_aead.c"):
        (tmp_path / landmark).write_text("")
    assert "lwcbench_opt32;" in export("ascon-c", tmp_path)
    added = discover([tmp_path])
    assert {each.primitive for each in added} == {primitive}
    for each in added:
        assert re.fullmatch(r"lwcbench_\w+", each.name)
        assert re.findall(r"ASCON_VARIANT (\d)", (each.folder / "api.h").read_text()) == variant


def test_a_named_nist_package_has_its_ref_and_the_published_kat(tmp_path):
    export("nist", tmp_path, "asconhash256/opt64")
    (variant,) = tmp_path.glob("*/Implementations/*/*")
    official = officials(Operation.HASH)["asconhash256"]
    assert {path.name for path in variant.iterdir()} == {"ref", "add_opt64", official.kat_name}
    assert official.is_kat((variant / official.kat_name).read_text())


@pytest.mark.full
def test_nist_packages_hold_the_published_kats_and_pass_them(tmp_path):
    packages = tmp_path / "packages"
    export("nist", packages)
    unpublished = {
        packages / "chacha/Implementations/crypto_aead/chacha20poly1305/LWC_AEAD_KAT_256_96.txt",
        packages / "keccak/Implementations/crypto_hash/sha3256/LWC_HASH_KAT_256.txt",
        packages / "keccak/Implementations/crypto_hash/shake128/LWC_HASH_KAT_1344.txt",
    }
    kats = set(packages.rglob("LWC_*.txt"))
    assert unpublished < kats
    written = {hashlib.sha256(path.read_bytes()).hexdigest() for path in kats - unpublished}
    known = [each for operation in Operation for each in officials(operation).values()]
    assert written == {each.sha256[each.kat_name] for each in known if each.kat_name}
    assert (packages / "isap/Implementations/crypto_aead/isapa128av20/ref/encrypt.c").exists()
    assert (packages / "xoodyak/Implementations/crypto_hash/xoodyakround3/ref/hash.c").exists()
    chosen = "asconaead128/add_rv32imac_asm"
    benchmarks(
        "-p", "qemu-rv32", "--nospeed", "--tree", packages, "--out", tmp_path / "out", chosen
    )
    assert [record.verified_by for record in store.load([tmp_path / "out"])] == ["kat"]
