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
from tests.support.specimens import AEAD_REF, HASH_REF, wrapped_aead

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
