"""The health check, for monitors."""

from typing import Literal

from fastapi import APIRouter, Request

from solitaire_api.core.problems import ProblemKind
from solitaire_api.http.authentication import services_of
from solitaire_api.http.errors import problems
from solitaire_api.schemas.common import Answer
from solitaire_api.usecases import maintenance

router = APIRouter(tags=["server"])


class Health(Answer):
    """The database took a write."""

    status: Literal["ok"] = "ok"


@router.get("/healthz", responses=problems(ProblemKind.DATABASE_UNAVAILABLE))
async def check_health(request: Request) -> Health:
    """Checks the database."""
    await maintenance.check_health(services_of(request).database)
    return Health()
