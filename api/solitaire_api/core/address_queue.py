"""A queue for each client address, so that one busy client can't hold up the others.

The event loop and the database serve requests in order of arrival. Only one request of an address
has the turn to use them, so another client's move is never behind more than one of its requests.
A request releases the turn while it waits for anything slow: its client, the solver, or a long
poll. After a costly request the address rests before its next turn, which leaves time for others.
"""

import asyncio
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from solitaire_api.core import quotas
from solitaire_api.core.problems import ProblemError, ProblemKind
from solitaire_api.core.words.phrases import translate

_SECONDS_WITH_NO_REST = 0.01
_REST_FOR_EACH_SECOND = 2
_LONGEST_REST_SECONDS = 0.5


@dataclass
class _AddressUsage:
    """What one address is using."""

    open_requests: int = 0
    held_bytes: int = 0  # Of bodies that have been received, and of answers yet to be read.
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)

    def end_rest(self) -> None:
        self.turn.release()


class Ticket:
    """One open request's place in its address's queue."""

    def __init__(self, usage: _AddressUsage) -> None:
        self._usage = usage
        # In CPU time, so that waiting for a slow disk does not count as work.
        self._turn_began: float | None = None
        self._body_bytes = 0

    def hold_body(self, size: int) -> None:
        self._body_bytes += size
        self._usage.held_bytes += size
        self._require_memory()

    async def enter(self) -> None:
        """Waits for a first turn, and is refused if none comes soon."""
        try:
            async with asyncio.timeout(quotas.SECONDS_IN_THE_QUEUE):
                await self.take_turn()
        except TimeoutError:
            raise too_many_at_once() from None
        self._require_memory()

    async def take_turn(self) -> None:
        await self._usage.turn.acquire()
        self._turn_began = time.process_time()

    def end_turn(self) -> None:
        if self._turn_began is None:
            return
        worked, self._turn_began = time.process_time() - self._turn_began, None
        rest = max(worked - _SECONDS_WITH_NO_REST, 0) * _REST_FOR_EACH_SECOND
        # Even with no rest, the delay lets other addresses run before this one's next request.
        loop = asyncio.get_running_loop()
        loop.call_later(min(rest, _LONGEST_REST_SECONDS), self._usage.end_rest)

    @contextmanager
    def sending(self, size: int) -> Iterator[None]:
        """An answer takes up memory until its client has read it."""
        self.end_turn()
        self._usage.held_bytes += size
        try:
            yield
        finally:
            self._usage.held_bytes -= size

    def close(self) -> None:
        self.end_turn()
        self._usage.held_bytes -= self._body_bytes

    def _require_memory(self) -> None:
        if self._usage.held_bytes > quotas.HELD_BYTES_FOR_AN_ADDRESS:
            raise too_many_at_once()


_ticket: ContextVar[Ticket | None] = ContextVar("ticket", default=None)


class AddressQueues:
    def __init__(self) -> None:
        # An entry lasts only while a request or a rest timer refers to it.
        self._usage_by_address: WeakValueDictionary[str, _AddressUsage] = WeakValueDictionary()

    @contextmanager
    def ticket(self, address: str) -> Iterator[Ticket]:
        usage = self._usage_by_address.get(address) or self._usage_by_address.setdefault(
            address, _AddressUsage()
        )
        if usage.open_requests >= quotas.OPEN_REQUESTS_FROM_AN_ADDRESS:
            raise too_many_at_once()
        usage.open_requests += 1
        ticket = Ticket(usage)
        token = _ticket.set(ticket)
        try:
            yield ticket
        finally:
            _ticket.reset(token)
            ticket.close()
            usage.open_requests -= 1


@asynccontextmanager
async def turn_released() -> AsyncIterator[None]:
    """Lets the address's other requests run while the current one waits."""
    ticket = _ticket.get()
    if ticket:
        ticket.end_turn()
    yield
    if ticket:
        await ticket.take_turn()


def too_many_at_once() -> ProblemError:
    return ProblemError(ProblemKind.RATE_LIMITED, translate("rate.at-once"))
