"""The types of the fields in a record or receipt (section 2)."""

import base64
import re
from collections.abc import Callable
from typing import Any

from .errors import Refused, require

# A field's type: it checks a JSON value, and returns it with its objects' fields in their one order.
Shape = Callable[[object], Any]


def _number(bound: int, spelled: str) -> Shape:
    def check(value: object) -> object:
        require(type(value) is int and 0 <= value < bound, f"a field is not a whole number below {spelled}")
        return value

    return check


def boolean(value: object) -> object:
    require(isinstance(value, bool), "a field is not true or false")
    return value


def text(value: object) -> object:
    require(isinstance(value, str), "a field is not a string")
    return value


def one_of(*words: str) -> Shape:
    def check(value: object) -> object:
        require(value in words, f"a field is not {' or '.join(words)}")
        return value

    return check


def nullable(shape: Shape) -> Shape:
    return lambda value: None if value is None else shape(value)


def _hex(digits: int) -> Shape:
    pattern = re.compile(f"[0-9a-f]{{{digits}}}")

    def check(value: object) -> object:
        if not isinstance(value, str) or not pattern.fullmatch(value):
            raise Refused(f"a field is not {digits} hex digits in lower case")
        return bytes.fromhex(value)

    return check


class _Base64(bytes):
    """Bytes that are spelled in base64, where plain bytes are spelled in hex."""


def base64_data(value: object) -> object:
    if not isinstance(value, str):
        raise Refused("a field is not a string")
    try:
        data = _Base64(base64.b64decode(value))
    except ValueError:
        raise Refused("a field is not base64") from None
    require(spell_bytes(data) == value, "a field is not base64 in its one spelling")
    return data


def spell_bytes(data: bytes) -> str:
    return base64.b64encode(data).decode() if isinstance(data, _Base64) else data.hex()


def list_of(item: Shape) -> Shape:
    def check(value: object) -> object:
        if not isinstance(value, list):
            raise Refused("a field is not a list")
        return [item(each) for each in value]

    return check


def row(*items: Shape) -> Shape:
    """Extra items, like extra fields, only make a line misspelled."""

    def check(value: object) -> object:
        if not isinstance(value, list) or len(value) < len(items):
            raise Refused(f"a field is not a list of {len(items)} items")
        return [item(each) for item, each in zip(items, value, strict=False)]

    return check


def object_of(**fields: Shape) -> Shape:
    def check(value: object) -> object:
        if not isinstance(value, dict):
            raise Refused("a field is not an object")
        for name in fields:
            require(name in value, f"the field `{name}` is missing")
        return {name: shape(value[name]) for name, shape in fields.items()}

    return check


U32, U64 = _number(1 << 32, "2^32"), _number(1 << 64, "2^64")
TIME = _number(253402300800, "that of the year 10000")
HASH, SIGNATURE = _hex(64), _hex(128)
