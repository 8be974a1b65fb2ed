"""Move notation: `6H+7S`, `KD`, `draw` or `redeal`."""

import re

from solitaire_engine.cards import ALL_CARDS, CARD_PATTERN, Card, card_name, standard_card

Move = str

DRAW: Move = "draw"
REDEAL: Move = "redeal"

_ORDER = {card: order for order, card in enumerate(ALL_CARDS)}
_REMOVAL = re.compile(rf"({CARD_PATTERN})(?:\s*\+\s*({CARD_PATTERN}))?")


class MalformedMoveError(ValueError):
    """The text is not a move in any position."""


def pair(first: Card, second: Card) -> Move:
    """A pair has one spelling, with the lower card first."""
    return f"{first}+{second}" if _ORDER[first] <= _ORDER[second] else f"{second}+{first}"


def cards_of(move: Move) -> list[Card]:
    """The cards that a move removes."""
    return [] if move in (DRAW, REDEAL) else move.split("+")


def parse_move(text: str) -> Move:
    """The notation for a move as someone typed it: `10d + 3♠` gives `3S+TD`."""
    text = text.strip()
    if text.lower() in (DRAW, REDEAL):
        return text.lower()
    match = _REMOVAL.fullmatch(text)
    if not match:
        raise MalformedMoveError(
            f"{text[:20]!r} is not a move. Write a pair as 6H+7S, a lone card as KD, "
            "or draw, or redeal."
        )
    cards = [standard_card(card) for card in match.groups() if card]
    return pair(*cards) if len(cards) == 2 else cards[0]


def instruction(move: Move) -> str:
    """A move as a sentence: "Pair the 6 of hearts with the 7 of spades." """
    match cards_of(move):
        case [first, second]:
            return f"Pair the {card_name(first)} with the {card_name(second)}."
        case [card]:
            return f"Take the {card_name(card)} by itself."
    return "Deal a card." if move == DRAW else "Turn the waste back over."
