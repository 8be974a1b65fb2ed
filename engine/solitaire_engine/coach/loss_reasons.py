"""Explains why a move lost. Every losing move gets a reason, and every reason is proved."""

from itertools import combinations

from solitaire_engine.rules.bits import mask_of, places
from solitaire_engine.rules.cards import Card
from solitaire_engine.rules.moves import Move, cards_of
from solitaire_engine.rules.playing import after
from solitaire_engine.rules.position import Position
from solitaire_engine.solver import Solver
from solitaire_engine.solver.plans import expand_plan
from solitaire_engine.why import Why


def reason_for_loss(before: Position, move: Move, solver: Solver) -> Why:
    """Why `move` loses from `before`, which can be won."""
    cards = cards_of(move)
    if not cards:
        # Any other removal is still possible after dealing, so the loss is the buried waste card.
        buried = before.deck[before.waste.bit_length() - 1]
        return Why("dealt_past", (buried,), partners=_partner_in_a_win(before, buried, solver))
    if why := proof_from_covering(before, move):
        return why
    # Only in threes can a move that some win makes later lose now.
    if before.rules.draw == 3 and (len(cards) == 1 or solver.requiring(*cards).winnable(before)):
        return Why("too_soon", tuple(cards))
    return _why_wrong_partner(before, cards, solver)


def card_to_keep(
    before: Position, played: Move, better: Move, why: Why, solver: Solver
) -> tuple[Card | None, tuple[Card, ...]]:
    """A card of the pair that lost, and the card that every win from `before` pairs it with.

    A partner that only some wins use would be bad advice a few moves later. There is none either
    where the fault was only in the order, or where `better` gives that card its partner at once.
    """
    if why.code in ("dealt_past", "too_soon"):
        return None, ()
    then = after(before, better)
    # The card that the reason names comes first.
    for card in sorted(cards_of(played), key=lambda card: card not in why.cards + why.partners):
        partner = () if card in cards_of(better) else _partner_in_a_win(then, card, solver)
        if partner and _every_win_pairs(before, {card, *partner}, played, solver):
            return card, partner
    return None, ()


def _every_win_pairs(position: Position, pair: set[Card], losing: Move, solver: Solver) -> bool:
    """Whether one of the two must be removed, and no win gives it any other partner."""
    deck = position.deck
    for place, partners in possible_partners(position).items():
        others = ({deck[place], deck[other]} for other in partners)
        rivals = (each for each in others if each not in (pair, set(cards_of(losing))))
        if deck[place] in pair and not any(
            solver.requiring(*sorted(each)).winnable(position) for each in rivals
        ):
            return True
    return False


def proof_from_covering(before: Position, move: Move) -> Why | None:
    """A proof that `move` loses which needs no search, only which cards cover which."""
    position = after(before, move)
    possible = possible_partners(position)
    return _too_few_partners(before, move, possible) or _deadlock(position, possible)


def possible_partners(position: Position) -> dict[int, list[int]]:
    """For each card that must be removed, the partners that lie neither over nor under it. A cover
    that the rules let it pair with counts as a partner."""
    rules, deck, remaining = position.rules, position.deck, places(position.remaining)
    return {
        place: [
            other
            for other in remaining
            if other != place
            and deck[other][0] == rules.partners[deck[place][0]]
            and not rules.pair_blockers(place, other) & mask_of((place, other))
        ]
        for place in places(position.remaining & rules.goal)
        if deck[place][0] in rules.partners
    }


def _too_few_partners(before: Position, move: Move, possible: dict[int, list[int]]) -> Why | None:
    deck, rules = before.deck, before.rules
    taken = mask_of(map(deck.index, cards_of(move)))
    for size in (1, 2, 3):
        for rank in sorted({card[0] for card in cards_of(move)}):
            of_rank = mask_of(p for p in places(before.remaining) if deck[p][0] == rank)
            in_need = [place for place in possible if deck[place][0] == rules.partners.get(rank)]
            for group in combinations(in_need, size):
                left = mask_of({other for place in group for other in possible[place]})
                if left.bit_count() < size:
                    earlier = possible_partners(before)
                    needed = taken & mask_of({other for place in group for other in earlier[place]})
                    return Why(
                        "too_few_partners" if size > 1 else "no_partner_left",
                        cards=before.cards(mask_of(group)),
                        others=before.cards(left),
                        partners=before.cards(needed),
                        trapped=before.cards(of_rank & ~(taken | left | mask_of(group))),
                        rank=rank,
                    )
    return None


def _deadlock(position: Position, possible: dict[int, list[int]]) -> Why | None:
    def waits_for(place: int) -> int:
        """The cards that must go before this one can, whichever partner it takes."""
        in_the_way = mask_of(possible)
        for other in possible[place]:
            in_the_way &= position.rules.pair_blockers(place, other)
        return in_the_way

    waiting = {place: waits_for(place) for place in possible if possible[place]}
    for one, other in combinations(waiting, 2):
        if waiting[one] >> other & 1 and waiting[other] >> one & 1:
            left = position.cards(mask_of({*possible[one], *possible[other]} - {one, other}))
            return Why("deadlock", position.cards(mask_of((one, other))), others=left)
    return None


def _why_wrong_partner(before: Position, pair: list[str], solver: Solver) -> Why:
    """For a pair that no win takes: the partners that one of its cards needs instead."""
    deck, possible = before.deck, possible_partners(before)
    reasons = []
    for card in pair:
        if (place := deck.index(card)) in possible:
            others = (deck[other] for other in possible[place] if deck[other] not in pair)
            winning = (other for other in others if solver.requiring(card, other).winnable(before))
            reasons.append(Why("must_go_with", (card,), partners=tuple(winning)))
    if reasons:
        available = {deck[place] for place in before.available()}
        return min(reasons, key=lambda why: (len(why.partners), available.isdisjoint(why.partners)))
    # Neither card has to be cleared, yet pairing them lost. So every win needs one of them as
    # another card's partner.
    uses = ((card, _partner_in_a_win(before, card, solver)) for card in pair)
    return next(Why("needed_elsewhere", (card,), partners=other) for card, other in uses if other)


def _partner_in_a_win(position: Position, card: str, solver: Solver) -> tuple[str, ...]:
    removals = map(cards_of, expand_plan(position, solver.plan(position) or []))
    return tuple(other for cards in removals if card in cards for other in cards if other != card)
