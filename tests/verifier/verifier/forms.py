"""Class groups of imaginary quadratic orders: "Forms" in specification-cl.md."""

from collections.abc import Iterable, Iterator, Sequence

from .errors import require
from .integers import big, gcd, gcdext, invert, isqrt_rem, jacobi
from .wire import Reader, fixed

Form = tuple[int, int, int]

_TABLE_WINDOW = 6


def form_size(n: int) -> int:
    a_bits = (n + 1) // 2
    t_bits = (a_bits + 1) // 2
    return (a_bits + t_bits + t_bits.bit_length() + 4 + 7) // 8


def partial_euclid(r0: int, r1: int, square_bound: int) -> tuple[int, int]:
    """The loop of `encode`: the first remainder whose square is below the bound, and its cofactor."""
    root, rest = isqrt_rem(square_bound)
    least = root + 1 if rest else root
    t0, t1 = big(0), big(1)
    while r1 >= least:
        k, r = divmod(r0, r1)
        r0, r1, t0, t1 = r1, r, t1, t0 - k * t1
    return r1, t1


class ClassGroup:
    """The squares of a class group. `n` sets the length of a form, and `primes` are the odd primes of M."""

    def __init__(self, discriminant: int, n: int, primes: Sequence[int]) -> None:
        self.discriminant = big(discriminant)
        self.size = form_size(n)
        self._primes = primes
        self._t_bits = ((n + 1) // 2 + 1) // 2
        self._tables: dict[Form, list[Form]] = {}
        self.identity = self.reduce(big(1), self.discriminant % 2)

    def reduce(self, a: int, b: int) -> Form:
        c = (b * b - self.discriminant) // (4 * a)
        while True:
            if not -a < b <= a:
                k = (a - b) // (2 * a)
                half = b + k * a
                b, c = half + k * a, c + k * half
            if a < c or (a == c and b >= 0):
                return a, b, c
            a, b, c = c, -b, a

    def inverse(self, form: Form) -> Form:
        a, b, c = form
        return form if a in (b, c) else (a, -b, c)

    def multiply(self, first: Form, second: Form) -> Form:
        a1, b1, _ = first
        a2, b2, c2 = second
        if a1 == 1:
            return second
        if a2 == 1:
            return first
        d, u, _ = gcdext(a2, a1)
        k = u * ((b1 - b2) >> 1)
        if d != 1:
            g, x, y = gcdext((b1 + b2) >> 1, d)
            k = y * k - x * c2
            a1, a2, c2 = a1 // g, a2 // g, c2 * g
        return self._reduce_product(a1, k % a1, a2, b2, c2)

    def _reduce_product(self, modulus: int, k: int, a: int, b: int, c: int) -> Form:
        """Reduce (modulus·a, b + 2·k·a) as NUCOMP does, on numbers of half its length.

        That form's value at (x, t) is (a·r² + b·r·t + c·t²) / modulus, with r = modulus·x + k·t. Euclid's algorithm
        on (modulus, k) finds a basis in which the three terms are balanced, so the form is nearly reduced.
        """
        length = modulus.bit_length()
        stop = min(length, max(0, (2 * length + c.bit_length() - a.bit_length()) >> 2))
        # Each r carries its t, at most 2^(length - stop) in size, in its low bits: a step is then one operation.
        shift = length - stop + 2
        half = big(1) << (shift - 1)
        limit = half << (stop + 1)
        v0, v1 = modulus << shift, (k << shift) + 1
        while v1 >= limit:
            v0 %= v1
            if v0 < limit:
                break
            v1 %= v0
        r0, r1 = (v0 + half) >> shift, (v1 + half) >> shift
        t0, t1 = v0 - (r0 << shift), v1 - (r1 << shift)
        along_r, along_t = 2 * a * r0 + b * t0, b * r0 + 2 * c * t0
        return self.reduce((along_r * r0 + along_t * t0) // (2 * modulus), (along_r * r1 + along_t * t1) // modulus)

    def product(self, forms: Iterable[Form]) -> Form:
        result = self.identity
        for form in forms:
            result = self.multiply(result, form)
        return result

    def power(self, base: Form, exponent: int) -> Form:
        if exponent < 0:
            base, exponent = self.inverse(base), -exponent
        if base in self._tables:
            return self._power_from_table(self._tables[base], int(exponent))
        return self._power_by_windows(base, int(exponent))

    def powers(self, base: Form, exponents: Sequence[int]) -> Iterator[Form]:
        """Several powers of one base share its squarings."""
        if len(exponents) == 1:
            return iter([self.power(base, exponents[0])])
        table = self._tables.get(base, [base])
        return (self._power_from_table(table, int(exponent)) for exponent in exponents)

    def keep_table(self, base: Form) -> None:
        """Remember the squarings of a base that will be raised to many powers."""
        self._tables.setdefault(base, [base])

    def _power_by_windows(self, base: Form, exponent: int) -> Form:
        """Signed sliding windows, since an inverse costs nothing."""
        length = exponent.bit_length()
        window = 2 if length < 24 else 4 if length < 256 else 6
        odd = [base]
        if window > 2:
            square = self.multiply(base, base)
            while len(odd) < 1 << (window - 2):
                odd.append(self.multiply(odd[-1], square))
        digits = []
        while exponent:
            digits.append(_signed_digit(exponent, window) if exponent & 1 else 0)
            exponent = (exponent - digits[-1]) >> 1
        result = self.identity
        for digit in reversed(digits):
            result = self.multiply(result, result)
            if digit:
                factor = odd[abs(digit) >> 1]
                result = self.multiply(result, factor if digit > 0 else self.inverse(factor))
        return result

    def _power_from_table(self, table: list[Form], exponent: int) -> Form:
        """Yao's method, where table[i] is the base to the power 2^(window·i)."""
        buckets = [self.identity] * ((1 << (_TABLE_WINDOW - 1)) + 1)
        index = 0
        while exponent:
            if index == len(table):
                table.append(self._power_by_windows(table[-1], 1 << _TABLE_WINDOW))
            digit = _signed_digit(exponent, _TABLE_WINDOW)
            if digit:
                factor = table[index] if digit > 0 else self.inverse(table[index])
                buckets[abs(digit)] = self.multiply(buckets[abs(digit)], factor)
            exponent = (exponent - digit) >> _TABLE_WINDOW
            index += 1
        result = running = self.identity
        for bucket in reversed(buckets[1:]):
            running = self.multiply(running, bucket)
            result = self.multiply(result, running)
        return result

    def encode(self, form: Form) -> bytes:
        a, b, _ = form
        r, t = partial_euclid(a, abs(b), a)
        g = gcd(a, t)
        length = g.bit_length()
        packed = a // g
        for field, bits in (
            (abs(t) // g, self._t_bits + 1 - length),
            (abs(b) // (a // g), length),
            (g, length),
            (int(b < 0), 1),
            (int(t < 0 < r), 1),
            (length, self._t_bits.bit_length()),
        ):
            packed = packed << bits | field
        return fixed(packed, self.size)

    def read(self, reader: Reader) -> Form:
        malformed = "a form is not a reduced form of the group in its one encoding"
        data = reader.take(self.size)
        rest, length = divmod(big(int.from_bytes(data, "big")), 1 << self._t_bits.bit_length())
        require(1 <= length <= self._t_bits, malformed)
        rest, s_negative = divmod(rest, 2)
        rest, b_negative = divmod(rest, 2)
        rest, g = divmod(rest, 1 << length)
        rest, j = divmod(rest, 1 << length)
        a_part, t_part = divmod(rest, 1 << (self._t_bits + 1 - length))
        require(g.bit_length() == length and a_part > 0 and t_part > 0, malformed)
        a, t = g * a_part, g * t_part
        s, excess = isqrt_rem(t * t * self.discriminant % a)
        require(excess == 0 and s % g == 0 and gcd(a_part, t_part) == 1, malformed)
        b = j * a_part
        if a_part > 1:
            b += (-s if s_negative else s) // g * invert(t_part, a_part) % a_part
        if b_negative:
            b = -b
        c, excess = divmod(b * b - self.discriminant, 4 * a)
        require(excess == 0 and -a < b <= a <= c and (b >= 0 or a != c), malformed)
        require(self.encode((a, b, c)) == data, malformed)
        require(gcd(gcd(a, b), c) == 1, "a form is not primitive")
        require(all(jacobi(a if a % q else c, q) == 1 for q in self._primes), "a form is not a square")
        return a, b, c


def _signed_digit(x: int, window: int) -> int:
    """The residue of x modulo 2^window that is nearest to 0."""
    digit = x & ((1 << window) - 1)
    return digit - (1 << window) if digit > 1 << (window - 1) else digit
