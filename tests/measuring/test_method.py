"""A record goes out of date with what decides its figures, and with no comment."""

import pytest

from lwcbench.measuring.method import MEASURING_CODE, PACKAGE, method_digest
from lwcbench.platforms import find_platform
from lwcbench.support.comments import code_digest


def same(name, one, other):
    return code_digest({name: one.encode()}) == code_digest({name: other.encode()})


@pytest.mark.parametrize(
    ("name", "one", "other"),
    [
        ("a.py", "def f():\n    return 1\n", 'def f():  # one\n    """Why."""\n    return (1)\n'),
        ("a.c", "int a;\nint b;\n", "/* it's\n two */\nint  a; // one\r\n\nint b;"),
        ("a.sv", "wire a;", "// a wire\nwire a;"),
        ("a.toml", "a = 1", "# one\na=1"),
        ("a.cfg", "init", "# first\ninit\n"),
        ("README.md", "one", "other"),
    ],
)
def test_comments_and_spacing_make_no_difference(name, one, other):
    assert same(name, one, other)


@pytest.mark.parametrize(
    ("name", "one", "other"),
    [
        ("a.py", "a = 0", "a = None"),
        ("a.py", "a = '# 1'", "a = '# 2'"),
        ("a.c", 'char* a = "/* 1 */";', 'char* a = "/* 2 */";'),
        ("a.c", 'char* a = "a b";', 'char* a = "a  b";'),
        ("a.c", "char q = '\"'; int a; // \"", "char q = '\"'; int b; // \""),
        ("a.c", "#define A 1\nint a;", "#define A 1 int a;"),
        ("a.c", "// off \\\nint a;", "// off\nint a;"),
        ("a.sv", "wire a;", "wire a; /* verilator public */"),
        ("a.toml", "a = 1", "a = 2"),
        ("a.bin", "// 1", "// 2"),
    ],
)
def test_code_does(name, one, other):
    assert not same(name, one, other)


def test_every_pattern_of_the_method_names_a_file():
    assert [pattern for pattern in MEASURING_CODE if not list(PACKAGE.glob(pattern))] == []


def test_a_runners_settings_are_part_of_the_method():
    platform = find_platform("ibex-icache")
    reworded = platform.model_copy(update={"description": "other words"})
    uncached = platform.model_copy(update={"cache": None})
    assert method_digest(reworded) == method_digest(platform) != method_digest(uncached)
