"""An export changes only what it wrote, from that same source."""

import hashlib
import json
import shutil
import tarfile

import pytest

from lwcbench.errors import BenchError
from lwcbench.exports import destinations, supercop
from lwcbench.exports.destinations import BACKUPS, install
from lwcbench.exports.manifests import MANIFEST
from tests.support.folders import snapshot

REF = "crypto_hash/mine/ref"


def make_tree(tree, text="original"):
    (tree / REF).mkdir(parents=True)
    (tree / REF / "api.h").write_text("#define CRYPTO_BYTES 32\n")
    (tree / REF / "hash.c").write_text(text)
    for name in ("checksumsmall", "checksumbig"):
        (tree / REF).with_name(name).write_text("0" * 64 + "\n")
    return tree


def write_first_manifest(root, kind):
    """As version 1 wrote it, for all that the folder holds."""
    hashes = {name: hashlib.sha256(text).hexdigest() for name, (text, _) in snapshot(root).items()}
    hashes.pop("do-part", None)
    (root / MANIFEST).write_text(json.dumps({"kind": kind, "sha256": hashes}, indent=1) + "\n")


def assert_refused(destination, tree, complaint):
    before = snapshot(destination.parent)
    with pytest.raises(BenchError, match=complaint):
        supercop.export(destination, [tree])
    assert snapshot(destination.parent) == before


@pytest.fixture
def mine(tmp_path):
    return make_tree(tmp_path / "mine")


@pytest.fixture
def theirs(tmp_path):
    (tmp_path / "supercop").mkdir()
    (tmp_path / "supercop/do-part").touch()
    return tmp_path / "supercop"


def test_an_equal_file_that_no_export_wrote_stays_the_users(mine, theirs):
    make_tree(theirs)
    assert supercop.export(theirs, [mine]).startswith("0 files")
    (mine / REF / "hash.c").write_text("changed")
    assert_refused(theirs, mine, "no export wrote it")


def test_an_edit_survives_an_export_of_the_destination_into_itself(mine, theirs):
    supercop.export(theirs, [mine])
    (theirs / REF / "hash.c").write_text("the only copy")
    (theirs / REF / "notes").write_text("the only copy")
    assert supercop.export(theirs, [theirs]).startswith("0 files")
    assert_refused(theirs, mine, "hash.c is not as this export left it")
    (theirs / REF / "hash.c").unlink()
    supercop.export(theirs, [mine])
    assert (theirs / REF / "notes").exists()


@pytest.mark.parametrize("held", ["other.c", "below/api.h"])
def test_nothing_is_mixed_into_a_directory_of_someone_elses(mine, theirs, held):
    (theirs / REF / held).parent.mkdir(parents=True)
    (theirs / REF / held).touch()
    assert_refused(theirs, mine, "mine/ref is there already")


def test_nothing_is_put_below_an_implementation_of_someone_elses(mine, theirs):
    make_tree(theirs)
    (mine / REF).rename(mine / "inner")
    (mine / REF).mkdir()
    (mine / "inner").rename(mine / REF / "inner")
    assert_refused(theirs, mine, "mine/ref is there already")


@pytest.mark.parametrize("name", ["supercop", "mine.tar.gz"])
def test_another_tree_with_the_same_names_replaces_nothing(mine, theirs, tmp_path, name):
    supercop.export(tmp_path / name, [mine])
    other = make_tree(tmp_path / "other", "different")
    assert_refused(tmp_path / name, other, f"was exported from {mine}")
    before = snapshot(tmp_path)
    (mine / REF / "hash.c").write_text("newer")
    supercop.export(tmp_path / name, [mine / "crypto_hash"])
    assert snapshot(tmp_path).keys() == before.keys()


def test_a_directory_goes_with_its_source_unless_only_a_part_is_exported(mine, theirs):
    shutil.copytree(mine / REF, (mine / REF).with_name("fast"))
    supercop.export(theirs, [mine])
    assert supercop.export(theirs, [mine], ["*/ref"]).startswith("0 files")
    assert supercop.export(theirs, [mine / REF]).startswith("0 files")
    assert supercop.export(theirs, names=["sha256/ref"])
    shutil.rmtree((mine / REF).with_name("fast"))
    assert supercop.export(theirs, [mine]).startswith("2 files")
    assert not (theirs / REF).with_name("fast").exists()
    assert (theirs / "crypto_hash/sha256/lwcbench/ref/api.h").exists()


def test_an_interrupted_export_can_be_repeated_even_from_newer_sources(tmp_path, monkeypatch):
    def write_only_one(path, contents):
        if path.name != "one":
            raise KeyboardInterrupt
        path.write_bytes(contents)

    install(tmp_path, "sdk", {"one": b"1", "two": b"1"})
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(destinations, "write_atomically", write_only_one)
        install(tmp_path, "sdk", {"one": b"2", "two": b"2"})
    assert install(tmp_path, "sdk", {"one": b"3", "two": b"3"}) == 2


def test_a_library_with_a_manifest_of_version_1_is_updated(tmp_path):
    for name in ("kept", "changed", "gone"):
        (tmp_path / name).write_text("old")
    write_first_manifest(tmp_path, "sdk")
    assert install(tmp_path, "sdk", {"kept": b"old", "changed": b"new"}) == 2
    assert snapshot(tmp_path).keys() == {MANIFEST, "kept", "changed"}


def test_what_a_manifest_of_version_1_lists_is_replaced_but_not_lost(mine, theirs):
    make_tree(theirs, "the only copy")
    (theirs / "crypto_hash/another").mkdir()
    (theirs / "crypto_hash/another/hash.c").touch()
    write_first_manifest(theirs, "supercop")
    said = supercop.export(theirs, [mine])
    assert (theirs / REF / "hash.c").read_text() == "original"
    assert (theirs / "crypto_hash/another/hash.c").exists()
    (backup,) = (theirs / BACKUPS).iterdir()
    assert str(backup) in said
    assert (backup / REF / "hash.c").read_text() == "the only copy"


def test_a_tarball_without_a_manifest_is_replaced_but_not_lost(mine, tmp_path):
    supercop.export(tarball := tmp_path / "mine.tar.gz", [mine])
    before = tarball.read_bytes()
    (tmp_path / f".mine.tar.gz{MANIFEST}").unlink()
    supercop.export(tarball, [make_tree(tmp_path / "other", "different")])
    assert [path.read_bytes() for path in tmp_path.glob(f"{BACKUPS}/*/*")] == [before]
    assert tarball.read_bytes() != before


@pytest.mark.parametrize("name", ["x" * 101 + ".h", "é" * 120 + ".h"], ids=["103", "accents"])
def test_a_long_name_and_a_link_to_it_fit_in_a_tarball(mine, tmp_path, name):
    for each in (name, f"z{name}"):
        (mine / REF / each).write_text("twice")
    supercop.export(tmp_path / "mine.tar.gz", [mine])
    with tarfile.open(tmp_path / "mine.tar.gz") as tar:
        for each in (name, f"z{name}"):
            assert tar.extractfile(f"{REF}/{each}").read() == b"twice"
