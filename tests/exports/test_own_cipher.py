"""A tree of one's own gets known answers from its ref, and goes to SUPERCOP and NIST."""

import hashlib
import shutil
import tarfile

import pytest

from lwcbench import store
from lwcbench.errors import BenchError
from lwcbench.exports import nist, supercop
from lwcbench.exports.vectors import host_bench, references, write_vectors
from lwcbench.implementations import discover
from lwcbench.kat.official import officials
from tests.support.command import benchmarks, on_tree
from tests.support.folders import snapshot
from tests.support.specimens import AEAD_REF, HASH_REF, bare_aead, wrapped_aead

KAT = "LWC_AEAD_KAT_128_128.txt"


def copy_ref(reference, tree, primitive="mine"):
    home = tree / reference.operation / primitive
    shutil.copytree(reference.folder, home / "ref")
    (home / "ref/lwcbench.toml").unlink()
    return home


def vectors(tree):
    return write_vectors(host_bench(), references(discover([tree])))


@pytest.fixture(scope="module")
def answered(tmp_path_factory):
    tree = tmp_path_factory.mktemp("my tree")
    for reference in (AEAD_REF, HASH_REF):
        copy_ref(reference, tree)
    result = benchmarks("vectors", "mine", "--tree", tree)
    assert result.stdout.count("Wrote ") == 6, result.stderr
    return tree


@pytest.fixture
def home(answered, tmp_path):
    return shutil.copytree(answered / "crypto_aead", tmp_path / "tree/crypto_aead") / "mine"


@pytest.mark.parametrize("reference", [AEAD_REF, HASH_REF], ids=str)
def test_under_a_new_name_our_ref_gives_the_published_files(answered, reference):
    files = [path for path in (answered / reference.operation / "mine").iterdir() if path.is_file()]
    written = {path.name: hashlib.sha256(path.read_bytes()).hexdigest() for path in files}
    assert written == officials(reference.operation)[reference.primitive].sha256


def test_the_answers_verify_a_right_directory_and_fail_a_wrong_one(home, tmp_path):
    wrong = wrapped_aead(tmp_path, "wrong", encrypt="c[0] ^= 1;")
    shutil.copytree(wrong.folder, home / "wrong")
    result = on_tree(home.parents[1], "--nospeed")
    assert "mine/wrong" in result.stderr.partition("error:")[2]
    (record,) = store.load([home.parents[1] / "out"])
    assert (record.subject.implementation, record.verified_by) == ("ref", "checksum")


def test_equal_files_are_left_as_they_were_saved(home):
    for path in (home / KAT, home / "checksumsmall"):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    (home / "checksumbig").unlink()
    before = snapshot(home)
    assert [path.name for path, is_new in vectors(home).items() if is_new] == ["checksumbig"]
    assert before.items() < snapshot(home).items()


@pytest.mark.parametrize(
    ("name", "absent", "change"),
    [
        ("checksumsmall", KAT, lambda text: "0" * 64),
        ("checksumbig", KAT, lambda text: "0" * 64),
        (KAT, "checksumbig", lambda text: text.replace("CT = 7A", "CT = 00", 1)),
        pytest.param(
            KAT,
            "checksumbig",
            lambda text: text.partition("Count = 9\n")[0],
            marks=pytest.mark.full,
        ),
    ],
)
def test_a_different_file_stops_all_writing(home, name, absent, change):
    (home / name).write_text(change((home / name).read_text()))
    (home / absent).unlink()
    before = snapshot(home)
    with pytest.raises(BenchError, match=f"{name} does not hold what mine/ref gives"):
        vectors(home)
    assert snapshot(home) == before


def test_another_function_cannot_take_a_published_name(tmp_path):
    home = copy_ref(AEAD_REF, tmp_path, "asconaead128")
    with pytest.raises(BenchError, match="did not give the known answers of asconaead128"):
        vectors(tmp_path)
    assert [path.name for path in home.iterdir()] == ["ref"]


def test_answers_need_a_ref(home):
    (home / "ref").rename(home / "fast")
    with pytest.raises(BenchError, match="mine/ref, which is missing"):
        vectors(home)


@pytest.mark.full
def test_a_tree_becomes_a_nist_package(home, tmp_path):
    shutil.copytree(home / "ref", home / "me/fast")
    result = benchmarks("export", "nist", tmp_path / "nist", "--tree", home.parents[1])
    assert result.returncode == 0, result.stderr
    variant = tmp_path / "nist/mine/Implementations/crypto_aead/mine"
    assert {path.name for path in variant.iterdir()} == {KAT, "ref", "add_me_fast"}
    assert (variant / KAT).read_bytes() == (home / KAT).read_bytes()
    assert (variant / "ref/encrypt.c").read_bytes() == (home / "ref/aead.c").read_bytes()


def test_a_tree_goes_to_supercop_as_it_is(home, tmp_path):
    supercop.export(tmp_path / "mine.tar.gz", [home])
    with tarfile.open(tmp_path / "mine.tar.gz") as tar:
        assert set(tar.getnames()) == set(snapshot(home.parents[1])) - {f"crypto_aead/mine/{KAT}"}


@pytest.mark.full
def test_exports_to_one_supercop_remove_only_their_own_files(home, answered, tmp_path):
    (theirs := tmp_path / "supercop").mkdir()
    (theirs / "do-part").touch()
    (home / "ref/notes").touch()
    supercop.export(theirs, [home])
    supercop.export(theirs, [answered / "crypto_hash"])
    assert (theirs / "crypto_aead/mine/ref/notes").exists()
    (home / "ref/notes").unlink()
    assert supercop.export(theirs, [home]).startswith("1 files")
    assert (theirs / "crypto_hash/mine/ref/api.h").exists()


def test_what_another_harness_could_not_use_is_refused(home, tmp_path):
    (home / "checksumbig").unlink()
    with pytest.raises(BenchError, match="the command `vectors` writes it"):
        supercop.export(tmp_path / "mine.tar.gz", [home])
    (home / "common.h").touch()
    (home / "ref/more.c").write_text('#include "../common.h"\n')
    with pytest.raises(BenchError, match=r"common\.h, which lies outside it"):
        nist.export(tmp_path / "nist", [home])
    assert [path.name for path in tmp_path.iterdir()] == ["tree"]


@pytest.mark.parametrize(
    "fault",
    [
        pytest.param("status = 0;", id="never"),
        pytest.param(
            "u8* last = (u8*)c + clen - 1;"
            "if (status) { *last ^= 128; status = DECRYPT(); *last ^= 128; }",
            id="last-bit",
        ),
    ],
)
def test_a_ref_that_does_not_check_the_tag_gets_no_answers_and_no_package(home, tmp_path, fault):
    shutil.rmtree(home / "ref")
    shutil.copytree(wrapped_aead(tmp_path / "other", "ref", decrypt=fault).folder, home / "ref")
    (home / KAT).unlink()
    before = snapshot(tmp_path)
    for refused in (
        lambda: vectors(home),
        lambda: supercop.export(tmp_path / "mine.tar.gz", [home]),
        lambda: nist.export(tmp_path / "nist", [home]),
    ):
        with pytest.raises(BenchError, match=r"mine/ref .*it accepted a forgery"):
            refused()
    assert snapshot(tmp_path) == before


@pytest.mark.full
def test_other_directories_are_checked_too_or_named_as_unchecked(home, tmp_path):
    shutil.copytree(bare_aead(tmp_path / "other", "mine", "").folder, home / "riscv")
    said = supercop.export(tmp_path / "mine.tar.gz", [home], ["*/riscv"])
    assert "Not checked for forgeries, for this computer cannot run them: mine/riscv." in said
    careless = wrapped_aead(tmp_path / "other", "ref", decrypt="status = 0;")
    shutil.copytree(careless.folder, home / "fast")
    with pytest.raises(BenchError, match=r"mine/fast .*it accepted a forgery"):
        nist.export(tmp_path / "nist", [home], ["*/fast"])


def test_a_second_tree_leaves_the_nist_package_of_the_first(tmp_path):
    first, second = (copy_ref(HASH_REF, tmp_path / name, name) for name in ("one", "two"))
    nist.export(tmp_path / "nist", [first])
    before = snapshot(tmp_path / "nist/one")
    nist.export(tmp_path / "nist", [second])
    assert snapshot(tmp_path / "nist/one") == before != {}


def test_a_tag_may_be_shorter_than_the_most_that_encryption_adds(home, tmp_path):
    api = home / "ref/api.h"
    shutil.copy(api, api.with_name("sizes.h"))
    for source in api.parent.glob("*.[ch]"):
        source.write_text(source.read_text().replace('"api.h"', '"sizes.h"'))
    api.write_text(api.read_text().replace("CRYPTO_ABYTES 16", "CRYPTO_ABYTES 17"))
    assert "ABYTES 17" in api.read_text()
    assert "Not checked" not in supercop.export(tmp_path / "mine.tar.gz", [home])
