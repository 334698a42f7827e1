"""The ballots of an open election, their turnout and their product (checks 9 to 17)."""

from typing import Generic

from .ballot import Ballot, Header, ballot_size, is_signed
from .election import Election
from .entries import Entry
from .errors import Refused
from .report import Check, Report
from .roll import Headcount, Voter
from .scheme import Ciphertext, PublicKey
from .wire import Reader

BALLOT_CHECKS = [check for check in Check if Check.BALLOT_FORMAT <= check <= Check.BALLOT_PROOFS]


class BallotBox(Generic[Ciphertext]):
    def __init__(
        self,
        election: Election,
        voters: dict[bytes, Voter],
        key: PublicKey[Ciphertext],
        fingerprint: bytes,
        report: Report,
    ) -> None:
        self._election, self._voters, self._key, self._report = election, voters, key, report
        self.fingerprint = fingerprint
        self._ballots = 0
        self.turnout = Headcount(len(election.electorate))
        self._sequences: dict[bytes, int] = {}
        self._counted: dict[bytes, list[Ciphertext]] = {}
        self._product = [key.identity] * len(election.layout.limits)

    def has_ballot(self, credential: bytes) -> bool:
        return credential in self._sequences

    def lose(self) -> None:
        """Take a line that cannot be read for a ballot."""
        self._report.skip(*BALLOT_CHECKS, Check.TURNOUT, Check.TALLY)

    def cast(self, entry: Entry) -> None:
        report, data = self._report, entry["data"]
        self._ballots += 1
        report.complete(*BALLOT_CHECKS)
        header = self._admit(data)
        if header is None:
            return
        voter = self._voters[header.credential]
        self._check_sequence(header, voter)
        report.expect(Check.SIGNATURES, is_signed(data, header.credential), "the ballot's signature does not hold")
        try:
            ballot = Ballot(data, self._election.scheme, self._key, self._election.layout.styles[voter.style])
        except Refused as refusal:
            report.fail(Check.BALLOT_ELEMENTS, str(refusal))
            report.skip(Check.BALLOT_PROOFS, Check.TALLY)
            return
        with report.checking(Check.BALLOT_PROOFS):
            ballot.check_proof()
        self._add(ballot.ciphertexts, voter.style, voter.weight)
        if self._election.definition.revote:
            if header.credential in self._counted:
                self._add(self._counted[header.credential], voter.style, -voter.weight)
            self._counted[header.credential] = ballot.ciphertexts

    def _admit(self, data: bytes) -> Header | None:
        """Checks 9 to 11, in the order of "Going on after a failure". None means that the ballot is dropped."""
        try:
            header = Header.read(data, self._election.version)
        except Refused as refusal:
            self._drop(Check.BALLOT_FORMAT, str(refusal), Check.BALLOT_ELECTION)
            return None
        styles, voter = self._election.layout.styles, self._voters.get(header.credential)
        if header.fingerprint != self.fingerprint:
            self._drop(Check.BALLOT_ELECTION, "the ballot was made for another election", Check.BALLOT_FORMAT)
        elif header.style >= len(styles):
            self._drop(Check.BALLOT_FORMAT, "the ballot's style does not exist")
        elif len(data) != ballot_size(self._election.scheme, styles[header.style]):
            self._drop(Check.BALLOT_FORMAT, "the ballot does not have its style's length")
        elif voter is None:
            self._drop(Check.ELIGIBILITY, "the ballot's credential is not on the roll")
        elif voter.style != header.style:
            self._drop(Check.ELIGIBILITY, "the ballot does not have its voter's style")
        else:
            return header
        return None

    def _drop(self, check: Check, reason: str, *also_skipped: Check) -> None:
        self._report.fail(check, reason)
        self._report.skip(*also_skipped, *(later for later in Check if Check.ELIGIBILITY <= later <= Check.TALLY))

    def _check_sequence(self, header: Header, voter: Voter) -> None:
        before = self._sequences.get(header.credential, 0)
        highest = min(before + (1 << 44), (1 << 63) - 1) if self._election.definition.revote else 1
        if not before < header.sequence <= highest:
            reason = "the ballot may not follow its voter's ballot before" if before else "the sequence number is wrong"
            self._report.fail(Check.ONE_VOTE, reason)
            self._report.skip(Check.TURNOUT, Check.TALLY)
            return
        self._sequences[header.credential] = header.sequence
        if not before:
            self.turnout.add(voter)

    def _add(self, ciphertexts: list[Ciphertext], style: int, weight: int) -> None:
        for index, ciphertext in zip(self._election.layout.styles[style].ciphertexts, ciphertexts, strict=True):
            self._product[index] = self._key.multiply(self._product[index], self._key.power(ciphertext, weight))

    def close(self, entry: Entry) -> None:
        report = self._report
        report.complete(*BALLOT_CHECKS, Check.TURNOUT)
        if not report.is_skipped(Check.TURNOUT):
            report.expect(Check.TURNOUT, entry["ballots"] == self._ballots, f"the record has {self._ballots} ballots")
            matches = entry["turnout"] == self.turnout.by_style
            report.expect(Check.TURNOUT, matches, "the turnout is not that of the ballots")

    def read_tally(self, entry: Entry) -> list[Ciphertext]:
        """The tally as published, which is what the decryption speaks of even if it is not the product."""
        report = self._report
        with report.needing(Check.TALLY):
            reader = Reader(entry["data"])
            tally = [self._key.read(reader) for _ in self._product]
            reader.end()
        if not report.is_skipped(Check.TALLY):
            report.expect(Check.TALLY, tally == self._product, "the tally is not the product of the counted ballots")
        report.complete(Check.TALLY)
        return tally
