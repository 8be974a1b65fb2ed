"""Shares one solver process among searches, so that a hard search delays no easy one.

Each search has a thread, but only one runs at a time. Every few hundred positions it calls
`checkpoint`, and the search with the best `priority` runs next. Nobody knows in advance how hard a
search is, so it is classed by the CPU time that it has used so far:

- Quick, up to 0.1 s, as nearly all hints are. The one that has used the least time goes first.
- Long, past that. These run to the end in order of arrival, because a search grows by about 20 MB
  a second, and sharing time equally would have them all grow large together.

Time is divided into rounds of 30 ms, and each class goes first for a part of every round, so that
neither starves. A search's `debt` puts it behind others. That is the time of its asker's last
search, and a little for each search that its address has open.
"""

import time
from collections.abc import Callable
from enum import IntEnum, auto
from itertools import count
from threading import Event, Lock
from typing import NamedTuple

from solitaire_api.solver_pool.bounded_cache import BoundedCache
from solitaire_engine import Position
from solitaire_engine.solver.pairings import Plan
from solitaire_engine.solver.supervision import Supervisor

# Classes of search, by the CPU seconds used.
_QUICK_SECONDS = 0.1
_VERY_LONG_SECONDS = 1.0  # Past here, it goes ahead of other long ones in only one round of four.

# Sharing time, in seconds.
_SLICE = 0.002  # Times this close count as equal, so that quick searches don't switch constantly.
_ROUND = 0.03
_ROUND_SHARE_FOR_LONG = 0.008
_DEBT_FOR_EACH_OPEN_SEARCH = 0.01
_MOST_DEBT_WHEN_QUICK = 0.05  # So that one hard deal does not slow its owner's next hint much.

# Limits on memory. A search that is over one runs only when no other can.
_MOST_LONG = 12  # Each must have a different asker.
_MOST_LONG_FOR_AN_ADDRESS = 4

_CACHE_SIZE = 4096
_SECONDS_WORTH_CACHING = 0.005


class _Stage(IntEnum):
    """The first part of a search's priority. The earlier in this list, the sooner it runs."""

    ABANDONED = auto()  # It needs a turn only to stop and free its memory.
    QUICK = auto()
    LONG = auto()
    # Very long searches go first in some rounds, and the other long ones in the rest.
    LONG_YIELDING = auto()
    QUICK_YIELDING = auto()  # This part of the round is for long searches.
    OVER_LONG_LIMIT = auto()


class Owner(NamedTuple):
    address: str
    asker: str


class AbandonedError(Exception):
    """Nobody is waiting for this search any more."""


class Scheduler:
    def __init__(self) -> None:
        self._lock = Lock()
        self._open: list[Search] = []
        self._running: Search | None = None
        self._debts: BoundedCache[Owner, float] = BoundedCache(_CACHE_SIZE)
        self._arrivals = count()
        self.plans: BoundedCache[Position, Plan | None] = BoundedCache(_CACHE_SIZE)

    def admit(self, owner: Owner) -> "Search":
        """A new search starts in debt, so that hanging up and asking again gains nothing."""
        with self._lock:
            others = sum(search.owner.address == owner.address for search in self._open)
            debt = self._debts.get(owner, 0) + others * _DEBT_FOR_EACH_OPEN_SEARCH
            search = Search(self, owner, debt, next(self._arrivals))
            self._open.append(search)
            if self._running is None:
                self._run_best()
        return search

    def reschedule(self) -> None:
        """The running search gives up its turn, if another has a better priority."""
        with self._lock:
            self._run_best()

    def finish(self, search: "Search") -> None:
        with self._lock:
            self._open.remove(search)
            self._debts[search.owner] = search.spent + (search.debt if search.abandoned else 0)
            self._run_best()

    def _run_best(self) -> None:
        for search in self._open:
            if search.spent > _QUICK_SECONDS and not search.may_run_long:
                search.may_run_long = self._has_room_for_long(search.owner)
        best = min(self._open, key=Search.priority, default=None)
        if best is not self._running:
            if self._running:
                self._running.turn.clear()
            if best:
                best.turn.set()
            self._running = best

    def _has_room_for_long(self, owner: Owner) -> bool:
        owners = [each.owner for each in self._open if each.may_run_long]
        neighbours = sum(each.address == owner.address for each in owners)
        has_room = len(owners) < _MOST_LONG and neighbours < _MOST_LONG_FOR_AN_ADDRESS
        return has_room and owner not in owners


class Search(Supervisor):
    def __init__(self, scheduler: Scheduler, owner: Owner, debt: float, arrival: int) -> None:
        self._scheduler, self._arrival = scheduler, arrival
        self.owner, self.debt = owner, debt
        self.spent = 0.0
        self.abandoned = self.may_run_long = False
        self.turn = Event()

    def priority(self) -> tuple[_Stage, float, int]:
        """The lowest runs first: by stage, then by time charged, then by arrival."""
        if self.abandoned:
            return _Stage.ABANDONED, 0, self._arrival
        rounds, into_round = divmod(time.monotonic(), _ROUND)
        if self.spent <= _QUICK_SECONDS:
            # An owner who is deep in debt yields for the larger part of the round instead.
            in_debt = self.debt >= _QUICK_SECONDS
            yield_until = _ROUND - _ROUND_SHARE_FOR_LONG if in_debt else _ROUND_SHARE_FOR_LONG
            stage = _Stage.QUICK_YIELDING if into_round < yield_until else _Stage.QUICK
            charged = self.spent + min(self.debt, _MOST_DEBT_WHEN_QUICK)
            return stage, charged // _SLICE, self._arrival
        if not self.may_run_long:
            return _Stage.OVER_LONG_LIMIT, 0, self._arrival
        very_long = self.spent > _VERY_LONG_SECONDS
        stage = _Stage.LONG if very_long == (rounds % 4 == 0) else _Stage.LONG_YIELDING
        return stage, 0 if very_long else self.debt // _VERY_LONG_SECONDS, self._arrival

    def await_turn(self) -> None:
        self.turn.wait()
        if self.abandoned:
            raise AbandonedError

    def checkpoint(self) -> None:
        self.spent = time.thread_time()
        self._scheduler.reschedule()
        self.await_turn()

    def plan(self, position: Position, search: Callable[[Position], Plan | None]) -> Plan | None:
        plans = self._scheduler.plans
        if position in plans:
            return plans[position]
        started = time.thread_time()
        found = search(position)
        if time.thread_time() - started > _SECONDS_WORTH_CACHING:
            plans[position] = found
        return found
