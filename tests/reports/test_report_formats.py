"""What all formats must show, and what is particular to LaTeX and HTML."""

import re
import subprocess
import sys
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt
from pylatexenc.latexencode import get_builtin_uni2latex_dict

from lwcbench import store
from lwcbench.records import Figure
from lwcbench.reports import Format, latex, render
from lwcbench.reports.breakdown import BLOCK_COLUMNS, ROUND_COLUMNS
from lwcbench.reports.series import frontier, series_of
from lwcbench.reports.speedups import speedups
from lwcbench.reports.tables import sections
from lwcbench.support.paths import data_root
from tests.support.command import benchmarks
from tests.support.records import ODD_NAMES, make_record


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.addresses, self.texts = [], [], []
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.addresses += [value for name, value in attributes if name.endswith(("href", "src"))]

    def handle_data(self, data):
        self.texts.append(data.strip())


def changed(record, **fields):
    return record.model_copy(update=fields)


def with_zbb(record):
    return changed(record, flags=(*record.flags, "-march=rv32imac_zbb"))


def oddly_named():
    records = [make_record(name, long=100.0 + n) for n, name in enumerate(ODD_NAMES)]
    records.append(with_zbb(make_record("zbb", long=50.0)))
    subjects = (r.subject.model_copy(update={"primitive": "[$x^$]"}) for r in records)
    return [
        changed(r, subject=s, notes=(*ODD_NAMES,)) for r, s in zip(records, subjects, strict=True)
    ]


@pytest.mark.parametrize("form", [form for form in Format if form is not Format.LATEX_TABLE])
def test_each_format_shows_checks_breakdown_and_chosen_lengths(form):
    figures = (
        *make_record().figures,
        Figure(metric="encrypt", size="100+13", value=77.25, unit="cycles/byte", samples=[8729]),
        Figure(metric="permutation", size="p6", value=6543, unit="cycles"),
        *(Figure(metric=metric, value=31.5, unit="cycles") for metric in ROUND_COLUMNS),
        *(Figure(metric=metric, value=19.5, unit="percent") for metric in BLOCK_COLUMNS),
    )
    record = changed(make_record(), verified_by="nothing", notes=("uses a heap",), figures=figures)
    text = render([record], form)
    mark = "nothing" if form in (Format.CSV, Format.JSON) else "unverified"
    for shown in (mark, "uses a heap", "77.25", "6543", "31.5", "19.5"):
        assert shown in text


def test_names_stay_text_in_markdown():
    text = render(oddly_named(), Format.MARKDOWN)
    page = Page(MarkdownIt().enable("table").render(text))
    assert set(ODD_NAMES) <= set(page.texts)
    assert set(page.tags) == {"h2", "h3", "p", "table", "thead", "tbody", "tr", "th", "td"}


def test_no_part_of_a_csv_cell_starts_a_formula():
    assert ",a;'=1+1," in render([make_record("a;=1+1")], Format.CSV)


def test_the_page_is_self_contained_and_names_stay_text_in_it():
    text = render(oddly_named(), Format.HTML)
    page = Page(text)
    assert (page.tags.count("svg"), page.tags.count("script")) == (3, 1)
    assert all(address.startswith(("#", "data:")) for address in page.addresses)
    assert set(ODD_NAMES) <= set(page.texts)
    assert {f"[$x^$]/{name}" for name in ODD_NAMES} <= set(page.texts)


def test_set_ups_share_no_plot():
    records = [make_record("first"), with_zbb(make_record("second", kind="instructions"))]
    plots = re.findall("<svg.*?</svg>", render(records, Format.HTML), re.DOTALL)
    found = [("first" in plot, "cycles" in plot, "second" in plot) for plot in plots]
    assert found == [(True, True, False)] * 2 + [(False, False, True)] * 2


def test_a_record_without_figures_to_plot_still_gets_a_page():
    record = changed(make_record(), figures=make_record().figures[-1:])
    assert "4000" in Page(render([record], Format.HTML)).texts


def test_the_frontier_leaves_out_what_is_beaten():
    def point(name, code, long):
        record = make_record(long=long)
        figures = (record.figures[0], Figure(metric="code", value=code, unit="bytes"))
        return series_of(changed(record, figures=figures), name)

    points = [point("fast", 9, 1), point("fat", 10, 1), point("slow", 1, 9), point("small", 1, 8)]
    assert [each.label for each in frontier(points)] == ["small", "fast"]


def test_a_speedup_is_over_the_fastest_code_without_extensions():
    records = [make_record("slow", long=500), make_record(), with_zbb(make_record("b", long=80))]
    (gain,) = speedups(*sections(records))
    assert (gain.extensions, gain.baseline, gain.factor) == ("zbb", "ref", 1.25)


def test_the_packs_custom_instructions_count_as_an_extension():
    records = [
        changed(record, subject=record.subject.model_copy(update={"primitive": "asconaead128"}))
        for record in (make_record("rv32imac_asm"), make_record("rv32_ise", long=25))
    ]
    records[1] = changed(records[1], custom_extensions=("xasconise",))
    assert [(g.extensions, g.factor) for g in speedups(*sections(records))] == [("xasconise", 4)]


def test_matplotlib_writes_only_to_the_cache(tmp_path):
    store.save(tmp_path / "out", make_record())
    folders = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME"), tmp_path / "home")
    cache = tmp_path / "cache"
    result = benchmarks("report", "--format", "html", cwd=tmp_path, LWCBENCH_CACHE=cache, **folders)
    assert "<svg" in result.stdout
    assert sorted(path.name for path in tmp_path.iterdir()) == ["cache", "out"]


def test_other_commands_do_not_import_matplotlib():
    program = "import sys, lwcbench.commands.apps; sys.exit('matplotlib' in sys.modules)"
    subprocess.run([sys.executable, "-c", program], cwd=data_root(), check=True)


def test_latex_escapes_names():
    assert latex.escape(r"\x{a_b} 5% é") == r"\textbackslash{}x\{a\_b\} 5\% \'e"
    assert latex.escape('"ű" ßx ħж') == (
        r"\textquotedbl{}\H{u}\textquotedbl{} \ss{}x {[}U+0127{]}{[}U+0436{]}"
    )
    assert render(oddly_named(), Format.LATEX).isascii()


@pytest.mark.full
def test_latex_compiles_and_fits_the_page(tmp_path):
    records = [*oddly_named(), make_record("long" * 60), *store.load([data_root() / "results"])]
    characters = [*map(chr, range(0x250)), *map(chr, get_builtin_uni2latex_dict()), "\U0010ffff"]
    notes = [" ".join(characters[n : n + 20]) for n in range(0, len(characters), 20)]
    records += [changed(make_record(f"n{n}"), notes=(note,)) for n, note in enumerate(notes)]
    (tmp_path / "report.tex").write_text(render(records, Format.LATEX))
    command = ["pdflatex", "-halt-on-error", "-interaction=nonstopmode", "report.tex"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout
    assert r"Overfull \hbox" not in result.stdout
