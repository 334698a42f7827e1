"""The command line."""

import argparse
import json
import sys
from collections.abc import Sequence
from dataclasses import asdict

from .audit import audit
from .errors import Unsupported
from .report import Report

# From the best outcome to the worst.
_EXIT_STATUS = {"valid": 0, "unfinished": 3, "unreadable": 2, "invalid": 1}


def _printable(text: str) -> str:
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def _print_table(path: str, report: Report) -> None:
    for outcome in report.outcomes():
        where = "" if outcome.entry is None else f"Entry {outcome.entry}: "
        print(f"{outcome.number:2}  {outcome.name:16} {outcome.status:12} {where}{outcome.sentence}")
    print(f"{_printable(path)}: {report.verdict()}", flush=True)


def _verify(path: str, *, as_json: bool) -> str:
    try:
        with open(path, "rb") as stream:
            report = audit(stream)
    except (OSError, Unsupported) as error:
        reason = error.strerror if isinstance(error, OSError) else str(error)
        print(f"{_printable(path)}: {reason}", file=sys.stderr)
        if as_json:
            print(json.dumps({"verdict": "unreadable", "checks": [], "error": reason}), flush=True)
        return "unreadable"
    if as_json:
        print(json.dumps({"verdict": report.verdict(), "checks": list(map(asdict, report.outcomes()))}), flush=True)
    else:
        _print_table(path, report)
    return report.verdict()


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        description="Run checks 1 to 19 on CipherTally records of the schemes cl-hsm and paillier.",
        epilog="Exit status: 0 valid; 1 invalid; 2 unreadable, newer or another scheme; 3 unfinished. "
        "For several records it is the first of 1, 2, 3 and 0 that any of them has.",
    )
    parser.add_argument("records", nargs="+", metavar="RECORD", help="a record that `ciphertally export` wrote")
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each record")
    options = parser.parse_intermixed_args(arguments)
    verdicts = [_verify(path, as_json=options.json) for path in options.records]
    return _EXIT_STATUS[max(verdicts, key=list(_EXIT_STATUS).index)]
