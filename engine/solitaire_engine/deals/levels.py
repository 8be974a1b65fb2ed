"""Grades deals by how often sensible model players win them."""

from random import Random
from typing import Literal, get_args

from solitaire_engine.deals.habits import HABITS, sensible_game
from solitaire_engine.deals.numbers import numbered_deck
from solitaire_engine.deals.winnable import is_winnable
from solitaire_engine.rules.position import opening
from solitaire_engine.rules.rule_set import Rules

Grade = Literal["easy", "medium", "hard"]
GRADES: tuple[Grade, ...] = get_args(Grade)

_GAMES_EACH = 5
_GAMES = _GAMES_EACH * len(HABITS)
# The wins in all those games. The ranges are far apart, so that chance does not mix the levels.
_WINS: dict[Grade, range] = {"easy": range(22, 31), "medium": range(10, 16), "hard": range(2)}


def grade(rules: Rules, number: int, wanted: frozenset[Grade] = frozenset(GRADES)) -> Grade | None:
    """The grade of a winnable deal, or None if it is not a `wanted` one. It is deterministic."""
    start, luck = opening(rules, numbered_deck(number, rules)), Random(number)
    wins = dict.fromkeys(HABITS, 0)
    for played, habit in enumerate(HABITS * _GAMES_EACH, 1):
        wins[habit] += sensible_game(start, habit, luck).won
        won = sum(wins.values())
        wanted = frozenset(level for level in wanted if _on_course(_WINS[level], won, played))
        if not wanted:
            return None
    (level,) = wanted
    # A level must hold for players with other habits too, so it may not hang on any one habit.
    if level == "easy":
        return level if all(wins.values()) else None
    if level == "medium":
        return level if _GAMES_EACH not in wins.values() else None
    return level if is_winnable(rules, number) else None


def _on_course(target: range, won: int, played: int) -> bool:
    """In some games only one deal in 50,000 is Easy. So a deal is dropped as soon as it loses its
    first game or falls two wins behind the pace, though it might yet have caught up."""
    if won >= target.stop or won + _GAMES - played < target.start:
        return False
    return target.start == 0 or (won > 0 and (won + 2) * _GAMES >= target.start * played)
