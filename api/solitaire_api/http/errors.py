"""Turns every failure into a problem document, and describes those for the OpenAPI document."""

import json
from http import HTTPStatus
from itertools import groupby
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse
from pydantic_core import to_jsonable_python
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.routing import compile_path
from starlette.types import Scope

from solitaire_api.core.problems import ProblemError, ProblemKind, problem_of
from solitaire_api.core.words.phrases import translate
from solitaire_api.http.problem_page import problem_page
from solitaire_api.http.validation_messages import describe_validation_errors
from solitaire_engine import SolitaireError

MEDIA_TYPE = "application/problem+json"
_SECONDS_TO_RELOAD = 3

_FRAMEWORK_ERRORS = {
    404: ProblemKind.NOT_FOUND,
    405: ProblemKind.METHOD_NOT_ALLOWED,
    413: ProblemKind.TOO_LARGE,
}
# For the OpenAPI document: these kinds have no default message.
_EXAMPLES = {
    ProblemKind.MALFORMED_REQUEST: "revision: Field required.",
    ProblemKind.MALFORMED_MOVE: "'6H+' is not a move.",
    ProblemKind.ILLEGAL_MOVE: "6 and 9 make 15, not 13. A 6 needs a 7.",
    ProblemKind.MALFORMED_DECK: "Line 1: 7H appears twice and 7D is missing.",
    ProblemKind.IMPOSSIBLE_RULES: "Daily deals keep the standard rules.",
    ProblemKind.MALFORMED_CODE: "A link code has 10 letters and digits, and this has 9.",
    ProblemKind.OUT_OF_RANGE: "There is no position after 4 moves: this game has 3.",
    ProblemKind.RATE_LIMITED: "The limit on downloads is 30 per 1 hour.",
}

# Groups of problems that routes declare in the OpenAPI document.
WITH_A_BODY = (ProblemKind.TOO_LARGE, ProblemKind.MALFORMED_REQUEST)
WITH_PLAY_ACCESS = (
    ProblemKind.NO_TOKEN,
    ProblemKind.BAD_TOKEN,
    ProblemKind.UNKNOWN_BROWSER,
    ProblemKind.CROSS_SITE,
    ProblemKind.DATABASE_UNAVAILABLE,
)
WITH_FULL_ACCESS = (*WITH_PLAY_ACCESS, ProblemKind.PLAY_ONLY)
ON_A_GAME = (*WITH_PLAY_ACCESS, ProblemKind.UNKNOWN_GAME, ProblemKind.MALFORMED_REQUEST)
WITH_THE_SOLVER = (
    ProblemKind.RATE_LIMITED,
    ProblemKind.SOLVER_BUSY,
    ProblemKind.SOLVER_UNAVAILABLE,
)
WITH_A_CODE = (*WITH_A_BODY, ProblemKind.MALFORMED_CODE, ProblemKind.TOO_MANY_GUESSES)


def problem_response(problem: ProblemError) -> Response:
    status = problem.kind.status
    document = _document(problem.kind, problem.detail)
    document |= {name: member for name, member in problem.members.items() if member is not None}
    headers = {}
    if status == HTTPStatus.UNAUTHORIZED:
        headers["WWW-Authenticate"] = "Bearer"
    if _asks_to_wait(status):
        headers["Retry-After"] = str(problem.retry_after)
    return Response(json.dumps(to_jsonable_python(document)), status, headers, MEDIA_TYPE)


def add_error_handlers(app: FastAPI) -> None:
    for kind in (ProblemError, RequestValidationError, HTTPException, SolitaireError, Exception):
        app.add_exception_handler(kind, _answer)


def problems(*possible: ProblemKind) -> dict[int | str, dict[str, Any]]:
    """A route's `responses`: each status, with an example of each of its codes."""
    responses: dict[int | str, dict[str, Any]] = {}
    ordered = [kind for kind in ProblemKind if kind in possible]
    for status, group in groupby(ordered, key=lambda kind: kind.status):
        examples = {
            each.code: {"value": _document(each, _EXAMPLES.get(each) or each.detail)}
            for each in group
        }
        schema = {"$ref": "#/components/schemas/Problem"}
        responses[status] = {
            "description": ", ".join(f"`{code}`" for code in examples),
            "content": {MEDIA_TYPE: {"schema": schema, "examples": examples}},
        }
        if _asks_to_wait(status):
            wait = {"description": "Seconds to wait.", "schema": {"type": "integer"}}
            responses[status]["headers"] = {"Retry-After": wait}
    return responses


async def _answer(request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError) and (caller := request.scope.get("caller")):
        # No use case ran to check the token, and a 401 comes before a 422.
        try:
            await caller.player()
        except ProblemError as refused:
            error = refused
    response = answer_to(request.scope, _as_problem(error))
    if response.status_code == HTTPStatus.METHOD_NOT_ALLOWED:
        response.headers["Allow"] = ", ".join(_methods_at(request))
    return response


def answer_to(scope: Scope, problem: ProblemError) -> Response:
    """A browser's address bar gets words, and anything else a problem document."""
    path, status = scope["path"], problem.kind.status
    if path.startswith("/api/") or "text/html" not in Headers(scope=scope).get("accept", ""):
        return problem_response(problem)
    again = {"Refresh": str(_SECONDS_TO_RELOAD), "Retry-After": str(problem.retry_after)}
    return HTMLResponse(
        problem_page(path, problem.detail), status, again if _asks_to_wait(status) else {}
    )


def _methods_at(request: Request) -> list[str]:
    """The framework would name only the methods of the first route with this path."""
    for path, operations in request.app.openapi()["paths"].items():
        if compile_path(path)[0].match(request.scope["path"]):
            return [method.upper() for method in operations]
    return ["GET"]


def _as_problem(error: Exception) -> ProblemError:
    if isinstance(error, ProblemError):
        return error
    if isinstance(error, RequestValidationError):
        return ProblemError(
            ProblemKind.MALFORMED_REQUEST, describe_validation_errors(error.errors())
        )
    if isinstance(error, HTTPException):
        if kind := _FRAMEWORK_ERRORS.get(error.status_code):
            return ProblemError(kind)
        return ProblemError(ProblemKind.MALFORMED_REQUEST, translate("invalid.body"))
    if isinstance(error, SolitaireError):
        return problem_of(error)
    return ProblemError(ProblemKind.INTERNAL_ERROR)


def _document(kind: ProblemKind, detail: str) -> dict[str, Any]:
    return {
        "type": "about:blank",
        "title": HTTPStatus(kind.status).phrase,
        "status": kind.status,
        "code": kind.code,
        "detail": detail,
    }


def _asks_to_wait(status: int) -> bool:
    return status in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE)
