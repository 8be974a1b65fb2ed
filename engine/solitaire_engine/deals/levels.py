"""Grades deals by how often a model player, who takes any pair on offer, wins them."""

from random import Random
from typing import Literal, get_args

from solitaire_engine.deals.numbers import numbered_deck
from solitaire_engine.deals.strategies import model_game
from solitaire_engine.deals.winnable import is_winnable
from solitaire_engine.rules.moves import Move
from solitaire_engine.rules.position import Position, opening
from solitaire_engine.rules.rule_set import Rules
from solitaire_engine.rules.variants import Variant

Grade = Literal["easy", "medium", "hard"]
GRADES: tuple[Grade, ...] = get_args(Grade)


def model_player_line(position: Position, rng: Random) -> list[Move]:
    return model_game(position, rng).moves


def win_rate(rules: Rules, number: int, games: int, rng: Random) -> float:
    start = opening(rules, numbered_deck(number, rules))
    return sum(model_game(start, rng).won for _ in range(games)) / games


def grade(variant: Variant, number: int, wanted: frozenset[Grade]) -> Grade | None:
    """The grade of a winnable deal, or None if it is not a `wanted` one. It is deterministic."""
    rules, rng = variant.rules, Random(number)
    # A deal with no win in a short trial can only be Hard, so most deals skip the full trial.
    if not win_rate(rules, number, 16, rng):
        wanted &= {"hard"}
        if not (wanted and is_winnable(rules, number)):
            return None
    rate = win_rate(rules, number, variant.levels.games, rng)
    bands = {level: getattr(variant.levels, level) for level in GRADES if level in wanted}
    return next((level for level, (low, high) in bands.items() if low <= rate <= high), None)
