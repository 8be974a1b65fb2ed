"""Finding deals that can be won."""

from collections.abc import Iterable
from datetime import date
from functools import lru_cache
from itertools import count
from math import inf

from solitaire_engine.deals.numbers import numbered_deck
from solitaire_engine.rules.moves import Move
from solitaire_engine.rules.position import opening
from solitaire_engine.rules.rule_set import Rules
from solitaire_engine.solver import Solver, solve

_QUICK_BUDGET = 1000


def is_winnable(rules: Rules, number: int) -> bool:
    """Decided with no budget, so that no deal is passed over as unknown."""
    start = opening(rules, numbered_deck(number, rules))
    return Solver(start, budget=inf).winnable(start)


def any_winnable(rules: Rules, numbers: Iterable[int]) -> int:
    """A player is waiting, so a deal that is slow to decide is passed over."""
    return next(
        number
        for number in numbers
        if solve(opening(rules, numbered_deck(number, rules)), _QUICK_BUDGET).verdict == "winnable"
    )


def winning_lines(deals: Iterable[tuple[Rules, int]]) -> list[list[Move] | None]:
    """A win for each deal. They are known to have one, so the search has no budget."""
    return [_winning_line(rules, number) for rules, number in deals]


@lru_cache(maxsize=4096)  # Most players are dealt the same few graded deals on one day.
def _winning_line(rules: Rules, number: int) -> list[Move] | None:
    return solve(opening(rules, numbered_deck(number, rules)), inf).moves


@lru_cache
def daily_deal(rules: Rules, day: date) -> int:
    """The first winnable number from YYYYMMDD000 upward."""
    numbers = count((day.year * 10_000 + day.month * 100 + day.day) * 1000)
    return next(number for number in numbers if is_winnable(rules, number))
