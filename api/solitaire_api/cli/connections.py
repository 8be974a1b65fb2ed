"""Limits on what one connection can cost before it has sent a whole request."""

import asyncio
import sys
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from http import HTTPStatus
from typing import ClassVar

from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from solitaire_api.core import quotas
from solitaire_api.core.address_queue import too_many_at_once
from solitaire_api.core.addresses import client_address
from solitaire_api.core.problems import ProblemError, ProblemKind
from solitaire_api.core.throttled_log import log_throttled
from solitaire_api.http.errors import problem_response

_OTHER_FILES = 64  # For the database, the solvers and the page's files.
# On Windows the selector loop fails past 512 sockets. This leaves room for some backlogs, which
# are accepted before the slowest connections can be closed.
_CONNECTIONS_ON_WINDOWS = 400
BACKLOG_ON_WINDOWS = 16
_REFUSED_FOR_EACH_ALLOWED = 3  # So many get a 429. Further ones are closed with no answer.


def connections_allowed() -> int:
    """Raises the limit on open files if it can, and returns how many connections fit in it."""
    if sys.platform == "win32":
        return _CONNECTIONS_ON_WINDOWS
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = quotas.CONNECTIONS + _OTHER_FILES
    if 0 <= soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (hard if 0 <= hard < wanted else wanted, hard)
            )
        wanted = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    return wanted - _OTHER_FILES


@dataclass
class _OpenConnections:
    # Connections on which the server is waiting for the client, oldest first, with their timeouts.
    awaited: dict["LimitedConnection", asyncio.TimerHandle] = field(default_factory=dict)
    by_address: Counter[str] = field(default_factory=Counter)


@cache
def _open_on(loop: asyncio.AbstractEventLoop) -> _OpenConnections:
    return _OpenConnections()


class LimitedConnection(HttpToolsProtocol):
    most: ClassVar[int] = quotas.CONNECTIONS
    most_from_an_address: ClassVar[int] = quotas.CONNECTIONS_FROM_AN_ADDRESS

    _header_bytes = 0  # Received since the last complete headers or piece of a body.
    _request_is_whole = False
    _refused = False

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        shared = _open_on(self.loop)
        self._awaited, self._by_address = shared.awaited, shared.by_address
        self._address = client_address(self.client)
        self._by_address[self._address] += 1
        self._start_waiting()
        theirs = 0 if self._is_a_proxy() else self._by_address[self._address]
        if theirs > self.most_from_an_address * (1 + _REFUSED_FOR_EACH_ALLOWED):
            self._give_up()
        elif theirs > self.most_from_an_address:
            self._refuse(too_many_at_once())
        if len(self.connections) > self.most:
            log_throttled(
                f"There are over {self.most:,} connections, so the slowest are being closed."
            )
            next(iter(self._awaited), self)._give_up()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        self._by_address[self._address] -= 1
        if not self._by_address[self._address]:
            del self._by_address[self._address]
        super().connection_lost(exc)

    def _is_a_proxy(self) -> bool:
        """A trusted proxy carries everyone's requests, which are limited one by one."""
        app = self.config.loaded_app
        host = self.client[0] if self.client else None
        return isinstance(app, ProxyHeadersMiddleware) and host in app.trusted_hosts

    def data_received(self, data: bytes) -> None:
        # The parser's cost grows with the square of a header's length, so it gets little at a time.
        while data and not self._refused and not self.transport.is_closing():
            room = quotas.HEADER_BYTES - self._header_bytes
            piece, data = data[:room], data[room:]
            self._header_bytes += len(piece)
            super().data_received(piece)
            if self._header_bytes >= quotas.HEADER_BYTES:
                self._refuse(ProblemError(ProblemKind.HEADERS_TOO_LARGE))
        self._wait_unless_answering()

    def on_message_begin(self) -> None:
        if self._request_is_whole and not self.flow.write_paused:
            self._stop_waiting()  # Each request gets a fresh timeout.
        self._request_is_whole = False
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._header_bytes = 0
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._header_bytes = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._request_is_whole = True
        if not self.flow.write_paused:
            self._stop_waiting()
        super().on_message_complete()

    def on_response_complete(self) -> None:
        if self.cycle.response_complete:
            self.cycle.body = bytearray()  # Frees a refused request's unread body.
        super().on_response_complete()
        self._wait_unless_answering()

    def pause_writing(self) -> None:
        self._start_waiting()
        super().pause_writing()

    def resume_writing(self) -> None:
        self._stop_waiting()
        super().resume_writing()
        self._wait_unless_answering()

    def _wait_unless_answering(self) -> None:
        if not self._request_is_whole or self.cycle.response_complete:
            self._start_waiting()

    def _start_waiting(self) -> None:
        if self not in self._awaited and self in self.connections:
            self._awaited[self] = self.loop.call_later(
                quotas.CONNECTION_TIMEOUT_SECONDS, self._give_up
            )

    def _stop_waiting(self) -> None:
        if timer := self._awaited.pop(self, None):
            timer.cancel()

    def _give_up(self) -> None:
        self._stop_waiting()
        self.transport.abort()

    def _refuse(self, problem: ProblemError) -> None:
        """Answers, and discards further input. Closing now could lose the answer on its way."""
        self._refused = True
        answer = problem_response(problem)
        status = f"HTTP/1.1 {answer.status_code} {HTTPStatus(answer.status_code).phrase}"
        headers = [b": ".join(header) for header in answer.raw_headers]
        lines = [status.encode(), *headers, b"connection: close", b"", bytes(answer.body)]
        self.transport.write(b"\r\n".join(lines))
        self.transport.write_eof()
