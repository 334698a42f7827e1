"""The outcome of each check (section 7)."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from enum import IntEnum

from .errors import Refused


class Check(IntEnum):
    ENTRIES = 1
    CHAIN = 2
    ORDER = 3
    ELECTION = 4
    ROLL = 5
    PARAMETERS = 6
    KEY_HOLDERS = 7
    KEY_PROOFS = 8
    BALLOT_FORMAT = 9
    BALLOT_ELECTION = 10
    ELIGIBILITY = 11
    ONE_VOTE = 12
    SIGNATURES = 13
    BALLOT_ELEMENTS = 14
    BALLOT_PROOFS = 15
    TURNOUT = 16
    TALLY = 17
    DECRYPTION = 18
    RESULT = 19
    RECEIPTS = 24


_PASSED = {
    Check.ENTRIES: "Every line is an entry in its one spelling.",
    Check.CHAIN: "Every entry has the hash of the one before.",
    Check.ORDER: "The entries are in order.",
    Check.ELECTION: "The election is possible, and it is the one that was opened.",
    Check.ROLL: "The roll lists each credential once, and adds up to the electorate.",
    Check.PARAMETERS: "The scheme accepts the key and its parameters.",
    Check.KEY_HOLDERS: "The key has one holder, or comes from a sound and signed ceremony.",
    Check.KEY_PROOFS: "The proofs of the key hold.",
    Check.BALLOT_FORMAT: "Every ballot has the format and length of its style.",
    Check.BALLOT_ELECTION: "Every ballot has this election's fingerprint.",
    Check.ELIGIBILITY: "Every ballot's credential is on the roll, with its style.",
    Check.ONE_VOTE: "Every ballot's sequence number is allowed.",
    Check.SIGNATURES: "Every ballot's signature holds.",
    Check.BALLOT_ELEMENTS: "Every value in every ballot can be decoded.",
    Check.BALLOT_PROOFS: "Every ballot's proof holds.",
    Check.TURNOUT: "The turnout is that of the ballots.",
    Check.TALLY: "The tally is the weighted product of the counted ballots.",
    Check.DECRYPTION: "The decryption is proved, and its messages are below their limits.",
    Check.RESULT: "The result is what was decrypted.",
    Check.RECEIPTS: "The record holds the ballot of each receipt.",
}


class Halt(Exception):
    """Later steps have nothing to build on, so only checks 1 and 2 go on."""


@dataclass(frozen=True)
class Outcome:
    """A sentence never quotes the record's text, so the record cannot drive a terminal."""

    number: int
    name: str
    status: str
    entry: int | None
    sentence: str


class Report:
    """A check reads passed only if it was completed, never failed, and was skipped for no entry."""

    def __init__(self, *, with_receipts: bool) -> None:
        self._checks = [check for check in Check if with_receipts or check != Check.RECEIPTS]
        self.entry = 0
        self._failures: dict[Check, tuple[int, str]] = {}
        self._completed: set[Check] = set()
        self._skipped: set[Check] = set()

    def fail(self, check: Check, reason: str) -> None:
        self._failures.setdefault(check, (self.entry, reason))

    def expect(self, check: Check, condition: bool, reason: str) -> bool:
        if not condition:
            self.fail(check, reason)
        return condition

    @contextmanager
    def checking(self, check: Check) -> Iterator[None]:
        """A refusal in the block fails the check."""
        try:
            yield
        except Refused as refusal:
            self.fail(check, str(refusal))

    @contextmanager
    def needing(self, check: Check) -> Iterator[None]:
        """A refusal in the block fails the check, and halts."""
        try:
            yield
        except Refused as refusal:
            self.fail(check, str(refusal))
            raise Halt from None

    def complete(self, *checks: Check) -> None:
        self._completed.update(checks)

    def skip(self, *checks: Check) -> None:
        self._skipped.update(checks)

    def has_failed(self, check: Check) -> bool:
        return check in self._failures

    def is_skipped(self, check: Check) -> bool:
        return check in self._skipped

    def _outcome(self, check: Check) -> Outcome:
        number, name = int(check), check.name.lower().replace("_", "-")
        if check in self._failures:
            entry, reason = self._failures[check]
            return Outcome(number, name, "failed", entry, f"{reason[0].upper()}{reason[1:]}.")
        if check in self._completed and check not in self._skipped:
            return Outcome(number, name, "passed", None, _PASSED[check])
        why = "It could not run in full on this record." if self._failures else "The record ends before it can finish."
        return Outcome(number, name, "not reached", None, why)

    def outcomes(self) -> list[Outcome]:
        return [self._outcome(check) for check in self._checks]

    def verdict(self) -> str:
        if self._failures:
            return "invalid"
        return "valid" if all(outcome.status == "passed" for outcome in self.outcomes()) else "unfinished"
