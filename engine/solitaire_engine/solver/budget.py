"""A limit on search. It counts positions, not seconds, so every machine gives the same answer."""

from solitaire_engine.solver.supervision import supervisor

DEFAULT_BUDGET = 1_000_000
_CHECK_INTERVAL = 200


class UndecidedError(Exception):
    """The budget ran out before the search proved anything."""


class Budget:
    def __init__(self, limit: float) -> None:
        self.limit = limit
        self.spent = 0
        self._next_check: float = 0  # When to next check the limit and call the supervisor.

    def spend(self, positions: int = 1) -> None:
        self.spent += positions
        if self.spent > self._next_check:
            if self.spent > self.limit:
                raise UndecidedError
            supervisor.get().checkpoint()
            self._next_check = min(self.spent + _CHECK_INTERVAL, self.limit)
