"""The two class groups of a CL scheme, the map ψ between them, and the subgroup F (specification-cl.md)."""

from collections.abc import Sequence
from functools import reduce
from itertools import count
from math import prod

from .errors import require
from .forms import ClassGroup, Form, partial_euclid
from .integers import big, chinese_remainder, gcd, gcdext, invert, isqrt_rem, powmod

# x + y·√Δ_K modulo M. Up to a rational factor, it stands for one form of F.
Unit = tuple[int, int]

_NO_MESSAGE = "the decrypted element is not a message"


class Orders:
    """For M = (q_1···q_N)^k: the maximal order, and the order of conductor M, or 2M if M is even."""

    def __init__(self, primes: Sequence[int], k: int, fundamental: int, eta: int, n: int) -> None:
        self.primes, self._k, self._fundamental = [big(q) for q in primes], k, big(fundamental)
        self.order: int = prod(self.primes) ** k
        self._even = self.order % 2 == 0
        self._conductor = 2 * self.order if self._even else self.order
        odd_primes = [] if self._even else self.primes
        self.maximal = ClassGroup(fundamental, eta, odd_primes)
        self.group = ClassGroup(self._conductor**2 * fundamental, n, odd_primes)
        self.f: Unit = (1, 1)
        self.f_parts: list[Unit] = [(1, self.order // q**k) for q in self.primes]

    def psi(self, form: Form) -> Form:
        a, b = self._prime_to_conductor(form)
        lifted = self.group.reduce(a, b * self._conductor)
        if self._even and a % 4 == 3:
            lifted = self.group.multiply(lifted, self.group.reduce(self._conductor**2, 2 * self._conductor))
        return self.group.power(lifted, self.order)

    def _prime_to_conductor(self, form: Form) -> tuple[int, int]:
        a, b, c = form
        t = next(t for t in count() if gcd(a + b * t + c * t * t, self.order) == 1)
        return a + b * t + c * t * t, b + 2 * c * t

    def product(self, units: Sequence[Unit]) -> Unit:
        return reduce(self._times, units)

    def _times(self, first: Unit, second: Unit) -> Unit:
        (x1, y1), (x2, y2) = first, second
        return (x1 * x2 + y1 * y2 * self._fundamental) % self.order, (x1 * y2 + x2 * y1) % self.order

    def _unit_power(self, base: Unit, m: int) -> Unit:
        """By the binomial theorem, which stops early because M divides Δ_K^k."""
        slope = base[1] * invert(base[0], self.order) % self.order
        square = slope * slope * self._fundamental % self.order
        parts, binomial = [big(0), big(0)], big(1)
        for i in range(2 * self._k):
            parts[i % 2] += binomial * powmod(square, i // 2, self.order)
            binomial = binomial * (m - i) // (i + 1)
        return parts[0] % self.order, parts[1] * slope % self.order

    def easy_power(self, base: Unit, m: int) -> Form:
        x, y = self._unit_power(base, m % self.order)
        g = gcd(y, self.order)
        v = self.order // g
        if v == 1:
            return self.group.identity
        u = x * invert(y // g, v) % v
        return self.group.reduce(v * v, 2 * u * v if self._even else (u if u % 2 else u - v) * v)

    def solve(self, bases: Sequence[Unit], powers: Sequence[Form]) -> int:
        """The m below M that takes each base to its power. There is one base, or one for each prime."""
        targets = [(base, self._unit_of(z)) for base, z in zip(bases, powers, strict=True)]
        residues = [self._logarithm(*targets[i % len(targets)], q) for i, q in enumerate(self.primes)]
        m = chinese_remainder(residues, [q**self._k for q in self.primes])
        require(all(self.easy_power(base, m) == z for base, z in zip(bases, powers, strict=True)), _NO_MESSAGE)
        return int(m)

    def _unit_of(self, z: Form) -> Unit:
        """Step 1 of "Solve"."""
        if z == self.group.identity:
            return 1, 0
        if 4 * self.order**2 < -self._fundamental:
            v, _ = isqrt_rem(z[0])
            u = z[1] // (2 * v if self._even else v)
            require(gcd(u, v) == 1, _NO_MESSAGE)
            return next(x for x in count(u, v) if gcd(x, self.order) == 1), self.order // v
        a, b = self._prime_to_conductor(z)
        _, alpha, beta = gcdext(self.order, a)
        r, t = partial_euclid(2 * a, (b * alpha + a * beta) % (2 * a), 4 * a + 1)
        return r, -t

    def _logarithm(self, base: Unit, target: Unit, q: int) -> int:
        """Step 2 of "Solve": the logarithm modulo q^k, digit by digit."""
        m, scale = 0, base[0] * invert(base[1], q)
        for i in range(self._k):
            x, y = self._unit_power(base, m)
            x, y = self._times(target, (x, -y))
            require(x % q != 0, _NO_MESSAGE)
            m += q**i * (y // q**i * invert(x, q) * scale % q)
        return m
