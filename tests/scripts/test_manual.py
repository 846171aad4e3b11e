"""The manual's links lead somewhere, and it states one version."""

import re

import pytest

from lwcbench.support.paths import data_root
from lwcbench.support.version import version

ROOT = data_root()
MANUAL = [*sorted(ROOT.glob("docs/*.md")), ROOT / "sdk/README.md"]


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text())
    return {re.sub(r"[^\w\- ]", "", each.lower()).replace(" ", "-") for each in headings}


@pytest.mark.parametrize("page", [*MANUAL, *sorted(ROOT.glob("*.md"))], ids=lambda p: p.stem)
def test_each_link_leads_to_a_file_and_a_heading(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text()):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_lists_all_of_at_most_15_pages():
    readme = (ROOT / "README.md").read_text()
    assert len(MANUAL) <= 15
    assert [page for page in MANUAL if f"]({page.relative_to(ROOT)})" not in readme] == []


def test_the_citation_and_the_changelog_have_the_packages_version():
    assert f"\nversion: {version()}\n" in (ROOT / "CITATION.cff").read_text()
    assert re.search(r"(?m)^## (\S+)", (ROOT / "CHANGELOG.md").read_text())[1] == version()
