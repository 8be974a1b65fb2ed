"""Shortest wins where the pile is dealt in threes.

As in threes_search.py, a skipped pair is ruled out for good only if both cards are on the table.
"""

from math import ceil, inf

from solitaire_engine.solver.candidate_pairs import Step, tops_in_threes
from solitaire_engine.solver.pairings import Plan
from solitaire_engine.solver.shortest.branch_and_bound import BranchAndBound


class ShortestInThrees(BranchAndBound):
    def _search(self, table: int, free: int, ways: int, moves: int, to_pair: int) -> None:
        position, candidates, fewest = self._position, self._candidates, self._fewest
        waste_bits = position.rules.layout.pile.bit_count().bit_length()
        path: Plan = []
        seen: dict[int, int] = {}

        def search(
            table: int, free: int, pile: int, waste: int, redeals: float,
            ways: int, moves: int, to_pair: int, skips: float,
        ) -> None:  # fmt: skip
            """`skips` is how many more playable pairs this branch may leave untaken."""
            if not table:
                self._record_win(moves, path[::-1], 0)
                return
            key = ((table | pile) << waste_bits | waste) << 2 | int(min(redeals, 3))
            if moves >= seen.get(key, inf):
                return
            seen[key] = moves
            self._budget.spend()

            def take(step: Step, pile: int, waste: int, moves: int) -> None:
                pair, left, freed = step
                to_pair_after = to_pair + fewest[ways & pair.using] - fewest[ways & pair.family] - 1
                if moves + to_pair_after < self.best:
                    path.append(pair.places)
                    taken = ways & pair.taken
                    search(left, freed, pile, waste, redeals, taken, moves, to_pair_after, skips)
                    path.pop()

            on_table, wanted, with_card = candidates.steps(table, free)
            for step in on_table:
                pair = step[0]
                if ways & pair.using:
                    take(step, pile, waste, moves + 1)
                    if not (ways & pair.family & pair.refused and skips):
                        return
                    to_pair += (
                        fewest[ways & pair.family & pair.refused] - fewest[ways & pair.family]
                    )
                    ways, skips = ways & pair.refused, skips - 1
            tops = (wanted | self._pairings.lone) & tops_in_threes(pile)[waste % 3]
            while tops:
                card = tops & -tops
                tops ^= card
                under = (pile & card - 1).bit_count()
                if under < waste - 1:
                    continue
                made = moves + ceil((under + 1 - waste) / 3) + 1
                if made + to_pair > self.best:
                    return
                if card not in with_card:
                    path.append((card.bit_length() - 1,))
                    search(table, free, pile ^ card, under, redeals, ways, made, to_pair, skips)
                    path.pop()
                for step in with_card.get(card, ()):
                    if ways & step[0].using:
                        take(step, pile ^ card, under, made)
                        if not skips:
                            return
                        skips -= 1
            moves += ceil((pile.bit_count() - waste) / 3) + 1
            if redeals and waste and moves + 1 + to_pair < self.best:
                search(table, free, pile, 0, redeals - 1, ways, moves, to_pair, skips)

        redeals = inf if position.redeals_left is None else position.redeals_left
        pile, waste = position.pile | position.waste, position.waste.bit_count()
        # The budget may run out, so start with cheap rounds that skip few pairs to find good wins.
        for skips in (1, 3, inf):
            seen.clear()
            search(table, free, pile, waste, redeals, ways, moves, to_pair, skips)
