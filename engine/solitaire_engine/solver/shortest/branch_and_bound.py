"""What the searches for a shortest win share: branch and bound over the open ways.

A search tracks `moves`, the number made so far, and `to_pair`, the fewest pairs that any open way
still needs to reach the goal. Their sum is a lower bound on the length of a win, so a branch is
dropped once it reaches the best win found. Lone cards that the goal requires cost one move each in
any win, so those on the table are counted in `moves` from the start.
"""

from abc import ABC, abstractmethod

from solitaire_engine.rules.bits import mask_of, places
from solitaire_engine.rules.cards import SUITS
from solitaire_engine.rules.position import Position
from solitaire_engine.solver.budget import Budget
from solitaire_engine.solver.candidate_pairs import CandidatePairs
from solitaire_engine.solver.pairings import Pairings, Plan


class FewestPairs(dict[int, int]):
    """Maps a set of ways of one family to the fewest pairs that one of them needs for the goal."""

    def __init__(self, pairings: Pairings, remaining: int) -> None:
        must_go = remaining & pairings.rules.goal
        self._by_count = [pairings.ways] + [0] * len(SUITS)
        for pair in pairings.pairs:
            if pair.cards & must_go:
                for count in reversed(range(len(SUITS))):
                    self._by_count[count + 1] |= self._by_count[count] & pair.using
                    self._by_count[count] &= pair.refused

    def __missing__(self, ways: int) -> int:
        self[ways] = fewest = next(n for n, some in enumerate(self._by_count) if some & ways)
        return fewest


class BranchAndBound(ABC):
    def __init__(self, position: Position, budget: Budget, to_beat: int) -> None:
        self.best = to_beat
        self.plan: Plan | None = None
        self._position = position
        self._budget = budget
        self._pairings = Pairings(position.rules, position.deck)
        self._candidates = CandidatePairs(self._pairings)
        self._fewest = FewestPairs(self._pairings, position.remaining)

    def run(self) -> None:
        """Lowers `best` until no win is shorter, or raises UndecidedError."""
        position, pairings = self._position, self._pairings
        free = mask_of(position.rules.layout.uncovered(position.table))
        table, free = pairings.uncover(position.table, free, tuple(places(free & pairings.lone)))
        ways = pairings.open_ways(position.remaining)
        moves = (position.table & position.rules.goal & pairings.lone).bit_count()
        to_pair = sum(self._fewest[ways & family] for _, family, _ in pairings.families)
        self._search(table, free, ways, moves, to_pair)

    @abstractmethod
    def _search(self, table: int, free: int, ways: int, moves: int, to_pair: int) -> None: ...

    def _record_win(self, moves: int, removals: Plan, lone: int) -> None:
        """Keeps a win if it is the best yet. `lone` is the optional lone cards that it takes."""
        if moves < self.best:
            lone |= self._position.remaining & self._position.rules.goal & self._pairings.lone
            self.best, self.plan = moves, [*((place,) for place in places(lone)), *removals]
