"""Whatever a release could import still imports. Lines of released_names.txt are never removed."""

import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from lwcbench.moves import MOVED_MODULES
from lwcbench.support.paths import data_root

LINES = Path(__file__).with_name("released_names.txt").read_text().splitlines()
RELEASED = {module: names.split() for module, names in (line.split(": ") for line in LINES)}


@pytest.mark.parametrize("path", RELEASED)
def test_each_released_name_imports(path):
    module = import_module(path)
    assert [name for name in RELEASED[path] if not hasattr(module, name)] == []


@pytest.mark.parametrize(("old", "new"), MOVED_MODULES.items())
def test_an_old_path_gives_the_new_module_itself(old, new):
    assert import_module(old) is import_module(new)
    assert import_module(new).__spec__.name == new


def test_each_form_of_import_works_in_a_new_process():
    program = """
import lwcbench.measure
from lwcbench import summary
from lwcbench.verification import Verdict
print(lwcbench.measure.LENGTHS[0], summary.LENGTHS[0], Verdict("sum", ()).checksum)
"""
    output = subprocess.check_output([sys.executable, "-c", program], cwd=data_root(), text=True)
    assert output.split() == ["16", "long", "sum"]


def test_a_name_that_never_existed_is_still_an_error():
    with pytest.raises(ImportError):
        from lwcbench.summary import WIDTHS  # noqa: F401
