"""Grades deals by how often a model player, who takes any pair on offer, wins them."""

from random import Random
from typing import Literal, get_args

from solitaire_engine.deals import numbered_deck
from solitaire_engine.moves import REDEAL, Move
from solitaire_engine.playing import after, pile_move, removals, retrace
from solitaire_engine.position import Position, opening
from solitaire_engine.rules import Rules
from solitaire_engine.screening import is_winnable

Grade = Literal["easy", "medium", "hard"]
GRADES: tuple[Grade, ...] = get_args(Grade)
Bands = dict[Grade, tuple[float, float]]

# The gaps between bands keep a deal in its order however the model player's luck falls.
_WITH_A_PILE: Bands = {"easy": (0.9, 1), "medium": (0.3, 0.6), "hard": (0, 0.05)}
_OPEN: Bands = {"easy": (0.1, 1), "medium": (0.02, 0.06), "hard": (0, 0)}


def model_player_line(position: Position, luck: Random) -> list[Move]:
    """One game: a random removal whenever there is one, until a whole pass brings none."""
    line = []
    redealt_with = None
    while not position.won:
        moves = removals(position)
        move = luck.choice(moves) if moves else pile_move(position)
        if move is None or (move == REDEAL and redealt_with == position.remaining):
            break
        if move == REDEAL:
            redealt_with = position.remaining
        line.append(move)
        position = after(position, move)
    return line


def win_rate(rules: Rules, number: int, games: int, luck: Random) -> float:
    start = opening(rules, numbered_deck(number))
    return sum(retrace(start, model_player_line(start, luck))[-1].won for _ in range(games)) / games


def grade(rules: Rules, number: int, wanted: frozenset[Grade]) -> Grade | None:
    """The grade of a winnable deal, if it falls in a wanted band. The answer repeats."""
    if not is_winnable(rules, number):
        return None
    bands, games = (_WITH_A_PILE, 40) if rules.has_pile else (_OPEN, 200)
    luck = Random(number)
    # A deal with no win in a short trial is Hard or nothing. That spares most open deals the rest.
    if not win_rate(rules, number, 16, luck):
        wanted &= {"hard"}
    if not wanted:
        return None
    rate = win_rate(rules, number, games, luck)
    return next(
        (g for g, (low, high) in bands.items() if g in wanted and low <= rate <= high), None
    )
