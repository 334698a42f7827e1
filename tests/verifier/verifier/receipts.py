"""The ballot box's receipts, and whether a record contradicts them (check 24 of format 2)."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import BinaryIO

from . import curve, shapes
from .ballot import tracking_code
from .entries import Entry
from .errors import Refused, Unsupported, require
from .report import Check, Report
from .transcript import Transcript
from .wire import fixed

_LONGEST_RECEIPT = 1 << 16
_SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_SHAPE = shapes.object_of(
    type=shapes.one_of("receipt"),
    version=shapes.U64,
    fingerprint=shapes.HASH,
    entry=shapes.U64,
    hash=shapes.HASH,
    tracking_code=shapes.text,
    signature=shapes.SIGNATURE,
)


@dataclass(frozen=True)
class Receipt:
    """`name` is what messages call the receipt, and is fit to print."""

    name: str
    fingerprint: bytes
    entry: int
    hash: bytes
    tracking_code: bytes
    signature: bytes

    def digest(self) -> bytes:
        transcript = Transcript("receipt").absorb("fingerprint", self.fingerprint).absorb_integer("entry", self.entry)
        return transcript.absorb("hash", self.hash).absorb("tracking code", self.tracking_code).draw("digest", 32)


def _read_tracking_code(shown: str) -> bytes:
    symbols = shown.replace("-", "").upper()[::-1]
    require(len(symbols) == 32 and set(symbols) <= set(_SYMBOLS), "the tracking code is not 32 symbols of base 32")
    return fixed(sum(_SYMBOLS.index(symbol) << 5 * place for place, symbol in enumerate(symbols)), 20)


def read_receipt(stream: BinaryIO, name: str) -> Receipt:
    """Raises Refused for a file that is not a receipt."""
    data = stream.read(_LONGEST_RECEIPT + 1)
    require(len(data) <= _LONGEST_RECEIPT, "the file is too long for a receipt")
    try:
        fields = _SHAPE(json.loads(data.decode("utf-8-sig")))
    except (ValueError, RecursionError):
        raise Refused("the file is not JSON in UTF-8") from None
    require(fields["version"] == 1, "the receipt's version is not 1")
    code = _read_tracking_code(fields["tracking_code"])
    return Receipt(name, fields["fingerprint"], fields["entry"], fields["hash"], code, fields["signature"])


class ReceiptCheck:
    def __init__(self, receipts: Sequence[Receipt], report: Report) -> None:
        self._given, self._report = receipts, report
        self._good: list[Receipt] = []
        self._awaited: dict[int, list[Receipt]] = defaultdict(list)
        self._opened = self._closed = False

    def require_good(self, box: bytes | None) -> None:
        """A receipt that is not good accuses nobody, so the record gets no verdict."""
        for receipt in self._given:
            if box is None:
                raise Unsupported(f"the record has no key for receipts, so {receipt.name} cannot be checked")
            if not curve.signature_holds(box, receipt.digest(), receipt.signature):
                raise Unsupported(f"the receipt {receipt.name} is not signed by this record's ballot box")
            self._good.append(receipt)
            self._awaited[receipt.entry].append(receipt)

    def open(self, fingerprint: bytes) -> None:
        self._opened = True
        for receipt in self._good:
            self._expect(receipt.fingerprint == fingerprint, receipt, "has another fingerprint")

    def close(self) -> None:
        self._closed = True

    def take(self, line_hash: bytes, entry: Entry | None) -> None:
        """Take every line, with None for one that cannot be read."""
        for receipt in self._awaited.pop(self._report.entry, ()):
            self._expect(receipt.hash == line_hash, receipt, "has another hash for this entry")
            code = tracking_code(entry["data"]) if entry and entry.type == "ballot" else None
            self._expect(receipt.tracking_code == code, receipt, "has a ballot here that the record lacks")

    def end(self) -> None:
        for receipts in self._awaited.values():
            self._expect(not self._closed, receipts[0], "names an entry that the closed record lacks")
        if self._good and self._opened and not self._awaited:
            self._report.complete(Check.RECEIPTS)

    def _expect(self, condition: bool, receipt: Receipt, otherwise: str) -> None:
        self._report.expect(Check.RECEIPTS, condition, f"the receipt {receipt.name} {otherwise}")
