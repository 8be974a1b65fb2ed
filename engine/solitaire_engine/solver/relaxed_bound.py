"""A quick test that can prove a loss, for a pile that is dealt one card at a time.

It plays the rest of the game once, under easier ("relaxed") rules: a card is removed as soon as it
meets any partner that an open way allows, yet can still serve as the partner of other cards. No
real game uncovers a card sooner, so if this game is lost, the real one is too. Once each card has
only one possible partner, the two games are the same.
"""

from solitaire_engine.rules.bits import mask_of
from solitaire_engine.solver.pairings import Pair, Pairings


class RelaxedBound:
    def __init__(self, pairings: Pairings) -> None:
        self._pairings = pairings
        self._rules = pairings.rules
        self._partners_by_ways: dict[int, dict[int, int]] = {}
        self._uncovered_by_table: dict[int, int] = {}

    def may_win(self, remaining: int, ways: int, split: int, redeals: float) -> bool:
        """False if the position is certainly lost. Leave lone pile cards out of `remaining`."""
        rules, pairings, uncovered = self._rules, self._pairings, self._uncovered_by_table
        table, goal, top_plays = rules.layout.table, rules.goal, rules.pile_top_plays
        partners: dict[int, int] = {}
        for _, family, pairs in pairings.families:
            open_ways = ways & family
            partners |= self._partners_by_ways.get(open_ways) or self._partners(open_ways, pairs)
        stacked = [pair for pair in pairings.stacked if ways & pair.using]
        left, pile = remaining, remaining & ~table
        waste, to_come = pile & split - 1, pile & -split
        # `reach` is the top of the waste, down to the first card that has not been removed.
        # `wanted` and `offered` are the partners of the table cards shown, and of those in reach.
        shown = reach = offered = left_at_redeal = 0
        wanted, table_changed = pairings.lone, True
        while True:
            if table_changed:
                for pair in stacked:
                    if not left & pair.blockers:
                        left &= ~pair.cards
                fresh = (uncovered.get(left & table) or self._uncovered(left & table)) & ~shown
                shown |= fresh
                table_changed = bool(fresh and stacked)
                fresh &= remaining
                while fresh:
                    wanted |= partners.get(fresh & -fresh, 0)
                    fresh &= fresh - 1
            if gone := left & ((shown | reach) & wanted | shown & offered):
                left ^= gone
                table_changed = table_changed or gone & table != 0
            elif table_changed:
                continue
            elif waste != reach and not reach & left:
                card = 1 << (waste ^ reach).bit_length() - 1
                reach |= card
                offered |= partners.get(card, 0)
            elif not left & goal:
                return True
            elif to_come:
                card = to_come & -to_come
                to_come ^= card
                waste |= card
                mates = partners.get(card, 0)
                if top_plays and mates & reach:
                    left &= ~(mates & reach | card)
                if card & left & ~wanted:
                    reach = offered = 0
                reach |= card
                offered |= mates
            elif redeals and left != left_at_redeal:
                redeals, left_at_redeal, to_come = redeals - 1, left, pile
                waste = reach = offered = 0
            else:
                return False

    def _partners(self, ways: int, pairs: list[Pair]) -> dict[int, int]:
        """For each card of one family, the partners that its open ways allow."""
        partners = self._partners_by_ways[ways] = {}
        for pair in pairs:
            if ways & pair.using:
                for place in pair.places:
                    card = 1 << place
                    partners[card] = partners.get(card, 0) | pair.cards ^ card
        return partners

    def _uncovered(self, table: int) -> int:
        """The places in the pyramid on which nothing rests, empty ones included."""
        covers = self._rules.layout.covers
        shown = self._uncovered_by_table[table] = mask_of(
            place for place in range(self._rules.layout.pyramid_size) if not covers[place] & table
        )
        return shown
