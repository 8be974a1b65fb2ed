"""Why a move is illegal, in words that a player can read."""

from solitaire_engine.bits import places
from solitaire_engine.cards import Card, a_rank, card_name, rank_name, the_cards, value
from solitaire_engine.moves import DRAW, Move, cards_of
from solitaire_engine.position import Position
from solitaire_engine.variants import Variant


def why_illegal(position: Position, move: Move) -> str:
    if position.won:
        return "This game is won, so there is nothing left to play."
    cards = cards_of(move)
    if not cards:
        return _pile_refusal(position, move)
    if len(set(cards)) < len(cards):
        return "A card can't pair with itself."
    available = position.available()
    for card in cards:
        if position.deck.index(card) not in available:
            return _out_of_reach(position, card)
    return _mismatch(position.variant, [card[0] for card in cards])


def _pile_refusal(position: Position, move: Move) -> str:
    if position.variant.pile is None:
        return f"{position.variant.name} has no deal pile."
    if position.pile:
        return "The deal pile still has cards. The waste turns over once it is empty."
    if not position.waste:
        return "The deal pile and the waste are both empty."
    if move == DRAW and position.redeals_left != 0:
        return "The deal pile is empty. Redeal to turn the waste back over."
    return "That was the last pass, so the waste can't be turned over again."


def _out_of_reach(position: Position, card: Card) -> str:
    place = position.deck.index(card)
    if not position.remaining >> place & 1:
        return f"The {card_name(card)} has already been removed."
    if position.pile >> place & 1:
        return f"The {card_name(card)} is still in the deal pile."
    if position.waste >> place & 1:
        return f"The {card_name(card)} is not on top of the waste."
    covers = places(position.variant.covers[place] & position.remaining)
    return f"The {card_name(card)} is covered by {the_cards(position.deck[c] for c in covers)}."


def _mismatch(variant: Variant, ranks: list[str]) -> str:
    if alone := next((rank for rank in ranks if rank not in variant.partners), None):
        return f"{_capital(a_rank(alone))} needs no partner: it goes by itself."
    needs = f"{_capital(a_rank(ranks[0]))} needs {a_rank(variant.partners[ranks[0]])}."
    if len(ranks) == 1:
        return needs
    named = " and ".join(map(rank_name, ranks))
    if any(value(rank) >= variant.total for rank in ranks):
        return f"{named} don't go together. {needs}"
    return f"{named} make {sum(map(value, ranks))}, not {variant.total}. {needs}"


def _capital(words: str) -> str:
    return words[0].upper() + words[1:]
