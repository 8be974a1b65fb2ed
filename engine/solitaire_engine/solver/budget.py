"""A limit on search, counted in positions rather than seconds so that answers repeat."""

DEFAULT_BUDGET = 1_000_000


class UndecidedError(Exception):
    """The budget ran out before the search proved anything."""


class Budget:
    def __init__(self, limit: float) -> None:
        self.limit = limit
        self.spent = 0

    def spend(self, positions: int = 1) -> None:
        self.spent += positions
        if self.spent > self.limit:
            raise UndecidedError
