"""Grades deals by how often a model player, who takes any pair on offer, wins them."""

from random import Random
from typing import Literal, get_args

from solitaire_engine.deals.numbers import numbered_deck
from solitaire_engine.deals.winnable import is_winnable
from solitaire_engine.rules.moves import REDEAL, Move
from solitaire_engine.rules.playing import after, pile_move, removals
from solitaire_engine.rules.position import Position, opening
from solitaire_engine.rules.rule_set import Rules
from solitaire_engine.rules.variants import Variant

Grade = Literal["easy", "medium", "hard"]
GRADES: tuple[Grade, ...] = get_args(Grade)


def model_player_line(position: Position, rng: Random) -> list[Move]:
    return _model_game(position, rng)[0]


def _model_game(position: Position, rng: Random) -> tuple[list[Move], Position]:
    """One game: a random removal whenever there is one, until a whole pass brings none."""
    line = []
    redealt_with = None
    while not position.won:
        moves = removals(position)
        move = rng.choice(moves) if moves else pile_move(position)
        if move is None or (move == REDEAL and redealt_with == position.remaining):
            break
        if move == REDEAL:
            redealt_with = position.remaining
        line.append(move)
        position = after(position, move)
    return line, position


def win_rate(rules: Rules, number: int, games: int, rng: Random) -> float:
    start = opening(rules, numbered_deck(number, rules))
    return sum(_model_game(start, rng)[1].won for _ in range(games)) / games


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
