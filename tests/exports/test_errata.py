"""A checksum that SUPERCOP is known to have wrong does not stop the export."""

import pytest

from lwcbench.errors import BenchError
from lwcbench.exports.supercop import ERRATA, export
from lwcbench.support.paths import data_root


@pytest.mark.parametrize("name", ERRATA)
def test_it_is_kept_and_named_but_any_other_is_refused(tmp_path, name):
    (tmp_path / "do-part").write_text("")
    (theirs := tmp_path / name).parent.mkdir(parents=True)
    theirs.write_text("0" * 64)
    with pytest.raises(BenchError, match="of another function"):
        export(tmp_path, names=[theirs.parent.name])

    theirs.write_bytes(ERRATA[name] + b"\n")
    said = export(tmp_path, names=[theirs.parent.name])
    assert f"{name} goes against the specification" in said
    assert (data_root() / name).read_text().strip() in said
    assert theirs.read_bytes() == ERRATA[name] + b"\n"
    assert (theirs.parent / "lwcbench/ref/api.h").is_file()
