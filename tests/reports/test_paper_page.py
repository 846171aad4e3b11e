"""Runs the commands of docs/paper.md, under an emulator."""

import re
import shutil
import subprocess
import sys

import pytest

from lwcbench import store
from lwcbench.implementations import discover
from lwcbench.reports.columns import Column
from lwcbench.selection import select
from lwcbench.support.paths import data_root
from tests.support.command import SCRIPT

PAGE = (data_root() / "docs/paper.md").read_text()


def blocks(language):
    return "".join(re.findall(rf"(?s)```{language}\n(.*?)```", PAGE))


def follow_the_page(folder, rivals):
    """The new cipher is TinyJAMBU's ref under another name."""
    ref = folder / "mine/crypto_aead/mycipher/ref"
    extras = shutil.ignore_patterns("lwcbench.toml", "goal-*")
    shutil.copytree(data_root() / "crypto_aead/tinyjambu128v2/ref", ref, ignore=extras)
    (folder / "labels.toml").write_text(blocks("toml"))
    script = blocks("sh").replace("./benchmarks.py", '"$0" "$1"').replace("-p ibex", "-p qemu-rv32")
    shell = [
        "sh",
        "-ec",
        script.replace(" finalists baselines ", f" {rivals} "),
        sys.executable,
        SCRIPT,
    ]
    result = subprocess.run(shell, cwd=folder, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr
    return {name: (folder / f"{name}.tex").read_text() for name in ("speed", "size", "ram")}


@pytest.mark.full
def test_a_new_cipher_reaches_three_tables_and_a_figure(tmp_path):
    tables = follow_the_page(tmp_path, "finalists baselines")
    rivals = select(discover(), ["finalists/ref", "baselines/ref"])
    titles = [each.manifest.title for each in rivals if each.operation == "crypto_aead"]
    assert len(titles) == 13
    for name, column in (("speed", "long"), ("size", "code"), ("ram", "ram+stack")):
        assert all(f"\n{title.partition('[')[0]}" in tables[name] for title in titles)
        (row,) = re.findall(r"\nMyCipher-128.*", tables[name])
        records = store.load([tmp_path / "paper" / ("speed" if name == "speed" else "size")])
        mine = [each for each in records if each.subject.primitive == "mycipher"]
        assert len(mine) == 2
        assert all(Column.named(column).text(each, brief=True) in row for each in mine)
    (tmp_path / "paper.tex").write_text(blocks("latex"))
    latex = ["pdflatex", "-halt-on-error", "-interaction=nonstopmode", "paper.tex"]
    result = subprocess.run(latex, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout
    assert "Overfull" not in result.stdout
