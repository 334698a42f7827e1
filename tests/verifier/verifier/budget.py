"""Which projects a budget funds (specification-methods.md)."""

from collections.abc import Sequence

_MOST_CONTESTED = 12
_MOST_AMOUNTS = 256


def _choices(group: list[int], costs: Sequence[int], amount: int) -> list[tuple[list[int], int]] | None:
    """Each choice with what it leaves of the amount, or None if the search would pass its bound."""
    fitting = [i for i in group if costs[i] <= amount]
    if (together := sum(costs[i] for i in fitting)) <= amount:
        return [(fitting, amount - together)]
    if len(fitting) > _MOST_CONTESTED:
        return None
    subsets: list[tuple[list[int], int]] = [([], amount)]
    for i in fitting:
        subsets += [([*taken, i], left - costs[i]) for taken, left in subsets if costs[i] <= left]
    return [(taken, left) for taken, left in subsets if all(costs[i] > left or i in taken for i in fitting)]


def fund(totals: Sequence[int], costs: Sequence[int], budget: int) -> tuple[set[int], set[int]]:
    """The elected projects, and the tied ones."""
    elected: set[int] = set()
    tied: set[int] = set()
    amounts = {budget}
    for level in sorted(set(totals) - {0}, reverse=True):
        group = [i for i, total in enumerate(totals) if total == level]
        always, sometimes, remainders = set(group), set[int](), set[int]()
        for amount in amounts:
            choices = _choices(group, costs, amount) if len(amounts) <= _MOST_AMOUNTS else None
            if choices is None:
                largest = max(amounts)
                return elected, tied | {
                    i for i, total in enumerate(totals) if 0 < total <= level and costs[i] <= largest
                }
            for taken, left in choices:
                always.intersection_update(taken)
                sometimes.update(taken)
                remainders.add(left)
        elected |= always
        tied |= sometimes - always
        amounts = remainders
    return elected, tied
