"""The shapes of table: where the cards are dealt, and which lie on which."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

from solitaire_engine.rules.bits import mask_of, places
from solitaire_engine.rules.cards import ALL_CARDS, Deck
from solitaire_engine.why import RulesError, Why

Area = Literal["pyramid", "column"]


class Slot(NamedTuple):
    """Where a card is dealt. Slot `i` holds the card at place `i` of the deck."""

    area: Area
    row: int
    column: int  # Its place in its row, from 0.
    x: float  # Of its left edge, in card widths from the left of its area.
    y: int  # In rows from the top of its area.
    covered_by: tuple[int, ...]


@dataclass(frozen=True)
class Layout:
    """A table, drawn with a `#` for each card, and the cards that are played on it.

    A card is two characters wide, and rests on any card of the row above that it overlaps. So in

        Layout("small", pyramid='''
              #
             # #
            # # #
        ''')

    the three cards of the last row are free. `pyramid` is the shape that must be cleared, whatever
    it looks like. `columns` are straight columns that help to clear it, and they must hold all the
    other cards. With no columns, the cards that are left over are the pile.

    The deck is dealt row by row, each from left to right. Raises RulesError for a drawing that
    can't be dealt.
    """

    id: str
    pyramid: str
    columns: str = ""
    cards: Deck = ALL_CARDS

    def __post_init__(self) -> None:
        # One table has one value, however its drawing was indented or its cards were ordered.
        object.__setattr__(self, "pyramid", _tidied(self.pyramid))
        object.__setattr__(self, "columns", _tidied(self.columns))
        known = tuple(card for card in ALL_CARDS if card in self.cards)
        if len(known) != len(self.cards):
            raise RulesError(Why("bad_layout", text="cards"))
        object.__setattr__(self, "cards", known)
        spare = len(self.cards) - len(self.slots)
        if not self.pyramid or spare < 0 or (self.columns and spare):
            raise RulesError(Why("layout_does_not_fit", count=len(self.slots)))
        if any(not last.startswith(row) for last, row in pairwise(self.columns.split("\n"))):
            raise RulesError(Why("bad_layout", text="columns"))

    @cached_property
    def slots(self) -> tuple[Slot, ...]:
        pyramid = tuple(_slots("pyramid", self.pyramid, first=0))
        return (*pyramid, *_slots("column", self.columns, first=len(pyramid)))

    def rows(self, area: Area) -> list[list[int]]:
        """The places in each row of an area."""
        found: dict[int, list[int]] = {}
        for place, slot in enumerate(self.slots):
            if slot.area == area:
                found.setdefault(slot.row, []).append(place)
        return list(found.values())

    @cached_property
    def pyramid_size(self) -> int:
        return self.pyramid.count("#")

    @cached_property
    def row_sizes(self) -> list[int]:
        return [len(row) for row in self.rows("pyramid")]

    @property
    def rest_size(self) -> int:
        """How many cards are in the pile or the columns."""
        return len(self.cards) - self.pyramid_size

    # The rest is for the rules and the solver. Each set of places is a bit mask.

    @cached_property
    def whole_deck(self) -> int:
        return (1 << len(self.cards)) - 1

    @cached_property
    def table(self) -> int:
        return (1 << len(self.slots)) - 1

    @cached_property
    def pile(self) -> int:
        return self.whole_deck ^ self.table

    @cached_property
    def covers(self) -> list[int]:
        """For each place, the cards that rest directly on it."""
        on_table = [mask_of(slot.covered_by) for slot in self.slots]
        return on_table + [0] * self.pile.bit_count()

    @cached_property
    def blockers(self) -> list[int]:
        """For each place, all the cards that must go before it is free."""
        found = list(self.covers)
        for place in reversed(range(len(found))):
            for cover in places(self.covers[place]):
                found[place] |= found[cover]
        return found

    @cached_property
    def beneath(self) -> list[list[int]]:
        """For each place, the places that it rests directly on."""
        return [
            [under for under, slot in enumerate(self.slots) if place in slot.covered_by]
            for place in range(len(self.cards))
        ]

    @cached_property
    def uncovered(self) -> Callable[[int], tuple[int, ...]]:
        """Gives the places in a table on which no card rests."""
        covers = self.covers
        return lru_cache(8192)(
            lambda table: tuple(p for p in places(table) if not covers[p] & table)
        )

    def __reduce__(self) -> tuple[Callable[..., "Layout"], tuple[object, ...]]:
        return shared_layout, (self.id, self.pyramid, self.columns, self.cards)


@lru_cache(256)
def shared_layout(id: str, pyramid: str, columns: str, cards: Deck) -> Layout:
    """One instance for equal layouts, so that what it has worked out is not worked out again."""
    return Layout(id, pyramid, columns, cards)


def _tidied(drawing: str) -> str:
    rows = [row.rstrip() for row in drawing.splitlines() if row.strip()]
    if any(set(row) - {"#", " "} or "##" in row for row in rows):
        raise RulesError(Why("bad_layout", text="drawing"))
    margin = min((row.index("#") for row in rows), default=0)
    return "\n".join(row[margin:] for row in rows)


def _slots(area: Area, drawing: str, first: int) -> Iterator[Slot]:
    rows = [[at for at, sign in enumerate(row) if sign == "#"] for row in drawing.split("\n")]
    for y, (row, next_row) in enumerate(pairwise([*rows, []])):
        first += len(row)
        for column, at in enumerate(row):
            covers = (first + index for index, other in enumerate(next_row) if abs(other - at) < 2)
            yield Slot(area, y, column, at / 2, y, tuple(covers))


_SEVEN_ROWS = """
      #
     # #
    # # #
   # # # #
  # # # # #
 # # # # # #
# # # # # # #
"""

WITH_A_PILE = Layout("pyramid", _SEVEN_ROWS)
WITH_SIX_COLUMNS = Layout("six-columns", _SEVEN_ROWS, columns="# # # # # #\n" * 4)
WITH_EIGHT_COLUMNS = Layout("eight-columns", _SEVEN_ROWS, columns="# # # # # # # #\n" * 3)
