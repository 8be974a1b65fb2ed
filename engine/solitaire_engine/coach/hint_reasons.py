"""Chooses the reason to give with a hint."""

from contextlib import suppress

from solitaire_engine.coach.loss_reasons import possible_partners, reason_for_loss
from solitaire_engine.rules.moves import Move, cards_of
from solitaire_engine.rules.position import Position
from solitaire_engine.solver import Solver
from solitaire_engine.solver.budget import UndecidedError
from solitaire_engine.why import Why

# Small, so that finding the reason never delays the hint.
_BUDGET = 3000


def reason_for_hint(position: Position, move: Move, losing: Move | None) -> Why:
    """`move` wins. `losing`, if given, is a legal removal that loses."""
    cards = tuple(cards_of(move))
    warning = losing and _why_to_leave(position, losing)
    # "Keep this card" adds nothing when the hinted move itself plays that card.
    if warning and not (warning.code == "keep_for" and warning.cards[0] in cards):
        return warning
    if len(cards) == 2:
        ranks = {card[0] for card in cards}
        if sum(card[0] in ranks for card in position.cards(position.remaining)) == 2:
            return Why("last_pair", cards)
        possible = possible_partners(position)
        for card, other in (cards, cards[::-1]):
            if len(possible.get(position.deck.index(card), ())) == 1:
                return Why("only_partner", (card,), partners=(other,), rank=other[0])
    return Why("safe", cards)


def _why_to_leave(position: Position, losing: Move) -> Why:
    with suppress(UndecidedError):
        why = reason_for_loss(position, losing, Solver(position, _BUDGET))
        if why.code == "must_go_with":
            return Why("keep_for", why.cards, partners=why.partners)
        if why.code in ("no_partner_left", "too_few_partners") and len(why.partners) == 1:
            return Why("keep_for", why.partners, partners=why.cards)
    return Why("leave", tuple(cards_of(losing)))
