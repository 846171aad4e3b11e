"""A record goes out of date with any module that took part in measuring it."""

import subprocess
import sys
from pathlib import Path

from lwcbench.measuring.method import measuring_modules
from lwcbench.support.paths import data_root

LIST_MODULES = """
import sys, lwcbench.bench
for name, module in sys.modules.items():
    if name.startswith("lwcbench"):
        print(module.__file__)
"""


def test_every_module_that_the_bench_imports_is_hashed():
    listing = subprocess.check_output(
        [sys.executable, "-c", LIST_MODULES], cwd=data_root(), text=True
    )
    package = data_root() / "lwcbench"
    imported = {Path(line).relative_to(package).as_posix() for line in listing.splitlines()}
    assert "bench.py" in imported
    assert imported <= measuring_modules().keys()


def test_a_change_to_the_reports_keeps_records_current():
    assert not [name for name in measuring_modules() if name.startswith("reports/")]
