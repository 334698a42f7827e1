"""One key ceremony: who may speak, and what they sign (section 6)."""

from . import curve
from .cl_hsm import ClHsm
from .definition import check_names
from .election import Election
from .entries import Entry
from .errors import require
from .joint_key import JointKey
from .report import Check, Halt, Report
from .transcript import Transcript
from .wire import Reader


class Ceremony:
    def __init__(self, entry: Entry, election: Election, report: Report) -> None:
        self._id, self._report = entry.hash, report
        self.threshold: int = entry["threshold"]
        self.trustees: int = entry["trustees"]
        self._signing_keys: dict[int, bytes] = {}
        self._dealing_hashes: dict[int, bytes] = {}
        self._turns: dict[str, set[int]] = {"join": set(), "dealing": set(), "acceptance": set(), "share": set()}
        self._key_hash = b""
        self.joint: JointKey | None = None
        with report.needing(Check.KEY_HOLDERS):
            require(2 <= self.trustees <= 9, "a ceremony must have 2 to 9 trustees")
            require(self.trustees // 2 < self.threshold <= self.trustees, "the threshold is not a majority of trustees")
            names = entry.fields.get("names", [])
            require(len(names) in (0, self.trustees), "a ceremony must name all of its trustees or none")
            check_names(names, "a trustee's name")
        with report.needing(Check.PARAMETERS):
            if isinstance(election.scheme, ClHsm) and not election.scheme.compact:
                self.joint = JointKey(election.scheme, entry["parameters"], election.id, self.threshold, self.trustees)
            else:
                require(not entry["parameters"], "a split key has no parameters")

    def is_over(self, round_name: str) -> bool:
        return len(self._turns[round_name]) == (self.threshold if round_name == "share" else self.trustees)

    def _context(self, purpose: str, trustee: int) -> Transcript:
        return Transcript(purpose).absorb("ceremony", self._id).absorb_integer("trustee", trustee)

    def _digest(self, purpose: str, trustee: int, data: bytes) -> bytes:
        return self._context(purpose, trustee).absorb("data", data).draw("digest", 32)

    def take_turn(self, entry: Entry, round_name: str, check: Check) -> bool:
        """Fails the check unless the entry is the first in this round of a trustee who exists."""
        trustee, turns = entry["trustee"], self._turns[round_name]
        exists = self._report.expect(check, 1 <= trustee <= self.trustees, "there is no such trustee")
        if not exists or not self._report.expect(check, trustee not in turns, f"trustee {trustee} has a second turn"):
            return False
        turns.add(trustee)
        return True

    def _need_turn(self, entry: Entry, round_name: str) -> int:
        if not self.take_turn(entry, round_name, Check.KEY_HOLDERS):
            raise Halt
        return int(entry["trustee"])

    def check_signature(self, entry: Entry, check: Check) -> None:
        trustee = entry["trustee"]
        digest = self._digest(f"signed {entry.type}", trustee, entry["data"])
        holds = curve.signature_holds(self._signing_keys[trustee], digest, entry["signature"])
        self._report.expect(check, holds, f"the signature of trustee {trustee} does not hold")

    def join(self, entry: Entry) -> None:
        trustee = self._need_turn(entry, "join")
        with self._report.needing(Check.KEY_HOLDERS):
            reader = Reader(entry["data"])
            signing_key = reader.take(32)
            reader.take(32)  # The X25519 key serves only the envelopes, which are not in the record.
            if self.joint is not None:
                self._dealing_hashes[trustee] = reader.take(32)
            reader.end()
            require(signing_key not in self._signing_keys.values(), "two trustees have the same signing key")
        self._signing_keys[trustee] = signing_key
        self.check_signature(entry, Check.KEY_HOLDERS)

    def deal(self, entry: Entry, joint: JointKey) -> None:
        trustee = self._need_turn(entry, "dealing")
        self.check_signature(entry, Check.KEY_HOLDERS)
        with self._report.needing(Check.KEY_PROOFS):
            dealing = joint.add_dealing(entry["data"])
        with self._report.checking(Check.KEY_PROOFS):
            promised = self._digest("dealing hash", trustee, dealing.published) == self._dealing_hashes[trustee]
            require(promised, "the dealing does not have the hash from its trustee's join")
            joint.check_dealing(dealing, self._context("dealing", trustee))

    def split(self, entry: Entry) -> None:
        with self._report.needing(Check.KEY_HOLDERS):
            require(len(entry["shares"]) == self.trustees, "the split must have a hash for each trustee")

    def note_key(self, entry: Entry) -> None:
        self._key_hash = entry.hash
        if self.joint is not None:
            with self._report.checking(Check.KEY_HOLDERS):
                require(entry["data"] == self.joint.public_key(), "the key is not the product of the dealings")
                require(not entry["proof"], "a joint key has no proof")

    def accept(self, entry: Entry) -> None:
        self._need_turn(entry, "acceptance")
        self.check_signature(entry, Check.KEY_HOLDERS)
        self._report.expect(Check.KEY_HOLDERS, entry["data"] == self._key_hash, "the trustee accepts another key")

    def complain(self, entry: Entry) -> None:
        self._need_turn(entry, "acceptance")
        self.check_signature(entry, Check.KEY_HOLDERS)
        dealers = [0] if self.joint is None else range(1, self.trustees + 1)
        with self._report.needing(Check.KEY_HOLDERS):
            require(len(entry["data"]) == 1 and entry["data"][0] in dealers, "the complaint names no dealer")
