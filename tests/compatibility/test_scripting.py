"""The documented Python interface."""

import re

from lwcbench import store
from lwcbench.bench import Bench, BuildOptions, Plan
from lwcbench.platforms import find_platform
from lwcbench.runners import make_runner
from lwcbench.support.paths import data_root
from tests.support.specimens import HASH_REF


def test_the_example_runs(tmp_path, monkeypatch, capsys):
    page = (data_root() / "docs/scripting.md").read_text()
    (example,) = re.findall(r"(?s)```python\n(.*?)```", page)
    monkeypatch.chdir(tmp_path)
    exec(example, {})
    (record,) = store.load([tmp_path / "out"])
    cost = record.figure("hash", "long").value
    assert capsys.readouterr().out == f"rv32imac_asm {cost} instructions/byte\n"


def test_a_runner_that_states_no_abilities_still_measures():
    platform = find_platform("qemu-rv32")
    real = make_runner(platform)

    class Plain:
        parallel = True
        describe, prepare, start, close = real.describe, real.prepare, real.start, real.close

    record = Bench(platform, BuildOptions(), runner=Plain()).measure(HASH_REF, Plan(breakdown=True))
    assert record.figure("permutation", "p12").value > 0
