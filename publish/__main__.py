"""`python -m publish [--check]`."""

import argparse
import sys

from lwcbench.errors import BenchError
from lwcbench.support.paths import data_root
from publish.pages import pages


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="python -m publish", description="Write the published figures from results/."
    )
    parser.add_argument("--check", action="store_true", help="write nothing; fail if any is stale")
    check = parser.parse_args().check
    try:
        texts = pages(data_root())
    except BenchError as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    stale = [p for p, text in texts.items() if not p.exists() or p.read_text("utf-8") != text]
    for path in stale:
        if check:
            print(f"stale: {path}; run `make docs`", file=sys.stderr)
        else:
            path.write_text(texts[path], "utf-8")
            print(f"wrote {path}")
    return int(check and bool(stale))


if __name__ == "__main__":
    sys.exit(main())
