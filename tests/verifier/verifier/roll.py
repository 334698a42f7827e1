"""The roll of voters (check 5)."""

from dataclasses import dataclass

from .election import HEAVIEST, Election
from .entries import Entry
from .report import Check, Report


@dataclass(frozen=True, slots=True)
class Voter:
    weight: int
    style: int


class Headcount:
    """Voters and their weight by style, as `electorate` and `turnout` have them."""

    def __init__(self, styles: int) -> None:
        self.by_style = [{"voters": 0, "weight": 0} for _ in range(styles)]

    def add(self, voter: Voter) -> None:
        self.by_style[voter.style]["voters"] += 1
        self.by_style[voter.style]["weight"] += voter.weight


class Roll:
    def __init__(self, election: Election, report: Report) -> None:
        self._electorate, self._report = election.electorate, report
        self._count = Headcount(len(election.electorate))
        self._last = b""
        self._missing = sum(item["voters"] for item in election.electorate)
        self.voters: dict[bytes, Voter] = {}

    def add(self, entry: Entry) -> None:
        expect = self._report.expect
        expect(Check.ROLL, 1 <= len(entry["voters"]) <= 1000, "the entry must list 1 to 1,000 voters")
        for credential, weight, style in entry["voters"]:
            expect(Check.ROLL, credential > self._last, "the credentials do not rise strictly")
            self._last = credential
            expect(Check.ROLL, 1 <= weight <= HEAVIEST, "a voter's weight is not from 1 to 10^12")
            voter = Voter(weight, style)
            self.voters.setdefault(credential, voter)
            if expect(Check.ROLL, style < len(self._electorate), "a voter's style does not exist"):
                self._count.add(voter)
        self._missing -= len(entry["voters"])
        if self._missing <= 0:
            self.end()

    def end(self) -> None:
        matches = self._count.by_style == self._electorate
        self._report.expect(Check.ROLL, matches, "the roll does not add up to the electorate")
        self._report.complete(Check.ROLL)
