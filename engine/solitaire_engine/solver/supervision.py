"""Hooks that let a server pause or stop a search, and answer it from a cache."""

from collections.abc import Callable
from contextvars import ContextVar

from solitaire_engine.rules.position import Position
from solitaire_engine.solver.pairings import Plan


class Supervisor:
    """The default does nothing. To use a subclass, set the `supervisor` context variable."""

    def checkpoint(self) -> None:
        """Called every few hundred positions. It may block, or raise to end the search."""

    def plan(self, position: Position, search: Callable[[Position], Plan | None]) -> Plan | None:
        """The result of `search(position)`. A subclass may cache it."""
        return search(position)


_DEFAULT = Supervisor()
supervisor: ContextVar[Supervisor] = ContextVar("supervisor", default=_DEFAULT)
