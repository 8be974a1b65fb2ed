"""The solver's answers."""

from typing import Annotated

from fastapi import APIRouter, Query

from solitaire_api.core.problems import ProblemKind
from solitaire_api.http.authentication import Anyone, PlayAccess
from solitaire_api.http.errors import ON_A_GAME, WITH_A_BODY, WITH_THE_SOLVER, problems
from solitaire_api.http.routes.games import GameId
from solitaire_api.schemas import solving as schema
from solitaire_api.schemas.common import LARGEST_COUNT
from solitaire_api.usecases.coach import advising

router = APIRouter(tags=["solver"])

At = Annotated[int | None, Query(ge=0, le=LARGEST_COUNT, description="From after this many moves.")]
_ABOUT_A_GAME = problems(*ON_A_GAME, *WITH_THE_SOLVER)
_ABOUT_A_POSITION = problems(*ON_A_GAME, *WITH_THE_SOLVER, ProblemKind.OUT_OF_RANGE)
_BAD_INPUT = (
    ProblemKind.MALFORMED_DECK,
    ProblemKind.MALFORMED_MOVE,
    ProblemKind.ILLEGAL_MOVE,
    ProblemKind.IMPOSSIBLE_RULES,
)


@router.get("/games/{id}/hint", responses=_ABOUT_A_GAME)
async def get_hint(caller: PlayAccess, id: GameId) -> schema.Hint:
    """The next step. Following hints wins every game that can still be won."""
    return await advising.hint(caller, id)


@router.get("/games/{id}/review", responses=_ABOUT_A_GAME)
async def get_review(caller: PlayAccess, id: GameId) -> schema.Review:
    """The move that lost the game, and one that wins."""
    return await advising.review(caller, id)


@router.get("/games/{id}/choices", responses=_ABOUT_A_POSITION)
async def get_choices(caller: PlayAccess, id: GameId, at: At = None) -> schema.Choices:
    """Every legal move, and whether the game can be won after it. It counts as help."""
    return await advising.choices(caller, id, at)


@router.get("/games/{id}/timeline", responses=_ABOUT_A_GAME)
async def get_timeline(caller: PlayAccess, id: GameId) -> schema.Timeline:
    """The choices that could have lost the game. It counts as help, unless the game is won."""
    return await advising.timeline(caller, id)


@router.get("/games/{id}/solution", responses=_ABOUT_A_POSITION)
async def get_solution(
    caller: PlayAccess,
    id: GameId,
    shortest: Annotated[
        bool, Query(description="The shortest that is found in good time.")
    ] = False,
    at: At = None,
) -> schema.Solution:
    """A win from the current position, if there is one."""
    return await (advising.shortest_solution if shortest else advising.solution)(caller, id, at)


@router.get("/games/{id}/walkthrough", responses=_ABOUT_A_GAME)
async def get_walkthrough(caller: PlayAccess, id: GameId) -> schema.Walkthrough:
    """The solution with the table after each move, for a preview. No move is played."""
    return await advising.walkthrough(caller, id)


@router.post("/solve", responses=problems(*WITH_A_BODY, *WITH_THE_SOLVER, *_BAD_INPUT))
async def solve(visitor: Anyone, request: schema.SolveRequest) -> schema.SolvedDeal:
    """Solves any deal or deck, from its start or after some moves. It needs no token."""
    return await advising.solve_any(visitor, request)


@router.post(
    "/decks/read",
    responses=problems(*WITH_A_BODY, ProblemKind.RATE_LIMITED, ProblemKind.MALFORMED_DECK),
)
async def read_deck(visitor: Anyone, request: schema.ReadRequest) -> schema.ReadDeck:
    """Reads a deck as people write it, and gives the table. It needs no token."""
    return advising.read_deck(visitor, request)
