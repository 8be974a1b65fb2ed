"""Turns every failure into a problem document, and describes those for the OpenAPI document."""

import json
from http import HTTPStatus
from itertools import groupby
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.routing import compile_path

from solitaire_api.problems import ProblemError, Refusal
from solitaire_engine.deck_text import DeckError
from solitaire_engine.moves import MalformedMoveError
from solitaire_engine.rules import IllegalMoveError

MEDIA_TYPE = "application/problem+json"

_ENGINE_ERRORS: dict[type[Exception], Refusal] = {
    DeckError: Refusal.MALFORMED_DECK,
    MalformedMoveError: Refusal.MALFORMED_MOVE,
    IllegalMoveError: Refusal.ILLEGAL_MOVE,
}
_FRAMEWORK_ERRORS = {
    404: Refusal.NOT_FOUND,
    405: Refusal.METHOD_NOT_ALLOWED,
    413: Refusal.TOO_LARGE,
}
_NOT_JSON = "The body must be a JSON object, sent with Content-Type: application/json."

# What a kind of route can always answer.
WITH_A_BODY = (Refusal.TOO_LARGE, Refusal.MALFORMED_REQUEST)
AS_A_PLAYER = (
    Refusal.NO_TOKEN,
    Refusal.BAD_TOKEN,
    Refusal.UNKNOWN_BROWSER,
    Refusal.CROSS_SITE,
    Refusal.DATABASE_UNAVAILABLE,
)
ON_A_GAME = (*AS_A_PLAYER, Refusal.UNKNOWN_GAME, Refusal.MALFORMED_REQUEST)
WITH_THE_SOLVER = (Refusal.RATE_LIMITED, Refusal.SOLVER_BUSY, Refusal.SOLVER_UNAVAILABLE)
WITH_A_CODE = (*WITH_A_BODY, Refusal.MALFORMED_CODE, Refusal.TOO_MANY_GUESSES)


def problem_response(problem: ProblemError) -> Response:
    status = problem.refusal.status
    document = _document(problem.refusal, problem.detail)
    if problem.game:
        document["game"] = problem.game.model_dump(mode="json")
    if problem.present:
        document["present"] = problem.present.model_dump(mode="json")
    if problem.ended:
        document["ended"] = problem.ended
    headers = {}
    if status == HTTPStatus.UNAUTHORIZED:
        headers["WWW-Authenticate"] = "Bearer"
    if _asks_to_wait(status):
        headers["Retry-After"] = str(problem.retry_after)
    return Response(json.dumps(document), status, headers, MEDIA_TYPE)


def add_error_handlers(app: FastAPI) -> None:
    for kind in (ProblemError, RequestValidationError, HTTPException, *_ENGINE_ERRORS, Exception):
        app.add_exception_handler(kind, _answer)


def refusals(*possible: Refusal) -> dict[int | str, dict[str, Any]]:
    """A route's `responses`: each status, with an example of each of its codes."""
    responses: dict[int | str, dict[str, Any]] = {}
    ordered = [refusal for refusal in Refusal if refusal in possible]
    for status, group in groupby(ordered, key=lambda refusal: refusal.status):
        examples = {each.code: {"value": _document(each, each.detail)} for each in group}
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
        # No use case ran to check the token, and a bad one outranks a bad body.
        try:
            await caller.player()
        except ProblemError as refused:
            error = refused
    response = problem_response(_as_problem(error))
    if response.status_code == HTTPStatus.METHOD_NOT_ALLOWED:
        response.headers["Allow"] = ", ".join(_methods_at(request))
    return response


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
        return ProblemError(Refusal.MALFORMED_REQUEST, " ".join(map(_fault, error.errors()[:3])))
    if isinstance(error, HTTPException):
        refusal = _FRAMEWORK_ERRORS.get(error.status_code)
        return (
            ProblemError(refusal) if refusal else ProblemError(Refusal.MALFORMED_REQUEST, _NOT_JSON)
        )
    if refusal := _ENGINE_ERRORS.get(type(error)):
        return ProblemError(refusal, str(error))
    return ProblemError(Refusal.INTERNAL_ERROR)


def _fault(fault: dict[str, Any]) -> str:
    """Names the field and the cause. The input is never echoed: it may not even be valid JSON."""
    field = ".".join(str(part)[:40] for part in fault["loc"][1:])
    if fault["type"] == "json_invalid" or (not field and fault["type"] != "value_error"):
        return _NOT_JSON
    cause: str = fault["msg"].removeprefix("Value error, ")
    match fault["loc"]:
        case (_, "steps", int(index), *within):
            # Counted from 1, as in every other refusal of a step.
            field = ", ".join([f"Step {index + 1}", *(str(part)[:40] for part in within)])
    return f"{field}: {cause}." if field else f"{cause.capitalize()}."


def _document(refusal: Refusal, detail: str) -> dict[str, Any]:
    return {
        "type": "about:blank",
        "title": HTTPStatus(refusal.status).phrase,
        "status": refusal.status,
        "code": refusal.code,
        "detail": detail,
    }


def _asks_to_wait(status: int) -> bool:
    return status in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE)
