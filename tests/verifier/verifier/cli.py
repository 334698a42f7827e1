"""The command line."""

import argparse
import json
import sys
from collections.abc import Sequence
from dataclasses import asdict

from .audit import audit
from .catalogue import KNOWN, LACKING
from .errors import Refused, Unsupported
from .outcomes import ContestOutcome, ElectionOutcome
from .receipts import Receipt, read_receipt
from .report import Report

# From the best outcome to the worst.
_EXIT_STATUS = {"valid": 0, "unfinished": 3, "unreadable": 2, "invalid": 1}


def _printable(text: str) -> str:
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def _print_contest(outcome: ContestOutcome) -> None:
    contest = outcome.contest
    motion = {None: "", True: ": passed", False: ": not passed"}[outcome.passed]
    print(f"{_printable(contest.name)} ({contest.method}){motion}")
    for option, total in zip(contest.options, outcome.totals, strict=True):
        standing = "elected" if option in outcome.winners else "tied" if option in outcome.tied else ""
        print(f"{total:>14}  {standing:7}  {_printable(option)}")


def _print_table(path: str, report: Report, outcome: ElectionOutcome | None) -> None:
    for check in report.outcomes():
        where = "" if check.entry is None else f"Entry {check.entry}: "
        print(f"{check.number:2}  {check.name:16} {check.status:12} {where}{check.sentence}")
    if outcome is not None:
        if outcome.quorum_met is not None:
            print("The quorum is met." if outcome.quorum_met else "The quorum is not met, so nothing is decided.")
        for contest in outcome.contests:
            _print_contest(contest)
    print(f"{_printable(path)}: {report.verdict()}", flush=True)


def _contest_json(outcome: ContestOutcome) -> dict[str, object]:
    fields: dict[str, object] = {"name": outcome.contest.name, "method": outcome.contest.method}
    fields |= {"totals": outcome.totals, "winners": outcome.winners, "tied": outcome.tied}
    return fields if outcome.passed is None else fields | {"passed": outcome.passed}


def _print_json(report: Report, outcome: ElectionOutcome | None) -> None:
    line: dict[str, object] = {"verdict": report.verdict(), "checks": list(map(asdict, report.outcomes()))}
    if outcome is not None:
        line |= {"quorum_met": outcome.quorum_met, "contests": list(map(_contest_json, outcome.contests))}
    print(json.dumps(line), flush=True)


def _reason(error: Exception) -> str:
    return str(error.strerror if isinstance(error, OSError) else error)


def _load_receipt(path: str) -> Receipt:
    try:
        with open(path, "rb") as stream:
            return read_receipt(stream, _printable(path))
    except (OSError, Refused) as error:
        raise Unsupported(f"{_printable(path)} cannot be read as a receipt: {_reason(error)}") from None


def _verify(path: str, receipt_paths: Sequence[str], *, as_json: bool) -> str:
    try:
        with open(path, "rb") as stream:
            report, outcome = audit(stream, [_load_receipt(each) for each in receipt_paths])
    except (OSError, Unsupported) as error:
        print(f"{_printable(path)}: {_printable(_reason(error))}", file=sys.stderr)
        if as_json:
            print(json.dumps({"verdict": "unreadable", "checks": [], "error": _reason(error)}), flush=True)
        return "unreadable"
    if as_json:
        _print_json(report, outcome)
    else:
        _print_table(path, report, outcome)
    return report.verdict()


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(
        description="Run checks 1 to 19 on CipherTally records, and recompute the outcome of each valid one. "
        f"It knows the schemes {', '.join(KNOWN)}, with every option that is fit for elections. "
        f"It lacks {', '.join(LACKING)}.",
        epilog="Exit status: 0 valid; 1 invalid; 2 unreadable, newer, another scheme or a receipt that is not good; "
        "3 unfinished. For several records it is the first of 1, 2, 3 and 0 that any of them has.",
    )
    parser.add_argument("records", nargs="+", metavar="RECORD", help="a record that `ciphertally export` wrote")
    parser.add_argument(
        "--receipt", action="append", default=[], metavar="FILE", help="run check 24 with this receipt; repeatable"
    )
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each record")
    options = parser.parse_intermixed_args(arguments)
    verdicts = [_verify(path, options.receipt, as_json=options.json) for path in options.records]
    return _EXIT_STATUS[max(verdicts, key=list(_EXIT_STATUS).index)]
