"""The schemes `cl-basic`, `cl-variant` and their `-plus` forms: "Several primes" in specification-cl.md."""

from dataclasses import dataclass
from itertools import count

from .cl_key import Parameters
from .cl_scheme import FUNDAMENTAL_BITS, WIDEST_MESSAGE, ClScheme, Derivation, Sizes
from .errors import require
from .integers import ceil_div, gcd
from .options import Offer, Options, numbers
from .orders import Orders, Unit
from .scheme import SchemeChoice

OFFER: Offer = {"crt": numbers(1, 3), "exponents": {"short"}, "power": numbers(1, 32), "primes": numbers(2, 9)}
BASIC_OFFER: Offer = {**OFFER, "tight": {"yes"}}


@dataclass(frozen=True)
class Settings:
    level: int
    primes: int
    power: int | None
    crt: int
    floor: int
    short: bool
    compact: bool
    plus: bool

    def widest_message(self) -> int:
        if self.plus and self.power is None:
            return WIDEST_MESSAGE
        least, factors = FUNDAMENTAL_BITS[self.level], self.primes * (self.power or 1)
        v = (least - 64) // self.primes if self.plus else (least - 3) // (2 * factors)
        return max(self.floor * factors, min(WIDEST_MESSAGE, (v - 1) * factors))

    def sizes(self, bits: int) -> Sizes:
        def prime_bits(k: int) -> int:
            return max(self.floor, ceil_div(bits, self.primes * k)) + 1

        least = FUNDAMENTAL_BITS[self.level]
        k = self.power or next(k for k in count(1) if not self.plus or self.primes * prime_bits(k) + 64 <= least)
        mu = prime_bits(k)
        m_bits = mu * self.primes * k
        eta = max(least, self.primes * mu + 64, 0 if self.plus else 2 * m_bits + 3)
        return Sizes(self.primes, mu, k, eta, eta + 2 * m_bits)


def choose(level: int, options: Options, *, compact: bool, plus: bool) -> SchemeChoice:
    primes, crt = int(options.get("primes", 1)), int(options.get("crt", 0))
    require(crt == 0 or primes > 1, "the option crt needs two primes or more")
    power = int(options["power"]) if "power" in options else None
    floor = max(16, 13 + primes) if "tight" in options else 128
    settings = Settings(level, primes, power, crt, floor, "exponents" in options, compact, plus)
    return SchemeChoice(settings.widest_message(), lambda bits: ClConductors(settings, bits))


class ClConductors(ClScheme):
    def __init__(self, settings: Settings, bits: int) -> None:
        self._crt, sizes = settings.crt, settings.sizes(bits)
        m_bits = sizes.mu * sizes.primes * sizes.k
        exponent_bits = (sizes.eta + 1) // 2 + sizes.eta.bit_length() - 3 + m_bits + max(m_bits, 40)
        super().__init__(
            sizes,
            1 << (2 * settings.level if settings.short else exponent_bits),
            compact=settings.compact,
            rounds=ceil_div(128, min(128, sizes.mu - 1)),
            values=sizes.primes if settings.crt == 3 else 1,
        )

    def _derive(self, derivation: Derivation) -> Parameters:
        orders = derivation.odd_orders()
        group = orders.maximal if self.compact else orders.group
        h = group.power(derivation.prime_form(group), 2 if self.compact else 2 * orders.order)
        if not self.compact:
            start = derivation.transcript.draw_below("easy part", orders.order)
            e = next(e for e in count(start) if gcd(e, orders.order) == 1)
            h = group.multiply(h, orders.easy_power(orders.f, e))
        return Parameters(orders, group, h, self._message_bases(orders))

    def _message_bases(self, orders: Orders) -> list[Unit]:
        if self._crt == 3:
            return orders.f_parts
        return [orders.product(orders.f_parts) if self._crt == 2 else orders.f]
