"""The routes that describe the Journey."""

from typing import Annotated

from fastapi import APIRouter, Path

from solitaire_api.core.problems import ProblemKind
from solitaire_api.http.authentication import FullAccess, OptionalAccess
from solitaire_api.http.errors import WITH_A_BODY, WITH_FULL_ACCESS, WITH_PLAY_ACCESS, problems
from solitaire_api.schemas import journey as schema
from solitaire_api.usecases.games import journey
from solitaire_engine import Idea

router = APIRouter(tags=["games"])

_WITH_ANY_TOKEN_GIVEN = (kind for kind in WITH_PLAY_ACCESS if kind != ProblemKind.NO_TOKEN)


# In OpenAPI, an empty requirement makes the token optional.
@router.get(
    "/journey", responses=problems(*_WITH_ANY_TOKEN_GIVEN), openapi_extra={"security": [{}]}
)
async def get_journey(caller: OptionalAccess) -> schema.Journey:
    """The course of made tables, with the player's stars. It needs no token."""
    return await journey.course(caller)


@router.get("/journey/{id}", responses=problems(ProblemKind.MALFORMED_REQUEST))
async def get_chapter(
    id: Annotated[Idea, Path(description="The chapter's `id`.")],
) -> schema.HeldChapter:
    """A chapter's tables, each with its cards and a win, for play offline. It needs no token."""
    return journey.held_chapter(id)


@router.post("/me/stars", status_code=204, responses=problems(*WITH_FULL_ACCESS, *WITH_A_BODY))
async def keep_stars(caller: FullAccess, request: schema.HeldStars) -> None:
    """Gives back stars that a restore lost. A table that has as many already is unchanged."""
    await journey.keep_stars(caller, request)
