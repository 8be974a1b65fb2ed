"""Shortest wins in the games with columns: as few column cards as will clear the pyramid."""

from solitaire_engine.solver.pairings import Plan
from solitaire_engine.solver.shortest.branch_and_bound import BranchAndBound


class ShortestInColumns(BranchAndBound):
    def _search(self, table: int, free: int, ways: int, moves: int, to_pair: int) -> None:
        goal, fewest = self._position.rules.goal, self._fewest
        spare_lone = self._position.remaining & self._pairings.lone & ~goal
        path: Plan = []
        seen: set[int] = set()

        def search(table: int, free: int, ways: int, moves: int, to_pair: int, paid: int) -> None:
            """A lone card in a column costs a move only once a card under it is used. `paid`
            is those already counted."""
            if not table & goal:
                self._record_win(moves, path[::-1], paid)
                return
            if table in seen:
                return
            seen.add(table)
            self._budget.spend()
            steps = self._candidates.steps(table, free)[0]
            for pair, left, freed in sorted(steps, key=lambda step: not step[0].cards & goal):
                family, in_goal = ways & pair.family, bool(pair.cards & goal)
                if not family & pair.using:
                    continue
                to_pay = pair.blockers & spare_lone & ~paid
                made = moves + 1 + to_pay.bit_count()
                to_pair_after = to_pair + fewest[family & pair.using] - fewest[family] - in_goal
                if made + to_pair_after < self.best:
                    path.append(pair.places)
                    search(left, freed, ways & pair.taken, made, to_pair_after, paid | to_pay)
                    path.pop()
                # Two column cards need not be removed at all, so skipping them closes no way.
                if in_goal:
                    if not family & pair.refused:
                        return
                    to_pair += fewest[family & pair.refused] - fewest[family]
                    ways &= pair.refused

        search(table, free, ways, moves, to_pair, 0)
