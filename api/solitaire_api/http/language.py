"""Answers in the language that a request asks for."""

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from solitaire_api.core.words.languages import preferred, spoken


class LanguageMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["path"] == "/openapi.json":  # That is always English.
            await self._app(scope, receive, send)
            return
        language = preferred(",".join(Headers(scope=scope).getlist("accept-language")))

        async def send_with_language(message: Message) -> None:
            if message["type"] == "http.response.start":
                named = (b"content-language", language.tag.encode())
                message["headers"] = [*message["headers"], named, (b"vary", b"Accept-Language")]
            await send(message)

        token = spoken.set(language)
        try:
            await self._app(scope, receive, send_with_language)
        finally:
            spoken.reset(token)
