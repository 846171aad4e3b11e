"""The command `plot`."""

import random
import re
from itertools import combinations
from xml.etree import ElementTree

import pytest

from lwcbench.errors import BenchError
from lwcbench.reports.drawing import labels
from tests.support.command import benchmarks
from tests.support.field import FIELD, command, entry, stored
from tests.support.records import ODD_NAMES


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return stored(tmp_path_factory.mktemp("field"))


def texts(path):
    return [each.text for each in ElementTree.parse(path).iterfind(".//{*}text")]


@pytest.mark.parametrize("kind", ["size", "length", "bars"])
def test_each_kind_names_every_mark_and_needs_no_colour(folder, tmp_path, kind):
    out = tmp_path / "figure.svg"
    command("plot", folder, "-p", "core", "--kind", kind, "--highlight", "mine", "--out", out)
    names = ["beta", "Alpha-128 asm", "mine [unverified]", "Alpha-128 ref", "digest"]
    assert [text for text in texts(out) if text in names] == names
    assert {"Encryption on core: RTL cycles", "Hashing on core: RTL cycles"} <= set(texts(out))
    colours = re.findall(r": #(..)(..)(..)\b", out.read_text())
    assert colours
    assert all(red == green == blue for red, green, blue in colours)


@pytest.mark.parametrize(
    ("name", "start"), [("a.pdf", b"%PDF"), ("a.PNG", b"\x89PNG"), ("a.svg", b"<?xml")]
)
def test_the_same_records_give_the_same_bytes(folder, tmp_path, monkeypatch, name, start):
    drawn = []
    for time in ("0", "1000000000"):
        monkeypatch.setenv("SOURCE_DATE_EPOCH", time)
        command("plot", folder, "-p", "emulator", "--out", tmp_path / name)
        drawn.append((tmp_path / name).read_bytes())
    assert drawn[0] == drawn[1]
    assert drawn[0].startswith(start)


@pytest.mark.full
@pytest.mark.parametrize("name", ["a.pdf", "a.svg"])
def test_another_process_gives_them_too(folder, tmp_path, name):
    for seed in "12":
        benchmarks("plot", folder, "--out", tmp_path / seed / name, PYTHONHASHSEED=seed)
    assert (tmp_path / "1" / name).read_bytes() == (tmp_path / "2" / name).read_bytes()


def test_names_stay_text(tmp_path):
    records = [entry(f"c/{name}", 9 + n, 99) for n, name in enumerate(ODD_NAMES)]
    command("plot", stored(tmp_path, records), "--out", tmp_path / "a.svg")
    assert {*ODD_NAMES[:-1], "_été ß [U+6697][U+53F7]"} <= set(texts(tmp_path / "a.svg"))


@pytest.mark.parametrize("seed", range(3))
def test_no_name_covers_a_name_or_a_point(seed):
    draw = random.Random(seed).uniform
    points = [(draw(20, 170), draw(15, 135)) for _ in range(12)]
    frame = labels.Box(0, 0, 190, 150)
    boxes = labels.scatter(points, [(draw(25, 65), 8.5) for _ in points], frame)
    assert not any(one.overlap(other) for one, other in combinations(boxes, 2))
    assert not any(box.nearest(point) == point for box in boxes for point in points)
    assert all(box.overlap(frame) == pytest.approx(box.overlap(box)) for box in boxes)


def test_stacked_names_keep_their_order_and_their_distance():
    assert labels.stack([99, 10, 11, 98], 8, 0, 100) == [100, 10, 18, 92]


@pytest.mark.parametrize(
    ("records", "flags", "message"),
    [
        (FIELD, "--out a.jpg", "must end in .svg or .pdf or .png"),
        (FIELD, "--out a.svg --column 4096", "has the figures for this plot"),
        (FIELD, "--out a.svg --kind length --column code", "--column is for"),
        ([entry("c/ref", 9, 99, platform=f"p{n}") for n in range(5)], "--out a.svg", "makes 5"),
        ([entry(f"c/{n}", 9, 99) for n in range(33)], "--out a.svg", "not 33"),
    ],
)
def test_what_cannot_be_drawn_leaves_the_file_alone(tmp_path, monkeypatch, records, flags, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.svg").write_text("earlier")
    with pytest.raises(BenchError, match=message):
        command("plot", stored(tmp_path / "out", records), *flags.split())
    assert (tmp_path / "a.svg").read_text() == "earlier"
