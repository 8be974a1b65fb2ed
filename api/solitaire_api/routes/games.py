"""Dealing, reading and playing games."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Response

from solitaire_api.problems import Refusal
from solitaire_api.routes.callers import Known
from solitaire_api.routes.errors import (
    AS_A_PLAYER,
    ON_A_GAME,
    WITH_A_BODY,
    WITH_THE_SOLVER,
    refusals,
)
from solitaire_api.rulebook import describe
from solitaire_api.schemas.games import (
    DealRequest,
    Game,
    GamePage,
    MoveRequest,
    StepRequest,
    Variant,
)
from solitaire_api.usecases import dealing, library, playing
from solitaire_engine.variants import VARIANTS

router = APIRouter(tags=["games"])

GameId = Annotated[str, Path(description="The game's `id`.")]
_CHANGING = (*ON_A_GAME, *WITH_A_BODY, Refusal.STALE_REVISION)


# Routes are matched in order, so the busiest comes first.
@router.post(
    "/games/{id}/moves",
    responses=refusals(
        *_CHANGING, Refusal.MALFORMED_MOVE, Refusal.ILLEGAL_MOVE, Refusal.MOVE_LIMIT
    ),
)
async def play_move(caller: Known, id: GameId, request: MoveRequest) -> Game:
    """Plays one move, which is on disk before it is answered. It drops the redo line."""
    return await playing.move(caller, id, request)


@router.get("/variants")
async def list_variants() -> list[Variant]:
    """The games, with their names and rules."""
    return [describe(variant) for variant in VARIANTS.values()]


@router.post(
    "/games",
    status_code=201,
    responses={200: {"model": Game, "description": "The player already had this game."}}
    | refusals(
        *AS_A_PLAYER, *WITH_A_BODY, *WITH_THE_SOLVER, Refusal.MALFORMED_DECK, Refusal.GAME_LIMIT
    ),
)
async def deal_game(caller: Known, request: DealRequest, response: Response) -> Game:
    """Deals a game, which becomes the player's current one. Earlier games are kept."""
    game, new = await dealing.deal(caller, request)
    response.status_code = 201 if new else 200
    return game


@router.get("/games", responses=refusals(*AS_A_PLAYER, Refusal.MALFORMED_REQUEST))
async def list_games(
    caller: Known,
    cursor: Annotated[str | None, Query(description="The last page's `next`.")] = None,
    limit: Annotated[int, Query(ge=1, le=100, description="Games on a page.")] = 20,
) -> GamePage:
    """The player's games, last played first. A deal joins the list with its first move."""
    return await library.list_games(caller, cursor, limit)


@router.get("/games/{id}", responses=refusals(*ON_A_GAME, Refusal.OUT_OF_RANGE))
async def get_game(
    caller: Known,
    id: GameId,
    at: Annotated[int | None, Query(ge=0, description="Show it after this many moves.")] = None,
) -> Game:
    """Reads a game. Nothing changes, with or without `at`."""
    return await playing.read(caller, id, at)


@router.delete("/games/{id}", status_code=204, responses=refusals(*ON_A_GAME))
async def delete_game(caller: Known, id: GameId) -> None:
    """Deletes a game. The statistics stay as they are."""
    await library.delete_game(caller, id)


@router.post(
    "/games/{id}/undo",
    responses=refusals(*_CHANGING, Refusal.NOTHING_TO_UNDO, Refusal.OUT_OF_RANGE),
)
async def undo(caller: Known, id: GameId, request: StepRequest) -> Game:
    """Steps back, keeping the moves for redo. Restart is undo to 0."""
    return await playing.undo(caller, id, request)


@router.post(
    "/games/{id}/redo",
    responses=refusals(*_CHANGING, Refusal.NOTHING_TO_REDO, Refusal.OUT_OF_RANGE),
)
async def redo(caller: Known, id: GameId, request: StepRequest) -> Game:
    """Steps forward through moves that were undone."""
    return await playing.redo(caller, id, request)


@router.post("/games/{id}/open", responses=refusals(*ON_A_GAME))
async def open_game(caller: Known, id: GameId) -> Game:
    """Makes this the player's current game, which the page resumes on any device."""
    return await library.open_game(caller, id)


@router.post(
    "/games/{id}/again", status_code=201, responses=refusals(*ON_A_GAME, Refusal.GAME_LIMIT)
)
async def deal_again(caller: Known, id: GameId) -> Game:
    """Deals the same cards as a new game, and keeps the old one."""
    return await dealing.deal_again(caller, id)
