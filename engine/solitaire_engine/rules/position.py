"""A moment in a game, and where each card lies in it."""

from itertools import groupby
from typing import NamedTuple

from solitaire_engine.rules.bits import places
from solitaire_engine.rules.cards import Card, Deck
from solitaire_engine.rules.rule_set import Rules


class Position(NamedTuple):
    """Cards keep their place in `deck` for the whole game.

    The deal pile never changes order, so one number splits it: its remaining cards before place
    `turned` are the waste, and the rest are still to be dealt.
    """

    rules: Rules
    deck: Deck
    remaining: int
    turned: int
    redeals_left: int | None

    @property
    def won(self) -> bool:
        return not self.remaining & self.rules.goal

    @property
    def table(self) -> int:
        """The places of the cards in the pyramid and the columns."""
        return self.remaining & self.rules.layout.table

    @property
    def pile(self) -> int:
        """The places of the cards still to be dealt; the lowest is on top."""
        return self.remaining >> self.turned << self.turned

    @property
    def waste(self) -> int:
        """The places of the cards turned so far; the highest is on top."""
        return self.remaining & self.rules.layout.pile & ((1 << self.turned) - 1)

    def available(self) -> list[int]:
        """The places of the cards that may be played now, with any partner."""
        rules = self.rules
        found = list(rules.layout.uncovered(self.table))
        if waste := self.waste:
            found.append(waste.bit_length() - 1)
        if rules.pile_top_plays and (pile := self.pile):
            found.append((pile & -pile).bit_length() - 1)
        return found

    def cards(self, mask: int) -> tuple[Card, ...]:
        """The cards at some places, in deck order: `position.cards(position.waste)`."""
        return tuple(self.deck[place] for place in places(mask))

    def __str__(self) -> str:
        """The table as text. The waste's top card is printed last, and the pile's first."""
        rows = groupby(enumerate(self.rules.layout.slots), lambda entry: entry[1][:2])
        lines = [
            " ".join(f"{self.deck[p] if self.remaining >> p & 1 else '..':3}" for p, _ in row)
            .center(32)
            .rstrip()
            for _, row in rows
        ]
        if self.rules.has_pile:
            lines.append(" ".join(("Waste:", *self.cards(self.waste))))
            lines.append(" ".join(("Pile:", *self.cards(self.pile))))
        return "\n".join(lines)


def opening(rules: Rules, deck: Deck) -> Position:
    redeals = (rules.passes and rules.passes - 1) if rules.has_pile else 0
    return Position(rules, deck, rules.layout.whole_deck, len(rules.layout.slots), redeals)
