"""Sensible model players that the grading never met, to check the levels with.

They use only the library's public view of a game, and share no code with the grader's habits.
"""

from collections.abc import Callable, Iterable
from random import Random
from statistics import mean

from solitaire_engine import Position, TableCard, View, cards_of, play_out

Preference = Callable[[View, list[TableCard]], tuple[float, ...]]

SLIPS = 0.05


def _of_the_pyramid(taken: list[TableCard]) -> int:
    return sum(each.slot.area == "pyramid" for each in taken)


def _freed(view: View, taken: list[TableCard]) -> list[TableCard]:
    gone = {each.card for each in taken}
    return [each for each in view.table if each.covered_by and gone.issuperset(each.covered_by)]


def opener(view: View, taken: list[TableCard]) -> tuple[float, ...]:
    """Clears the pyramid first, and frees as many cards as it can."""
    return _of_the_pyramid(taken), len(_freed(view, taken))


def digger(view: View, taken: list[TableCard]) -> tuple[float, ...]:
    """Loosens as many cards as it can, above all the pyramid's."""
    touched = sum(each.card in other.covered_by for each in taken for other in view.table)
    return len(taken), touched + 3 * _of_the_pyramid(_freed(view, taken))


def climber(_view: View, taken: list[TableCard]) -> tuple[float, ...]:
    """Clears the pyramid first, from its highest free row."""
    rows = [each.slot.row for each in taken if each.slot.area == "pyramid"]
    return len(rows), -min(rows, default=0), len(taken)


STRANGERS: tuple[Preference, ...] = (opener, digger, climber)


def win_rate(starts: Iterable[Position], prefers: Preference, luck: Random) -> float:
    """It takes any pair before it deals, a lone card first, and now and then picks blindly."""

    def strategy(view: View) -> str:
        removals = [move for move in view.legal_moves if cards_of(move)]
        if not removals:
            return view.legal_moves[0]
        if luck.random() < SLIPS:
            return luck.choice(removals)

        def score(move: str) -> tuple[float, ...]:
            taken = [each for each in view.table if each.card in cards_of(move)]
            return -len(cards_of(move)), *prefers(view, taken), luck.random()

        return max(removals, key=score)

    return mean(play_out(start, strategy).won for start in starts)
