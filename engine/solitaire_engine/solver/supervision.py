"""Lets a host that runs many searches pause them, stop them, and spare them work."""

from collections.abc import Callable
from contextvars import ContextVar

from solitaire_engine.rules.position import Position
from solitaire_engine.solver.pairings import Plan


class Supervisor:
    """This one leaves searches alone."""

    def look_in(self) -> None:
        """Called every few positions. It may block, or raise to end the search."""

    def plan(self, position: Position, search: Callable[[Position], Plan | None]) -> Plan | None:
        """What `search` gives, which may be known already."""
        return search(position)


_DEFAULT = Supervisor()
supervisor: ContextVar[Supervisor] = ContextVar("supervisor", default=_DEFAULT)
