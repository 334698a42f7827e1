"""One pass over a record: the chain, the order (section 2) and the steps of the election."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, BinaryIO

from .ballot_box import BallotBox
from .ceremony import Ceremony
from .decryption import Tally
from .definition import Definition, read_definition
from .election import Election, read_election
from .entries import Entry, parse, read_lines
from .errors import Refused, Unsupported, require
from .joint_key import JointKey
from .outcomes import ElectionOutcome, decide
from .receipts import Receipt, ReceiptCheck
from .report import Check, Halt, Report
from .roll import Roll
from .scheme import AnyKey
from .transcript import Transcript

_MOST_CEREMONIES = 20
_MOST_REVISIONS = 100


class _Protocol:
    """Each step checks one entry, and sets `_next`: the types that may follow, with the step for each."""

    # Set by the steps, whose order ensures that none is read before.
    _election: Election
    _definition: Definition
    _roll: Roll
    _key: AnyKey
    _key_hash: bytes
    _box: BallotBox[Any]
    _tally: Tally[Any]
    _messages: list[int]

    def __init__(self, report: Report, receipts: ReceiptCheck) -> None:
        self._report, self._receipts = report, receipts
        self._next: dict[str, Callable[[Entry], None]] = {"election": self._define}
        self._ceremony: Ceremony | None = None
        self._ceremonies = self._revisions = 0
        self._revision_hash: bytes | None = None
        self._halted = self._lost_a_line = False

    def take(self, entry: Entry) -> None:
        if self._halted:
            if entry.type == "amendment":
                self._report.skip(Check.ROLL)
            return
        if entry.type not in self._next:
            if self._lost_a_line and "ballot" in self._next:
                # The lost line may have been `close`, so the order can no longer be judged.
                self._halt()
                return
            expected = " or ".join(f"`{kind}`" for kind in self._next) or "the end of the record"
            self._report.fail(Check.ORDER, f"the entry is `{entry.type}`, in place of {expected}")
            return
        try:
            self._next[entry.type](entry)
        except Halt:
            self._halt()

    def take_unreadable(self) -> None:
        if not self._halted and "ballot" in self._next:
            self._box.lose()
            self._lost_a_line = True
            self._report.skip(Check.ORDER)
        else:
            self._halt()

    def _halt(self) -> None:
        self._halted = True
        self._report.skip(Check.ORDER)

    def _define(self, entry: Entry) -> None:
        with self._report.needing(Check.ELECTION):
            self._election = read_election(entry)
        self._definition = self._election.definition
        self._roll = Roll(self._election, self._report)
        self._next = {"voters": self._roll.add, "key": self._single_key, "ceremony": self._start_ceremony}

    def _read_key(self, entry: Entry, *, proved: bool) -> None:
        with self._report.needing(Check.PARAMETERS):
            self._key = self._election.scheme.read_key(entry["data"], self._election.id)
        self._key_hash = entry.hash
        if proved:
            with self._report.checking(Check.KEY_PROOFS):
                self._key.check_proof(entry["proof"], Transcript("key").absorb("election", self._election.id))

    def _in_format_2(self, **steps: Callable[[Entry], None]) -> dict[str, Callable[[Entry], None]]:
        return steps if self._election.version == 2 else {}

    def _key_is_ready(self) -> None:
        self._report.complete(Check.PARAMETERS, Check.KEY_HOLDERS, Check.KEY_PROOFS)
        self._next = {"open": self._open, **self._in_format_2(revision=self._revise, amendment=self._roll.amend)}

    def _single_key(self, entry: Entry) -> None:
        self._roll.end()
        self._read_key(entry, proved=True)
        self._key_is_ready()

    def _await(self, **steps: Callable[[Entry], None]) -> None:
        """Until its last acceptance, a ceremony may be abandoned for another."""
        self._next = {**steps, "ceremony": self._start_ceremony}

    def _start_ceremony(self, entry: Entry) -> None:
        self._roll.end()
        self._ceremonies += 1
        if not self._report.expect(Check.KEY_HOLDERS, self._ceremonies <= _MOST_CEREMONIES, "too many ceremonies"):
            raise Halt
        self._ceremony = Ceremony(entry, self._election, self._report)
        self._await(join=partial(self._join, self._ceremony))

    def _join(self, ceremony: Ceremony, entry: Entry) -> None:
        ceremony.join(entry)
        if not ceremony.is_over("join"):
            return
        if ceremony.joint is None:
            self._await(split=partial(self._split, ceremony))
        else:
            self._await(dealing=partial(self._deal, ceremony, ceremony.joint))

    def _deal(self, ceremony: Ceremony, joint: JointKey, entry: Entry) -> None:
        ceremony.deal(entry, joint)
        if ceremony.is_over("dealing"):
            self._await(key=partial(self._ceremony_key, ceremony))

    def _split(self, ceremony: Ceremony, entry: Entry) -> None:
        ceremony.split(entry)
        self._await(key=partial(self._ceremony_key, ceremony))

    def _ceremony_key(self, ceremony: Ceremony, entry: Entry) -> None:
        self._read_key(entry, proved=ceremony.joint is None)
        ceremony.note_key(entry)
        self._await(acceptance=partial(self._accept, ceremony), complaint=partial(self._complain, ceremony))

    def _accept(self, ceremony: Ceremony, entry: Entry) -> None:
        ceremony.accept(entry)
        if ceremony.is_over("acceptance"):
            self._key_is_ready()

    def _complain(self, ceremony: Ceremony, entry: Entry) -> None:
        ceremony.complain(entry)
        self._await()

    def _revise(self, entry: Entry) -> None:
        self._revisions += 1
        self._revision_hash = entry.hash
        with self._report.checking(Check.ELECTION):
            require(self._revisions <= _MOST_REVISIONS, "there are more than 100 revisions")
            revised = read_definition(entry)
            require(revised.structure == self._election.definition.structure, "the revision changes the structure")
            self._definition = revised

    def _open(self, entry: Entry) -> None:
        with self._report.checking(Check.ELECTION):
            require(entry["election"] == self._election.id, "`open` names another election")
            if self._election.version == 2:
                require(entry["revision"] == self._revision_hash, "`open` does not name the last revision")
                require(entry["key"] == self._key_hash, "`open` does not name the last key")
        self._report.complete(Check.ELECTION)
        self._receipts.open(entry.hash)
        self._box = BallotBox(self._election, self._roll.voters, self._key, entry.hash, self._report)
        amend = partial(self._roll.amend, has_ballot=self._box.has_ballot)
        self._next = {"ballot": self._box.cast, **self._in_format_2(amendment=amend), "close": self._close}

    def _close(self, entry: Entry) -> None:
        self._box.close(entry)
        self._receipts.close()
        self._next = {"tally": self._read_tally}

    def _read_tally(self, entry: Entry) -> None:
        ciphertexts = self._box.read_tally(entry)
        self._tally = Tally(self._key, self._box.fingerprint, entry.hash, ciphertexts, self._election.layout.limits)
        if self._ceremony is not None and self._ceremony.joint is not None:
            self._next = {"share": partial(self._share, self._ceremony, self._ceremony.joint)}
        else:
            self._next = {"decryption": self._decrypt}

    def _decrypt(self, entry: Entry) -> None:
        with self._report.checking(Check.DECRYPTION):
            self._messages = self._tally.read_decryption(entry["data"])
        self._decrypted()

    def _share(self, ceremony: Ceremony, joint: JointKey, entry: Entry) -> None:
        if not ceremony.take_turn(entry, "share", Check.DECRYPTION):
            return
        ceremony.check_signature(entry, Check.DECRYPTION)
        with self._report.checking(Check.DECRYPTION):
            joint.add_share(entry["trustee"], entry["data"], self._tally)
        if not ceremony.is_over("share"):
            return
        if not self._report.has_failed(Check.DECRYPTION):
            with self._report.checking(Check.DECRYPTION):
                self._messages = joint.combine(self._tally)
        self._decrypted()

    def _decrypted(self) -> None:
        self._report.complete(Check.DECRYPTION)
        self._next = {"result": self._result}

    def _result(self, entry: Entry) -> None:
        self._next = {}
        report, layout = self._report, self._election.layout
        if report.has_failed(Check.DECRYPTION):
            return
        for name, digits in (("totals", layout.totals(self._messages)), ("blanks", layout.blanks(self._messages))):
            report.expect(Check.RESULT, entry[name] == digits, f"the {name} are not those that were decrypted")
        report.complete(Check.RESULT)

    def outcome(self) -> ElectionOutcome:
        """Only for a valid record."""
        digits = [contest.totals(self._messages) for contest in self._election.layout.contests]
        return decide(self._definition, digits, self._box.turnout.by_style, self._roll.eligible.by_style)


def audit(stream: BinaryIO, receipts: Sequence[Receipt] = ()) -> tuple[Report, ElectionOutcome | None]:
    """Run the checks, and count a valid record. Raises Unsupported for a record that gets no verdict."""
    report = Report(with_receipts=bool(receipts))
    receipt_check = ReceiptCheck(receipts, report)
    protocol = _Protocol(report, receipt_check)
    previous = bytes(32)
    is_record = False
    election: Entry | None = None
    for line in read_lines(stream):
        report.entry += 1
        try:
            entry = parse(line, election["version"] if election else 1, first=report.entry == 1)
        except Refused as refusal:
            report.fail(Check.ENTRIES, str(refusal))
            report.skip(Check.CHAIN)
            is_record = is_record or (line.text or b"").startswith(b'{"type":"')
            protocol.take_unreadable()
            receipt_check.take(line.hash, None)
        else:
            is_record = True
            if election is None and entry.type == "election":
                election = entry
            if report.entry == 1 and entry.type == "election":
                receipt_check.require_good(entry.fields.get("box"))
            report.expect(Check.ENTRIES, entry.well_spelled, "the entry is not in its one spelling")
            report.expect(Check.CHAIN, entry["prev"] == previous, "`prev` is not the hash of the entry before")
            protocol.take(entry)
            receipt_check.take(line.hash, entry)
        previous = line.hash
    if not is_record:
        raise Unsupported("the file is not a CipherTally record")
    receipt_check.end()
    report.complete(Check.ENTRIES, Check.CHAIN, Check.ORDER)
    return report, protocol.outcome() if report.verdict() == "valid" else None
