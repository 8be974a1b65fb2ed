"""Cards, written as rank and suit (`TD`), and the words that players use for them."""

from collections.abc import Iterable

Card = str
Deck = tuple[Card, ...]

RANKS = "A23456789TJQK"
SUITS = "CDHS"
ALL_CARDS: Deck = tuple(rank + suit for rank in RANKS for suit in SUITS)

# A suit sign pasted from a phone carries an invisible variation selector.
CARD_PATTERN = r"(?:10|[A2-9TJQKatjqk])[CDHScdhs♣♦♥♠♧♢♡♤][\ufe0e\ufe0f]?"

_SUIT_SIGNS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")
_RANK_NAMES = {"A": "Ace", "T": "10", "J": "Jack", "Q": "Queen", "K": "King"}
_SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


def standard_card(typed: str) -> Card:
    """The notation for text that matches CARD_PATTERN: `10♦` gives `TD`."""
    return typed.upper().translate(_SUIT_SIGNS).replace("10", "T")


def value(rank: str) -> int:
    return RANKS.index(rank) + 1


def rank_name(rank: str) -> str:
    return _RANK_NAMES.get(rank, rank)


def a_rank(rank: str) -> str:
    """A rank with its article: "a 7", "an 8"."""
    return f"{'an' if rank in 'A8' else 'a'} {rank_name(rank)}"


def card_name(card: Card) -> str:
    """`TD` is the "10 of diamonds"."""
    return f"{rank_name(card[0])} of {_SUIT_NAMES[card[1]]}"


def card_label(card: Card) -> str:
    """The short form that players see: `10D`, never `TD`."""
    return card.replace("T", "10")


def and_list(items: Iterable[str]) -> str:
    *most, last = items
    return f"{', '.join(most)} and {last}" if most else last


def the_cards(cards: Iterable[Card]) -> str:
    return and_list(f"the {card_name(card)}" for card in cards)
