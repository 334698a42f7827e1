"""The `election` entry, and whether it is possible (section 7)."""

from dataclasses import dataclass
from itertools import pairwise

from . import cl_hsm, paillier
from .ballot import ballot_size
from .definition import Definition, read_definition
from .entries import Entry
from .errors import Unsupported, require
from .layout import Layout
from .scheme import Scheme, SchemeChoice

HEAVIEST = 10**12

_LEVELS = (112, 128, 192, 256)
_SCHEMES = {"cl-hsm": cl_hsm.choose, "paillier": paillier.choose}
# A record with one of these names gets no verdict, while any other name fails check 4.
_OTHER_SCHEMES = {
    *("cl-hsm-compact", "cl-hsm-2k", "cl-hsm-2k-compact", "cl-basic", "cl-variant", "cl-basic-plus", "cl-variant-plus"),
    *("paillier-1", "paillier-3", "bcp", "camenisch-shoup"),
    *("elgamal", "elgamal-generalized", "elgamal-linear", "elgamal-linear-generalized"),
    *("ou", "ou-unbalanced", "ou-multiprime", "cnp", "cnp-unbalanced", "cnp-multiprime"),
}


@dataclass(frozen=True)
class Reserve:
    codes: int = 0
    weight: int = 0


@dataclass(frozen=True)
class Election:
    id: bytes
    version: int
    definition: Definition
    electorate: list[dict[str, int]]
    reserve: Reserve
    layout: Layout
    scheme: Scheme


def read_election(entry: Entry) -> Election:
    choice = _choose_scheme(entry["scheme"], entry["security"])
    definition = read_definition(entry)
    electorate, reserve = entry["electorate"], Reserve(**entry.fields.get("reserve", {}))
    _check_electorate(electorate, len(definition.styles), reserve)
    weights = [item["weight"] for item in electorate]
    layout = Layout(definition.contests, definition.styles, weights, choice.widest_message, reserve.weight)
    scheme = choice.for_message_size(layout.message_size)
    require(all(ballot_size(scheme, style) <= 16 << 20 for style in layout.styles), "a ballot would pass 16 MiB")
    return Election(entry.hash, entry["version"], definition, electorate, reserve, layout, scheme)


def _choose_scheme(spelling: str, level: int) -> SchemeChoice:
    name, *settings = spelling.split(",")
    if name in _OTHER_SCHEMES:
        raise Unsupported(f"this verifier knows cl-hsm and paillier, but not {name}")
    require(name in _SCHEMES, "there is no such scheme")
    require(level in _LEVELS, "there is no such security level")
    options = [setting.partition("=") for setting in settings]
    require(all(x[0] < y[0] for x, y in pairwise(options)), "the scheme's options are not in alphabetical order")
    return _SCHEMES[name](level, {option: value for option, _, value in options})


def _check_electorate(electorate: list[dict[str, int]], styles: int, reserve: Reserve) -> None:
    require(len(electorate) == styles, "the electorate must have an item for each style")
    for item in electorate:
        possible = item["weight"] >= item["voters"] if item["voters"] else item["weight"] == 0
        require(possible, "a style's voters cannot have its weight")
    require(reserve.codes <= 10_000, "the reserve has more than 10,000 codes")
    require(reserve.codes > 0 or reserve.weight == 0, "the reserve has weight but no code")
    voters, weight = (sum(item[field] for item in electorate) for field in ("voters", "weight"))
    require(1 <= voters <= 10**8 - reserve.codes, "there must be 1 to 10^8 voters")
    require(weight + reserve.weight <= HEAVIEST, "the voters weigh more than 10^12")
