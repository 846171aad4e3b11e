"""Hashes source files so that comments, docstrings and spacing make no difference."""

import ast
import json
import re
import tomllib
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import PurePath

from lwcbench.support.files import digest

C_LITERAL_OR_COMMENT = re.compile(
    rb"""(?P<literal>"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])')"""
    rb"|/\*.*?(?:\*/|\Z)|//(?:\\\r?\n|[^\n])*",
    re.DOTALL,
)
# HDL tools take orders from comments that start with one of these words.
DIRECTIVE = re.compile(rb"/[/*]\s*(?:verilator|synopsys|synthesis|pragma)\b")
SCRIPT_COMMENT = re.compile(rb"^[ \t]*#.*", re.MULTILINE)


def code_digest(files: Mapping[str, bytes]) -> str:
    """Leaves out READMEs. A file in a language that is not known here counts as it is."""
    return digest(
        {
            name: _without_comments(path.suffix, text)
            for name, text in files.items()
            if (path := PurePath(name)).suffix != ".md" and path.stem != "README"
        }
    )


@lru_cache(maxsize=1024)  # The pack's directories share most of their files.
def _without_comments(suffix: str, text: bytes) -> bytes:
    if suffix in LANGUAGES:
        with suppress(SyntaxError, ValueError):
            return LANGUAGES[suffix](text)
    return text


def _c(text: bytes) -> bytes:
    def replace(match: re.Match[bytes]) -> bytes:
        counts = match["literal"] or DIRECTIVE.match(match[0])
        return b'"%s"' % match[0].hex().encode() if counts else b" "

    code = C_LITERAL_OR_COMMENT.sub(replace, text)
    lines = (b" ".join(line.split()) for line in code.splitlines())
    return b"\n".join(filter(None, lines))


def _tcl(text: bytes) -> bytes:
    return b"\n".join(filter(None, SCRIPT_COMMENT.sub(b"", text).splitlines()))


def _toml(text: bytes) -> bytes:
    return json.dumps(tomllib.loads(text.decode("utf-8-sig")), default=str).encode()


def _python(text: bytes) -> bytes:
    return ascii(_outline(ast.parse(text))).encode()


def _outline(node: object) -> object:
    """Without empty fields, which each release of Python adds to."""
    if isinstance(node, list):
        return [_outline(each) for each in node if not _is_docstring(each)]
    if not isinstance(node, ast.AST):
        return node
    fields = ((name, _outline(value)) for name, value in ast.iter_fields(node))
    return type(node).__name__, [(name, value) for name, value in fields if value not in (None, [])]


def _is_docstring(node: object) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


LANGUAGES: dict[str, Callable[[bytes], bytes]] = {
    **dict.fromkeys((".c", ".h", ".cpp", ".S", ".s", ".inc", ".ld"), _c),
    **dict.fromkeys((".sv", ".svh", ".v", ".vh"), _c),
    **dict.fromkeys((".tcl", ".cfg"), _tcl),
    ".toml": _toml,
    ".py": _python,
}
