"""The firmware library is no larger and no slower than its README says."""

import pytest

from lwcbench.support.paths import data_root
from publish.library import LibraryTable, builds, measure
from tests.support.sampling import case

OTHER_COMPILERS = 1.05


@pytest.mark.parametrize(
    "build",
    [case(each, quick=not each.switch) for each in builds()],
    ids=lambda build: f"{build.chip} {build.switch}",
)
def test_no_figure_grows(build):
    table = LibraryTable.load(data_root() / "results")
    [stored] = [row for row in table.rows if row.build == build]
    row = measure(build)
    if build.tool in table.tools:
        assert row == stored, f"if that is meant, run `{table.command}` and `make docs`"
    for name, figure in row.figures.items():
        assert figure <= stored.figures[name] * OTHER_COMPILERS, name
    for name, cycles in row.cycles.items():
        assert cycles <= stored.cycles[name] * OTHER_COMPILERS, name
    assert row.figures["short_tag"] <= 1.1 * row.figures["packet"]
    assert row.figures["stream"] <= 1.5 * row.figures["seal"]
    assert row.figures["hash_stream"] <= 1.2 * row.figures["hash"]
