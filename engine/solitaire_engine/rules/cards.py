"""Cards, written as rank and suit (`TD`)."""

from collections import Counter
from collections.abc import Iterable

Card = str
Deck = tuple[Card, ...]

RANKS = "A23456789TJQK"
SUITS = "CDHS"
ALL_CARDS: Deck = tuple(rank + suit for rank in RANKS for suit in SUITS)

# A suit sign pasted from a phone carries an invisible variation selector.
CARD_PATTERN = r"(?:10|[A2-9TJQKatjqk])[CDHScdhs♣♦♥♠♧♢♡♤][\ufe0e\ufe0f]?"

_SUIT_SIGNS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")


def standard_card(typed: str) -> Card:
    """The notation for text that matches CARD_PATTERN: `10♦` gives `TD`."""
    return typed.upper().translate(_SUIT_SIGNS).replace("10", "T")


def cards_up_to(rank: str) -> Deck:
    """A short deck: every card from the Aces up to this rank."""
    return tuple(card for card in ALL_CARDS if value(card[0]) <= value(rank))


def rank_counts(cards: Iterable[Card]) -> Counter[str]:
    return Counter(card[0] for card in cards)


def value(rank: str) -> int:
    return RANKS.index(rank) + 1
