"""Completes the OpenAPI document. Its examples come from the engine, so they are real."""

from datetime import UTC, datetime
from typing import Any

from pydantic import BaseModel

from solitaire_api.core import rates
from solitaire_api.core.game_state import GameState
from solitaire_api.core.problems import ProblemKind
from solitaire_api.http.errors import problems
from solitaire_api.schemas import views
from solitaire_api.schemas.errors import Problem
from solitaire_api.schemas.games import GamePage, ShortAnswer
from solitaire_api.schemas.players import Preferences, Redeemed, Token
from solitaire_api.schemas.rulebook import describe
from solitaire_api.schemas.solving import ReadDeck, Review, Solution, SolvedDeal
from solitaire_api.storage.games import StoredGame
from solitaire_api.usecases.players.linking import describe_link
from solitaire_engine.coach import advice
from solitaire_engine.deals.numbers import numbered_deck
from solitaire_engine.rules.playing import after, legal_moves
from solitaire_engine.rules.position import opening
from solitaire_engine.rules.variants import DOZEN, PYRAMID
from solitaire_engine.solver import solve

DESCRIPTION = """\
Eight Pyramid solitaire games and their house rules, with an exact solver behind every hint.

1. `POST /api/v1/players` gives a token. Send it as `Authorization: Bearer TOKEN`.
2. `POST /api/v1/games` deals a game.
3. `POST /api/v1/games/{id}/moves` plays one of its `legal_moves`, quoting its `revision`.

A card is a rank (`A23456789TJQK`) and a suit (`CDHS`). A move is `6H+7S`, `KD`, `draw` or
`redeal`. Every error is an RFC 9457 problem document with a stable `code`.
"""
TAGS = [
    {"name": "games", "description": "Dealing and playing."},
    {"name": "solver", "description": "Hints, reviews and solutions."},
    {"name": "players", "description": "Tokens, and linking devices."},
    {"name": "me", "description": "The player's settings, statistics, devices and data."},
    {"name": "server", "description": "For monitors."},
]


def complete(document: dict[str, Any]) -> dict[str, Any]:
    schemas = document["components"]["schemas"]
    problem = Problem.model_json_schema(ref_template="#/components/schemas/{model}")
    for name, part in problem.pop("$defs").items():
        schemas.setdefault(name, part)
    schemas["Problem"] = problem
    # No route declares it: a choice of two types would break the clients generated for `Game`.
    schemas["ShortAnswer"] = ShortAnswer.model_json_schema(mode="serialization")
    _declare_rates(document)
    for example in _examples():
        schemas[type(example).__name__]["examples"] = [example.model_dump(mode="json")]
    return document


def _declare_rates(document: dict[str, Any]) -> None:
    """Any request can meet its address's limits, and any answer may report a rate."""
    document["components"]["headers"] = {
        name: {"description": meaning, "schema": {"type": "string"}}
        for name, meaning in rates.HEADERS.items()
    }
    reported = {name: {"$ref": f"#/components/headers/{name}"} for name in rates.HEADERS}
    for operations in document["paths"].values():
        for responses in (operation["responses"] for operation in operations.values()):
            responses.setdefault("429", problems(ProblemKind.RATE_LIMITED)[429])
            for status, response in responses.items():
                if status.startswith(("2", "429")):
                    response["headers"] = response.get("headers", {}) | reported


def _examples() -> list[BaseModel]:
    start = opening(PYRAMID.rules, numbered_deck(1, PYRAMID.rules))
    moment = int(datetime(2027, 1, 1, tzinfo=UTC).timestamp()) * 1_000_000
    state = GameState.of(PYRAMID.id, after(start, "draw"), ["draw"], 1)
    game = StoredGame(
        id="5f0c1d9e7ab34c6d8e21",
        family="5f0c1d9e7ab34c6d8e21",
        deal=1,
        daily=None,
        level="other",
        winnable=True,
        revision=1,
        created_at=moment,
        played_at=moment,
        status="playing",
        state=state,
    )
    verdict, solution = solve(start)
    table = views.dealt_table(start.rules, start.deck)
    return [
        describe(PYRAMID),
        views.game(game, epoch=0),
        views.short_answer(game),
        GamePage(items=[views.summary(game)], next=None),
        views.hint(advice.hint(start), start.rules),
        _review_of_a_hasty_game(),
        Solution(verdict=verdict, solution=solution, shortest=False),
        SolvedDeal(verdict=verdict, solution=solution, shortest=False, table=table),
        ReadDeck(deck=list(start.deck), table=table),
        Preferences(),
        Token(token="0123456789abcdef" * 4),
        describe_link("K7PXA-3MDWH", "https://example.org/solitaire/", moment),
        Redeemed(game_id=game.id),
    ]


def _review_of_a_hasty_game() -> Review:
    start = position = opening(DOZEN.rules, numbered_deck(1, DOZEN.rules))
    moves = []
    while legal := legal_moves(position):
        moves.append(legal[-1])
        position = after(position, legal[-1])
    return views.review(advice.review(start, moves), start.rules)
