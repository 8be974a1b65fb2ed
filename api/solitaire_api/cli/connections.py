"""Limits what connections can cost while the server is waiting for their clients.

When there is no room, the connection that has kept the server waiting longest is closed, whatever
its address. That is nearly always an idle one, which its browser will simply open again.
"""

import asyncio
import sys
import time
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from http import HTTPStatus
from typing import ClassVar

from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from solitaire_api.core import quotas
from solitaire_api.core.addresses import client_address
from solitaire_api.core.pacing import Account
from solitaire_api.core.problems import ProblemError, ProblemKind
from solitaire_api.core.throttled_log import log_throttled
from solitaire_api.http.errors import problem_response

_OTHER_FILES = 64  # For the database, the solvers and the page's files.
# On Windows the selector loop fails past 512 sockets. This leaves room for some backlogs, which
# are accepted before the slowest connections can be closed.
_CONNECTIONS_ON_WINDOWS = 400
BACKLOG_ON_WINDOWS = 16
# A connection counts as one more for so many bytes of headers, or of anything that is unread.
_BYTES_FOR_A_CONNECTION = 4096
_MOST_HEADERS = 200
_MOST_PIPELINED = 16
_SENT_BY_PROXIES = {b"x-forwarded-for", b"x-real-ip", b"forwarded"}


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
    count: int = 0


@cache
def _open_on(loop: asyncio.AbstractEventLoop) -> _OpenConnections:
    return _OpenConnections()


class LimitedConnection(HttpToolsProtocol):
    most: ClassVar[int] = quotas.CONNECTIONS

    _header_bytes = 0  # Received since the last complete headers or piece of a body.
    _kept_bytes = 0  # Of the last complete headers, which stay until the next request's.
    _unread = b""  # Received while its address was over its share.
    _counts_as = 0
    _request_is_whole = False
    _refused = False

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._open = _open_on(self.loop)
        self._peer = self.client[0] if self.client else ""
        # A proxy speaks for many, who can't be told apart until their headers have been read.
        if (accounts := self.app_state["accounts"]) and not self._is_trusted_proxy():
            self._reading: Account = accounts.of_reading(client_address(self.client))
        else:
            self._reading = Account(share=1)
        self._review()

    def connection_lost(self, exc: Exception | None) -> None:
        self._forget()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        # Thousands of connections can speak at one instant, before any request has been paced.
        if self._reading.must_wait():
            self.transport.pause_reading()
            self._unread = data
            self._reader = self.loop.create_task(self._read_later())
            self._review()
        else:
            self._read(data)

    async def _read_later(self) -> None:
        await self._reading.wait()
        if not self.transport.is_closing():
            data, self._unread = self._unread, b""
            self.transport.resume_reading()
            self._read(data)

    def _read(self, data: bytes) -> None:
        started = time.thread_time()
        # The parser's cost grows with the square of a header's length, so it gets little at a time.
        while data and not self._refused and not self.transport.is_closing():
            room = quotas.HEADER_BYTES - self._header_bytes
            piece, data = data[:room], data[room:]
            self._header_bytes += len(piece)
            super().data_received(piece)
            if self._header_bytes >= quotas.HEADER_BYTES:
                self._refuse_headers()
            if len(self.headers or ()) > _MOST_HEADERS or len(self.pipeline) > _MOST_PIPELINED:
                self._give_up()
        self._review()
        self._reading.charge(time.thread_time() - started)

    def on_message_begin(self) -> None:
        if self._request_is_whole and not self.flow.write_paused:
            self._stop_waiting()  # Each request gets a fresh timeout.
        self._request_is_whole = False
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._header_bytes = 0
        self._kept_bytes = len(self.url) + sum(len(name + value) for name, value in self.headers)
        if not (_SENT_BY_PROXIES.isdisjoint(dict(self.headers)) or self._is_trusted_proxy()):
            self._warn_of_proxy()
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._header_bytes = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._request_is_whole = True
        super().on_message_complete()

    def on_response_complete(self) -> None:
        if self.cycle.response_complete:
            self.cycle.body = bytearray()  # Frees a refused request's unread body.
        super().on_response_complete()
        self._review()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._review()

    def resume_writing(self) -> None:
        self._stop_waiting()
        super().resume_writing()
        self._review()

    def _review(self) -> None:
        """After anything that may change what this connection holds, or whose turn it is."""
        if self.transport.is_closing():
            return
        shared = self._open
        if self._request_is_whole and not (self.cycle.response_complete or self.flow.write_paused):
            self._stop_waiting()
        elif self not in shared.awaited:
            timeout = quotas.CONNECTION_TIMEOUT_SECONDS
            shared.awaited[self] = self.loop.call_later(timeout, self._give_up)
        received = self._header_bytes + self._kept_bytes + len(self._unread)
        held = received + self.transport.get_write_buffer_size()
        shared.count -= self._counts_as
        self._counts_as = 1 + held // _BYTES_FOR_A_CONNECTION
        shared.count += self._counts_as
        while shared.count > self.most and self._counts_as:
            log_throttled(f"There are over {self.most:,} connections, so the slowest are closed.")
            next(iter(shared.awaited), self)._give_up()

    def _stop_waiting(self) -> None:
        if timer := self._open.awaited.pop(self, None):
            timer.cancel()

    def _forget(self) -> None:
        self._stop_waiting()
        self._open.count -= self._counts_as
        self._counts_as, self._unread = 0, b""

    def _give_up(self) -> None:
        self._forget()
        self.transport.abort()

    def _is_trusted_proxy(self) -> bool:
        app = self.config.loaded_app
        return isinstance(app, ProxyHeadersMiddleware) and self._peer in app.trusted_hosts

    def _warn_of_proxy(self) -> None:
        log_throttled(
            "A proxy that was not declared is passing on requests. Its players share limits.",
            f"If {self._peer} is yours, set SOLITAIRE_TRUSTED_PROXIES={self._peer}",
            seconds_between=3600,
        )

    def _refuse_headers(self) -> None:
        """Answers, and discards further input. Closing now could lose the answer on its way."""
        self._refused = True
        answer = problem_response(ProblemError(ProblemKind.HEADERS_TOO_LARGE))
        status = f"HTTP/1.1 {answer.status_code} {HTTPStatus(answer.status_code).phrase}"
        headers = [b": ".join(header) for header in answer.raw_headers]
        lines = [status.encode(), *headers, b"connection: close", b"", bytes(answer.body)]
        self.transport.write(b"\r\n".join(lines))
        self.transport.write_eof()
