"""An export changes everything or nothing, and never a file that is not its own."""

import pytest

from lwcbench.errors import BenchError
from lwcbench.exports.destinations import install
from lwcbench.exports.manifests import MANIFEST
from tests.support.command import benchmarks
from tests.support.folders import snapshot

FILES = {"a/one": b"1", "a/b/two": b"2"}


@pytest.mark.parametrize(
    ("form", "complaint"),
    [
        ("supercop", "has no do-part"),
        ("ascon-c", "has no CMakeLists.txt"),
        ("nist", "holds something else, such as thesis.tex"),
        ("sdk", "holds something else, such as thesis.tex"),
    ],
)
def test_the_wrong_folder_is_refused(tmp_path, form, complaint):
    (tmp_path / "thesis.tex").write_text("mine")
    result = benchmarks("export", form, tmp_path)
    assert result.returncode == 1
    assert complaint in result.stderr
    assert snapshot(tmp_path).keys() == {"thesis.tex"}


def test_a_folder_takes_one_kind_of_export(tmp_path):
    install(tmp_path, "sdk", FILES)
    assert "holds the sdk export" in benchmarks("export", "nist", tmp_path).stderr


def test_repeating_touches_nothing(tmp_path):
    assert install(tmp_path, "sdk", FILES) == 2
    before = snapshot(tmp_path)
    assert install(tmp_path, "sdk", FILES) == 0
    assert snapshot(tmp_path) == before


def test_a_new_release_replaces_and_removes_only_its_own_files(tmp_path):
    install(tmp_path, "sdk", FILES | {"edited": b"3"})
    (tmp_path / "edited").write_text("mine")
    (tmp_path / "a/one.o").write_text("mine")
    install(tmp_path, "sdk", {"a/one": b"new"})
    assert snapshot(tmp_path).keys() == {MANIFEST, "a/one", "a/one.o", "edited"}
    assert (tmp_path / "a/one").read_text() == "new"


def test_an_edited_file_stops_the_export(tmp_path):
    install(tmp_path, "sdk", FILES)
    (tmp_path / "a/b/two").write_text("mine")
    before = snapshot(tmp_path)
    with pytest.raises(BenchError, match="two is not as this export left it"):
        install(tmp_path, "sdk", FILES | {"a/one": b"new"})
    assert snapshot(tmp_path) == before


@pytest.mark.parametrize("link", ["a/b", "a/b/two"])
def test_no_link_is_written_through(tmp_path, link):
    (tmp_path / "theirs").mkdir()
    (tmp_path / link).parent.mkdir(parents=True)
    (tmp_path / link).symlink_to(tmp_path / "theirs")
    with pytest.raises(BenchError, match="is a link"):
        install(tmp_path, "supercop", FILES)
    assert snapshot(tmp_path) == {}


def test_a_receipt_cannot_name_files_elsewhere(tmp_path):
    (tmp_path / MANIFEST).write_text('{"kind": "sdk", "sha256": {"../x": ""}}')
    with pytest.raises(BenchError, match="is damaged"):
        install(tmp_path, "sdk", FILES)
