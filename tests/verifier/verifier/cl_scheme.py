"""What the CL schemes share: their sizes, and how parameters derive from the seed (specification-cl.md)."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from math import prod

from .cl_key import Key, Parameters
from .errors import require
from .exponent_proof import response_bound
from .forms import ClassGroup, Form, form_size
from .integers import big, is_prime, jacobi, powmod
from .orders import Orders
from .scheme import Scheme
from .transcript import Transcript
from .wire import Reader, width_below

FUNDAMENTAL_BITS = {112: 1348, 128: 1828, 192: 3598, 256: 5972}
WIDEST_MESSAGE = 4096


@dataclass(frozen=True)
class Sizes:
    """M is the k-th power of this many primes of μ bits. Δ_K has η bits, and Δ at most n."""

    primes: int
    mu: int
    k: int
    eta: int
    n: int

    def hsm_bound(self) -> int:
        return 1 << ((self.eta + 1) // 2 + self.eta.bit_length() + 37)


class Derivation:
    """Takes counters from the parameter bytes, and finds the primes that they point to."""

    def __init__(self, reader: Reader, seed: bytes, sizes: Sizes) -> None:
        self.reader, self._sizes = reader, sizes
        self.transcript = Transcript("class-group parameters").absorb("seed", seed)
        self.transcript.absorb_integer("fundamental bits", sizes.eta).absorb_integer("primes", sizes.primes)
        self.transcript.absorb_integer("prime bits", sizes.mu).absorb_integer("power", sizes.k)

    def _prime(self, label: str, low: int, residue: int, condition: Callable[[int], bool]) -> int:
        start = (low + self.transcript.draw_below(label, low // 8)) // 4 * 4 + residue
        counter = self.reader.fixed(4)
        x = big(start + 4 * counter)
        fit = counter < 1 << (17 + self._sizes.primes) and condition(x) and is_prime(x)
        require(fit, f"the counter of the {label} gives no fit prime")
        self.transcript.absorb_integer(label, x)
        return x

    def odd_orders(self) -> Orders:
        sizes = self._sizes
        primes: list[int] = []

        def suits_conductor(x: int) -> bool:
            return x.bit_length() == sizes.mu and all(jacobi(x, q) == 1 for q in primes)

        def suits_cofactor(x: int) -> bool:
            return (x * prod(primes)).bit_length() == sizes.eta and all(jacobi(x, q) == -1 for q in primes)

        while len(primes) < sizes.primes:
            primes.append(self._prime("conductor prime", 1 << (sizes.mu - 1), 1, suits_conductor))
        p = self._prime("cofactor", (1 << (sizes.eta - 1)) // prod(primes), 3, suits_cofactor)
        return Orders(primes, sizes.k, -p * prod(primes), sizes.eta, sizes.n)

    def prime_form(self, group: ClassGroup) -> Form:
        w = self._prime("generator", 1 << 127, 3, lambda x: jacobi(group.discriminant, x) == 1)
        b = powmod(group.discriminant, (w + 1) // 4, w)
        return group.reduce(w, w - b if (b - group.discriminant) % 2 else b)

    def hsm_parameters(self, orders: Orders, *, compact: bool) -> Parameters:
        group = orders.maximal if compact else orders.group
        h = group.power(self.prime_form(group), 2 * orders.order ** (2 if compact else 1))
        return Parameters(orders, group, h, [orders.f])


class ClScheme(Scheme):
    def __init__(self, sizes: Sizes, bound: int, *, compact: bool, rounds: int = 1, values: int = 1) -> None:
        require(sizes.eta <= 32768, "the options need a fundamental discriminant of more than 32768 bits")
        self._sizes, self._bound, self.compact, self.rounds = sizes, bound, compact, rounds
        self.ciphertext_size = form_size(sizes.eta if compact else sizes.n) + values * form_size(sizes.n)
        self.response_size = width_below(response_bound(bound))

    @abstractmethod
    def _derive(self, derivation: Derivation) -> Parameters: ...

    def read_parameters(self, reader: Reader, seed: bytes) -> Parameters:
        return self._derive(Derivation(reader, seed, self._sizes))

    def key_of(self, parameters: Parameters, values: list[Form]) -> Key:
        require(parameters.key_group.identity not in values, "the public key is the identity")
        require(len(set(values)) == len(values), "two primes have the same key")
        return Key(parameters, values, self._bound, self.rounds)

    def read_key(self, data: bytes, seed: bytes) -> Key:
        reader = Reader(data)
        parameters = self.read_parameters(reader, seed)
        values = [parameters.key_group.read(reader) for _ in parameters.message_bases]
        reader.end()
        return self.key_of(parameters, values)
