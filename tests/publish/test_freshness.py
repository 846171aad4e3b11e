"""A measurement of other sources than today's is found."""

import shutil

import pytest

from lwcbench import store
from lwcbench.bench import Plan
from lwcbench.exports.sdk_adapters import sdk_implementations
from lwcbench.implementations import Implementation, discover
from lwcbench.selection import select
from publish import freshness
from publish.cores import CoreTable
from publish.tables import code_digest, core_digest
from tests.support.targets import bench_for

NAME = "asconhash256/opt64"


@pytest.fixture
def copy(tmp_path):
    (original,) = select(discover(), [NAME])
    copied = Implementation(tmp_path / "tree", original.operation, *NAME.split("/"))
    shutil.copytree(original.folder, copied.folder)
    return copied


@pytest.fixture
def results(tmp_path, monkeypatch):
    monkeypatch.setattr(freshness, "TABLES", {})
    return tmp_path / "results"


def measure(results, implementation):
    plan = Plan(speed=False, stack=False)
    return store.save(results, bench_for("host").measure(implementation, plan))


def append(path, text):
    path.write_text(path.read_text() + text)


def test_a_record_of_a_changed_or_lost_directory_is_found(results, copy):
    measure(results, copy)
    assert not list(freshness.complaints(results, [copy]))
    expected = [f"{results}/host: {NAME} changed; run `make results PLATFORMS=host`"]
    assert list(freshness.complaints(results, [])) == expected
    append(copy.folder / "params.h", "#define MORE 1\n")
    assert list(freshness.complaints(results, [copy])) == expected


def test_a_record_of_the_firmware_library_is_compared_with_its_adapter(results):
    library = select(sdk_implementations(), ["asconhash256/streamed_c"])
    record = measure(results, *library)
    assert not list(freshness.complaints(results, library))
    store.save(results, record.model_copy(update={"sources_sha256": "0" * 64}))
    assert len(list(freshness.complaints(results, library))) == 1


def test_a_table_follows_the_code_and_the_core_but_no_manifest_or_banner(results, copy):
    def found(**cores):
        CoreTable(tools=(), directories=measured, cores=cores, rows=()).save(results)
        return [text for text in freshness.complaints(results, [copy]) if "make synthesis" in text]

    measure(results, copy)
    freshness.TABLES["cores"] = CoreTable
    measured = {str(copy): code_digest(copy.folder)}
    append(copy.folder / "lwcbench.toml", "\n")
    header = copy.folder / "api.h"
    header.write_text(header.read_text().replace("Generated from", "Made of"))
    assert not found(ibex=core_digest("ibex"))
    assert "ibex changed" in found(ibex=core_digest("ibex-ise"))[0]
    append(header, "#define MORE 1\n")
    assert f"{copy} changed" in found()[0]
