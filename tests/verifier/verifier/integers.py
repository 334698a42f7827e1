"""gmpy2 under the type int, whose arithmetic its integers share."""

from collections.abc import Callable, Sequence
from math import prod

import gmpy2

big: Callable[[int], int] = gmpy2.mpz
gcd: Callable[[int, int], int] = gmpy2.gcd
gcdext: Callable[[int, int], tuple[int, int, int]] = gmpy2.gcdext
invert: Callable[[int, int], int] = gmpy2.invert
isqrt_rem: Callable[[int], tuple[int, int]] = gmpy2.isqrt_rem
jacobi: Callable[[int, int], int] = gmpy2.jacobi
powmod: Callable[[int, int, int], int] = gmpy2.powmod
primorial: Callable[[int], int] = gmpy2.primorial
is_power: Callable[[int], bool] = gmpy2.is_power
is_prime: Callable[[int], bool] = gmpy2.is_strong_bpsw_prp


def ceil_div(x: int, y: int) -> int:
    return -(-x // y)


def chinese_remainder(residues: Sequence[int], moduli: Sequence[int]) -> int:
    whole = prod(moduli)
    return sum(r * (whole // m) * invert(whole // m, m) for r, m in zip(residues, moduli, strict=True)) % whole
