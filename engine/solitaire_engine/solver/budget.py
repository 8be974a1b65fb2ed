"""A limit on search, counted in positions rather than seconds so that answers repeat."""

from solitaire_engine.solver.supervision import supervisor

DEFAULT_BUDGET = 1_000_000
_BETWEEN_LOOKS = 200


class UndecidedError(Exception):
    """The budget ran out before the search proved anything."""


class Budget:
    def __init__(self, limit: float) -> None:
        self.limit = limit
        self.spent = 0
        self._unwatched: float = 0  # What can be spent before anything needs checking.

    def spend(self, positions: int = 1) -> None:
        self.spent += positions
        if self.spent > self._unwatched:
            if self.spent > self.limit:
                raise UndecidedError
            supervisor.get().look_in()
            self._unwatched = min(self.spent + _BETWEEN_LOOKS, self.limit)
