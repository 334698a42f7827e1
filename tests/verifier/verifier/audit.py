"""One pass over a record: the chain, the order (section 2) and the steps of the election."""

from collections.abc import Callable
from functools import partial
from typing import Any, BinaryIO

from .ballot_box import BallotBox
from .ceremony import Ceremony
from .decryption import Tally
from .election import Election, read_election
from .entries import Entry, parse, read_lines
from .errors import Refused, Unsupported
from .joint_key import JointKey
from .report import Check, Halt, Report
from .roll import Roll
from .scheme import AnyKey
from .transcript import Transcript

_MOST_CEREMONIES = 20


class _Protocol:
    """Each step checks one entry, and sets `_next`: the types that may follow, with the step for each."""

    # Set by the steps, whose order ensures that none is read before.
    _election: Election
    _roll: Roll
    _key: AnyKey
    _box: BallotBox[Any]
    _tally: Tally[Any]
    _messages: list[int]

    def __init__(self, report: Report) -> None:
        self._report = report
        self._next: dict[str, Callable[[Entry], None]] = {"election": self._define}
        self._ceremony: Ceremony | None = None
        self._ceremonies = 0
        self._halted = self._lost_a_line = False

    def take(self, entry: Entry) -> None:
        if self._halted:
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
        self._roll = Roll(self._election, self._report)
        self._next = {"voters": self._roll.add, "key": self._single_key, "ceremony": self._start_ceremony}

    def _read_key(self, entry: Entry, *, proved: bool) -> None:
        with self._report.needing(Check.PARAMETERS):
            self._key = self._election.scheme.read_key(entry["data"], self._election.id)
        if proved:
            with self._report.checking(Check.KEY_PROOFS):
                self._key.check_proof(entry["proof"], Transcript("key").absorb("election", self._election.id))

    def _key_is_ready(self) -> None:
        self._report.complete(Check.PARAMETERS, Check.KEY_HOLDERS, Check.KEY_PROOFS)
        self._next = {"open": self._open}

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

    def _open(self, entry: Entry) -> None:
        self._report.expect(Check.ELECTION, entry["election"] == self._election.id, "`open` names another election")
        self._report.complete(Check.ELECTION)
        self._box = BallotBox(self._election, self._roll.voters, self._key, entry.hash, self._report)
        self._next = {"ballot": self._box.cast, "close": self._close}

    def _close(self, entry: Entry) -> None:
        self._box.close(entry)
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


def audit(stream: BinaryIO) -> Report:
    """Run checks 1 to 19. Raises Unsupported for a record that gets no verdict."""
    report = Report()
    protocol = _Protocol(report)
    previous = bytes(32)
    is_record = False
    for line in read_lines(stream):
        report.entry += 1
        try:
            entry = parse(line, first=report.entry == 1)
        except Refused as refusal:
            report.fail(Check.ENTRIES, str(refusal))
            report.skip(Check.CHAIN)
            is_record = is_record or (line.text or b"").startswith(b'{"type":"')
            protocol.take_unreadable()
        else:
            is_record = True
            report.expect(Check.ENTRIES, entry.well_spelled, "the entry is not in its one spelling")
            report.expect(Check.CHAIN, entry["prev"] == previous, "`prev` is not the hash of the entry before")
            protocol.take(entry)
        previous = line.hash
    if not is_record:
        raise Unsupported("the file is not a CipherTally record")
    report.complete(Check.ENTRIES, Check.CHAIN, Check.ORDER)
    return report
