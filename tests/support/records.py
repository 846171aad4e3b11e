"""Made-up records, for testing what stores and prints them."""

from lwcbench.records import Figure, Record, Setup, Subject

ODD_NAMES = [
    "<script>alert(1)</script>",
    "</title></svg><img src=x>",
    r"$\frac{$ \input{x} 100% #1 a&b ~^_",
    "[link](x) `code` **bold** a|b",
    "*[1]--{{7*7}}",
    "_été ß 暗号",
]


def make_record(implementation="ref", tree=None, long=100.0, sources="a" * 64, **setup):
    defaults = {
        "platform": "core",
        "kind": "rtl-cycles",
        "machine": "model 1",
        "compiler": "cc 1",
        "binutils": "1",
        "machine_flags": ["-march=rv32imac"],
        "opt": "speed",
        "lto": False,
    }
    return Record(
        format=1,
        setup=Setup(**defaults | setup),
        subject=Subject(
            operation="crypto_aead", primitive="cipher", implementation=implementation, tree=tree
        ),
        flags=["-march=rv32imac", "-O2"],
        sources_sha256=sources,
        build_id=sources[:16],
        checksum="c" * 64,
        figures=[
            Figure(metric="encrypt", size="long+0", value=long, unit="cycles/byte"),
            Figure(metric="encrypt", size="64+0", value=125.5, unit="cycles/byte", samples=[8032]),
            Figure(metric="code", value=4000, unit="bytes"),
        ],
    )
