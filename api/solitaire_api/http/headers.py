"""Adds the security, cache and rate headers to answers, and refuses a large Content-Length."""

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from solitaire_api.core import quotas, rates
from solitaire_api.core.problems import ProblemError, ProblemKind
from solitaire_api.http.errors import problem_response

FOR_SAFETY = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
        "connect-src 'self'; manifest-src 'self'; worker-src 'self'; child-src 'self'; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
}
_ALWAYS = [(name.encode(), value.encode()) for name, value in FOR_SAFETY.items()]
_NO_STORE = (b"cache-control", b"no-store")


class HeaderMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        counted: dict[str, rates.Allowance] = {}
        rates.allowances.set(counted)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = message["headers"] = [*message["headers"], *_ALWAYS]
                if b"cache-control" not in dict(headers):
                    headers.append(_NO_STORE)
                if counted:
                    reported = rates.headers(counted).items()
                    headers += [(name.lower().encode(), text.encode()) for name, text in reported]
            await send(message)

        # The library would answer a declared length in plain text, not with a problem document.
        too_large = int(dict(scope["headers"]).get(b"content-length", 0)) > quotas.BODY_BYTES
        app = problem_response(ProblemError(ProblemKind.TOO_LARGE)) if too_large else self._app
        await app(scope, receive, send_with_headers)
