"""A moment in a game, and where each card lies in it."""

from typing import NamedTuple

from solitaire_engine.rules.bits import places
from solitaire_engine.rules.cards import Card, Deck
from solitaire_engine.rules.layouts import Area
from solitaire_engine.rules.rule_set import Rules
from solitaire_engine.why import DeckError, Why

_PRINTED_CARD, _PRINTED_TABLE = 4, 32  # Widths in characters. A larger table takes more.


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

    @property
    def pyramid_rows(self) -> tuple[tuple[Card | None, ...], ...]:
        """The rows as they were dealt, with None where a card has gone."""
        rows = self.rules.layout.rows("pyramid")
        return tuple(tuple(map(self._card_at, row)) for row in rows)

    @property
    def column_cards(self) -> tuple[tuple[Card, ...], ...]:
        """What is left of each column, its front card last."""
        rows = self.rules.layout.rows("column")
        return tuple(
            tuple(card for row in rows if row[at:] and (card := self._card_at(row[at])))
            for at in range(self.rules.columns)
        )

    @property
    def pile_cards(self) -> tuple[Card, ...]:
        """The top card is first."""
        return self.cards(self.pile)

    @property
    def waste_cards(self) -> tuple[Card, ...]:
        """The top card is last."""
        return self.cards(self.waste)

    @property
    def playable_cards(self) -> tuple[Card, ...]:
        """The cards that may be played now, with any partner."""
        return tuple(self.deck[place] for place in self.available())

    def __str__(self) -> str:
        """The table as text. The waste's top card is printed last, and the pile's first."""
        lines = [*self._printed("pyramid"), *self._printed("column")]
        if self.rules.has_pile:
            lines.append(" ".join(("Waste:", *self.waste_cards)))
            lines.append(" ".join(("Pile:", *self.pile_cards)))
        return "\n".join(lines)

    def _card_at(self, place: int) -> Card | None:
        return self.deck[place] if self.remaining >> place & 1 else None

    def _printed(self, area: Area) -> list[str]:
        slots, rows = self.rules.layout.slots, self.rules.layout.rows(area)
        left = {place: int(slots[place].x * _PRINTED_CARD) for row in rows for place in row}
        spare = _PRINTED_TABLE - max(left.values(), default=0) - _PRINTED_CARD
        margin, lines = max(0, spare // 2), []
        for row in rows:
            line = ""
            for place in row:
                line = line.ljust(margin + left[place]) + (self._card_at(place) or "..")
            lines.append(line)
        return lines


def opening(rules: Rules, deck: Deck) -> Position:
    """Raises DeckError unless `deck` has each of the layout's cards once."""
    pack = rules.layout.cards
    if len(deck) != len(pack) or set(deck) != set(pack):
        raise DeckError(_why_not_the_pack(deck, pack))
    redeals = (rules.passes and rules.passes - 1) if rules.has_pile else 0
    return Position(rules, deck, rules.layout.whole_deck, len(rules.layout.slots), redeals)


def _why_not_the_pack(deck: Deck, pack: Deck) -> Why:
    if foreign := tuple(card for card in deck if card not in pack):
        return Why("not_in_deck", foreign)
    missing = tuple(card for card in pack if card not in deck)
    if repeated := tuple(card for card in deck if deck.count(card) > 1):
        return Why("cards_repeated", repeated, missing, count=len(deck))
    return Why("cards_missing", missing, count=len(deck))
