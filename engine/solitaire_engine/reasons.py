"""Simple proofs that a position is lost. Each is a proof or is not given."""

from itertools import combinations

from solitaire_engine.bits import mask_of, places
from solitaire_engine.moves import Move, cards_of
from solitaire_engine.position import Position
from solitaire_engine.solver import Solver
from solitaire_engine.why import Why


def reason_for_loss(lost: Position, move: Move, solver: Solver) -> Why | None:
    """Why `move`, which led from a winnable position to `lost`, lost the game."""
    return proof_from_covering(lost, move) or _out_of_passes(lost, solver)


def proof_from_covering(position: Position, move: Move) -> Why | None:
    """A proof that needs no search, only what lies on what."""
    reach = _partners_in_reach(position)
    return _too_few_partners(position, move, reach) or _deadlock(position, reach)


def _partners_in_reach(position: Position) -> dict[int, list[int]]:
    """For each card that has to go, the partners that are not in its way, nor it in theirs."""
    rules, deck, remaining = position.rules, position.deck, places(position.remaining)
    return {
        place: [
            other
            for other in remaining
            if other != place
            and deck[other][0] == rules.partners[deck[place][0]]
            and not rules.before_pairing(place, other) & mask_of((place, other))
        ]
        for place in places(position.remaining & rules.goal)
        if deck[place][0] in rules.partners
    }


def _too_few_partners(position: Position, move: Move, reach: dict[int, list[int]]) -> Why | None:
    deck = position.deck
    taken = {card[0] for card in cards_of(move)}
    for size in (1, 2, 3):
        for rank in sorted(taken):
            partner = position.rules.partners.get(rank)
            for needy in combinations([p for p in reach if deck[p][0] == partner], size):
                left = mask_of({other for place in needy for other in reach[place]})
                if left.bit_count() < size:
                    code = "too_few_partners" if size > 1 else "no_partner_left"
                    return Why(code, position.cards(mask_of(needy)), position.cards(left), rank)
    return None


def _deadlock(position: Position, reach: dict[int, list[int]]) -> Why | None:
    def waits_for(place: int) -> int:
        """The cards that must go before this one can, whichever partner it takes."""
        in_the_way = mask_of(reach)
        for other in reach[place]:
            in_the_way &= position.rules.before_pairing(place, other)
        return in_the_way

    waiting = {place: waits_for(place) for place in reach if reach[place]}
    for one, other in combinations(waiting, 2):
        if waiting[one] >> other & 1 and waiting[other] >> one & 1:
            return Why("deadlock", position.cards(mask_of((one, other))))
    return None


def _out_of_passes(position: Position, solver: Solver) -> Why | None:
    limited = position.rules.passes is not None
    if limited and solver.winnable(position._replace(redeals_left=None)):
        return Why("out_of_passes")
    return None
