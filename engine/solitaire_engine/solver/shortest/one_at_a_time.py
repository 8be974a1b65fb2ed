"""Shortest wins where the pile is dealt one card at a time.

Taking a pair at its first chance never costs more than taking it later, so each pair is tried only
once, and `split` divides the pile, as in the pass search. The search does not branch on lone cards
in the pile. One that has been playable is marked `takeable`. If the search meets it again, it
charges the one move that would have removed it earlier.

This is the hot loop of the shortest search, so it avoids helper calls.
"""

from math import inf

from solitaire_engine.solver.shortest.branch_and_bound import BranchAndBound


class ShortestOneAtATime(BranchAndBound):
    def _search(self, table: int, free: int, ways: int, moves: int, to_pair: int) -> None:
        position, pairings, candidates = self._position, self._pairings, self._candidates
        rules, fewest, spend = position.rules, self._fewest, self._budget.spend
        lone, goal, known_tables = pairings.lone, rules.goal, candidates.known_tables
        # A face-down card must be dealt before it can be taken.
        draw_cost = 0 if rules.pile_top_plays else 1
        last_pass = inf if position.redeals_left is None else position.redeals_left
        in_pile = candidates.pairs_in_pile
        first_card, pile_size = rules.layout.table + 1, rules.layout.pile.bit_count()
        seen: dict[int, tuple[int, int]] = {}
        best = self.best

        def search(
            table: int, free: int, pile: int, takeable: int, adjacent: int,
            split: int, redeals: int, ways: int, moves: int, to_pair: int,
        ) -> None:  # fmt: skip
            """`adjacent` is the pile cards that can pair with the one before."""
            nonlocal best
            if not table and not pile & goal & ~lone:
                self._record_paired_win(pile, ways, moves + (pile & goal).bit_count())
                best = self.best
                return
            # Skip cards seen earlier in the dealing, if dealing on to here would cost no more.
            waste = pile & split - 1
            time = redeals * (pile.bit_count() + 1) + waste.bit_count()
            key = table | pile | takeable << pile_size
            earlier = seen.get(key)
            if earlier and earlier[0] <= time and earlier[1] <= moves - time:
                return
            seen[key] = time, moves - time
            spend()

            steps, wanted, with_card = known_tables.get(table) or candidates.steps(table, free)
            top = 1 << (waste & ~lone).bit_length() >> 1 & wanted
            pairable = wanted & pile | adjacent
            ahead = pairable & -split
            behind = pairable ^ ahead if redeals < last_pass else 0
            # Each of `steps` takes `taken` from the pile, for `price` moves.
            taken, price, in_goal, neighbour = 0, 1, 1, 0
            while True:
                for pair, left, freed in steps:
                    using = ways & pair.using
                    if not using:
                        continue
                    family = ways & pair.family
                    to_pair -= fewest[family]
                    to_pair_after = to_pair + fewest[using] - in_goal
                    if moves + price + to_pair_after < best:
                        rest, adjacent_after = pile ^ taken, adjacent
                        if taken and in_pile:
                            non_lone = rest & ~lone
                            later = non_lone & -taken
                            later &= -later
                            adjacent_after &= ~(taken | later)
                            if (1 << (non_lone & taken - 1).bit_length() >> 1 | later) in in_pile:
                                adjacent_after |= later
                        search(
                            left, freed, rest, takeable & rest, adjacent_after, split, redeals,
                            ways & pair.taken, moves + price, to_pair_after,
                        )  # fmt: skip
                    # Digging past a lone card can cost more than waiting for the next pass.
                    if not taken & lone or price <= 1 + draw_cost:
                        if family == using:
                            return
                        ways ^= using
                        family ^= using
                    to_pair += fewest[family]

                if top:
                    steps, taken, top = with_card[top], waste & -top, 0
                    price = taken.bit_count()
                elif neighbour:
                    before = 1 << (pile & split - 1 & ~lone).bit_length() - 1
                    taken = pile & (neighbour << 1) - before
                    steps = [(in_pile[taken & ~lone], table, free)]
                    price, in_goal, neighbour = taken.bit_count() - 1, int(rules.clear_all), 0
                else:
                    if not ahead:
                        passed = pile & -split
                        moves += passed.bit_count() + 1
                        if not behind or moves + to_pair >= best:
                            return
                        pile, takeable = pile ^ passed & takeable, takeable ^ passed & lone
                        ahead, behind, split, redeals = behind, 0, first_card, redeals + 1
                    taken = ahead & -ahead
                    passed, split = pile & taken - split, taken
                    ahead ^= taken
                    moves += passed.bit_count()
                    if moves + to_pair + draw_cost >= best:
                        return
                    if passed & lone:
                        pile, takeable = pile ^ passed & takeable, takeable ^ passed & lone
                    steps, neighbour = with_card.get(taken, ()), taken & adjacent
                    price, in_goal = 1 + draw_cost, 1

        pile = position.pile | position.waste
        takeable = lone & (position.waste if draw_cost else pile)
        adjacent = candidates.adjacent_pairs(pile & ~lone)[0]
        split = 1 << position.turned
        search(table, free, pile, takeable, adjacent, split, 0, ways, moves, to_pair)

    def _record_paired_win(self, pile: int, ways: int, moves: int) -> None:
        gone = self._position.remaining & ~pile
        removals = [p.places for p in self._pairings.pairs if p.cards & gone and ways & p.using]
        self._record_win(moves, [*removals], gone & self._pairings.lone)
