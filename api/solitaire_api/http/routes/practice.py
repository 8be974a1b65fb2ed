"""The routes for the caller's mistakes, and for practising them."""

from datetime import UTC, datetime
from typing import Annotated

from fastapi import APIRouter, Path, Query

from solitaire_api.core.problems import ProblemKind
from solitaire_api.http.authentication import PlayAccess
from solitaire_api.http.errors import WITH_A_BODY, WITH_PLAY_ACCESS, problems
from solitaire_api.schemas import practice as schema
from solitaire_api.schemas.common import Day
from solitaire_api.usecases.coach import practising

router = APIRouter(tags=["me"])

_WITH_A_QUERY = problems(*WITH_PLAY_ACCESS, ProblemKind.MALFORMED_REQUEST)


@router.get("/me/mistakes", responses=_WITH_A_QUERY)
async def list_mistakes(
    caller: PlayAccess,
    cursor: Annotated[str | None, Query(description="The last page's `next`.")] = None,
    limit: Annotated[int, Query(ge=1, le=100, description="The most mistakes to list.")] = 20,
) -> schema.MistakePage:
    """The moves that lost the player's latest games, even if they were undone."""
    return await practising.list_mistakes(caller, cursor, limit)


@router.get("/me/practice", responses=_WITH_A_QUERY)
async def get_practice(
    caller: PlayAccess,
    today: Annotated[Day | None, Query(description="The local date; UTC's if left out.")] = None,
) -> schema.Practice:
    """A few of the player's mistakes, as puzzles: which move keeps the win?"""
    return await practising.practice(caller, today or datetime.now(UTC).date())


@router.post(
    "/me/practice/{id}/answers",
    responses=problems(
        *WITH_PLAY_ACCESS,
        *WITH_A_BODY,
        ProblemKind.UNKNOWN_PUZZLE,
        ProblemKind.MALFORMED_MOVE,
        ProblemKind.ILLEGAL_MOVE,
    ),
)
async def answer_puzzle(
    caller: PlayAccess,
    id: Annotated[str, Path(description="The puzzle's `id`.")],
    request: schema.PuzzleAnswer,
) -> schema.PuzzleResult:
    """A right answer retires the puzzle. After a wrong one it returns on another day.

    It can be repeated, and changes no game and no statistics.
    """
    return await practising.answer(
        caller, id, request.move, request.today or datetime.now(UTC).date()
    )
