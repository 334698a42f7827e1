"""The specification's test vectors: python3 tests/verifier/test_vectors.py"""

import ctypes.util
import unittest
from hashlib import sha256

from verifier import curve, paillier
from verifier.cl_hsm import ClHsm
from verifier.cl_key import Key, Parameters
from verifier.definition import Contest
from verifier.errors import Refused
from verifier.layout import Layout
from verifier.methods import coefficients
from verifier.orders import Orders
from verifier.receipts import Receipt
from verifier.transcript import Transcript
from verifier.wire import Reader, fixed

SEED = bytes(32)


class Notation(unittest.TestCase):
    def test_transcript(self) -> None:
        t = Transcript("example").absorb("text", b"abc").absorb_integer("number", 258)
        self.assertEqual(t.draw("first", 8).hex(), "347e4d5a0b3d3f6e")
        self.assertEqual(t.draw_bits("second", 12), 2294)
        self.assertEqual(t.draw_below("third", 1000), 650)

    def test_curve(self) -> None:
        self.assertEqual(curve.generator(0).hex(), "4c95b6310b9d5a1aa262fcd3fa2e8ec4070260c4b2dfc86058a7d03b0b071c6f")
        self.assertEqual(curve.generator(1).hex(), "d0f40327002b08b272b4ce28a4d6fd6a5104688c887b3521acf6c85e9898e01f")
        commitment = curve.commit((2, 3), 5)
        self.assertEqual(commitment.hex(), "eeb5b8b9bc9a33ce712a35cb51b1a318188920c811f387df46ad1c49457a6442")

    def test_the_identity_is_allowed_but_not_the_top_bit(self) -> None:
        self.assertEqual(curve.read_point(Reader(curve.IDENTITY)), curve.IDENTITY)
        with self.assertRaises(Refused):
            curve.read_point(Reader(bytes(31) + b"\x80"))


class CodesAndReceipts(unittest.TestCase):
    def credential(self, label: str) -> str:
        """No check needs a voter's code, so only this test derives a key from one."""
        seed = Transcript("credential").absorb(label, bytes(32)).absorb("code", bytes(range(16))).draw("seed", 32)
        public, secret = ctypes.create_string_buffer(32), ctypes.create_string_buffer(64)
        ctypes.CDLL(ctypes.util.find_library("sodium")).crypto_sign_seed_keypair(public, secret, seed)
        return public.raw.hex()

    def test_credential_of_format_1(self) -> None:
        expected = "4c04698ad55279b53f0f5394d4523ba7a9d2cc1bba88e71bdd52eb4099b9d60e"
        self.assertEqual(self.credential("election"), expected)

    def test_credential_of_format_2(self) -> None:
        self.assertEqual(self.credential("nonce"), "245b6fb68000491e035fa033f14efddd36b8e155fc4f6320d42a3ac672cc5739")

    def test_receipt(self) -> None:
        receipt = Receipt("example", bytes(32), 12, b"\1" * 32, b"\2" * 20, signature=b"")
        self.assertEqual(receipt.digest().hex(), "fde7af0c022c649357b836e7f529f6ece6ccd5265d3b46f0bd070905a9070beb")


class BallotLayout(unittest.TestCase):
    def test_coefficients(self) -> None:
        self.assertEqual(coefficients(10), [1, 2, 4, 3])
        self.assertEqual(coefficients(0), [])

    def test_example(self) -> None:
        contests = [Contest("First", "ABC", 1, 1, 1, blank=True), Contest("Second", "AB", 0, 10, 10)]
        layout = Layout(contests, [[0, 1]], [9], 4096)
        self.assertEqual((layout.limits, layout.message_size, layout.styles[0].bit_count), ([82810000], 27, 16))
        bits = [int(bit) for bit in "0001101110001000"]
        messages = layout.styles[0].messages(bits)
        self.assertEqual((messages, layout.styles[0].terms(bits, 1)), ([991000], [0] * (16 + 2)))
        self.assertEqual((layout.totals(messages), layout.blanks(messages)), ([0, 0, 0, 8, 1], [1]))

    def check_method(self, method: str, shown_bits: str, limit: int, message: int, polynomial: int) -> None:
        layout = Layout([Contest("Chair", "ABC", method=method)], [[0]], [9], 4096)
        style, bits = layout.styles[0], [int(bit) for bit in shown_bits.replace(" ", "")]
        self.assertEqual((layout.limits, style.bit_count, style.messages(bits)), ([limit], len(bits), [message]))
        self.assertEqual(set(style.terms(bits, 1)), {0})
        terms = style.terms(range(1, len(bits) + 1), 100)
        self.assertEqual(sum(2**power * term for power, term in enumerate(terms, 1)), polynomial)

    def test_methods(self) -> None:
        self.check_method("schulze", "100011 0 0", 10000000, 110001, 145823438)
        self.check_method("borda", "100011 0 0", 10000000, 110001, 145823438)
        self.check_method("irv", "100011 001 0 0", 10000000000, 100110001, -1428474003250)
        star = "110 000 111 1010 0110 0010 0000 1100 1011"
        self.check_method("star", star, 97336000000, 10707067919, -22897776325033778)


class ClassGroups(unittest.TestCase):
    def check_toy(self, k: int, n: int, m: int, h: tuple[int, int], encodings: str) -> None:
        orders = Orders([13], k, -13 * 1019, 14, n)
        group = orders.group
        base = group.reduce(*h)
        pk = group.power(base, 5)
        c1, c2 = Key(Parameters(orders, group, base, [orders.f]), [pk], 16, 1).encrypt(m, 8)
        forms = [group.identity, base, pk, orders.easy_power(orders.f, m), c1, c2]
        for form, encoding in zip(forms, encodings.split(), strict=True):
            self.assertEqual(group.encode(form).hex(), encoding)
            self.assertEqual(group.read(Reader(bytes.fromhex(encoding))), form)
        self.assertEqual(orders.solve([orders.f], [group.multiply(c2, group.power(c1, -5))]), m)
        f = group.reduce(orders.order**2, orders.order)
        for message in range(orders.order):
            self.assertEqual(orders.easy_power(orders.f, message), group.power(f, message))
        with self.assertRaises(Refused):
            orders.solve([orders.f], [base])

    def test_toy_prime(self) -> None:
        self.check_toy(1, 22, 7, (237, 65), "0020e1 1da5a1 28c0b1 0d37b4 4ae6b1 1dc24a")

    def test_toy_prime_power(self) -> None:
        self.check_toy(2, 29, 100, (9464, 8489), "000101c1 24f91713 02590441 25a01361 25065351 1a980171")

    def check_real(self, bits: int, counters: str, size: int, h_hash: str, ciphertext_hash: str) -> None:
        scheme = ClHsm(128, bits, None, short=False, compact=False)
        parameters = scheme.read_parameters(Reader(bytes.fromhex(counters)), SEED)
        orders, h = parameters.orders, parameters.h
        key = scheme.key_of(parameters, [orders.group.power(h, 5)])
        (q,) = orders.primes
        self.assertEqual(scheme.ciphertext_size, size)
        self.assertEqual(sha256(orders.group.encode(h)).hexdigest(), h_hash)
        self.assertEqual(sha256(key.encode(key.encrypt(7, 11))).hexdigest(), ciphertext_hash)
        for message in (0, 1, q - 1, orders.order // q, orders.order - 1):
            self.assertEqual(orders.solve([orders.f], [orders.easy_power(orders.f, message)]), message)

    def test_real_prime(self) -> None:
        self.check_real(
            100,
            "0000004a0000053c00000091",
            396,
            "db7244bab13679e947f5c5deb8b8e371174d960bd250aa38b1fb51809a512f97",
            "a95184b4537f18c9f8c2077757e676eb97c3bdc2d867843a74a82698ae6c9cdb",
        )

    def test_real_prime_power(self) -> None:
        self.check_real(
            2000,
            "000000350000030700000045",
            1098,
            "d55a0ad45f0eb1c6b3e5c37646691ca234af853cffae0799388c1838163c1921",
            "b0e8adf0fa458e7d4e1656291b82fcf780184825e80c1e9e192d32f9096bbcf2",
        )


class Conductors(unittest.TestCase):
    def check_every_message(self, orders: Orders, conductor: int) -> None:
        group, m = orders.group, orders.order
        f = group.reduce(m * m, conductor)
        parts = [group.reduce((m // y) ** 2, conductor // y) for _, y in orders.f_parts]
        for bases, forms in (
            ([orders.f], [f]),
            ([orders.product(orders.f_parts)], [group.product(parts)]),
            (orders.f_parts, parts),
        ):
            for message in range(min(m, 250)):
                powers = [group.power(form, message) for form in forms]
                self.assertEqual([orders.easy_power(base, message) for base in bases], powers)
                self.assertEqual(orders.solve(bases, powers), message)

    def test_several_primes(self) -> None:
        self.check_every_message(Orders([13, 17], 1, -13 * 17 * 1019, 18, 34), 221)

    def test_primes_whose_power_passes_the_fundamental_discriminant(self) -> None:
        self.check_every_message(Orders([5, 7], 2, -5 * 7 * 13, 9, 33), 1225)

    def test_a_power_of_two(self) -> None:
        self.check_every_message(Orders([2], 4, -8 * 19 * 61, 14, 24), 32)

    def test_psi_is_a_homomorphism(self) -> None:
        for orders, form, cube, image in (
            (Orders([13, 17], 1, -13 * 17 * 1019, 18, 34), (5, 1), (125, -99), (1516, -637)),
            (Orders([2], 4, -8 * 19 * 61, 14, 24), (3, 2), (27, -4), (729, -574)),
        ):
            maximal = orders.maximal
            base = maximal.reduce(*form)
            self.assertEqual(maximal.power(base, 3)[:2], cube)
            self.assertEqual(orders.psi(maximal.power(base, 3))[:2], image)
            for exponent in range(40):
                self.assertEqual(
                    orders.psi(maximal.power(base, exponent)), orders.group.power(orders.psi(base), exponent)
                )


class Paillier(unittest.TestCase):
    def test_toy(self) -> None:
        roots = "0007a0e1d2004ba03c10008e02ffad0057e626ac00e9e6b2de00ca0d3cb600877c5c5e00c4cb0992"
        data = fixed(4295622677, 5) + bytes.fromhex(roots)
        key = paillier.Paillier(33, 112).read_key(data, SEED)
        assert isinstance(key, paillier.FixedBaseKey)
        self.assertEqual(key.h, 6303816585192247018)
        self.assertEqual(key.encode(key.encrypt(42, 12345)).hex(), "00f7b0c09d6405a70a")
        with self.assertRaises(Refused):
            paillier.Paillier(33, 112).read_key(data, b"\1" * 32)


if __name__ == "__main__":
    unittest.main()
