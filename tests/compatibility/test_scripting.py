"""The documented Python interface."""

import re

from lwcbench import store
from lwcbench.support.paths import data_root


def test_the_example_runs(tmp_path, monkeypatch, capsys):
    page = (data_root() / "docs/campaigns.md").read_text()
    (example,) = re.findall(r"(?s)```python\n(.*?)```", page)
    monkeypatch.chdir(tmp_path)
    exec(example, {})
    (record,) = store.load([tmp_path / "out"])
    cost = record.figure("hash", "long").value
    assert capsys.readouterr().out == f"rv32imac_asm {cost} instructions/byte\n"
