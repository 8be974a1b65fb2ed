"""Move notation: `6H+7S`, `KD`, `draw` or `redeal`."""

import re

from solitaire_engine.rules.cards import ALL_CARDS, CARD_PATTERN, Card, standard_card
from solitaire_engine.why import MalformedMoveError, Why

Move = str

DRAW: Move = "draw"
REDEAL: Move = "redeal"

_ORDER = {card: order for order, card in enumerate(ALL_CARDS)}
_REMOVAL = re.compile(rf"({CARD_PATTERN})(?:[\s+,&-]*({CARD_PATTERN}))?")
_PILE_MOVES = {DRAW: DRAW, "deal": DRAW, REDEAL: REDEAL}


def pair(first: Card, second: Card) -> Move:
    """A pair has one spelling, with the lower card first."""
    return f"{first}+{second}" if _ORDER[first] <= _ORDER[second] else f"{second}+{first}"


def cards_of(move: Move) -> list[Card]:
    """The cards that a move removes."""
    return [] if move in (DRAW, REDEAL) else move.split("+")


def parse_move(text: str) -> Move:
    """The notation for a move as someone typed it: `10d 3♠` gives `3S+TD`, `deal` `draw`."""
    text = text.strip()
    if turn := _PILE_MOVES.get(text.lower()):
        return turn
    match = _REMOVAL.fullmatch(text)
    if not match:
        raise MalformedMoveError(Why("not_a_move", text=text[:20]))
    cards = [standard_card(card) for card in match.groups() if card]
    return pair(*cards) if len(cards) == 2 else cards[0]
