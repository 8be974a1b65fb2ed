"""Shortest wins in the games with columns: as few column cards as will clear the pyramid."""

from solitaire_engine.solver.pairings import Plan
from solitaire_engine.solver.shortest.bounded import BoundedSearch


class InColumns(BoundedSearch):
    def _search(self, table: int, free: int, ways: int, moves: int, owed: int) -> None:
        goal, fewest = self._position.rules.goal, self._fewest
        spare_lone = self._position.remaining & self._pairings.lone & ~goal
        path: Plan = []
        seen: set[int] = set()

        def search(table: int, free: int, ways: int, moves: int, owed: int, lifted: int) -> None:
            """A lone card in a column is `lifted`, and paid for, once one beneath it is used."""
            if not table & goal:
                self._found(moves, path[::-1], lifted)
                return
            if table in seen:
                return
            seen.add(table)
            self._budget.spend()
            steps = self._offers.steps(table, free)[0]
            for pair, left, freed in sorted(steps, key=lambda step: not step[0].cards & goal):
                family, needed = ways & pair.family, bool(pair.cards & goal)
                if not family & pair.using:
                    continue
                lifting = pair.blockers & spare_lone & ~lifted
                made = moves + 1 + lifting.bit_count()
                owing = owed + fewest[family & pair.using] - fewest[family] - needed
                if made + owing < self.best:
                    path.append(pair.places)
                    search(left, freed, ways & pair.taken, made, owing, lifted | lifting)
                    path.pop()
                # Two column cards may as well stay, so passing them up closes no way.
                if needed:
                    if not family & pair.refused:
                        return
                    owed += fewest[family & pair.refused] - fewest[family]
                    ways &= pair.refused

        search(table, free, ways, moves, owed, 0)
