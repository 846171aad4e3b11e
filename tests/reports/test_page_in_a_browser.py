"""The HTML page of results/, in Chromium."""

import html
import json
import re
import shutil
import subprocess
from collections import Counter
from pathlib import Path

import pytest

from lwcbench import store
from lwcbench.reports import Format, render
from lwcbench.reports.columns import CODE, LONG
from lwcbench.support.paths import data_root

pytestmark = pytest.mark.full

VISIT = Path(__file__).with_name("visit.html")


@pytest.fixture(scope="module")
def records():
    return store.load([data_root() / "results"])


@pytest.fixture(scope="module")
def seen(records, tmp_path_factory):
    folder = tmp_path_factory.mktemp("page")
    (folder / "report.html").write_text(render(records, Format.HTML))
    browser = [
        *("chromium", "--headless", "--no-sandbox", f"--user-data-dir={folder / 'profile'}"),
        *("--allow-file-access-from-files", "--host-resolver-rules=MAP * ~NOTFOUND", "--dump-dom"),
        Path(shutil.copy(VISIT, folder)).as_uri(),
    ]
    page = subprocess.run(browser, capture_output=True, text=True, check=True, timeout=600).stdout
    return json.loads(html.unescape(re.search("<output>(.*)</output>", page)[1]))


@pytest.fixture(scope="module")
def aeads(records):
    """Those of the page's first table."""
    ((setup, _),) = Counter(record.setup for record in records).most_common(1)
    return [r for r in records if r.setup == setup and r.subject.operation == "crypto_aead"]


def test_it_opens_on_the_fastest_of_each_primitive_in_order(seen, aeads):
    ranked = dict.fromkeys(r.subject.primitive for r in sorted(aeads, key=LONG.value))
    assert [row[0] for row in seen["opening"]] == list(ranked)
    assert seen["opening"][0][2] == f"{min(map(LONG.value, aeads)):.2f}"


def test_a_heading_sorts_by_number_in_both_directions(seen, aeads):
    sizes = sorted(map(CODE.value, aeads))
    assert [int(row[-2]) for row in seen["ascending"]] == sizes
    assert [int(row[-2]) for row in seen["descending"]] == sizes[::-1]


def test_the_fastest_stay_the_fastest_in_any_order(seen):
    assert sorted(seen["fastestAfterSorting"]) == sorted(seen["opening"])


def test_each_filter_narrows_every_table(seen):
    assert {row[0] for row in seen["primitive"]} == {"asconhash256"}
    assert seen["openPlots"] == ["asconhash256"]
    assert {row[1] for row in seen["backend"]} >= {"rv32imac_small"}
    assert all("rv32imac_small" in " ".join(row) for row in seen["backend"])
    assert set(seen["platform"]) == {"cv32e40p"}
    assert seen["emptyNotice"] == [False, True]


@pytest.mark.parametrize("width", ["1280", "390", "360"])
def test_the_ranking_is_on_the_first_screen_and_the_page_no_wider(seen, width):
    assert seen["screens"][width]["overflow"] == 0
    assert 0 < seen["screens"][width]["firstRow"] < 450


@pytest.mark.parametrize("width", ["1280", "390"])
def test_every_row_and_figure_of_a_ranking_shows_and_no_name_breaks(seen, width):
    assert seen["screens"][width]["clipped"] == []
    assert seen["screens"][width]["brokenNames"] == []


def test_the_size_ranking_has_the_smallest_of_each_primitive_in_order(seen, aeads):
    least = {r.subject.primitive: CODE.value(r) for r in sorted(aeads, key=CODE.value)[::-1]}
    assert {row[0]: int(row[2]) for row in seen["bySize"]} == least
    assert [int(row[2]) for row in seen["bySize"]] == sorted(least.values())
