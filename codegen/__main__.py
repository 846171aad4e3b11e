"""`python -m codegen [--check]`."""

import argparse
import sys

from codegen.plan import plan
from codegen.sources import ROOT
from codegen.sync import differences, write


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="python -m codegen", description="Write the pack and the library from src/."
    )
    parser.add_argument("--check", action="store_true", help="write nothing; fail if any is stale")
    if not parser.parse_args().check:
        print(f"{write(ROOT, plan())} files updated")
        return 0
    stale = differences(ROOT, plan())
    for path, difference in stale.items():
        print(f"{difference}: {path}", file=sys.stderr)
    if stale:
        print("Edit src/ or codegen/, then run `python -m codegen`.", file=sys.stderr)
    return 1 if stale else 0


if __name__ == "__main__":
    sys.exit(main())
