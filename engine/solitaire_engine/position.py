"""A moment in a game, and where each card lies in it."""

from functools import lru_cache
from typing import NamedTuple

from solitaire_engine.bits import places
from solitaire_engine.cards import Deck
from solitaire_engine.variants import WHOLE_DECK, Variant


class Position(NamedTuple):
    """Cards keep their place in `deck` for the whole game.

    The deal pile never changes order, so one number splits it: its remaining cards before place
    `turned` are the waste, and the rest are still to be dealt.
    """

    variant: Variant
    deck: Deck
    remaining: int
    turned: int
    redeals_left: int | None

    @property
    def won(self) -> bool:
        return not self.remaining & self.variant.goal

    @property
    def pile(self) -> int:
        """The cards still to be dealt; the lowest place is on top."""
        return self.remaining >> self.turned << self.turned

    @property
    def waste(self) -> int:
        """The cards turned so far; the highest place is on top."""
        return self.remaining & ~self.variant.table & ((1 << self.turned) - 1)

    def available(self) -> list[int]:
        """The places of the cards that may be played now."""
        variant = self.variant
        found = list(uncovered(variant, self.remaining & variant.table))
        if variant.pile:
            if waste := self.waste:
                found.append(waste.bit_length() - 1)
            if variant.pile.top_face_up and (pile := self.pile):
                found.append((pile & -pile).bit_length() - 1)
        return found


def opening(variant: Variant, deck: Deck) -> Position:
    redeals = variant.pile.redeals if variant.pile else 0
    return Position(variant, deck, WHOLE_DECK, len(variant.slots), redeals)


@lru_cache(maxsize=8192)
def uncovered(variant: Variant, table: int) -> tuple[int, ...]:
    """The places in `table` on which no card rests."""
    covers = variant.covers
    return tuple(place for place in places(table) if not covers[place] & table)
