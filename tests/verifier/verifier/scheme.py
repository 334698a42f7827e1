"""What a scheme gives (section 1), for schemes with one random value in a ciphertext."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from .transcript import Transcript
from .wire import Reader

Ciphertext = TypeVar("Ciphertext")


class PublicKey(ABC, Generic[Ciphertext]):
    """A key that the scheme has accepted. The reading and checking methods raise Refused."""

    identity: Ciphertext

    @abstractmethod
    def read(self, reader: Reader) -> Ciphertext: ...

    @abstractmethod
    def read_response(self, reader: Reader) -> int:
        """A response for the random value of a ciphertext."""

    @abstractmethod
    def encode(self, ciphertext: Ciphertext) -> bytes: ...

    @abstractmethod
    def multiply(self, first: Ciphertext, second: Ciphertext) -> Ciphertext: ...

    @abstractmethod
    def powers(self, ciphertext: Ciphertext, exponents: Sequence[int]) -> Iterator[Ciphertext]:
        """An exponent may be negative."""

    def power(self, ciphertext: Ciphertext, exponent: int) -> Ciphertext:
        return next(self.powers(ciphertext, [exponent]))

    @abstractmethod
    def equivalent(self, first: Ciphertext, second: Ciphertext) -> bool: ...

    @abstractmethod
    def encrypt(self, message: int, randomness: int) -> Ciphertext: ...

    @abstractmethod
    def check_proof(self, proof: bytes, context: Transcript) -> None:
        """Check the `proof` of a key that is not joint."""

    @abstractmethod
    def read_decryption(self, reader: Reader, ciphertext: Ciphertext, context: Transcript) -> int:
        """Check one part of a `decryption`, and return its message."""


AnyKey = PublicKey[Any]


class Scheme(ABC):
    """A scheme with its options and level, sized for an election's messages."""

    ciphertext_size: int
    response_size: int
    rounds = 1

    @abstractmethod
    def read_key(self, data: bytes, seed: bytes) -> AnyKey: ...


@dataclass(frozen=True)
class SchemeChoice:
    """A scheme before the message size B is known, which depends on its widest message W."""

    widest_message: int
    for_message_size: Callable[[int], Scheme]
