"""The text of --help: flags grouped by their job, and no Python types."""

import re
from enum import StrEnum
from typing import Any

from typer.core import TyperCommand


class Topic(StrEnum):
    """For an option's `rich_help_panel`. The groups appear in this order."""

    ARGUMENTS = "Arguments"
    WHAT = "What to take"
    WHERE = "Where to run it"
    BUILD = "How to build it"
    FIGURES = "Which figures to take"
    RESULTS = "Where the results go"
    OTHER = "Options"


class GroupedHelp(TyperCommand):
    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        """A metavar already says whether its argument is optional or repeated."""
        arguments = [each for each in self.params if each.param_type_name == "argument"]
        return ["[OPTIONS]", *(each.metavar or str(each.name).upper() for each in arguments)]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        groups: dict[str, list[tuple[str, str]]] = {topic: [] for topic in Topic}
        for parameter in self.get_params(ctx):
            if record := parameter.get_help_record(ctx):
                is_argument = parameter.param_type_name == "argument"
                usual = Topic.ARGUMENTS if is_argument else Topic.OTHER
                topic = getattr(parameter, "rich_help_panel", None) or usual
                term = parameter.metavar if is_argument else None
                groups.setdefault(topic, []).append((term or _in_words(record[0]), record[1]))
        for topic, rows in groups.items():
            if rows:
                with formatter.section(topic):
                    formatter.write_dl(rows)


def _in_words(term: str) -> str:
    """Typer's `<list[a|b]>` becomes `a|b`, and its `<int range>` N."""
    return re.sub(
        r"<(?:list\[)?(.*?)\]?>",
        lambda kind: kind[1] if "|" in kind[1] else "N" if "int" in kind[1] else "VALUE",
        term,
    )
