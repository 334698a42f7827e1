"""Honest and forged records of each scheme with a split key: python3 tests/verifier/test_schemes.py

`ciphertally mock` made the files in records/, at level 112, with trustees and with a spread of options.
"""

import io
import json
import unittest
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import gmpy2

from verifier.audit import audit
from verifier.ballot import Ballot
from verifier.catalogue import KNOWN, LACKING, choose_scheme
from verifier.cli import main
from verifier.election import read_election
from verifier.entries import parse, read_lines
from verifier.errors import Refused
from verifier.exponent_proof import ExponentProof
from verifier.report import Report
from verifier.wire import fixed

# The C++ suite gives the other two to both verifiers, with a forgery for every check.
SCHEMES = sorted(set(KNOWN) - {"cl-hsm", "paillier"})
# All 128 rounds of a 2^k record take a quarter of a minute. The record of cl-basic has 8, and all of those are checked.
ROUNDS_OF_2K = 2


@contextmanager
def first_rounds(count: int) -> Iterator[None]:
    def shortened(rounds_hold: Callable[..., Iterator[bool]]) -> Callable[..., Iterator[bool]]:
        return lambda *arguments: islice(rounds_hold(*arguments), count)

    with (
        patch.object(Ballot, "rounds_hold", shortened(Ballot.rounds_hold)),
        patch.object(ExponentProof, "rounds_hold", shortened(ExponentProof.rounds_hold)),
    ):
        yield


def flipped(data: bytes, from_end: int) -> bytes:
    changed = bytearray(data)
    changed[-1 - from_end] ^= 1
    return bytes(changed)


class Record:
    """Changes are not chained again, so that every later proof still speaks of the hashes that it was made for."""

    def __init__(self, name: str) -> None:
        text = (Path(__file__).parent / "records" / f"{name}.jsonl").read_bytes()
        self.entries: list[dict[str, Any]] = [json.loads(line) for line in text.splitlines()]
        self.election = read_election(parse(next(read_lines(io.BytesIO(text))), 1, first=True))
        self.checked_rounds = ROUNDS_OF_2K if "2k" in name else self.election.scheme.rounds
        self.key_data = b64decode(self.first("key")["data"])

    def first(self, kind: str) -> dict[str, Any]:
        return next(entry for entry in self.entries if entry["type"] == kind)

    def change(self, kind: str, field: str, change: Callable[[bytes], bytes]) -> None:
        entry = self.first(kind)
        entry[field] = b64encode(change(b64decode(entry[field]))).decode()

    def text(self) -> bytes:
        return "".join(json.dumps(e, ensure_ascii=False, separators=(",", ":")) + "\n" for e in self.entries).encode()

    def audit(self) -> Report:
        with first_rounds(self.checked_rounds):
            return audit(io.BytesIO(self.text()))[0]

    def failures(self) -> dict[str, str]:
        return {check.name: check.sentence for check in self.audit().outcomes() if check.status == "failed"}


class Records(unittest.TestCase):
    def test_an_honest_record_is_valid(self) -> None:
        for name in SCHEMES:
            with self.subTest(name):
                record = Record(name)
                self.assertEqual(record.first("election")["scheme"].split(",")[0], name)
                self.assertIn("shares", record.first("split"))
                self.assertEqual(record.audit().verdict(), "valid")

    def test_each_proof_fails_if_its_last_response_is_forged(self) -> None:
        for name in SCHEMES:
            with self.subTest(name):
                failures = self.with_forged_responses(Record(name)).failures()
                self.assertIn("key-proofs", failures)
                self.assertIn("a ciphertext holds the committed vote fails", failures["ballot-proofs"])
                self.assertEqual(failures["decryption"], "The proof of decryption does not hold.")
                self.assertFalse({"parameters", "ballot-elements", "tally"} & set(failures))

    def with_forged_responses(self, record: Record) -> Record:
        scheme, style = record.election.scheme, record.election.layout.styles[0]
        unchecked = scheme.rounds - record.checked_rounds
        in_proof = unchecked * scheme.response_size
        in_ballot = 64 + 32 + 32 + unchecked * (27 * style.bit_count + scheme.response_size + 32)
        record.change("key", "proof", lambda proof: flipped(proof, in_proof) if proof else b"proof")
        record.change("ballot", "data", lambda data: flipped(data, in_ballot))
        record.change("decryption", "data", lambda data: flipped(data, in_proof))
        return record

    def test_a_result_must_be_what_was_decrypted(self) -> None:
        record = Record("cl-basic-plus")
        record.first("result")["totals"][0] += 1
        self.assertEqual(list(record.failures()), ["result"])


class Keys(unittest.TestCase):
    def refuses(self, record: Record, data: bytes, reason: str, seed: bytes | None = None) -> None:
        with self.assertRaisesRegex(Refused, reason):
            record.election.scheme.read_key(data, seed or record.election.id)

    def test_a_key_belongs_to_its_election(self) -> None:
        for name in SCHEMES:
            with self.subTest(name):
                record = Record(name)
                self.refuses(record, record.key_data, "no fit prime|root in the modulus", seed=bytes(32))

    def test_values_differ_and_none_is_the_identity(self) -> None:
        record = Record("cl-variant")
        key = record.election.scheme.read_key(record.key_data, record.election.id)
        size = (len(record.key_data) - 16) // 2
        start = record.key_data[:-size]
        self.refuses(record, start + start[-size:], "the same key")
        self.refuses(record, start + key.encode(key.identity)[:size], "is the identity")
        self.refuses(record, record.key_data + b"\0", "goes on past")

    def test_the_modulus_of_a_power_of_two(self) -> None:
        record = Record("cl-hsm-2k")
        cube_root = next(x for x in range((6 << 680) + 7, 7 << 680, 8) if gmpy2.is_prime(x))
        for modulus, reason in (
            (7, "wrong size"),
            ((1 << 2048) - 1, "small factor"),
            (gmpy2.next_prime(3 << 1022) ** 2, "7 modulo 8"),
            (cube_root**3, "perfect power"),
        ):
            self.refuses(record, fixed(modulus, 256) + record.key_data[256:], reason)

    def test_the_base_of_paillier_3(self) -> None:
        record = Record("paillier-3")
        n = int.from_bytes(record.key_data[:256], "big")
        for w, reason in ((0, "w is"), (1, "w is"), (n - 1, "w is"), (n, "out of range")):
            self.refuses(record, record.key_data[:-256] + fixed(w, 256), reason)


class Choices(unittest.TestCase):
    def test_impossible_choices_are_refused(self) -> None:
        for spelling in (
            *("cl-basic,crt=1", "cl-basic,primes=1", "cl-basic,primes=10", "cl-basic,primes=2,crt=1", "cl-basic,tight"),
            *("cl-basic,sizes=paper", "cl-variant,tight=yes", "cl-basic-plus,tight=yes", "cl-basic,power=15,primes=9"),
            *("cl-hsm-compact,power=auto", "cl-hsm-2k,exponents=short", "cl-hsm-3k", "paillier-1,tables=no"),
            *("paillier-1,noise=table", "paillier-1,table=16", "paillier-3,moduli=reduced", "paillier-3,table=03"),
        ):
            with self.subTest(spelling), self.assertRaises(Refused):
                choose_scheme(spelling, 112).for_message_size(10)

    def test_a_lacking_scheme_is_named_and_gets_no_verdict(self) -> None:
        self.assertEqual(len({*KNOWN, *LACKING}), 23)
        record = Record("paillier-1")
        path = Path(self.enterContext(TemporaryDirectory())) / "record.jsonl"
        for name in LACKING:
            record.first("election")["scheme"] = f"{name},exponents=short\x1b"
            path.write_bytes(record.text())
            with redirect_stdout(io.StringIO()) as out, redirect_stderr(io.StringIO()) as errors:
                self.assertEqual(main([str(path), "--json"]), 2)
            self.assertEqual(json.loads(out.getvalue())["verdict"], "unreadable")
            self.assertIn(f"lacks the scheme {name},exponents=short\\x1b.", errors.getvalue())


if __name__ == "__main__":
    unittest.main()
