"""The published tally and its decryption by one key (section 5)."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic

from .errors import require
from .scheme import Ciphertext, PublicKey
from .transcript import Transcript
from .wire import Reader


@dataclass(frozen=True)
class Tally(Generic[Ciphertext]):
    key: PublicKey[Ciphertext]
    fingerprint: bytes
    head: bytes
    ciphertexts: list[Ciphertext]
    limits: list[int]

    def context(self, trustee: int, index: int) -> Transcript:
        transcript = Transcript("decryption").absorb("fingerprint", self.fingerprint).absorb("head", self.head)
        transcript.absorb_integer("trustee", trustee).absorb_integer("index", index)
        return transcript.absorb("ciphertext", self.key.encode(self.ciphertexts[index]))

    def check_limits(self, messages: Sequence[int]) -> None:
        fit = all(message < limit for message, limit in zip(messages, self.limits, strict=True))
        require(fit, "a decrypted message is not below its limit")

    def read_decryption(self, data: bytes) -> list[int]:
        reader = Reader(data)
        messages = [self.key.read_decryption(reader, c, self.context(0, j)) for j, c in enumerate(self.ciphertexts)]
        reader.end()
        self.check_limits(messages)
        return messages
