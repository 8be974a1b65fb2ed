"""The ways in which a deal's cards can still be paired off.

A family is the cards of two partner ranks, such as the 5s and the 8s. A way pairs off as many of
them as it can: four and four have 24 ways, and four of a rank that pairs with itself have 3. In a
short deck a way may leave cards over, which must not be ones that the goal requires. A win keeps to
one way of each family, though it may leave some of its pairs lying. The searches hold the ways that
are still open, for all families, as the bits of one integer called `ways`.

Say that the 5C and 5H remain, with the 8D and 8S. Two ways are open:

    bit 0: 5C+8D and 5H+8S        bit 1: 5C+8S and 5H+8D

For the pair 5C+8D, `using` is 0b01 and `family` is 0b11. Taking it leaves `ways & taken`, which is
0b01. Proving that it loses leaves `ways & refused`, which is 0b10: now 5C+8S is forced. If that
loses too, `ways & family` is 0, and the position is lost.
"""

from functools import cache
from itertools import chain, combinations, product
from math import factorial
from typing import NamedTuple

from solitaire_engine.rules.bits import mask_of
from solitaire_engine.rules.cards import RANKS, SUITS, Deck
from solitaire_engine.rules.rule_set import Rules

_MOST_WAYS_OF_A_FAMILY = factorial(len(SUITS))

# The places of the cards of each removal of a win, last first.
Plan = list[tuple[int, ...]]


class Pair(NamedTuple):
    cards: int
    using: int
    family: int
    taken: int
    refused: int
    blockers: int  # The cards that must go first.
    places: tuple[int, int]


# A family's cards, all its ways, and its pairs. A plain tuple, which unpacks faster.
Family = tuple[int, int, list[Pair]]


class _Ways(NamedTuple):
    """The ways of any family of one size. Its members are numbered from 0."""

    every: int
    pairing: dict[tuple[int, int], int]  # For each two members, the ways that pair them.
    leaving: dict[int, int]  # For each member that can be left over, the ways that leave it.


@cache
def _family_ways(of_rank: int, of_partner: int | None) -> _Ways:
    """`of_partner` is None for a rank that pairs with itself."""
    members = range(of_rank + (of_partner or 0))
    if of_partner is None:
        pairs, size = list(combinations(members, 2)), of_rank // 2
    else:
        pairs, size = list(product(members[:of_rank], members[of_rank:])), min(of_rank, of_partner)
    ways = [way for way in combinations(pairs, size) if len({*chain(*way)}) == 2 * size]
    pairing: dict[tuple[int, int], int] = {}
    leaving: dict[int, int] = {}
    for index, way in enumerate(ways):
        for pair in way:
            pairing[pair] = pairing.get(pair, 0) | 1 << index
        for member in set(members).difference(*way):
            leaving[member] = leaving.get(member, 0) | 1 << index
    return _Ways((1 << len(ways)) - 1, pairing, leaving)


class Pairings:
    """Every pair in one deal, by family."""

    def __init__(self, rules: Rules, deck: Deck, required: int = 0) -> None:
        """If `required` holds two cards, only the ways that pair them are open."""
        self.rules = rules
        self._required = required
        self._layout = rules.layout
        by_rank: dict[str, list[int]] = {rank: [] for rank in RANKS}
        for place, card in enumerate(deck):
            by_rank[card[0]].append(place)
        self.places_by_rank = by_rank
        self.lone = mask_of(p for p, card in enumerate(deck) if card[0] not in rules.partners)
        self.families: list[Family] = []
        # The ways that leave over no card that must go.
        self.ways = 0
        self._open_ways: dict[tuple[int, int], int] = {}
        # The pairs of a card and its own cover, which the `cover_pairs` rule allows.
        self.stacked: list[Pair] = []
        for rank, partner in rules.partners.items():
            if rank <= partner:
                self._add_family(by_rank[rank], None if partner == rank else by_rank[partner])
        self.pairs = [pair for _, _, pairs in self.families for pair in pairs]

    def _add_family(self, of_rank: list[int], of_partner: list[int] | None) -> None:
        blockers, pile = self._layout.blockers, self._layout.pile
        members = of_rank + (of_partner or [])
        ways = _family_ways(len(of_rank), None if of_partner is None else len(of_partner))
        shift = _MOST_WAYS_OF_A_FAMILY * len(self.families)
        family = ways.every << shift
        self.ways |= family
        for member, local in ways.leaving.items():
            if self.rules.goal >> members[member] & 1:
                self.ways &= ~(local << shift)
        pairs = []
        for (one, other), local in ways.pairing.items():
            both = first, second = members[one], members[other]
            cards, using = 1 << first | 1 << second, local << shift
            blocked = blockers[first] | blockers[second]
            stacked = blocked & cards
            if stacked:
                blocked = self.rules.pair_blockers(first, second)
            elif cards & pile == cards and self.rules.clear_all:
                blocked = (1 << max(both)) - (2 << min(both))
            pairs.append(Pair(cards, using, family, ~(family ^ using), ~using, blocked, both))
            if stacked and not blocked & cards:
                self.stacked.append(pairs[-1])
        self.families.append((mask_of(members), family, pairs))

    def open_ways(self, remaining: int) -> int:
        """The ways that are possible, given which cards cover which; 0 if some family has none."""
        ways = 0
        for members, family, pairs in self.families:
            left = members & remaining
            key = family, left
            if (of_family := self._open_ways.get(key)) is None:
                of_family = self._open_ways[key] = self._open_ways_of(members, family, pairs, left)
            if not of_family:
                return 0
            ways |= of_family
        return ways

    def _open_ways_of(self, members: int, family: int, pairs: list[Pair], left: int) -> int:
        """The open ways of one family, of which the cards `left` remain."""
        goal, ways, gone = self.rules.goal, self.ways & family, members ^ left
        blocked_pairs = []
        for pair in pairs:
            if pair.cards == self._required:
                ways &= pair.taken
            if pair.cards & gone == pair.cards:
                # It no longer matters how the removed cards were paired, so assume this pair.
                gone ^= pair.cards
                ways &= pair.taken
            elif pair.cards & left == pair.cards and pair.blockers & left:
                if pair.blockers & pair.cards and pair.cards & goal:
                    ways &= pair.refused
                else:
                    blocked_pairs.append(pair)
        for one, other in combinations(blocked_pairs, 2):
            each_waits = one.blockers & other.cards and other.blockers & one.cards
            if each_waits and (one.cards | other.cards) & goal:
                ways &= ~(one.using & other.using)
        return ways

    def stacked_and_free(self, remaining: int) -> list[Pair]:
        return [p for p in self.stacked if remaining & (p.cards | p.blockers) == p.cards]

    def uncover(self, remaining: int, free: int, leaving: tuple[int, ...]) -> tuple[int, int]:
        """The new `remaining` and `free` after removing `leaving` and any lone cards uncovered."""
        beneath, covers = self._layout.beneath, self._layout.covers
        for place in leaving:
            remaining ^= 1 << place
            for under in beneath[place]:
                if not covers[under] & remaining:
                    if self.lone >> under & 1:
                        remaining, free = self.uncover(remaining, free, (under,))
                    else:
                        free |= 1 << under
        return remaining, free & remaining
