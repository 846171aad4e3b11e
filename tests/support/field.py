"""A made-up field of ciphers on two cores, and the commands that show it."""

from typer.testing import CliRunner

from lwcbench import store
from lwcbench.commands.apps import commands_app
from lwcbench.records import Figure, Subject
from tests.support.records import make_record


def entry(directory, long, code, *, operation="crypto_aead", platform="core", **fields):
    """64 bytes take twice `long` per byte, and 500 more where `cold` is set."""
    primitive, name = directory.split("/", 1)
    metric, size = ("encrypt", "{}+0") if operation == "crypto_aead" else ("hash", "{}")
    kind = "instructions" if platform == "emulator" else "rtl-cycles"
    record = make_record(name, platform=platform, kind=kind)
    unit = f"{record.setup.kind.unit}/byte"

    def timing(metric, length, total):
        value = total / length
        return Figure(
            metric=metric, size=size.format(length), value=value, unit=unit, samples=[total]
        )

    figures = [
        Figure(metric=metric, size=size.format("long"), value=long, unit=unit),
        timing(metric, 16, 64 * long),
        timing(metric, 64, 128 * long),
        timing(metric, 1536, 1600 * long),
        *([timing(f"{metric}-cold", 64, 128 * long + 500)] if fields.pop("cold", False) else []),
        Figure(metric="code", value=code, unit="bytes"),
        Figure(metric="stack", value=code // 10, unit="bytes"),
    ]
    tree = fields.pop("tree", None)
    subject = Subject(operation=operation, primitive=primitive, implementation=name, tree=tree)
    return record.model_copy(update={"subject": subject, "figures": tuple(figures), **fields})


ALPHA = {"title": "Alpha-128", "groups": ("finalists",)}
FIELD = [
    entry("alpha/asm", 50, 6000, **ALPHA),
    entry("alpha/ref", 200, 900, **ALPHA),
    entry("beta/asm", 25, 8000, groups=("finalists",)),
    entry("mine/ref", 100, 700, tree="/home/me/work", verified_by="nothing"),
    entry("digest/asm", 80, 3000, operation="crypto_hash", groups=("baselines",)),
    entry("alpha/asm", 40, 6100, platform="emulator", cold=True, **ALPHA),
    entry("beta/fast", 60, 8100, platform="emulator", cold=True, groups=("finalists",)),
]


def stored(folder, records=FIELD):
    for record in records:
        store.save(folder, record)
    return folder


def command(*arguments):
    """In this process, so an error arrives as its exception."""
    result = CliRunner().invoke(commands_app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result
