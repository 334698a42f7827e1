"""The `election` entry, and whether it is possible (section 7)."""

from dataclasses import dataclass

from .ballot import ballot_size
from .catalogue import choose_scheme
from .definition import Definition, read_definition
from .entries import Entry
from .errors import require
from .layout import Layout
from .scheme import Scheme

HEAVIEST = 10**12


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
    choice = choose_scheme(entry["scheme"], entry["security"])
    definition = read_definition(entry)
    electorate, reserve = entry["electorate"], Reserve(**entry.fields.get("reserve", {}))
    _check_electorate(electorate, len(definition.styles), reserve)
    weights = [item["weight"] for item in electorate]
    layout = Layout(definition.contests, definition.styles, weights, choice.widest_message, reserve.weight)
    scheme = choice.for_message_size(layout.message_size)
    require(all(ballot_size(scheme, style) <= 16 << 20 for style in layout.styles), "a ballot would pass 16 MiB")
    return Election(entry.hash, entry["version"], definition, electorate, reserve, layout, scheme)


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
