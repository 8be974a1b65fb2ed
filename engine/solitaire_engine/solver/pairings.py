"""The ways in which a deal's cards can still be paired off.

A family is the cards of two partner ranks, such as the four 5s and the four 8s. It can be paired
off in 24 ways (3 where a rank pairs with itself). The searches keep the ways that are still open,
for all families, as the bits of one integer called `ways`. Taking a pair closes the ways that do
not use it; proving that a pair loses closes those that do.
"""

from functools import cache
from itertools import combinations, permutations
from typing import NamedTuple

from solitaire_engine.bits import mask_of
from solitaire_engine.cards import Deck
from solitaire_engine.variants import Variant


class Pair(NamedTuple):
    cards: int
    using: int  # The ways that pair these two cards.
    family: int  # All the ways of their family.
    taken: int  # `ways & taken`: what is open once the pair is taken.
    refused: int  # `ways & refused`: what is open if it is never taken.
    allowed: int  # Its own bit in `ways`, until it is refused.
    blockers: int
    places: tuple[int, int]


@cache
def _family_ways(one_rank: bool) -> dict[tuple[int, int], int]:
    """For each two members of a family, the ways that pair them."""
    if one_rank:
        ways = [[(0, 1), (2, 3)], [(0, 2), (1, 3)], [(0, 3), (1, 2)]]
    else:
        ways = [list(enumerate(order)) for order in permutations(range(4, 8))]
    using: dict[tuple[int, int], int] = {}
    for index, way in enumerate(ways):
        for members in way:
            using[members] = using.get(members, 0) | 1 << index
    return using


class Pairings:
    """Every pair in one deal, by family."""

    def __init__(self, variant: Variant, deck: Deck) -> None:
        self.variant = variant
        by_rank: dict[str, list[int]] = {}
        for place, card in enumerate(deck):
            by_rank.setdefault(card[0], []).append(place)
        self.lone = mask_of(p for p, card in enumerate(deck) if card[0] not in variant.partners)
        self.families: list[tuple[int, list[Pair]]] = []
        self._width = 0
        for rank, partner in variant.partners.items():
            if rank <= partner:
                self._add_family(by_rank[rank] + (by_rank[partner] if partner != rank else []))

    def _add_family(self, members: list[int]) -> None:
        goal, blockers = self.variant.goal, self.variant.blockers
        shift, self._width = self._width, self._width + 24
        family = (0b111 if len(members) == 4 else 0xFFFFFF) << shift
        pairs = []
        for (one, other), local in _family_ways(len(members) == 4).items():
            first, second = members[one], members[other]
            cards, using = 1 << first | 1 << second, local << shift
            if cards & goal:
                allowed = using
            else:
                # Two cards outside the goal may simply stay, so refusing them closes no way.
                allowed, self._width = 1 << self._width, self._width + 1
            blocked = blockers[first] | blockers[second]
            taken = ~(family ^ using)
            pairs.append(
                Pair(cards, using, family, taken, ~allowed, allowed, blocked, (first, second))
            )
        self.families.append((mask_of(members), pairs))

    def open_ways(self, remaining: int) -> int:
        """The ways that what covers what leaves open; 0 if some family has none."""
        goal = self.variant.goal
        ways = (1 << self._width) - 1
        for members, pairs in self.families:
            gone = members & ~remaining
            tangled = []
            for pair in pairs:
                if pair.cards & gone == pair.cards:
                    # Who left with whom no longer matters, so any match will do.
                    gone ^= pair.cards
                    ways &= pair.taken
                elif pair.cards & remaining == pair.cards and pair.blockers & members & remaining:
                    if pair.blockers & pair.cards:
                        ways &= pair.refused
                    else:
                        tangled.append(pair)
            for one, other in combinations(tangled, 2):
                each_waits = one.blockers & other.cards and other.blockers & one.cards
                if each_waits and (one.cards | other.cards) & goal:
                    ways &= ~(one.using & other.using)
            if not ways & pairs[0].family:
                return 0
        return ways

    def uncover(self, remaining: int, free: int, leaving: tuple[int, ...]) -> tuple[int, int]:
        """The remaining and uncovered cards once `leaving` go, with every lone card they free."""
        beneath, covers = self.variant.beneath, self.variant.covers
        for place in leaving:
            remaining ^= 1 << place
            for under in beneath[place]:
                if not covers[under] & remaining:
                    if self.lone >> under & 1:
                        remaining, free = self.uncover(remaining, free, (under,))
                    else:
                        free |= 1 << under
        return remaining, free & remaining
