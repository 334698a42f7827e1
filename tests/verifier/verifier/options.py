"""A scheme's options, as the `election` entry spells them (section 2)."""

from collections.abc import Collection, Mapping
from itertools import pairwise

from .errors import require

Options = Mapping[str, str]
# For each option, the values that an election may spell: neither the default, nor one that is for comparison only.
Offer = Mapping[str, Collection[str]]


def numbers(least: int, most: int, *, default: int | None = None) -> set[str]:
    return {str(x) for x in range(least, most + 1) if x != default}


def read_options(settings: list[str], offer: Offer) -> Options:
    pairs = [setting.partition("=")[::2] for setting in settings]
    require(all(x[0] < y[0] for x, y in pairwise(pairs)), "the scheme's options are not in alphabetical order")
    for name, value in pairs:
        require(name in offer, "the scheme has no such option for elections")
        require(value in offer[name], "an option's value does not exist, is its default, or is for comparison only")
    return dict(pairs)
