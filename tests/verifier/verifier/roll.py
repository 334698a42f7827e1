"""The roll of voters and its amendments (check 5)."""

from collections.abc import Callable
from dataclasses import dataclass

from .election import HEAVIEST, Election
from .entries import Entry
from .errors import require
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
        self.eligible = Headcount(len(election.electorate))
        self._last = b""
        self._missing = sum(item["voters"] for item in election.electorate)
        self._codes_left, self._weight_left = election.reserve.codes, election.reserve.weight
        self._withdrawn: set[bytes] = set()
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
                self.eligible.add(voter)
        self._missing -= len(entry["voters"])
        if self._missing <= 0:
            self.end()

    def end(self) -> None:
        matches = self.eligible.by_style == self._electorate
        self._report.expect(Check.ROLL, matches, "the roll does not add up to the electorate")
        self._report.complete(Check.ROLL)

    def amend(self, entry: Entry, has_ballot: Callable[[bytes], bool] = lambda _: False) -> None:
        """An amendment that fails changes nothing."""
        credential, weight, style = entry["voter"]
        voter = Voter(weight, style)
        with self._report.checking(Check.ROLL):
            require(self._codes_left > 0, "the reserve has no code left")
            require(1 <= weight <= HEAVIEST, "a voter's weight is not from 1 to 10^12")
            require(style < len(self._electorate), "a voter's style does not exist")
            is_new = credential not in self.voters and credential not in self._withdrawn
            require(is_new, "the new credential has been on the roll before")
            if entry["withdrawn"] is None:
                self._admit(voter)
            else:
                require(not has_ballot(entry["withdrawn"]), "the withdrawn credential has a ballot")
                self._withdraw(entry["withdrawn"], voter)
            self._codes_left -= 1
            self.voters[credential] = voter

    def _admit(self, voter: Voter) -> None:
        require(voter.weight <= self._weight_left, "the reserve has too little weight left")
        self._weight_left -= voter.weight
        self.eligible.add(voter)

    def _withdraw(self, credential: bytes, successor: Voter) -> None:
        require(credential in self.voters, "the withdrawn credential is not on the roll")
        require(self.voters[credential] == successor, "the new credential has another weight or style")
        del self.voters[credential]
        self._withdrawn.add(credential)
