"""Every scheme's name: those that this verifier checks, and those that it lacks."""

from collections.abc import Callable
from functools import partial

from . import cl_2k, cl_conductors, cl_hsm, paillier
from .errors import Unsupported, require
from .options import Offer, Options, read_options
from .scheme import SchemeChoice

_LEVELS = (112, 128, 192, 256)

KNOWN: dict[str, tuple[Offer, Callable[[int, Options], SchemeChoice]]] = {
    "cl-hsm": (cl_hsm.OFFER, partial(cl_hsm.choose, compact=False)),
    "cl-hsm-compact": (cl_hsm.OFFER, partial(cl_hsm.choose, compact=True)),
    "cl-hsm-2k": ({}, partial(cl_2k.choose, compact=False)),
    "cl-hsm-2k-compact": ({}, partial(cl_2k.choose, compact=True)),
    "cl-basic": (cl_conductors.BASIC_OFFER, partial(cl_conductors.choose, compact=False, plus=False)),
    "cl-variant": (cl_conductors.OFFER, partial(cl_conductors.choose, compact=True, plus=False)),
    "cl-basic-plus": (cl_conductors.OFFER, partial(cl_conductors.choose, compact=False, plus=True)),
    "cl-variant-plus": (cl_conductors.OFFER, partial(cl_conductors.choose, compact=True, plus=True)),
    "paillier": ({}, partial(paillier.choose, paillier.Paillier)),
    "paillier-1": (paillier.OFFER_1, partial(paillier.choose, paillier.Paillier1)),
    "paillier-3": (paillier.OFFER_3, partial(paillier.choose, paillier.Paillier3)),
}

# A record with one of these names gets no verdict whatever its options, while a name in neither list fails check 4.
LACKING = (
    *("bcp", "camenisch-shoup"),
    *("elgamal", "elgamal-generalized", "elgamal-linear", "elgamal-linear-generalized"),
    *("ou", "ou-unbalanced", "ou-multiprime", "cnp", "cnp-unbalanced", "cnp-multiprime"),
)


def choose_scheme(spelling: str, level: int) -> SchemeChoice:
    name, *settings = spelling.split(",")
    if name in LACKING:
        raise Unsupported(
            f"no verdict: this verifier lacks the scheme {spelling[:200]}. "
            f"It lacks {', '.join(LACKING)}, with all their options"
        )
    require(name in KNOWN, "there is no such scheme")
    require(level in _LEVELS, "there is no such security level")
    offer, choose = KNOWN[name]
    return choose(level, read_options(settings, offer))
