"""Compresses answers, except to moves and polls, which are too frequent to be worth the time."""

from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

_FREQUENT = ("/moves", "/steps", "/me")


class CompressionMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._plain = app
        self._compressed = GZipMiddleware(app, minimum_size=300, compresslevel=6)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._plain if scope.get("path", "").endswith(_FREQUENT) else self._compressed
        await app(scope, receive, send)
