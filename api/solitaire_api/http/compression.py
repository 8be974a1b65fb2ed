"""Compresses the few large answers of a first visit. A move is not worth the time."""

from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

_PATHS = frozenset({"/", "/service-worker.js", "/api/v1/variants", "/api/v1/me/hand"})


class Compression:
    def __init__(self, app: ASGIApp) -> None:
        self._plain = app
        self._compressed = GZipMiddleware(app, compresslevel=6)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._compressed if scope.get("path") in _PATHS else self._plain
        await app(scope, receive, send)
