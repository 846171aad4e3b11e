"""The flags of `report`."""

import re
import subprocess

import pytest

from lwcbench.errors import BenchError
from tests.support.command import benchmarks
from tests.support.field import FIELD, command, entry, stored
from tests.support.records import ODD_NAMES


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return stored(tmp_path_factory.mktemp("field"))


@pytest.fixture
def report(folder):
    return lambda flags, *more: command("report", folder, *flags.split(), *more).stdout


def rows(text, title="Encryption"):
    """Those of the first table with this title, after its headings."""
    table = re.search(rf"(?s)### {title}\n.*?(\|.*?)(\n\n|\Z)", text)[1]
    headings, _, *lines = (line.strip("| ").split(" | ") for line in table.splitlines())
    return [headings, *lines]


def latex_rows(text):
    body = text.split("\\midrule\n")[1].split("\\bottomrule")[0]
    return [line.removesuffix(r" \\").split(" & ") for line in body.splitlines()]


@pytest.mark.parametrize(
    ("flags", "names"),
    [
        ("--only finalists", "alpha/asm alpha/ref beta/asm"),
        ("--only finalists --best", "alpha/asm beta/asm"),
        ("--only b*,mine --only alpha/ref --sort given", "beta/asm mine/ref alpha/ref"),
        ("--sort long", "beta/asm alpha/asm mine/ref alpha/ref"),
        ("--sort code --best", "mine/ref alpha/asm beta/asm"),
        ("--only beta --baseline alpha --sort name", "alpha/asm beta/asm"),
    ],
)
def test_rows_are_chosen_and_ordered(report, flags, names):
    found = rows(report(f"-p core {flags}"))[1:]
    assert [f"{row[0]}/{row[1].split()[0]}" for row in found] == names.split()


def test_aeads_and_hashes_have_their_own_tables_and_baselines(report):
    text = report("-p core --best --columns long,total-64 --baseline alpha")
    assert rows(text) == [
        ["primitive", "long", "ratio", "cycles for 64 B", "ratio"],
        ["alpha", "50.00", "1.00", "6400", "1.00"],
        ["beta", "25.00", "0.50", "3200", "0.50"],
        [r"mine \[unverified\]", "100.00", "2.00", "12800", "2.00"],
    ]
    assert rows(text, "Hashing")[1] == ["digest", "80.00", "10240"]
    assert "over that of alpha (asm)" in text


def test_a_baseline_of_several_primitives_serves_each_its_own(report):
    found = rows(report("-p core --columns long --baseline */ref"))[1:]
    assert [row[-1] for row in found] == ["0.25", "1.00", "-", "1.00"]


def test_platforms_stand_side_by_side_under_their_kinds_and_units(report):
    text = report("-p emulator,core --only finalists --best --side-by-side --columns long,cold-64")
    assert rows(text) == [
        [
            "primitive",
            "emulator (instruction count): long, instructions/byte",
            "emulator (instruction count): cold 64 B, instructions",
            "core (RTL cycles): long, cycles/byte",
        ],
        ["Alpha-128", "40.0", "5620", "50.0"],
        ["beta", "60.0", "8180", "25.0"],
    ]


def test_two_set_ups_of_one_platform_are_told_apart(tmp_path):
    first = entry("a/ref", 10, 100)
    second = first.model_copy(update={"setup": first.setup.model_copy(update={"compiler": "cc 2"})})
    text = command("report", stored(tmp_path, [first, second]), "--side-by-side").stdout
    assert "core cc 1 (RTL cycles): long" in text
    assert "core cc 2 (RTL cycles): long" in text


def test_labels_come_from_a_file_as_notepad_saves_it(folder, tmp_path):
    lines = [
        'mine = "Ours"',
        '"mine/ref" = "C"',
        '"*/asm" = "Assembly"',
        'core = "Ibex"',
        'mina = "?"',
    ]
    labels = tmp_path / "labels.toml"
    labels.write_bytes("\r\n".join(lines).encode("utf-8-sig"))
    result = command("report", folder, "-p", "core", "--format", "latex-table", "--labels", labels)
    assert [row[:2] for row in latex_rows(result.stdout)] == [
        ["beta", "Assembly"],
        ["Alpha-128", "Assembly"],
        [r"Ours\textsuperscript{a}", "C"],
        ["Alpha-128", "ref"],
    ]
    assert "Ibex: RTL cycles" in result.stdout
    assert "The label of 'mina' fits no record. Did you mean 'mine'?" in result.stderr
    labels.write_text("alpha = 3")
    with pytest.raises(BenchError, match="alpha needs a label in quotes"):
        command("report", folder, "--labels", labels)


def test_a_copied_manifest_does_not_lend_its_title(tmp_path):
    records = [FIELD[0], entry("copy/asm", 9, 100, title="Alpha-128")]
    text = command("report", stored(tmp_path, records), "--format", "latex-table").stdout
    assert [row[0] for row in latex_rows(text)] == ["copy", "alpha"]


def test_a_tie_on_long_messages_goes_to_the_faster_on_short_ones(tmp_path):
    slope = entry("alpha/asm", 50, 1).figures[:1]
    tied = [entry("alpha/a_wrapper", 60, 1), entry("alpha/kernel", 55, 1)]
    tied = [each.model_copy(update={"figures": slope + each.figures[1:]}) for each in tied]
    folder = stored(tmp_path, tied)
    ranked = command("report", folder, "--sort", "long").stdout
    assert [row[1] for row in rows(ranked)[1:]] == ["kernel", "a_wrapper"]
    assert "wrapper" not in command("report", folder, "--best").stdout


def test_a_papers_table_bolds_the_best_and_states_its_method(report):
    text = report("-p core --best --task encryption --format latex-table --columns long,code")
    assert latex_rows(text) == [
        ["beta", r"\textbf{25.0}", "8000"],
        ["Alpha-128", "50.0", "6000"],
        [r"mine\textsuperscript{a}", "100.0", r"\textbf{700}"],
    ]
    assert text.count(r"\begin{table}") == 1
    (caption,) = re.findall(r"\\caption.*", text)
    for fact in ("core: RTL cycles; model 1; cc 1 -O2", "further byte", "(a) Not checked"):
        assert fact in caption


def test_two_tables_get_two_labels_and_cold_figures_appear(report):
    text = report("--best --format latex-table --latex-label tab:x")
    assert re.findall(r"\\label\{(.*)\}", text) == ["tab:x-encryption", "tab:x-hashing"]
    assert text.count("cold 64 B") == 1


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--only finalist", "Did you mean 'finalists'"),
        ("-p cor", "no record is of the platform 'cor'. Did you mean 'core'"),
        ("--only beta --task hashing", "nothing that was chosen is for hashing"),
        ("--columns speed", "there is no column 'speed'"),
        ("--sort 4096", "has a figure for the column '4096'"),
        ("--only beta --baseline digest", "the baseline 'digest' has no record"),
        ("--format csv --baseline alpha", "--baseline is for --format md or"),
        ("--format latex-table --latex-label a}b", "--latex-label takes letters"),
    ],
)
def test_a_bad_choice_names_its_cause(report, flags, message):
    with pytest.raises(BenchError, match=message):
        report(flags)


@pytest.mark.parametrize(
    ("records", "message"),
    [
        ([entry(f"c{n}/ref", 9, 99) for n in range(33)], "has 33 rows"),
        ([entry("c/ref", 9, 99, platform=f"p{n}") for n in range(7)], "7 set-ups do not fit"),
    ],
)
def test_a_table_that_cannot_fit_a_page_is_refused(tmp_path, records, message):
    with pytest.raises(BenchError, match=message):
        command("report", stored(tmp_path, records), "--format", "latex-table")


@pytest.mark.full
def test_tables_and_figures_compile_in_lncs_and_fit_its_page(report, folder, tmp_path):
    odd = [entry(f"{n}{name}/{name}", 9 + n, 99) for n, name in enumerate(ODD_NAMES)]
    tall = [entry(f"c{n}/ref", 9, 99) for n in range(32)]
    others = (stored(tmp_path / "odd", odd), stored(tmp_path / "tall", tall))
    tables = [
        report("--format latex-table -p core"),
        report("--format latex-table --best --baseline alpha --caption", ODD_NAMES[2]),
        report("--format latex-table --columns implementation,long,1536,64,16,cold-64,code,stack"),
        *(command("report", each, "--format", "latex-table").stdout for each in others),
    ]
    command("plot", folder, "-p", "core", "--out", tmp_path / "figure.pdf")
    preamble = r"\documentclass{llncs}\usepackage[T1]{fontenc}\usepackage{booktabs,graphicx}"
    body = "\\clearpage\n".join([*tables, r"\includegraphics{figure}"])
    (tmp_path / "paper.tex").write_text(f"{preamble}\\begin{{document}}\n{body}\\end{{document}}")
    latex = ["pdflatex", "-halt-on-error", "-interaction=nonstopmode", "paper.tex"]
    result = subprocess.run(latex, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout
    assert not re.findall("Overfull.*|Float too large.*", result.stdout)


@pytest.mark.parametrize("baseline", ["*/ref", "alpha/ref,beta/ref", "finalists/ref"])
def test_a_set_up_that_lacks_a_primitives_baseline_gives_it_no_ratio(tmp_path, baseline):
    group = {"groups": ("finalists",)}
    records = [entry(name, 100, 99, **group) for name in ("alpha/ref", "beta/asm")]
    records.append(entry("beta/ref", 400, 99, platform="other", **group))
    flags = ["-p", "core", "--columns", "long", "--baseline", baseline]
    if "," in baseline:
        flags = flags[2:]
    text = command("report", stored(tmp_path, records), *flags).stdout
    assert rows(text)[1:3] == [["alpha", "100.00", "1.00"], ["beta", "100.00", "-"]]
    assert "same primitive's baseline" in text


@pytest.mark.parametrize("flags", ["--best", "--baseline c"])
def test_nothing_is_called_the_fastest_without_timings(tmp_path, flags):
    records = [entry(f"c/{name}", 9, 99) for name in "ab"]
    untimed = [each.model_copy(update={"figures": each.figures[-2:]}) for each in records]
    with pytest.raises(BenchError, match="none on core was timed"):
        command("report", stored(tmp_path, untimed), *flags.split())
    assert "ratio" in command("report", tmp_path, "--baseline", "c/a").stdout


def test_two_functions_of_one_name_do_not_compete(tmp_path):
    other = entry("c/ref", 5, 99, tree="/b/work", checksum="d" * 64)
    records = [entry("c/ref", 9, 99, tree="/a/work"), other]
    found = rows(command("report", stored(tmp_path, records), "--best").stdout)
    assert [row[1] for row in found[1:]] == ["ref (a/work)", "ref (b/work)"]


def test_a_record_without_a_title_borrows_its_primitives(tmp_path):
    records = [entry("c/asm", 9, 99, title="Cipher"), entry("c/ref", 9, 99, tree="/work")]
    text = command("report", stored(tmp_path, records), "--side-by-side").stdout
    assert [row[0] for row in rows(text)[1:]] == ["Cipher", "Cipher"]


TYPOGRAPHIC = "Pr\u00f8st\u00a0v2 \u2013 Bob\u2019s \u03c0"


@pytest.mark.parametrize(
    ("form", "printed"),
    [
        ("latex-table", r"Pr\o{}st~v2 \textendash{} Bob\textquoteright{}s \ensuremath{\pi}"),
        ("md", TYPOGRAPHIC),
    ],
)
def test_a_label_is_printed_as_typed_in_an_ascii_locale(tmp_path, form, printed):
    labels = tmp_path / "é.toml"
    labels.write_text(f'c = "{TYPOGRAPHIC}"', "utf-8")
    words = ["report", stored(tmp_path, [entry("c/ref", 9, 99)]), "--labels", labels]
    locale = {"LC_ALL": "C", "PYTHONUTF8": 0, "PYTHONCOERCECLOCALE": 0}
    assert printed in benchmarks(*words, "--format", form, **locale).stdout
