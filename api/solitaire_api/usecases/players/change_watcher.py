"""Wakes long polls when their data changes. It polls the database, to see all servers' writes."""

import asyncio
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import Context
from dataclasses import dataclass
from functools import partial
from types import FrameType

from uvicorn.server import HANDLED_SIGNALS

from solitaire_api.core import quotas
from solitaire_api.core.problems import ProblemError, ProblemKind
from solitaire_api.core.words.phrases import translate
from solitaire_api.solver_pool.pool import WaitForDisconnect
from solitaire_api.storage.change_snapshots import Snapshot, Watch, read_snapshots
from solitaire_api.storage.database import Database

_POLL_SECONDS = 0.5
# Few enough for any database's IN list, and for moves to get a turn in between.
_WAITERS_AT_A_TIME = 400


@dataclass(eq=False)
class _Waiter:
    watch: Watch
    seen: Snapshot
    woken: asyncio.Event


class ChangeWatcher:
    """One task polls on behalf of all waiting requests, and runs only while there are any."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._loop = asyncio.get_running_loop()
        self._by_token: dict[str, set[_Waiter]] = {}
        self._polling: asyncio.Task[None] | None = None
        self._stopped = False

    @property
    def waiting(self) -> int:
        return sum(map(len, list(self._by_token.values())))

    async def wait(
        self, watch: Watch, seen: Snapshot, seconds: float, wait_for_disconnect: WaitForDisconnect
    ) -> None:
        """Returns once `seen` may be out of date, the time is up, or the client has gone."""
        if self._stopped:
            return
        theirs = self._by_token.setdefault(watch.token_hash, set())
        if len(theirs) >= quotas.WAITS_FOR_A_TOKEN:
            detail = translate("rate.waits", count=quotas.WAITS_FOR_A_TOKEN)
            raise ProblemError(ProblemKind.RATE_LIMITED, detail)
        waiter = _Waiter(watch, seen, asyncio.Event())
        theirs.add(waiter)
        if self._polling is None or self._polling.done():
            # It serves everyone, so it must not be charged to the request that happens to start it.
            self._polling = asyncio.create_task(self._keep_polling(), context=Context())
        timer = self._loop.call_later(seconds, waiter.woken.set)
        listening = asyncio.create_task(wait_for_disconnect())
        listening.add_done_callback(lambda _: waiter.woken.set())
        try:
            await waiter.woken.wait()
        finally:
            timer.cancel()
            listening.cancel()
            theirs.remove(waiter)
            if not theirs:
                del self._by_token[watch.token_hash]

    def stop(self) -> None:
        """Ends all waits, and any later ones. Any thread or signal handler may call it."""
        self._loop.call_soon_threadsafe(self._release_waiters)

    @contextmanager
    def stopping_on_signals(self) -> Iterator[None]:
        """Uvicorn tells the application of a shutdown only once its requests have ended."""
        in_charge = threading.current_thread() is threading.main_thread()
        earlier = {number: signal.getsignal(number) for number in HANDLED_SIGNALS if in_charge}
        chained = {number: handler for number, handler in earlier.items() if callable(handler)}

        def stop_first(number: int, frame: FrameType | None) -> None:
            self.stop()
            chained[signal.Signals(number)](number, frame)

        for number in chained:
            signal.signal(number, stop_first)
        try:
            yield
        finally:
            for number, handler in chained.items():
                signal.signal(number, handler)
            self._release_waiters()

    def _release_waiters(self) -> None:
        self._stopped = True
        if self._polling:
            self._polling.cancel()
        self._wake_all()

    def _waiters(self) -> list[_Waiter]:
        return [waiter for theirs in self._by_token.values() for waiter in theirs]

    def _wake_all(self) -> None:
        for waiter in self._waiters():
            waiter.woken.set()

    async def _keep_polling(self) -> None:
        while self._by_token:
            await asyncio.sleep(_POLL_SECONDS)
            try:
                await self._poll()
            except ProblemError:
                self._wake_all()  # The database is down. Each request will retry, and answer 503.

    async def _poll(self) -> None:
        waiters = self._waiters()
        for first in range(0, len(waiters), _WAITERS_AT_A_TIME):
            some = waiters[first : first + _WAITERS_AT_A_TIME]
            watches = {waiter.watch for waiter in some}
            snapshots = await self._database.read(partial(read_snapshots, watches=watches))
            for waiter in some:
                now = snapshots.get(waiter.watch)
                if now is None or now.is_news(waiter.seen, waiter.watch):
                    waiter.woken.set()
                else:
                    waiter.seen = now
