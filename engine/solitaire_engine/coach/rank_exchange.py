"""Makes a table look new while every verdict stays the same, by exchanging its ranks."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from solitaire_engine.coach.advice import Review
from solitaire_engine.rules.cards import RANKS, SUITS, Card
from solitaire_engine.rules.moves import Move, cards_of, pair
from solitaire_engine.rules.position import Position
from solitaire_engine.rules.rule_set import Rules


@dataclass(frozen=True)
class RankExchange:
    ranks: Mapping[str, str]  # What each rank becomes.

    def card(self, card: Card) -> Card:
        return self.ranks[card[0]] + card[1]

    def cards(self, cards: tuple[Card, ...]) -> tuple[Card, ...]:
        return tuple(map(self.card, cards))

    def move(self, move: Move) -> Move:
        match cards_of(move):
            case [first, second]:
                return pair(self.card(first), self.card(second))
            case [card]:
                return self.card(card)
        return move

    def position(self, position: Position) -> Position:
        return position._replace(deck=self.cards(position.deck))

    def review(self, review: Review) -> Review:
        why = review.why
        return review._replace(
            why=replace(
                why,
                cards=self.cards(why.cards),
                others=self.cards(why.others),
                partners=self.cards(why.partners),
                trapped=self.cards(why.trapped),
                rank=why.rank and self.ranks[why.rank],
            ),
            played=review.played and self.move(review.played),
            better=review.better and self.move(review.better),
            keep=review.keep and self.card(review.keep),
            keep_for=self.cards(review.keep_for),
        )


def rank_exchange(rules: Rules, turn: int) -> RankExchange:
    """Turn 0 changes nothing, and each turn differs from the last as far as the deck allows.

    A family is a rank with its partner. It takes the place of another of the same shape, so lone
    ranks stay lone, and a rank that pairs with itself still does.
    """
    alike: dict[tuple[object, ...], list[str]] = {}
    for rank in RANKS:
        partner = rules.partners.get(rank, "")
        if not partner or RANKS.index(rank) <= RANKS.index(partner):
            family = rank + partner
            held = (each + suit in rules.layout.cards for each in family for suit in SUITS)
            alike.setdefault((rank == partner, *held), []).append(family)
    ranks: dict[str, str] = {}
    for shape, families in alike.items():
        laps, shift = divmod(turn, len(families))
        # After each lap, partners change places too, if the deck has the same suits of both.
        swapped = laps % 2 and shape[1 : 1 + len(SUITS)] == shape[1 + len(SUITS) :]
        for old, new in zip(families, families[shift:] + families[:shift], strict=True):
            ranks.update(zip(old, new[::-1] if swapped else new, strict=True))
    return RankExchange(ranks)
