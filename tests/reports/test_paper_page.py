"""Runs the commands of docs/paper.md, under an emulator."""

import re
import shutil
import subprocess
import sys

import pytest

from lwcbench import store
from lwcbench.implementations import discover
from lwcbench.selection import select
from lwcbench.support.paths import data_root
from tests.support.command import SCRIPT

PAGE = (data_root() / "docs/paper.md").read_text()


def blocks(language):
    return "".join(re.findall(rf"(?s)```{language}\n(.*?)```", PAGE))


def follow_the_page(folder, finalists):
    """The new cipher is TinyJAMBU's ref under another name."""
    ref = folder / "mine/crypto_aead/mycipher/ref"
    extras = shutil.ignore_patterns("lwcbench.toml", "goal-*")
    shutil.copytree(data_root() / "crypto_aead/tinyjambu128v2/ref", ref, ignore=extras)
    (folder / "labels.toml").write_text(blocks("toml"))
    script = blocks("sh").replace("./benchmarks.py", '"$0" "$1"').replace("-p ibex", "-p qemu-rv32")
    shell = ["sh", "-ec", script.replace(" finalists ", f" {finalists} "), sys.executable, SCRIPT]
    result = subprocess.run(shell, cwd=folder, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stderr
    return (folder / "table.tex").read_text()


@pytest.mark.full
def test_a_new_cipher_reaches_a_table_and_a_figure(tmp_path):
    table = follow_the_page(tmp_path, "asconaead128/rv32_zbkb_asm")
    ascon, mine = (record.figure("encrypt", "long+0").value for record in store.load([tmp_path]))
    assert f"\nMyCipher-128 & portable C & {mine:.1f} & {mine / ascon:.2f} & " in table
    assert rf"Ascon-AEAD128 & assembly, Zbkb & \textbf{{{ascon:.1f}}} & 1.00 & " in table
    assert (tmp_path / "figure.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.full
def test_the_paper_compiles_with_every_finalist(tmp_path):
    table = follow_the_page(tmp_path, "finalists")
    finalists = select(discover(), ["finalists/ref"])
    titles = [each.manifest.title for each in finalists if each.operation == "crypto_aead"]
    assert len(titles) == 10
    assert all(f"\n{title.partition('[')[0]}" in table for title in titles)
    (tmp_path / "paper.tex").write_text(blocks("latex"))
    latex = ["pdflatex", "-halt-on-error", "-interaction=nonstopmode", "paper.tex"]
    result = subprocess.run(latex, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout
    assert "Overfull" not in result.stdout
