"""Grades deals by how often a model player, who takes any pair on offer, wins them."""

from random import Random
from typing import Literal, get_args

from solitaire_engine.deals import numbered_deck
from solitaire_engine.moves import REDEAL
from solitaire_engine.position import Position, opening
from solitaire_engine.rules import after, pile_move, removals
from solitaire_engine.screening import is_winnable
from solitaire_engine.variants import Variant

Grade = Literal["easy", "medium", "hard"]
GRADES: tuple[Grade, ...] = get_args(Grade)
Bands = dict[Grade, tuple[float, float]]

# The gaps between bands keep a deal in its order however the model player's luck falls.
_WITH_A_PILE: Bands = {"easy": (0.9, 1), "medium": (0.3, 0.6), "hard": (0, 0.05)}
_OPEN: Bands = {"easy": (0.1, 1), "medium": (0.02, 0.06), "hard": (0, 0)}


def model_player_wins(position: Position, luck: Random) -> bool:
    """Plays one game, taking a random removal whenever there is one and dealing otherwise."""
    redealt_with = None
    while not position.won:
        if moves := removals(position):
            position = after(position, luck.choice(moves))
            continue
        move = pile_move(position)
        if move is None:
            return False
        if move == REDEAL:
            if redealt_with == position.remaining:
                return False
            redealt_with = position.remaining
        position = after(position, move)
    return True


def win_rate(variant: Variant, number: int, games: int, luck: Random) -> float:
    start = opening(variant, numbered_deck(number))
    return sum(model_player_wins(start, luck) for _ in range(games)) / games


def grade(variant: Variant, number: int, wanted: frozenset[Grade]) -> Grade | None:
    """The grade of a winnable deal, if it falls in a wanted band. The answer repeats."""
    if not is_winnable(variant, number):
        return None
    bands, games = (_WITH_A_PILE, 40) if variant.pile else (_OPEN, 200)
    luck = Random(number)
    # Most open deals are hard, and a short trial without a win is enough to pass them over.
    if "hard" not in wanted and not win_rate(variant, number, 16, luck):
        return None
    rate = win_rate(variant, number, games, luck)
    return next(
        (g for g, (low, high) in bands.items() if g in wanted and low <= rate <= high), None
    )
