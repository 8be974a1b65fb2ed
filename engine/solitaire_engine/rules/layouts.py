"""Where the cards are dealt, and which lie on which."""

from functools import cache
from typing import Literal, NamedTuple

from solitaire_engine.rules.bits import mask_of, places

PYRAMID_ROWS = 7
PYRAMID_SIZE = 28
PYRAMID_CARDS = (1 << PYRAMID_SIZE) - 1
WHOLE_DECK = (1 << 52) - 1


class Slot(NamedTuple):
    """Where a card is dealt. Slot `i` holds the card at place `i` of the deck."""

    area: Literal["pyramid", "column"]
    row: int
    column: int
    covered_by: tuple[int, ...]


class Layout:
    """The face-up table. The cards that have no slot are the pile."""

    def __init__(self, slots: tuple[Slot, ...]) -> None:
        self.slots = slots
        self.table = (1 << len(slots)) - 1
        self.pile = WHOLE_DECK ^ self.table
        # For each place: the cards directly on it, all that must go first, and those it rests on.
        self.covers = [mask_of(slot.covered_by) for slot in slots] + [0] * (52 - len(slots))
        self.blockers = list(self.covers)
        self.beneath: list[list[int]] = [[] for _ in range(52)]
        for place in reversed(range(52)):
            for cover in places(self.covers[place]):
                self.blockers[place] |= self.blockers[cover]
                self.beneath[cover].insert(0, place)


@cache
def layout_with(columns: int) -> Layout:
    """The pyramid, and the other 24 cards in this many columns; with none, they are the pile."""
    return Layout((*_pyramid(), *_columns(columns)))


def _pyramid() -> list[Slot]:
    slots: list[Slot] = []
    for row in range(PYRAMID_ROWS):
        for column in range(row + 1):
            left = len(slots) + row + 1
            covers = (left, left + 1) if row < PYRAMID_ROWS - 1 else ()
            slots.append(Slot("pyramid", row, column, covers))
    return slots


def _columns(count: int) -> list[Slot]:
    return [
        Slot("column", *divmod(place - PYRAMID_SIZE, count), (over,) if over < 52 else ())
        for place in range(PYRAMID_SIZE, 52 if count else 0)
        for over in [place + count]
    ]
