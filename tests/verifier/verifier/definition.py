"""What an `election` or `revision` entry defines, and whether that is possible (section 7, and format 2)."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import Any

from .entries import Entry
from .errors import require

_MOST_OPTIONS = {"schulze": 30, "borda": 30, "irv": 8, "star": 30}


@dataclass(frozen=True)
class Motion:
    in_favour: int
    against: int
    share: Fraction
    inclusive: bool


@dataclass(frozen=True)
class Quorum:
    share: Fraction
    of: str


@dataclass(frozen=True)
class Contest:
    name: str
    options: Sequence[str]
    minimum: int = 0
    maximum: int = 1
    mark: int = 1
    blank: bool = False
    seats: int = 1
    method: str = "points"
    motion: Motion | None = None
    budget: int = 0
    costs: Sequence[int] = ()


@dataclass(frozen=True)
class Definition:
    revote: bool
    contests: list[Contest]
    listed_styles: list[list[int]]
    quorum: Quorum | None

    @property
    def styles(self) -> list[list[int]]:
        return self.listed_styles or [list(range(len(self.contests)))]

    @property
    def structure(self) -> object:
        """All that a revision must keep."""
        contests = [(len(c.options), c.minimum, c.maximum, c.mark, c.blank, c.method) for c in self.contests]
        return self.revote, contests, self.listed_styles


def read_definition(entry: Entry) -> Definition:
    check_names([entry["title"]], "the title")
    _check_descriptions(entry.fields.get("description", ""), entry.fields.get("contact", ""))
    contests = _read_contests(entry["contests"])
    styles = _read_styles(entry["styles"], len(contests))
    quorum = entry.fields.get("quorum")
    return Definition(entry["revote"], contests, styles, quorum and Quorum(_read_share(quorum["share"]), quorum["of"]))


def check_names(names: Sequence[str], what: str) -> None:
    require(all(1 <= len(name.encode()) <= 1000 for name in names), f"{what} must have 1 to 1,000 bytes")
    require(len(set(names)) == len(names), f"{what} is used twice")


def _check_descriptions(*texts: str) -> None:
    require(all(len(text.encode()) <= 10_000 for text in texts), "a description or the contact passes 10,000 bytes")


def _read_share(share: list[int]) -> Fraction:
    require(1 <= share[0] <= share[1] <= 10**6, "a share is out of range")
    return Fraction(share[0], share[1])


def _read_contests(items: list[dict[str, Any]]) -> list[Contest]:
    require(1 <= len(items) <= 1000, "there must be 1 to 1,000 contests")
    require(sum(len(item["options"]) for item in items) <= 5000, "there are more than 5,000 options")
    check_names([item["name"] for item in items], "a contest's name")
    return [_read_contest(item) for item in items]


def _read_contest(item: dict[str, Any]) -> Contest:
    check_names(item["options"], "an option's name")
    descriptions, motion = item.get("descriptions", []), item.get("motion")
    require(len(descriptions) in (0, len(item["options"])), "a contest must describe all of its options or none")
    _check_descriptions(item.get("description", ""), *descriptions)
    c = Contest(
        name=item["name"],
        options=item["options"],
        minimum=item["min"],
        maximum=item["max"],
        mark=item["mark"],
        blank=item["blank"],
        seats=item["seats"],
        method=item.get("method", "points"),
        motion=motion and Motion(motion["for"], motion["against"], _read_share(motion["share"]), motion["inclusive"]),
        budget=item.get("budget", 0),
        costs=item.get("costs", ()),
    )
    require(1 <= c.seats <= len(c.options), "a contest needs at least one seat, and an option for each")
    require(1 <= c.mark <= 10**6 and 1 <= c.maximum <= 1 << 30, "a contest's mark or max is out of range")
    require(c.minimum <= min(c.maximum, len(c.options) * c.mark), "no vote can reach a contest's min")
    _check_method(c)
    if c.motion is not None:
        _check_motion(c, c.motion)
    return c


def _check_method(c: Contest) -> None:
    if c.method == "budget":
        require(len(c.costs) == len(c.options), "a budget needs a cost for each option")
        require(all(1 <= amount <= 10**12 for amount in (c.budget, *c.costs)), "a budget or cost is out of range")
    else:
        require(not c.budget and not c.costs, f"a contest by {c.method} has no budget and no costs")
    if most := _MOST_OPTIONS.get(c.method):
        require(2 <= len(c.options) <= most, f"a contest by {c.method} must have 2 to {most} options")
        unused = (c.minimum, c.maximum, c.mark, c.blank) == (0, 1, 1, False)
        require(unused, f"a contest by {c.method} must have min 0, max 1, mark 1 and no blank")
    if c.method in ("irv", "star", "budget"):
        require(c.seats == 1, f"a contest by {c.method} has one seat")


def _check_motion(c: Contest, motion: Motion) -> None:
    require((c.method, c.mark, c.maximum, c.seats) == ("points", 1, 1, 1), "a motion must be a choice of one option")
    sides = {motion.in_favour, motion.against}
    require(len(sides) == 2 and max(sides) < len(c.options), "a motion needs one option for and another against")
    require(motion.inclusive or motion.share < 1, "no vote can pass a motion's share")


def _read_styles(items: list[dict[str, Any]], contests: int) -> list[list[int]]:
    if not items:
        return []
    require(len(items) <= 2000, "there are more than 2,000 styles")
    check_names([item["name"] for item in items], "a style's name")
    styles = [item["contests"] for item in items]
    for style in styles:
        require(bool(style) and all(x < y for x, y in pairwise(style)), "a style must list contests in rising order")
        require(style[-1] < contests, "a style lists a contest that does not exist")
    require(len({index for style in styles for index in style}) == contests, "a contest is in no style")
    return styles
