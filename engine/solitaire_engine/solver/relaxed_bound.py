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
        rules, lone = self._rules, self._pairings.lone
        table, goal, top_plays = rules.layout.table, rules.goal, rules.pile_top_plays
        partners: dict[int, int] = {}
        for _, family, pairs in self._pairings.families:
            partners |= self._partners(ways & family, pairs)
        stacked = [pair for pair in self._pairings.stacked if ways & pair.using]
        pile = remaining & ~table
        left, waste, shown, table_changed = remaining, pile & (split - 1), 0, True
        # `reach` is the top of the waste, down to the first card that has not been removed.
        reach = left_at_redeal = 0
        while True:
            if table_changed:
                for pair in stacked:
                    if not left & pair.blockers:
                        left &= ~pair.cards
                fresh = self._uncovered(left & table) & remaining & ~shown
                shown |= fresh
                left &= ~(fresh & lone)
                table_changed = bool(fresh)
            else:
                fresh = 0
            reached = waste & -(1 << (waste & left).bit_length() >> 1 or 1)
            fresh |= reached & ~reach
            reach = reached
            if fresh:
                while fresh:
                    card = fresh & -fresh
                    fresh ^= card
                    if met := partners.get(card, 0) & (shown | reach if card & table else shown):
                        table_changed = table_changed or bool((met | card) & left & table)
                        left &= ~(met | card)
            elif not left & goal:
                return True
            elif to_come := pile ^ waste:
                dealt = to_come & -to_come
                if top_plays and (met := partners.get(dealt, 0) & reach):
                    left &= ~(met | dealt)
                waste |= dealt
            elif redeals and left != left_at_redeal:
                redeals, left_at_redeal, waste = redeals - 1, left, 0
            else:
                return False

    def _partners(self, ways: int, pairs: list[Pair]) -> dict[int, int]:
        """For each card of one family, the partners that its open ways allow."""
        if not (partners := self._partners_by_ways.setdefault(ways, {})):
            for pair in pairs:
                if ways & pair.using:
                    for place in pair.places:
                        card = 1 << place
                        partners[card] = partners.get(card, 0) | pair.cards ^ card
        return partners

    def _uncovered(self, table: int) -> int:
        """The places in the pyramid on which nothing rests, empty ones included."""
        if (shown := self._uncovered_by_table.get(table)) is None:
            covers = self._rules.layout.covers
            shown = mask_of(
                place
                for place in range(self._rules.layout.pyramid_size)
                if not covers[place] & table
            )
            self._uncovered_by_table[table] = shown
        return shown
