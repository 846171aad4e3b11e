from pathlib import PurePosixPath

from codegen.plan import plan
from codegen.sources import ROOT
from codegen.sync import differences, write

FILES = plan()
API = PurePosixPath("crypto_hash/asconhashv12/ref/api.h")
PARAMS = API.with_name("params.h")


def test_the_committed_directories_are_current():
    assert differences(ROOT, FILES) == {}


def test_changed_missing_and_extra_files_are_found_and_mended(tmp_path):
    assert write(tmp_path, FILES) == len(FILES)
    extra = PurePosixPath("crypto_hash/retired/ref/hash.c")
    (tmp_path / extra).parent.mkdir(parents=True)
    (tmp_path / extra).touch()
    (tmp_path / API).write_text("edited")
    (tmp_path / PARAMS).unlink()

    assert differences(tmp_path, FILES) == {API: "changed", PARAMS: "missing", extra: "extra"}
    assert write(tmp_path, FILES) == 3
    assert differences(tmp_path, FILES) == {}
    assert not (tmp_path / "crypto_hash/retired").exists()
