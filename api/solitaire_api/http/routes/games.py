"""Dealing, reading and playing games."""

from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, Path, Query, Request, Response
from pydantic_core import to_json

from solitaire_api.core.problems import ProblemKind
from solitaire_api.http import prefer
from solitaire_api.http.authentication import FullAccess, PlayAccess
from solitaire_api.http.errors import (
    ON_A_GAME,
    WITH_A_BODY,
    WITH_PLAY_ACCESS,
    WITH_THE_SOLVER,
    problems,
)
from solitaire_api.schemas import games as schema
from solitaire_api.schemas import views
from solitaire_api.schemas.common import GAME_ID_PATTERN, LARGEST_COUNT, Answer, Day
from solitaire_api.schemas.rulebook import describe
from solitaire_api.storage.games import StoredGame
from solitaire_api.usecases.access import Caller
from solitaire_api.usecases.games import dealing, listing, playing, prefetching, records
from solitaire_engine import VariantId
from solitaire_engine.rules.playing import Status
from solitaire_engine.rules.variants import VARIANTS

router = APIRouter(tags=["games"])

GameId = Annotated[str, Path(description="The game's `id`.")]
WithDeck = Annotated[bool, Query(description="Also give the cards and the layout, in `dealt`.")]
_BAD_MOVE = (ProblemKind.MALFORMED_MOVE, ProblemKind.ILLEGAL_MOVE)
_MOVING = (*_BAD_MOVE, ProblemKind.MOVE_LIMIT, ProblemKind.GAME_LIMIT, ProblemKind.PLAY_ONLY)
_SEARCHING = (*WITH_PLAY_ACCESS, *WITH_A_BODY, *WITH_THE_SOLVER, ProblemKind.IMPOSSIBLE_RULES)
_DEALING: dict[int | str, dict[str, Any]] = {
    200: {"model": schema.Game, "description": "The player already had this game."},
    **problems(
        *_SEARCHING, ProblemKind.MALFORMED_DECK, ProblemKind.GAME_LIMIT, ProblemKind.ID_TAKEN
    ),
}


def _change_route(action: str, *possible: ProblemKind) -> Callable[[Callable[..., Any]], Any]:
    """Declares the route of a move, a run of steps, an undo or a redo."""
    return router.post(
        f"/games/{{id}}/{action}",
        response_model=schema.Game,
        responses=problems(*ON_A_GAME, *WITH_A_BODY, ProblemKind.STALE_REVISION, *possible),
        openapi_extra=prefer.documented("minimal", "the answer is a `ShortAnswer`, not a `Game`."),
    )


def _answer_to_change(http: Request, caller: Caller, game: StoredGame) -> Response:
    if prefer.prefers(http, "minimal"):
        answer: Answer = views.short_answer(game)
        headers = prefer.applied("minimal")
    else:
        answer, headers = views.game(game, caller.services.epoch), None
    return Response(to_json(answer), headers=headers, media_type="application/json")


@_change_route("moves", *_MOVING)
async def play_move(
    caller: PlayAccess, id: GameId, request: schema.MoveRequest, http: Request
) -> Response:
    """Plays one move, which is on disk before it is answered. It drops the redo line."""
    return _answer_to_change(http, caller, await playing.move(caller, id, request))


@_change_route("steps", *_MOVING, ProblemKind.OUT_OF_RANGE)
async def take_steps(
    caller: PlayAccess, id: GameId, request: schema.RunRequest, http: Request
) -> Response:
    """Takes a run of steps, whole or not at all. The revision rises by one for each."""
    return _answer_to_change(http, caller, await playing.run(caller, id, request))


@router.post(
    "/games/{id}/record",
    status_code=204,
    responses=problems(*ON_A_GAME, *WITH_A_BODY, *_BAD_MOVE, ProblemKind.NOT_A_WIN),
)
async def report_record(caller: PlayAccess, id: GameId, request: schema.RecordRequest) -> None:
    """Reports help that was shown, and a win, with their times. The line stays as it is."""
    await records.report(caller, id, request)


@router.get("/variants")
async def list_variants() -> list[schema.Variant]:
    """The games, with their names and rules."""
    return [describe(variant) for variant in VARIANTS.values()]


@router.post("/games", status_code=201, responses=_DEALING)
async def deal_game(
    caller: PlayAccess, request: schema.DealRequest, response: Response, with_deck: WithDeck = False
) -> schema.Game:
    """Deals a game, which becomes the player's current one. Earlier games are kept."""
    game, new = await dealing.deal(caller, request)
    response.status_code = 201 if new else 200
    return views.game(game, caller.services.epoch, with_deck=with_deck)


@router.put("/games/{id}", status_code=201, responses=_DEALING)
async def store_game(
    caller: PlayAccess,
    id: Annotated[str, Path(pattern=GAME_ID_PATTERN, description="20 random hex digits.")],
    request: schema.DealtGame,
    response: Response,
) -> schema.Game:
    """Stores a game that the client dealt, as the player's current one. A retry changes nothing."""
    game, new = await dealing.store(caller, id, request)
    response.status_code = 201 if new else 200
    return views.game(game, caller.services.epoch)


@router.post("/me/hand", responses=problems(*_SEARCHING))
async def take_hand(caller: PlayAccess, request: schema.HandRequest) -> schema.Hand:
    """Deals that the player has not met, each with a win, for play offline. It makes no game."""
    return await prefetching.prefetch(caller, request)


@router.get("/games", responses=problems(*WITH_PLAY_ACCESS, ProblemKind.MALFORMED_REQUEST))
async def list_games(
    caller: PlayAccess,
    cursor: Annotated[str | None, Query(description="The last page's `next`.")] = None,
    limit: Annotated[int, Query(ge=1, le=100, description="Games on a page.")] = 20,
    variant: Annotated[VariantId | None, Query(description="Only games of this kind.")] = None,
    status: Annotated[Status | None, Query(description="Only games with this status.")] = None,
    daily: Annotated[Day | None, Query(description="Only this day's daily deals.")] = None,
) -> schema.GamePage:
    """The player's games, last played first. A deal joins the list with its first move."""
    return await listing.list_games(
        caller, cursor, limit, variant=variant, status=status, daily=daily
    )


@router.get("/games/{id}", responses=problems(*ON_A_GAME, ProblemKind.OUT_OF_RANGE))
async def get_game(
    caller: PlayAccess,
    id: GameId,
    at: Annotated[
        int | None, Query(ge=0, le=LARGEST_COUNT, description="Show it after this many moves.")
    ] = None,
    with_deck: WithDeck = False,
) -> schema.Game:
    """Reads a game. Nothing changes, with or without `at`."""
    game = await playing.read(caller, id, at)
    return views.game(game, caller.services.epoch, with_deck=with_deck)


@router.get("/games/{id}/deck", responses=problems(*ON_A_GAME))
async def get_deck(caller: PlayAccess, id: GameId) -> schema.GameDeck:
    """The game's cards and layout, with which a client can work out every table itself."""
    return views.game_deck(await playing.read(caller, id))


@router.delete(
    "/games/{id}", status_code=204, responses=problems(*ON_A_GAME, ProblemKind.PLAY_ONLY)
)
async def delete_game(
    caller: FullAccess,
    id: GameId,
    mistyped: Annotated[
        bool, Query(description="Unless won, it no longer counts as played.")
    ] = False,
) -> None:
    """Deletes a game. It still counts as played, and as won."""
    await listing.delete_game(caller, id, mistyped=mistyped)


@_change_route("undo", ProblemKind.NOTHING_TO_UNDO, ProblemKind.OUT_OF_RANGE)
async def undo(
    caller: PlayAccess, id: GameId, request: schema.StepRequest, http: Request
) -> Response:
    """Steps back, keeping the moves for redo. Restart is undo to 0."""
    return _answer_to_change(http, caller, await playing.undo(caller, id, request))


@_change_route("redo", ProblemKind.NOTHING_TO_REDO, ProblemKind.OUT_OF_RANGE)
async def redo(
    caller: PlayAccess, id: GameId, request: schema.StepRequest, http: Request
) -> Response:
    """Steps forward through moves that were undone."""
    return _answer_to_change(http, caller, await playing.redo(caller, id, request))


@router.post("/games/{id}/open", responses=problems(*ON_A_GAME))
async def open_game(caller: PlayAccess, id: GameId) -> schema.Game:
    """Makes this the player's current game, which the page resumes on any device."""
    return views.game(await listing.open_game(caller, id), caller.services.epoch)


@router.post(
    "/games/{id}/again", status_code=201, responses=problems(*ON_A_GAME, ProblemKind.GAME_LIMIT)
)
async def deal_again(caller: PlayAccess, id: GameId) -> schema.Game:
    """Deals the same cards under the same rules as a new game, and keeps the old one."""
    return views.game(await dealing.deal_again(caller, id), caller.services.epoch)
