"""Shares one solver process among searches, so that a hard one delays no easy one.

Each search has a thread, and only the one whose turn it is runs. `Search.claim` says whose that is.
"""

import time
from collections.abc import Callable
from itertools import count
from threading import Event, Lock

from solitaire_api.solver_pool.bounded_cache import BoundedCache
from solitaire_engine import Position
from solitaire_engine.solver.pairings import Plan
from solitaire_engine.solver.supervision import Supervisor

# In seconds of the processor's time. A search grows by about 20 MB in each.
_SLICE = 0.002
_SMALL = 0.02
_QUICK = 0.1
_LONG = 1.0
_MOST_DEBT = 0.05
_DEBT_FOR_EACH_OPEN = 0.01
_WORTH_REMEMBERING = 0.005

# Part of each round goes to long searches first, or a stream of quick ones would starve them.
# Against an owner who is deep in debt, they have the rest of the round instead.
_ROUND = 0.03
_KEPT_FOR_LONG = 0.008

# How many searches may go on past the quick stage at once, each of another owner.
_ROOM = 12
# How many of one owner's searches may grow past small at once. The others wait, to save memory.
_GROWING_FOR_AN_OWNER = 4
_REMEMBERED = 4096


class AbandonedError(Exception):
    """Nobody is waiting for this search any more."""


class Scheduler:
    def __init__(self) -> None:
        self._lock = Lock()
        self._open: list[Search] = []
        self._running: Search | None = None
        self._debts: BoundedCache[str, float] = BoundedCache(_REMEMBERED)
        self._arrivals = count()
        self.plans: BoundedCache[Position, Plan | None] = BoundedCache(_REMEMBERED)

    def admit(self, owner: str) -> "Search":
        """An owner's last search counts against the next, so that asking anew gains nothing."""
        with self._lock:
            others = sum(search.owner == owner for search in self._open)
            debt = self._debts.get(owner, 0) + others * _DEBT_FOR_EACH_OPEN
            search = Search(self, owner, debt, next(self._arrivals))
            self._open.append(search)
            if self._running is None:
                self._pass_on()
        return search

    def offer(self) -> None:
        """The running search gives up its turn, if another has a better claim."""
        with self._lock:
            self._pass_on()

    def finish(self, search: "Search") -> None:
        with self._lock:
            self._open.remove(search)
            self._debts[search.owner] = search.spent + (search.debt if search.abandoned else 0)
            self._pass_on()

    def _pass_on(self) -> None:
        for search in self._open:
            if search.spent > _SMALL and not search.may_grow:
                theirs = sum(each.may_grow for each in self._open if each.owner == search.owner)
                search.may_grow = theirs < _GROWING_FOR_AN_OWNER
            if search.spent > _QUICK and search.may_grow and not search.has_room:
                owners = [each.owner for each in self._open if each.has_room]
                search.has_room = len(owners) < _ROOM and search.owner not in owners
        chosen = min(self._open, key=Search.claim, default=None)
        if chosen is not self._running:
            if self._running:
                self._running.turn.clear()
            if chosen:
                chosen.turn.set()
            self._running = chosen


class Search(Supervisor):
    def __init__(self, turns: Scheduler, owner: str, debt: float, arrival: int) -> None:
        self._turns, self._arrival = turns, arrival
        self.owner, self.debt = owner, debt
        self.spent = 0.0
        self.abandoned = self.may_grow = self.has_room = False
        self.turn = Event()

    def claim(self) -> tuple[float, ...]:
        """The least goes first. Long ones go one after another, so that only one grows large."""
        if self.abandoned:
            return 0, self._arrival
        if self.spent > _SMALL and not self.may_grow:
            return 6, self._arrival
        rounds, into_round = divmod(time.monotonic(), _ROUND)
        if self.spent <= _QUICK:
            kept = _KEPT_FOR_LONG if self.debt < _QUICK else _ROUND - _KEPT_FOR_LONG
            stage = 4 if into_round < kept else 1
            return stage, (self.spent + min(self.debt, _MOST_DEBT)) // _SLICE, self._arrival
        if not self.has_room:
            return 5, self._arrival
        # The longest go first in one round of four, so that they too end.
        longest = self.spent > _LONG
        stage = 2 if longest == (rounds % 4 == 0) else 3
        return stage, 0 if longest else self.debt // _LONG, self._arrival

    def await_turn(self) -> None:
        self.turn.wait()
        if self.abandoned:
            raise AbandonedError

    def look_in(self) -> None:
        self.spent = time.thread_time()
        self._turns.offer()
        self.await_turn()

    def plan(self, position: Position, search: Callable[[Position], Plan | None]) -> Plan | None:
        plans = self._turns.plans
        if position in plans:
            return plans[position]
        started = time.thread_time()
        found = search(position)
        if time.thread_time() - started > _WORTH_REMEMBERING:
            plans[position] = found
        return found
