"""The lines of a record, and their fields (section 2)."""

import base64
import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from hashlib import sha256
from typing import Any, BinaryIO

from .errors import Refused, Unsupported, require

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
        text, mark = piece.removeprefix(mark), b""
        digest, whole = sha256(), True
        while not piece.endswith(b"\n") and (piece := stream.readline(chunk)):
            # The last byte waits, as it may be the carriage return of the line end.
            digest.update(text[:-1])
            text, whole = text[-1:] + piece, False
        text = text.removesuffix(b"\n").removesuffix(b"\r")
        digest.update(text)
        if not whole or len(text) > _LONGEST_LINE:
            yield Line(None, digest.digest())
        elif text:
            yield Line(text, digest.digest())


# A field's type: it checks a JSON value, and returns it with its objects' fields in their one order.
_Shape = Callable[[object], Any]


def _number(bits: int) -> _Shape:
    def check(value: object) -> object:
        require(type(value) is int and 0 <= value < 1 << bits, f"a field is not a whole number below 2^{bits}")
        return value

    return check


def _boolean(value: object) -> object:
    require(isinstance(value, bool), "a field is not true or false")
    return value


def _text(value: object) -> object:
    require(isinstance(value, str), "a field is not a string")
    return value


def _hex(digits: int) -> _Shape:
    pattern = re.compile(f"[0-9a-f]{{{digits}}}")

    def check(value: object) -> object:
        if not isinstance(value, str) or not pattern.fullmatch(value):
            raise Refused(f"a field is not {digits} hex digits in lower case")
        return bytes.fromhex(value)

    return check


class _Base64(bytes):
    """Bytes that are spelled in base64, where plain bytes are spelled in hex."""


def _base64(value: object) -> object:
    if not isinstance(value, str):
        raise Refused("a field is not a string")
    try:
        data = _Base64(base64.b64decode(value))
    except ValueError:
        raise Refused("a field is not base64") from None
    require(_spell_bytes(data) == value, "a field is not base64 in its one spelling")
    return data


def _spell_bytes(data: bytes) -> str:
    return base64.b64encode(data).decode() if isinstance(data, _Base64) else data.hex()


def _list(item: _Shape) -> _Shape:
    def check(value: object) -> object:
        if not isinstance(value, list):
            raise Refused("a field is not a list")
        return [item(each) for each in value]

    return check


def _row(*items: _Shape) -> _Shape:
    def check(value: object) -> object:
        if not isinstance(value, list) or len(value) != len(items):
            raise Refused(f"a field is not a list of {len(items)} items")
        return [item(each) for item, each in zip(items, value, strict=True)]

    return check


def _object(**fields: _Shape) -> _Shape:
    def check(value: object) -> object:
        if not isinstance(value, dict):
            raise Refused("a field is not an object")
        for name in fields:
            require(name in value, f"the field `{name}` is missing")
        return {name: shape(value[name]) for name, shape in fields.items()}

    return check


_U32, _U64, _HASH = _number(32), _number(64), _hex(64)
_COUNTS = _list(_object(voters=_U64, weight=_U64))
_CONTEST = _object(name=_text, options=_list(_text), min=_U32, max=_U32, mark=_U32, blank=_boolean, seats=_U32)


def _entry(**fields: _Shape) -> _Shape:
    return _object(type=_text, prev=_HASH, **fields)


_SIGNED = _entry(trustee=_U64, data=_base64, signature=_hex(128))
_SHAPES = {
    "election": _entry(
        version=_U64,
        nonce=_HASH,
        scheme=_text,
        security=_U64,
        title=_text,
        revote=_boolean,
        contests=_list(_CONTEST),
        styles=_list(_object(name=_text, contests=_list(_U32))),
        electorate=_COUNTS,
    ),
    "voters": _entry(voters=_list(_row(_HASH, _U64, _U32))),
    "ceremony": _entry(nonce=_HASH, threshold=_U64, trustees=_U64, parameters=_base64),
    **dict.fromkeys(("join", "dealing", "acceptance", "complaint", "share"), _SIGNED),
    "split": _entry(shares=_list(_HASH)),
    "key": _entry(data=_base64, proof=_base64),
    "open": _entry(election=_HASH),
    "close": _entry(ballots=_U64, turnout=_COUNTS),
    **dict.fromkeys(("ballot", "tally", "decryption"), _entry(data=_base64)),
    "result": _entry(totals=_list(_U64), blanks=_list(_U64)),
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


def parse(line: Line, *, first: bool) -> Entry:
    """Raises Refused if the line cannot be read at all."""
    if line.text is None:
        raise Refused("the line is longer than 32 MiB")
    try:
        value = json.loads(line.text.decode("utf-8-sig"), parse_constant=_refuse_constant)
    except (ValueError, RecursionError):
        raise Refused("the line is not JSON in UTF-8") from None
    require(isinstance(value, dict), "the line is not a JSON object")
    version, kind = value.get("version"), value.get("type")
    if first and type(version) is int and 1 < version < 1 << 64:
        raise Unsupported(f"the record has format version {version}, and needs a newer verifier")
    require(isinstance(kind, str) and kind in _SHAPES, "the entry has no known type")
    fields = _SHAPES[kind](value)
    require(fields.get("version", 1) == 1, "the version is not 1")
    try:
        spelling = json.dumps(fields, ensure_ascii=False, separators=(",", ":"), default=_spell_bytes).encode()
    except UnicodeEncodeError:
        raise Refused("a string holds half of a surrogate pair") from None
    well_spelled = spelling == line.text
    require(well_spelled or not _nests_deeper(value, _DEEPEST_NESTING), "the line is nested too deeply")
    return Entry(kind, line.hash, well_spelled, fields)
