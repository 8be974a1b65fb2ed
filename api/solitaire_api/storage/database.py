"""Runs each transaction as one function call on a database thread, off the event loop."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import copy_context
from functools import partial
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any, NamedTuple, TypeAlias, TypeVar

from sqlalchemy import Connection

from solitaire_api.core.pacing import current_payer
from solitaire_api.core.problems import ProblemError, ProblemKind
from solitaire_api.core.throttled_log import log_throttled
from solitaire_api.storage.backend import Backend
from solitaire_api.storage.prebuilt import driver

T = TypeVar("T")
# Use cases never call its methods. They only pass it to the functions of this package.
Transaction: TypeAlias = Connection

_TRIES = 3
_UNAVAILABLE = "The database is unavailable:"


class _Job(NamedTuple):
    work: Callable[[Connection], Any]
    writes: bool
    answer: asyncio.Future[Any]


class Database:
    """No result is given out before its transaction is on disk."""

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._loop = asyncio.get_running_loop()
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._in_use: dict[asyncio.Future[Any], Connection] = {}
        # Daemons, so that a database that hangs can't keep the server from stopping.
        self._threads = [Thread(target=self._serve, daemon=True) for _ in range(backend.threads)]
        for thread in self._threads:
            thread.start()

    async def read(self, work: Callable[[Connection], T]) -> T:
        return await self._submit(work, writes=False)

    async def write(self, work: Callable[[Connection], T]) -> T:
        """If `work` raises, nothing that it wrote is kept."""
        return await self._submit(work, writes=True)

    async def remove_old_copies(self) -> None:
        await asyncio.to_thread(self._backend.remove_old_copies)

    def close(self) -> None:
        self._jobs.put(None)
        deadline = time.monotonic() + 1.5
        for thread in self._threads:
            thread.join(max(0, deadline - time.monotonic()))

    async def _submit(self, work: Callable[[Connection], T], *, writes: bool) -> T:
        payer = current_payer.get()
        if payer is None:
            return await self._queue(work, writes=writes)

        def within_share(db: Connection) -> list[T]:
            # A job's cost is known only afterwards, so a caller can have queued many costly ones.
            return [] if payer.is_far_over() else [payer.run(partial(work, db))]

        while not (done := await self._queue(within_share, writes=writes)):
            await asyncio.sleep(payer.seconds_over())
        return done[0]

    async def _queue(self, work: Callable[[Connection], T], *, writes: bool) -> T:
        answer: asyncio.Future[T] = self._loop.create_future()
        context = copy_context()  # It holds the request's language.
        self._jobs.put(_Job(lambda db: context.run(work, db), writes, answer))
        if self._backend.timeout:
            timer = self._loop.call_later(self._backend.timeout, self._give_up, answer)
            answer.add_done_callback(lambda _: timer.cancel())
        return await answer

    def _give_up(self, answer: asyncio.Future[Any]) -> None:
        log_throttled(_UNAVAILABLE, f"no answer in {self._backend.timeout} seconds")
        if not answer.done():
            answer.set_exception(ProblemError(ProblemKind.DATABASE_UNAVAILABLE))
        if hung := self._in_use.get(answer):
            self._backend.abort_connection(hung)

    def _serve(self) -> None:
        while (batch := self._next_batch()) is not None:
            if batch := [job for job in batch if not job.answer.done()]:
                self._loop.call_soon_threadsafe(_deliver, batch, self._outcomes(batch))

    def _next_batch(self) -> list[_Job] | None:
        batch: list[_Job] = []
        while len(batch) < self._backend.jobs_per_commit:
            try:
                job = self._jobs.get(block=not batch)
            except Empty:
                break
            if job is None:
                self._jobs.put(None)  # For the other threads.
                return batch or None
            batch.append(job)
        return batch

    def _outcomes(self, batch: list[_Job], tries: int = _TRIES) -> list[Any]:
        worked = False
        try:
            with self._backend.engine.connect() as db, self._using(db, batch[0]):
                self._backend.begin(db, write=any(job.writes for job in batch))
                outcomes = self._run_batch(db, batch)
                worked = True
                db.commit()
                return outcomes
        except Exception as error:
            if not self._is_outage(error):
                return [error] * len(batch)
            cause = getattr(error, "orig", error)
            wanted = not batch[0].answer.done()
            if tries > 1 and wanted and not worked and self._backend.is_transient(cause):
                return self._outcomes(batch, tries - 1)
            log_throttled(_UNAVAILABLE, str(cause).partition("\n")[0])
            # A full disk need not stop the reads that were to share its commit.
            return [
                ProblemError(ProblemKind.DATABASE_UNAVAILABLE)
                if job.writes or len(batch) == 1
                else self._outcomes([job])[0]
                for job in batch
            ]

    @contextmanager
    def _using(self, db: Connection, job: _Job) -> Iterator[None]:
        self._in_use[job.answer] = db
        try:
            yield
        except Exception:
            self._backend.drop_dead_connections(db)
            raise
        finally:
            del self._in_use[job.answer]

    def _run_batch(self, db: Connection, batch: list[_Job]) -> list[Any]:
        """Runs jobs in one transaction. If one fails after writing, the rest rerun without it.

        That is rare, and a savepoint for each job would slow every move.
        """
        if len(batch) == 1:
            return [batch[0].work(db)]
        connection = driver(db)
        outcomes: list[Any] = []
        failures: dict[int, Exception] = {}
        while (index := len(outcomes)) < len(batch):
            written = connection.total_changes
            try:
                outcomes.append(failures.get(index) or batch[index].work(db))
            except Exception as error:
                if self._is_outage(error):
                    raise
                failures[index] = error
                if connection.total_changes != written:
                    db.rollback()
                    self._backend.begin(db, write=True)
                    outcomes.clear()
        return outcomes

    def _is_outage(self, error: Exception) -> bool:
        """True unless the fault is in the request or in our own code."""
        dbapi = self._backend.engine.dialect.loaded_dbapi
        cause = getattr(error, "orig", error)
        if isinstance(cause, dbapi.IntegrityError | dbapi.DataError):
            return False
        return isinstance(cause, dbapi.Error | OSError)


def _deliver(batch: list[_Job], outcomes: list[Any]) -> None:
    for job, outcome in zip(batch, outcomes, strict=True):
        if job.answer.done():
            continue
        if isinstance(outcome, ProblemError):
            # Its traceback would keep all that the job made, until a long garbage collection.
            outcome.__traceback__ = outcome.__context__ = None
        if isinstance(outcome, Exception):
            job.answer.set_exception(outcome)
        else:
            job.answer.set_result(outcome)
