"""The scheme `cl-hsm` of specification-cl.md."""

from collections.abc import Callable
from itertools import count

from .errors import require
from .exponent_proof import ExponentProof
from .forms import ClassGroup, Form, form_size, partial_euclid
from .integers import big, ceil_div, gcd, gcdext, invert, is_prime, jacobi, powmod
from .scheme import PublicKey, Scheme, SchemeChoice
from .transcript import Transcript
from .wire import Reader

Pair = tuple[Form, Form]

_FUNDAMENTAL_BITS = {112: 1348, 128: 1828, 192: 3598, 256: 5972}
_WIDEST_MESSAGE = 4096
_PARAMETER_SIZE = 12
_OPTIONS = {"exponents": {"short"}, "power": {str(k) for k in range(1, 33)}}


def choose(level: int, options: dict[str, str]) -> SchemeChoice:
    for name, value in options.items():
        require(value in _OPTIONS.get(name, ()), "cl-hsm has no such option, or it is spelled out at its default")
    power = int(options["power"]) if "power" in options else None
    widest = _WIDEST_MESSAGE if power is None else min(_WIDEST_MESSAGE, (_FUNDAMENTAL_BITS[level] - 65) * power)
    return SchemeChoice(widest, lambda bits: ClHsm(level, bits, power, short_exponents="exponents" in options))


class Parameters:
    """The group of discriminant -p·q^(2k+1), and its subgroup of order M = q^k where logarithms are easy."""

    def __init__(self, q: int, p: int, k: int, n: int) -> None:
        self.q, self.k = big(q), k
        self.order: int = self.q**k
        self.fundamental = -p * self.q
        self.group = ClassGroup(self.order**2 * self.fundamental, n, self.q)

    def _times(self, first: tuple[int, int], second: tuple[int, int]) -> tuple[int, int]:
        """Multiply numbers x + y·√Δ_K modulo M."""
        (x1, y1), (x2, y2) = first, second
        return (x1 * x2 + y1 * y2 * self.fundamental) % self.order, (x1 * y2 + x2 * y1) % self.order

    def _ring_power(self, m: int) -> tuple[int, int]:
        """(1 + √Δ_K)^m modulo M by the binomial theorem, which stops early because M divides Δ_K^k."""
        parts, binomial = [big(0), big(0)], big(1)
        for i in range(2 * self.k):
            parts[i % 2] += binomial * powmod(self.fundamental, i // 2, self.order)
            binomial = binomial * (m - i) // (i + 1)
        return parts[0] % self.order, parts[1] % self.order

    def f_power(self, m: int) -> Form:
        x, y = self._ring_power(m % self.order)
        g = gcd(y, self.order)
        v = self.order // g
        if v == 1:
            return self.group.identity
        u = x * invert(y // g, v) % v
        return self.group.reduce(v * v, (u if u % 2 else u - v) * v)

    def solve(self, z: Form) -> int:
        """The m below M with f^m = z."""
        if z == self.group.identity:
            return 0
        no_message = "the decrypted element is not a message"
        number = self._lift(z)
        m = 0
        for i in range(self.k):
            x, y = self._ring_power(m)
            x, y = self._times(number, (x, -y))
            require(x % self.q != 0, no_message)
            m += self.q**i * (y // self.q**i * invert(x, self.q) % self.q)
        require(self.f_power(m) == z, no_message)
        return int(m)

    def _lift(self, z: Form) -> tuple[int, int]:
        """Step 1 of "Solve"."""
        a, b, c = z
        if 4 * self.order**2 < -self.fundamental:
            v = gcd(a, b)
            return b // v, self.order // v
        if a % self.q == 0:
            a, b = c, -b
        _, alpha, beta = gcdext(self.order, a)
        r, t = partial_euclid(2 * a, (b * alpha + a * beta) % (2 * a), 4 * a + 1)
        return r, -t


class Key(PublicKey[Pair]):
    def __init__(self, parameters: Parameters, h: Form, value: Form, bound: int) -> None:
        self.parameters, self.group = parameters, parameters.group
        self.h, self.value, self._bound = h, value, bound
        self.identity = (self.group.identity, self.group.identity)
        self.group.keep_table(h)
        self.group.keep_table(value)

    def read(self, reader: Reader) -> Pair:
        return self.group.read(reader), self.group.read(reader)

    def encode(self, ciphertext: Pair) -> bytes:
        return b"".join(map(self.group.encode, ciphertext))

    def multiply(self, first: Pair, second: Pair) -> Pair:
        return self.group.multiply(first[0], second[0]), self.group.multiply(first[1], second[1])

    def power(self, ciphertext: Pair, exponent: int) -> Pair:
        return self.group.power(ciphertext[0], exponent), self.group.power(ciphertext[1], exponent)

    def equivalent(self, first: Pair, second: Pair) -> bool:
        return first == second

    def encrypt(self, message: int, randomness: int) -> Pair:
        c1, mask = self.power((self.h, self.value), randomness)
        return c1, self.group.multiply(self.parameters.f_power(message), mask)

    def check_proof(self, proof: bytes, context: Transcript) -> None:
        reader = Reader(proof)
        decoded = ExponentProof.read(reader, self.group, 1, self._bound)
        reader.end()
        require(decoded.holds(context, [(self.h, self.value)]), "the proof of the secret key does not hold")

    def read_decryption(self, reader: Reader, ciphertext: Pair, context: Transcript) -> int:
        c1, c2 = ciphertext
        d = self.group.read(reader)
        proof = ExponentProof.read(reader, self.group, 2, self._bound)
        require(proof.holds(context, [(self.h, self.value), (c1, d)]), "the proof of decryption does not hold")
        return self.parameters.solve(self.group.multiply(c2, self.group.inverse(d)))


class ClHsm(Scheme):
    def __init__(self, level: int, bits: int, power: int | None, *, short_exponents: bool) -> None:
        def prime_bits(k: int) -> int:
            return max(128, ceil_div(bits, k)) + 1

        least = _FUNDAMENTAL_BITS[level]
        self._k = power or next(k for k in count(1) if prime_bits(k) + 64 <= least)
        self._mu = prime_bits(self._k)
        self._eta = max(least, self._mu + 64)
        self._n = self._eta + 2 * self._mu * self._k
        self._derived: dict[tuple[bytes, bytes], tuple[Parameters, Form]] = {}
        self.joint_bound = 1 << ((self._eta + 1) // 2 + self._eta.bit_length() + 37)
        self.randomness_bound = 1 << (2 * level) if short_exponents else self.joint_bound
        self.ciphertext_size = 2 * form_size(self._n)

    def read_parameters(self, data: bytes, seed: bytes) -> tuple[Parameters, Form]:
        """The group and its base h. A ceremony and its key get the same objects, and so share the table of h."""
        if (data, seed) not in self._derived:
            self._derived[data, seed] = self._derive(data, seed)
        return self._derived[data, seed]

    def _derive(self, data: bytes, seed: bytes) -> tuple[Parameters, Form]:
        mu, eta = self._mu, self._eta
        reader = Reader(data)
        transcript = Transcript("class-group parameters").absorb("seed", seed)
        transcript.absorb_integer("fundamental bits", eta).absorb_integer("primes", 1)
        transcript.absorb_integer("prime bits", mu).absorb_integer("power", self._k)

        def prime(label: str, low: int, residue: int, condition: Callable[[int], bool]) -> int:
            start = (low + transcript.draw_below(label, low // 8)) // 4 * 4 + residue
            counter = reader.fixed(4)
            x = big(start + 4 * counter)
            require(
                counter < 1 << 18 and condition(x) and is_prime(x), f"the counter of the {label} gives no fit prime"
            )
            transcript.absorb_integer(label, x)
            return x

        q = prime("conductor prime", 1 << (mu - 1), 1, lambda x: x.bit_length() == mu)
        p = prime("cofactor", (1 << (eta - 1)) // q, 3, lambda x: jacobi(x, q) == -1 and (x * q).bit_length() == eta)
        parameters = Parameters(q, p, self._k, self._n)
        group = parameters.group
        w = prime("generator", 1 << 127, 3, lambda x: jacobi(group.discriminant, x) == 1)
        reader.end()
        b = powmod(group.discriminant, (w + 1) // 4, w)
        h = group.power(group.reduce(w, w - b if (b - group.discriminant) % 2 else b), 2 * parameters.order)
        group.keep_table(h)
        return parameters, h

    def read_key(self, data: bytes, seed: bytes) -> Key:
        reader = Reader(data)
        parameters, h = self.read_parameters(reader.take(_PARAMETER_SIZE), seed)
        value = parameters.group.read(reader)
        reader.end()
        require(value != parameters.group.identity, "the public key is the identity")
        return Key(parameters, h, value, self.randomness_bound)
