"""A short way for moves, around the framework, whose routing cost as much as the move itself.

It takes only a request that is well formed. Any other goes the long way, which explains the fault.
"""

import re

from fastapi import Request, Response
from pydantic import ValidationError
from pydantic_core import to_json
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from solitaire_api.core import quotas
from solitaire_api.core.problems import ProblemError, ProblemKind
from solitaire_api.http.callers import playing_caller
from solitaire_api.http.errors import problem_response
from solitaire_api.schemas.games import MoveRequest, RunRequest
from solitaire_api.usecases.games import playing

_PATH = re.compile(r"/api/v1/games/(\w+)/(?:(moves)|steps)")
_JSON = (b"content-type", b"application/json")


class QuickMoves:
    def __init__(self, app: ASGIApp) -> None:
        self._long_way = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("method") == "POST" and _PATH.fullmatch(scope["path"])
        if not path or _JSON not in scope["headers"]:
            return await self._long_way(scope, receive, send)
        first = await receive()
        body = first.get("body", b"")
        whole = not first.get("more_body") and len(body) <= quotas.BODY_BYTES
        try:
            schema = MoveRequest if path[2] else RunRequest
            request = schema.model_validate_json(body if whole else b"")
        except ValidationError:
            return await self._long_way(scope, _beginning_with(first, receive), send)
        try:
            caller = await playing_caller(Request(scope, receive))
            if isinstance(request, MoveRequest):
                game = await playing.move(caller, path[1], request)
            else:
                game = await playing.run(caller, path[1], request)
            answer = Response(to_json(game), media_type="application/json")
        except ProblemError as problem:
            answer = problem_response(problem)
        except Exception:
            await problem_response(ProblemError(ProblemKind.INTERNAL_ERROR))(scope, receive, send)
            raise  # For the log.
        return await answer(scope, receive, send)


def _beginning_with(first: Message, receive: Receive) -> Receive:
    unread = [first]

    async def again() -> Message:
        return unread.pop() if unread else await receive()

    return again
