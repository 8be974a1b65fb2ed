"""Limits on what one connection can cost before it has sent a whole request."""

import asyncio
import sys
from contextlib import suppress
from functools import cache
from http import HTTPStatus
from typing import ClassVar

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from solitaire_api.core import quotas
from solitaire_api.core.complaints import complain
from solitaire_api.core.problems import ProblemError, ProblemKind
from solitaire_api.http.errors import problem_response

_OTHER_FILES = 64  # For the database, the solvers and the page's files.


def connections_allowed() -> int:
    """Asks the system for room for them all, and gives as many as it has."""
    if sys.platform == "win32":
        return quotas.CONNECTIONS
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


@cache
def _awaited_on(loop: asyncio.AbstractEventLoop) -> dict["LimitedConnection", asyncio.TimerHandle]:
    """The connections that a server is waiting for, the longest waited for first."""
    return {}


class LimitedConnection(HttpToolsProtocol):
    most: ClassVar[int] = quotas.CONNECTIONS

    _header_bytes = 0  # Since the last that were not headers.
    _request_is_whole = False
    _refused = False

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._awaited = _awaited_on(self.loop)
        self._start_waiting()
        if len(self.connections) > self.most:
            complain(f"There are over {self.most:,} connections, so the slowest are being closed.")
            next(iter(self._awaited))._give_up()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        # The parser's cost grows with the square of a header's length, so it gets little at a time.
        while data and not self._refused and not self.transport.is_closing():
            room = quotas.HEADER_BYTES - self._header_bytes
            piece, data = data[:room], data[room:]
            self._header_bytes += len(piece)
            super().data_received(piece)
            if self._header_bytes >= quotas.HEADER_BYTES:
                self._refuse()
        self._wait_unless_answering()

    def on_message_begin(self) -> None:
        if self._request_is_whole and not self.flow.write_paused:
            self._stop_waiting()  # Each request has the whole time.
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
            self._awaited[self] = self.loop.call_later(quotas.PATIENCE_SECONDS, self._give_up)

    def _stop_waiting(self) -> None:
        if timer := self._awaited.pop(self, None):
            timer.cancel()

    def _give_up(self) -> None:
        self._stop_waiting()
        self.transport.abort()

    def _refuse(self) -> None:
        """The rest is read and dropped: closing on a client that is sending would lose this."""
        self._refused = True
        answer = problem_response(ProblemError(ProblemKind.HEADERS_TOO_LARGE))
        status = f"HTTP/1.1 {answer.status_code} {HTTPStatus(answer.status_code).phrase}"
        headers = [b": ".join(header) for header in answer.raw_headers]
        lines = [status.encode(), *headers, b"connection: close", b"", bytes(answer.body)]
        self.transport.write(b"\r\n".join(lines))
        self.transport.write_eof()
