"""The schemes `cl-hsm` and `cl-hsm-compact` of specification-cl.md."""

from itertools import count

from .cl_key import Parameters
from .cl_scheme import FUNDAMENTAL_BITS, WIDEST_MESSAGE, ClScheme, Derivation, Sizes
from .integers import ceil_div
from .options import Offer, Options, numbers
from .scheme import SchemeChoice

OFFER: Offer = {"exponents": {"short"}, "power": numbers(1, 32)}


def choose(level: int, options: Options, *, compact: bool) -> SchemeChoice:
    power = int(options["power"]) if "power" in options else None
    widest = WIDEST_MESSAGE if power is None else min(WIDEST_MESSAGE, (FUNDAMENTAL_BITS[level] - 65) * power)
    return SchemeChoice(widest, lambda bits: ClHsm(level, bits, power, short="exponents" in options, compact=compact))


class ClHsm(ClScheme):
    def __init__(self, level: int, bits: int, power: int | None, *, short: bool, compact: bool) -> None:
        def prime_bits(k: int) -> int:
            return max(128, ceil_div(bits, k)) + 1

        k = power or next(k for k in count(1) if prime_bits(k) + 64 <= FUNDAMENTAL_BITS[level])
        mu = prime_bits(k)
        eta = max(FUNDAMENTAL_BITS[level], mu + 64)
        sizes = Sizes(1, mu, k, eta, eta + 2 * mu * k)
        self.joint_bound = sizes.hsm_bound()
        super().__init__(sizes, 1 << (2 * level) if short else self.joint_bound, compact=compact)

    def _derive(self, derivation: Derivation) -> Parameters:
        return derivation.hsm_parameters(derivation.odd_orders(), compact=self.compact)
