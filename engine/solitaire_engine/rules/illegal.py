"""Why a move is illegal."""

from solitaire_engine.rules.cards import Card, value
from solitaire_engine.rules.moves import DRAW, Move, cards_of
from solitaire_engine.rules.position import Position
from solitaire_engine.rules.rule_set import Rules
from solitaire_engine.why import ReasonCode, Why


def why_illegal(position: Position, move: Move) -> Why:
    if position.won:
        return Why("already_won")
    cards = tuple(cards_of(move))
    if not cards:
        return Why(_why_cannot_deal(position, move))
    if len(set(cards)) < len(cards):
        return Why("same_card", cards[:1])
    if absent := tuple(card for card in cards if card not in position.deck):
        return Why("not_in_game", absent[:1])
    available = position.available()
    named = [position.deck.index(card) for card in cards]
    for card, place in zip(cards, named, strict=True):
        if place not in available and not _under_its_only_cover(position, place, named):
            return _why_unavailable(position, card)
    return _why_not_a_pair(position.rules, cards)


def _under_its_only_cover(position: Position, place: int, named: list[int]) -> bool:
    return (
        len(named) == 2
        and bool(position.table >> place & 1)
        and not position.rules.pair_blockers(*named) & position.remaining
    )


def _why_cannot_deal(position: Position, move: Move) -> ReasonCode:
    if not position.rules.has_pile:
        return "no_pile"
    if position.pile:
        return "pile_not_empty"
    if not position.waste:
        return "nothing_to_deal"
    return "pile_empty" if move == DRAW and position.redeals_left != 0 else "no_passes_left"


def _why_unavailable(position: Position, card: Card) -> Why:
    place = position.deck.index(card)
    if not position.remaining >> place & 1:
        return Why("already_removed", (card,))
    if position.pile >> place & 1:
        return Why("in_pile", (card,))
    if position.waste >> place & 1:
        return Why("under_waste", (card,))
    covers = position.rules.layout.covers[place] & position.remaining
    return Why("covered", (card,), position.cards(covers))


def _why_not_a_pair(rules: Rules, cards: tuple[Card, ...]) -> Why:
    """The reason's `rank` is the partner rank of the first card."""
    if alone := tuple(card for card in cards if card[0] not in rules.partners):
        return Why("goes_alone", alone[:1])
    needed = rules.partners[cards[0][0]]
    if len(cards) == 1:
        return Why("needs_partner", cards, rank=needed)
    if any(value(card[0]) >= rules.total for card in cards):
        return Why("not_partners", cards, rank=needed)
    return Why("wrong_total", cards, rank=needed, count=rules.total)
