"""Simple proofs that a position is lost, in plain words. Each is a proof or is not given."""

from itertools import combinations

from solitaire_engine.bits import mask_of, places
from solitaire_engine.cards import card_name, rank_name, the_cards
from solitaire_engine.moves import Move, cards_of
from solitaire_engine.position import Position
from solitaire_engine.solver import Solver


def reason_for_loss(lost: Position, move: Move, solver: Solver) -> str | None:
    """Why `move`, which led from a winnable position to `lost`, lost the game."""
    reach = _partners_in_reach(lost)
    return (
        _too_few_partners(lost, move, reach)
        or _deadlock(lost, reach)
        or _out_of_passes(lost, solver)
    )


def _partners_in_reach(position: Position) -> dict[int, list[int]]:
    """For each card that has to go, the partners that lie neither over it nor under it."""
    variant, deck = position.variant, position.deck
    blockers, remaining = variant.blockers, places(position.remaining)
    return {
        place: [
            other
            for other in remaining
            if other != place
            and deck[other][0] == variant.partners[deck[place][0]]
            and not (blockers[place] >> other | blockers[other] >> place) & 1
        ]
        for place in places(position.remaining & variant.goal)
        if deck[place][0] in variant.partners
    }


def _too_few_partners(position: Position, move: Move, reach: dict[int, list[int]]) -> str | None:
    deck = position.deck
    taken = {card[0] for card in cards_of(move)}
    for size in (1, 2, 3):
        for rank in sorted(taken):
            partner = position.variant.partners.get(rank)
            for needy in combinations([p for p in reach if deck[p][0] == partner], size):
                left = len({other for place in needy for other in reach[place]})
                if left >= size:
                    continue
                cards = the_cards(deck[place] for place in needy)
                if size == 1:
                    return f"That took the last {rank_name(rank)} that could reach {cards}."
                few = f"one {rank_name(rank)}" if left == 1 else f"two {rank_name(rank)}s"
                return f"That left only {few} that could reach {cards}."
    return None


def _deadlock(position: Position, reach: dict[int, list[int]]) -> str | None:
    blockers, deck = position.variant.blockers, position.deck

    def waits_for(place: int) -> int:
        """The cards that must go before this one can, whichever partner it takes."""
        every_partner = position.remaining
        for other in reach[place]:
            every_partner &= blockers[other]
        return (blockers[place] | every_partner) & mask_of(reach)

    waiting = {place: waits_for(place) for place in reach if reach[place]}
    for one, other in combinations(waiting, 2):
        if waiting[one] >> other & 1 and waiting[other] >> one & 1:
            first, second = card_name(deck[one]), card_name(deck[other])
            return f"After it, the {first} and the {second} each need the other to go first."
    return None


def _out_of_passes(position: Position, solver: Solver) -> str | None:
    if position.variant.pile is None or position.redeals_left is None:
        return None
    if solver.winnable(position._replace(redeals_left=None)):
        return "After it, too few passes were left to bring round the cards you needed."
    return None
