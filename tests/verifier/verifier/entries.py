"""The lines of a record, and their fields (section 2)."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256
from typing import Any, BinaryIO

from .errors import Refused, Unsupported, require
from .shapes import (
    HASH,
    SIGNATURE,
    TIME,
    U32,
    U64,
    Shape,
    base64_data,
    boolean,
    list_of,
    nullable,
    object_of,
    one_of,
    row,
    spell_bytes,
    text,
)

_LONGEST_LINE = 32 << 20
_DEEPEST_NESTING = 32
_BYTE_ORDER_MARK = b"\xef\xbb\xbf"


@dataclass(frozen=True)
class Line:
    """`text` is None for a line that is too long to hold."""

    text: bytes | None
    hash: bytes


def read_lines(stream: BinaryIO) -> Iterator[Line]:
    # Room for the longest line with a byte-order mark and a line end.
    chunk = _LONGEST_LINE + 5
    mark = _BYTE_ORDER_MARK
    while piece := stream.readline(chunk):
        content, mark = piece.removeprefix(mark), b""
        digest, whole = sha256(), True
        while not piece.endswith(b"\n") and (piece := stream.readline(chunk)):
            # The last byte waits, as it may be the carriage return of the line end.
            digest.update(content[:-1])
            content, whole = content[-1:] + piece, False
        content = content.removesuffix(b"\n").removesuffix(b"\r")
        digest.update(content)
        if not whole or len(content) > _LONGEST_LINE:
            yield Line(None, digest.digest())
        elif content:
            yield Line(content, digest.digest())


_COUNTS = list_of(object_of(voters=U64, weight=U64))
_VOTER = row(HASH, U64, U32)
_SHARE = row(U32, U32)
_SIGNED = {"trustee": U64, "data": base64_data, "signature": SIGNATURE}
_CONTEST_1 = {
    "name": text,
    "options": list_of(text),
    "min": U32,
    "max": U32,
    "mark": U32,
    "blank": boolean,
    "seats": U32,
}
_CONTEST_2 = _CONTEST_1 | {
    "method": one_of("points", "schulze", "borda", "irv", "star", "budget"),
    "description": text,
    "descriptions": list_of(text),
    "shuffle": boolean,
    "motion": nullable(object_of(**{"for": U32}, against=U32, share=_SHARE, inclusive=boolean)),
    "budget": U64,
    "costs": list_of(U64),
}
_DEFINITION_1 = {
    "title": text,
    "revote": boolean,
    "contests": list_of(object_of(**_CONTEST_1)),
    "styles": list_of(object_of(name=text, contests=list_of(U32))),
}
_DEFINITION_2 = _DEFINITION_1 | {
    "contests": list_of(object_of(**_CONTEST_2)),
    "description": text,
    "contact": text,
    "closes": nullable(TIME),
    "quorum": nullable(object_of(share=_SHARE, of=one_of("weight", "voters"))),
}

_FORMAT_1: dict[str, dict[str, Shape]] = {
    "election": {
        "version": U64,
        "nonce": HASH,
        "scheme": text,
        "security": U64,
        **_DEFINITION_1,
        "electorate": _COUNTS,
    },
    "voters": {"voters": list_of(_VOTER)},
    "ceremony": {"nonce": HASH, "threshold": U64, "trustees": U64, "parameters": base64_data},
    **dict.fromkeys(("join", "dealing", "acceptance", "complaint", "share"), _SIGNED),
    "split": {"shares": list_of(HASH)},
    "key": {"data": base64_data, "proof": base64_data},
    "open": {"election": HASH},
    "close": {"ballots": U64, "turnout": _COUNTS},
    **dict.fromkeys(("ballot", "tally", "decryption"), {"data": base64_data}),
    "result": {"totals": list_of(U64), "blanks": list_of(U64)},
}
# In a union of dictionaries a key keeps its first place, so new fields come last.
_FORMAT_2 = _FORMAT_1 | {
    "election": _FORMAT_1["election"] | _DEFINITION_2 | {"reserve": object_of(codes=U64, weight=U64), "box": HASH},
    "ceremony": _FORMAT_1["ceremony"] | {"names": list_of(text)},
    "revision": _DEFINITION_2,
    "amendment": {"voter": _VOTER, "withdrawn": nullable(HASH)},
    "open": _FORMAT_1["open"] | {"revision": nullable(HASH), "key": HASH, "time": TIME},
    "close": _FORMAT_1["close"] | {"time": TIME},
}
_SHAPES = {
    version: {kind: object_of(type=text, prev=HASH, **fields) for kind, fields in kinds.items()}
    for version, kinds in ((1, _FORMAT_1), (2, _FORMAT_2))
}


@dataclass(frozen=True)
class Entry:
    """An entry whose fields have the types of section 2, with hex and base64 decoded."""

    type: str
    hash: bytes
    well_spelled: bool
    fields: dict[str, Any]

    def __getitem__(self, name: str) -> Any:  # noqa: ANN401
        return self.fields[name]


def _refuse_constant(name: str) -> None:
    raise ValueError(name)


def _nests_deeper(value: object, levels: int) -> bool:
    if not isinstance(value, list | dict):
        return False
    items = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_nests_deeper(item, levels - 1) for item in items)


def parse(line: Line, record_version: int, *, first: bool) -> Entry:
    """Raises Refused if the line cannot be read at all. An `election` is read in the format that it names."""
    if line.text is None:
        raise Refused("the line is longer than 32 MiB")
    try:
        value = json.loads(line.text.decode("utf-8-sig"), parse_constant=_refuse_constant)
    except (ValueError, RecursionError):
        raise Refused("the line is not JSON in UTF-8") from None
    require(isinstance(value, dict), "the line is not a JSON object")
    version, kind = value.get("version"), value.get("type")
    if first and type(version) is int and max(_SHAPES) < version < 1 << 64:
        raise Unsupported(f"the record has format version {version}, and needs a newer verifier")
    if kind != "election":
        version = record_version
    require(type(version) is int and version in _SHAPES, "the version is not 1 or 2")
    require(isinstance(kind, str) and kind in _SHAPES[version], f"the entry has no type of format {version}")
    fields = _SHAPES[version][kind](value)
    try:
        spelling = json.dumps(fields, ensure_ascii=False, separators=(",", ":"), default=spell_bytes).encode()
    except UnicodeEncodeError:
        raise Refused("a string holds half of a surrogate pair") from None
    well_spelled = spelling == line.text
    require(well_spelled or not _nests_deeper(value, _DEEPEST_NESTING), "the line is nested too deeply")
    return Entry(kind, line.hash, well_spelled, fields)
