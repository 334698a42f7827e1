"""The `election` entry, and whether it is possible (section 7)."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from . import cl_hsm, paillier
from .ballot import ballot_size
from .entries import Entry
from .errors import Unsupported, require
from .layout import Contest, Layout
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
class Election:
    id: bytes
    revote: bool
    electorate: list[dict[str, int]]
    layout: Layout
    scheme: Scheme


def read_election(entry: Entry) -> Election:
    choice = _choose_scheme(entry["scheme"], entry["security"])
    _check_names([entry["title"]], "the title")
    contests = _read_contests(entry["contests"])
    styles = _read_styles(entry["styles"], len(contests))
    electorate = entry["electorate"]
    _check_electorate(electorate, len(styles))
    layout = Layout(contests, styles, [item["weight"] for item in electorate], choice.widest_message)
    scheme = choice.for_message_size(layout.message_size)
    require(all(ballot_size(scheme, style) <= 16 << 20 for style in layout.styles), "a ballot would pass 16 MiB")
    return Election(entry.hash, entry["revote"], electorate, layout, scheme)


def _choose_scheme(spelling: str, level: int) -> SchemeChoice:
    name, *settings = spelling.split(",")
    if name in _OTHER_SCHEMES:
        raise Unsupported(f"this verifier knows cl-hsm and paillier, but not {name}")
    require(name in _SCHEMES, "there is no such scheme")
    require(level in _LEVELS, "there is no such security level")
    options = [setting.partition("=") for setting in settings]
    require(all(x[0] < y[0] for x, y in pairwise(options)), "the scheme's options are not in alphabetical order")
    return _SCHEMES[name](level, {option: value for option, _, value in options})


def _check_names(names: Sequence[str], what: str) -> None:
    require(all(1 <= len(name.encode()) <= 1000 for name in names), f"{what} must have 1 to 1,000 bytes")
    require(len(set(names)) == len(names), f"{what} is used twice")


def _read_contests(items: list[dict[str, Any]]) -> list[Contest]:
    require(1 <= len(items) <= 1000, "there must be 1 to 1,000 contests")
    require(sum(len(item["options"]) for item in items) <= 5000, "there are more than 5,000 options")
    _check_names([item["name"] for item in items], "a contest's name")
    contests = []
    for item in items:
        _check_names(item["options"], "an option's name")
        c = Contest(len(item["options"]), item["min"], item["max"], item["mark"], item["blank"])
        require(1 <= item["seats"] <= c.options, "a contest needs at least one seat, and an option for each")
        require(1 <= c.mark <= 10**6 and 1 <= c.maximum <= 1 << 30, "a contest's mark or max is out of range")
        require(c.minimum <= min(c.maximum, c.options * c.mark), "no vote can reach a contest's min")
        contests.append(c)
    return contests


def _read_styles(items: list[dict[str, Any]], contests: int) -> list[list[int]]:
    if not items:
        return [list(range(contests))]
    require(len(items) <= 2000, "there are more than 2,000 styles")
    _check_names([item["name"] for item in items], "a style's name")
    styles = [item["contests"] for item in items]
    for style in styles:
        require(bool(style) and all(x < y for x, y in pairwise(style)), "a style must list contests in rising order")
        require(style[-1] < contests, "a style lists a contest that does not exist")
    require(len({index for style in styles for index in style}) == contests, "a contest is in no style")
    return styles


def _check_electorate(electorate: list[dict[str, int]], styles: int) -> None:
    require(len(electorate) == styles, "the electorate must have an item for each style")
    for item in electorate:
        possible = item["weight"] >= item["voters"] if item["voters"] else item["weight"] == 0
        require(possible, "a style's voters cannot have its weight")
    require(1 <= sum(item["voters"] for item in electorate) <= 10**8, "there must be 1 to 10^8 voters")
    require(sum(item["weight"] for item in electorate) <= HEAVIEST, "the voters weigh more than 10^12")
