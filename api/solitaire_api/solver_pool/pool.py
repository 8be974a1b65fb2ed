"""Searches run in other processes, so that a hard one never holds up a move."""

import asyncio
import os
from collections import Counter
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from hashlib import sha256
from itertools import count
from multiprocessing import get_context
from queue import SimpleQueue
from threading import Thread
from typing import Any, NamedTuple, ParamSpec, TypeVar, cast
from weakref import WeakValueDictionary

from solitaire_api.core import quotas
from solitaire_api.core.problems import ProblemError, ProblemKind
from solitaire_api.solver_pool import worker
from solitaire_api.solver_pool.bounded_cache import BoundedCache
from solitaire_api.solver_pool.scheduler import Owner
from solitaire_api.solver_pool.worker import Job

P = ParamSpec("P")
T = TypeVar("T")

WaitForDisconnect = Callable[[], Coroutine[Any, Any, None]]  # Returns when the client has gone.

_ANSWERS_REMEMBERED = 512
_ENDED = object()
_NICENESS = 5  # Moves come first.
# Searches that may have begun, since each then holds memory. The others wait, at no cost.
_BEGUN_FOR_AN_ASKER = 3
_BEGUN_FOR_AN_ADDRESS = 40
_BEGUN_IN_ALL = 256


async def never_disconnects() -> None:
    await asyncio.Event().wait()


class Asker(NamedTuple):
    """The client that a search is for."""

    address: str
    name: str  # A player, or a player's named tokens, which have a limit of their own.
    wait_for_disconnect: WaitForDisconnect


class SolverPool:
    """Some processes, each of which starts when it is first needed."""

    def __init__(self, processes: int) -> None:
        self._processes: list[_Process | None] = [None] * processes
        self._under_way: Counter[str] = Counter()
        self._room: WeakValueDictionary[object, asyncio.Semaphore] = WeakValueDictionary()
        self._answers: BoundedCache[bytes, object] = BoundedCache(_ANSWERS_REMEMBERED)

    def warm_up(self) -> None:
        """Starts the processes now, so that the first hint does not wait for them."""
        for index in range(len(self._processes)):
            self._process(index)

    async def run_cached(
        self, asker: Asker, question: Callable[P, T], *args: P.args, **kw: P.kwargs
    ) -> T:
        """For a search whose result depends only on its arguments."""
        key = sha256(repr((question, args, kw)).encode()).digest()
        if key in self._answers:
            return cast(T, self._answers[key])
        answer = self._answers[key] = await self.run(asker, question, *args, **kw)
        return answer

    async def run(self, asker: Asker, search: Callable[P, T], *args: P.args, **kw: P.kwargs) -> T:
        """Runs a search in a worker process. It is stopped if the client disconnects."""
        if self._under_way[asker.name] >= quotas.SEARCHES_FOR_ONE_ASKER:
            raise ProblemError(ProblemKind.SOLVER_BUSY)
        self._under_way[asker.name] += 1
        searching = asyncio.create_task(self._search(asker, partial(search, *args, **kw)))
        listening = asyncio.create_task(asker.wait_for_disconnect())
        try:
            await asyncio.wait((searching, listening), return_when=asyncio.FIRST_COMPLETED)
        finally:
            searching.cancel()
            listening.cancel()
            self._under_way -= Counter([asker.name])
        outcome = searching.result() if searching.done() else _ENDED
        if outcome is _ENDED:
            raise ProblemError(ProblemKind.SOLVER_UNAVAILABLE)
        if isinstance(outcome, Exception):
            raise outcome
        return cast(T, outcome)

    async def _search(self, asker: Asker, work: Callable[[], object]) -> object:
        async with (
            self._room_for(("asker", asker.name), _BEGUN_FOR_AN_ASKER),
            self._room_for(asker.address, _BEGUN_FOR_AN_ADDRESS),
            self._room_for(None, _BEGUN_IN_ALL),
        ):
            # An asker always gets the same process, which has their earlier positions cached.
            return await self._process(hash(asker.name) % len(self._processes)).run(asker, work)

    def _room_for(self, key: object, searches: int) -> asyncio.Semaphore:
        return self._room.setdefault(key, asyncio.Semaphore(searches))

    def close(self) -> None:
        for solver in filter(None, self._processes):
            solver.close()

    def _process(self, index: int) -> "_Process":
        solver = self._processes[index]
        if solver is None or solver.ended:
            solver = self._processes[index] = _Process()
        return solver


class _Process:
    """One worker process. Two threads use its pipe, which would block the event loop."""

    def __init__(self) -> None:
        self.ended = False
        self._loop = asyncio.get_running_loop()
        self._numbers = count()
        self._answers: dict[int, asyncio.Future[object]] = {}
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        # Otherwise glibc gives each search's thread a heap of its own, and keeps them all. The
        # new process reads this as it starts.
        os.environ.setdefault("MALLOC_ARENA_MAX", "1")
        context = get_context("spawn")
        self._pipe, far_end = context.Pipe()
        with far_end:
            self._process = context.Process(target=worker.serve, args=(far_end, _NICENESS))
            self._process.start()
        for talk in (self._send, self._receive):
            Thread(target=talk, daemon=True).start()

    async def run(self, asker: Asker, work: Callable[[], object]) -> object:
        number = next(self._numbers)
        answer = self._answers[number] = self._loop.create_future()
        self._jobs.put(Job(number, Owner(asker.address, asker.name), work))
        try:
            return await answer
        finally:
            if self._answers.pop(number, None):
                self._jobs.put(Job(number))

    def close(self) -> None:
        self._process.kill()
        self._process.join()

    def _send(self) -> None:
        with suppress(OSError):
            while job := self._jobs.get():
                self._pipe.send(job)

    def _receive(self) -> None:
        with suppress(EOFError, OSError):
            while True:
                self._loop.call_soon_threadsafe(self._deliver, *self._pipe.recv())
        self._jobs.put(None)
        with suppress(RuntimeError):  # The server has stopped.
            self._loop.call_soon_threadsafe(self._end)

    def _deliver(self, number: int, outcome: object) -> None:
        if (answer := self._answers.pop(number, None)) and not answer.cancelled():
            answer.set_result(outcome)

    def _end(self) -> None:
        self.ended = True
        for number in list(self._answers):
            self._deliver(number, _ENDED)
