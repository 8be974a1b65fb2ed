"""Lets only a few of one address's requests be worked on at once.

The event loop and the database serve whatever has come first. With all but a few of each address's
requests waiting here instead, a move is never behind more than those few, however many were sent.
A request gives its place up while it waits for anything slow: its client, the solver, or a change.
"""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

from solitaire_api.core import quotas
from solitaire_api.core.problems import ProblemError, ProblemKind
from solitaire_api.core.words.phrases import say


@dataclass
class _Share:
    """What one address is using."""

    open_requests: int = 0
    unread_bytes: int = 0
    places: asyncio.Semaphore = field(
        default_factory=lambda: asyncio.Semaphore(quotas.WORKING_REQUESTS_FROM_AN_ADDRESS)
    )


class Ticket:
    """One open request."""

    def __init__(self, share: _Share) -> None:
        self._share = share
        self._has_place = False

    async def enter(self) -> None:
        """Waits for a first place, and is refused if none comes soon."""
        try:
            async with asyncio.timeout(quotas.SECONDS_IN_THE_QUEUE):
                await self.take_place()
        except TimeoutError:
            raise too_many_at_once() from None
        if self._share.unread_bytes > quotas.UNREAD_BYTES_FOR_AN_ADDRESS:
            raise too_many_at_once()

    async def take_place(self) -> None:
        await self._share.places.acquire()
        self._has_place = True

    def give_place(self) -> None:
        if self._has_place:
            self._has_place = False
            self._share.places.release()

    @contextmanager
    def sending(self, size: int) -> Iterator[None]:
        """An answer takes up memory until its client has read it."""
        self.give_place()
        self._share.unread_bytes += size
        try:
            yield
        finally:
            self._share.unread_bytes -= size


_ticket: ContextVar[Ticket | None] = ContextVar("ticket", default=None)


class Admission:
    def __init__(self) -> None:
        self._shares: dict[str, _Share] = {}

    @contextmanager
    def ticket(self, address: str) -> Iterator[Ticket]:
        share = self._shares.get(address) or self._shares.setdefault(address, _Share())
        if share.open_requests >= quotas.OPEN_REQUESTS_FROM_AN_ADDRESS:
            raise too_many_at_once()
        share.open_requests += 1
        ticket = Ticket(share)
        token = _ticket.set(ticket)
        try:
            yield ticket
        finally:
            _ticket.reset(token)
            ticket.give_place()
            share.open_requests -= 1
            if not share.open_requests:
                del self._shares[address]


@asynccontextmanager
async def standing_aside() -> AsyncIterator[None]:
    """Lets the address's other requests be worked on while the one in hand waits."""
    ticket = _ticket.get()
    if ticket:
        ticket.give_place()
    yield
    if ticket:
        await ticket.take_place()


def too_many_at_once() -> ProblemError:
    return ProblemError(ProblemKind.RATE_LIMITED, say("rate.at-once"))
