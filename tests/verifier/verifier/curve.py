"""ristretto255 commitments and Ed25519 signatures (section 1), from libsodium."""

import ctypes
import ctypes.util
from collections.abc import Sequence
from functools import cache

from .errors import require
from .transcript import Transcript
from .wire import Reader

ORDER = 2**252 + 27742317777372353535851937790883648493
IDENTITY = bytes(32)
POINT_SIZE = SCALAR_SIZE = 32
SIGNATURE_SIZE = 64


def _load() -> ctypes.CDLL:
    name = ctypes.util.find_library("sodium")
    if name is None:
        raise ImportError("libsodium is not installed")
    library = ctypes.CDLL(name)
    if library.sodium_init() < 0 or not hasattr(library, "crypto_core_ristretto255_add"):
        raise ImportError("libsodium must be 1.0.18 or newer")
    return library


_sodium = _load()


def _scalar(x: int) -> bytes:
    return int(x % ORDER).to_bytes(SCALAR_SIZE, "little")


def read_point(reader: Reader) -> bytes:
    point = reader.take(POINT_SIZE)
    # libsodium 1.0.18 ignores the top bit.
    valid = point[-1] < 0x80 and _sodium.crypto_core_ristretto255_is_valid_point(point) == 1
    require(valid, "a point is not on the curve in its one encoding")
    return point


def add(p: bytes, q: bytes) -> bytes:
    out = ctypes.create_string_buffer(POINT_SIZE)
    require(_sodium.crypto_core_ristretto255_add(out, p, q) == 0, "a point is not on the curve")
    return out.raw


def times(x: int, point: bytes) -> bytes:
    """Multiply a valid point. libsodium reports a result of the identity as an error."""
    out = ctypes.create_string_buffer(POINT_SIZE)
    return out.raw if _sodium.crypto_scalarmult_ristretto255(out, _scalar(x), point) == 0 else IDENTITY


def times_base(x: int) -> bytes:
    out = ctypes.create_string_buffer(POINT_SIZE)
    return out.raw if _sodium.crypto_scalarmult_ristretto255_base(out, _scalar(x)) == 0 else IDENTITY


@cache
def generator(index: int) -> bytes:
    out = ctypes.create_string_buffer(POINT_SIZE)
    uniform = Transcript("generator").absorb_integer("index", index).draw("point", 64)
    _sodium.crypto_core_ristretto255_from_hash(out, uniform)
    return out.raw


def commit(values: Sequence[int], blinding: int) -> bytes:
    total = times_base(blinding)
    for index, value in enumerate(values, 1):
        total = add(total, times(value, generator(index)))
    return total


def signature_holds(key: bytes, digest: bytes, signature: bytes) -> bool:
    # libsodium reads these lengths without asking.
    if len(key) != 32 or len(signature) != SIGNATURE_SIZE:
        return False
    status: int = _sodium.crypto_sign_verify_detached(signature, digest, ctypes.c_ulonglong(len(digest)), key)
    return status == 0
