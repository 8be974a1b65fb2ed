"""The games, each one record of data."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from solitaire_engine.bits import mask_of, places
from solitaire_engine.cards import RANKS, value

PYRAMID_ROWS = 7
PYRAMID_SIZE = 28
PYRAMID_CARDS = (1 << PYRAMID_SIZE) - 1
WHOLE_DECK = (1 << 52) - 1


@dataclass(frozen=True)
class Slot:
    """Where a card is dealt. Slot `i` holds the card at place `i` of the deck."""

    area: Literal["pyramid", "column"]
    row: int
    column: int
    covered_by: tuple[int, ...]


@dataclass(frozen=True)
class Pile:
    """The deal pile, which holds the cards that have no slot."""

    redeals: int | None  # None: as many as you like
    top_face_up: bool


@dataclass(frozen=True, eq=False)
class Variant:
    id: str
    name: str
    slots: tuple[Slot, ...]
    pile: Pile | None
    total: int
    partners: Mapping[str, str]  # A rank with no partner leaves alone.
    goal: int  # The cards that must go.

    @cached_property
    def table(self) -> int:
        return (1 << len(self.slots)) - 1

    @cached_property
    def covers(self) -> tuple[int, ...]:
        """For each place, the cards that rest directly on it."""
        covers = [mask_of(slot.covered_by) for slot in self.slots]
        return (*covers, *[0] * (52 - len(covers)))

    @cached_property
    def blockers(self) -> tuple[int, ...]:
        """For each place, every card that has to go before it is available."""
        blockers = list(self.covers)
        for place in reversed(range(52)):
            for cover in places(self.covers[place]):
                blockers[place] |= blockers[cover]
        return tuple(blockers)

    @cached_property
    def beneath(self) -> tuple[tuple[int, ...], ...]:
        """For each place, the places that it rests on directly."""
        return tuple(
            tuple(under for under, covers in enumerate(self.covers) if covers >> place & 1)
            for place in range(52)
        )

    def __reduce__(self) -> tuple[object, tuple[str]]:
        # Variants compare by identity, so another process must get its own record.
        return variant_named, (self.id,)


def _pyramid() -> tuple[Slot, ...]:
    slots: list[Slot] = []
    for row in range(PYRAMID_ROWS):
        for column in range(row + 1):
            left = len(slots) + row + 1
            covers = (left, left + 1) if row < PYRAMID_ROWS - 1 else ()
            slots.append(Slot("pyramid", row, column, covers))
    return tuple(slots)


def _columns(count: int, depth: int) -> tuple[Slot, ...]:
    return tuple(
        Slot(
            "column",
            row,
            column,
            (PYRAMID_SIZE + (row + 1) * count + column,) if row < depth - 1 else (),
        )
        for row in range(depth)
        for column in range(count)
    )


def _adding_to(total: int) -> dict[str, str]:
    return {rank: RANKS[total - value(rank) - 1] for rank in RANKS if value(rank) < total}


PYRAMID = Variant(
    id="pyramid",
    name="Pyramid",
    slots=_pyramid(),
    pile=Pile(redeals=None, top_face_up=False),
    total=13,
    partners=_adding_to(13),
    goal=PYRAMID_CARDS,
)
DOZEN = Variant(
    id="dozen",
    name="Pyramid Dozen",
    slots=_pyramid() + _columns(count=6, depth=4),
    pile=None,
    total=12,
    partners=_adding_to(12) | {"Q": "K", "K": "Q"},
    goal=PYRAMID_CARDS,
)
GIZA = Variant(
    id="giza",
    name="Giza",
    slots=_pyramid() + _columns(count=8, depth=3),
    pile=None,
    total=13,
    partners=_adding_to(13),
    goal=WHOLE_DECK,
)
THREE_PASS = Variant(
    id="three-pass",
    name="Three-Pass Pyramid",
    slots=_pyramid(),
    pile=Pile(redeals=2, top_face_up=True),
    total=13,
    partners=_adding_to(13),
    goal=PYRAMID_CARDS,
)

VARIANTS = {variant.id: variant for variant in (PYRAMID, DOZEN, GIZA, THREE_PASS)}


def variant_named(variant_id: str) -> Variant:
    return VARIANTS[variant_id]
