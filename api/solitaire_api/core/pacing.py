"""Charges each request's work to its caller and its address, and slows whoever is over a share.

Nobody within their share ever waits here, however many requests they have under way. A caller's
share is small, so that their neighbours have room. An address's is nearly all of the server, since
it may be a whole school, and only leaves gaps in which other addresses are served.

Only CPU time counts. Waiting for the disk, the solver or a long poll is free.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Generator
from contextvars import ContextVar
from functools import lru_cache, partial
from types import coroutine
from typing import Any, NamedTuple, TypeVar

from solitaire_api.core import quotas

T = TypeVar("T")

_BURST_SECONDS = 0.02  # How far anyone may run ahead of their share.
_ACCOUNTS_KEPT = 20_000


class Account:
    def __init__(self, share: float) -> None:
        self._share = share
        self._paid_at = 0.0  # When the work done so far will have been within the share.
        self._line = asyncio.Lock()
        self.held_bytes = 0  # The memory that its open requests are taken to need.

    def charge(self, seconds: float) -> None:
        self._paid_at = max(self._paid_at, time.monotonic() - seconds) + seconds / self._share

    def seconds_over(self) -> float:
        return self._paid_at - time.monotonic() - _BURST_SECONDS

    def must_wait(self) -> bool:
        return self.seconds_over() > 0 or self._line.locked()

    async def wait(self) -> None:
        # In line, so that a thousand waiting requests do not all wake at once.
        async with self._line:
            await asyncio.sleep(self.seconds_over())


class Payer(NamedTuple):
    caller: Account
    address: Account

    def run(self, work: Callable[[], T]) -> T:
        started = time.thread_time()
        try:
            return work()
        finally:
            seconds = time.thread_time() - started
            for account in self:
                account.charge(seconds)

    def seconds_over(self) -> float:
        return max(account.seconds_over() for account in self)

    def is_far_over(self) -> bool:
        """Whether work that was let through before others were charged should wait after all."""
        return self.seconds_over() > _BURST_SECONDS


# Who pays for the current request. Nobody does for the server's own work, or with no rate limits.
current_payer: ContextVar[Payer | None] = ContextVar("current_payer", default=None)


class Accounts:
    def __init__(self) -> None:
        kept = lru_cache(_ACCOUNTS_KEPT)
        self._of_caller = kept(lambda _: Account(quotas.CPU_SHARE_FOR_A_CALLER))
        self._of_address = kept(lambda _: Account(quotas.CPU_SHARE_FOR_AN_ADDRESS))
        self._of_refusals = kept(lambda _: Account(quotas.CPU_SHARE_FOR_REFUSALS))
        self.of_reading = kept(lambda _: Account(quotas.CPU_SHARE_FOR_READING))

    def payer_of_refusals(self, address: str) -> Payer:
        return Payer(self._of_refusals(address), self._of_address(address))

    def payer(self, address: str, caller: object) -> Payer:
        return Payer(self._of_caller(hash((address, caller))), self._of_address(address))


@coroutine
def paced(request: Awaitable[None], payer: Payer) -> Generator[Any, None, None]:
    """Runs a request as `await` would, but charges for each stretch between two of its waits, and
    begins none while the payer is over a share."""
    steps = request.__await__()
    awaited: list[Any] = []
    while True:
        try:
            yield from awaited
            for account in payer:
                if account.must_wait():
                    yield from account.wait().__await__()
            resume = partial(steps.send, None)
        except BaseException as error:  # Such as a cancellation, which is the request's to handle.
            resume = partial(steps.throw, error)
        try:
            awaited = [payer.run(resume)]
        except StopIteration:
            return
