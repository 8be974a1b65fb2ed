"""Searches run in other processes, so that a hard one never holds up a move."""

import asyncio
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from typing import ParamSpec, TypeVar

from solitaire_api.core.problems import ProblemError, ProblemKind
from solitaire_api.solving.process import settle_in
from solitaire_engine.coach import hint
from solitaire_engine.deals import numbered_deck
from solitaire_engine.position import opening
from solitaire_engine.variants import PYRAMID

P = ParamSpec("P")
T = TypeVar("T")


class SolverPool:
    """Some processes with a bounded queue. Processes start when they are first needed."""

    def __init__(self, processes: int, most_waiting: int, niceness: int) -> None:
        self._processes = processes
        self._most_waiting = most_waiting
        self._niceness = niceness
        self._waiting = 0
        self._far_end, self._lifeline = get_context("spawn").Pipe(duplex=False)
        self._executor = self._new_executor()

    def warm_up(self) -> None:
        """Starts the processes now, so that the first hint does not wait for them."""
        for _ in range(self._processes):
            self._executor.submit(hint, opening(PYRAMID.rules, numbered_deck(1)), [])

    async def run(self, search: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        if self._waiting >= self._most_waiting:
            raise ProblemError(ProblemKind.SOLVER_BUSY)
        executor = self._executor
        self._waiting += 1
        try:
            return await asyncio.wrap_future(executor.submit(partial(search, *args, **kwargs)))
        except BrokenExecutor:
            if executor is self._executor:
                self._executor = self._new_executor()
            raise ProblemError(ProblemKind.SOLVER_UNAVAILABLE) from None
        finally:
            self._waiting -= 1

    def close(self) -> None:
        self._lifeline.close()
        self._executor.shutdown(cancel_futures=True)
        self._far_end.close()

    def _new_executor(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(
            self._processes, get_context("spawn"), settle_in, (self._far_end, self._niceness)
        )
