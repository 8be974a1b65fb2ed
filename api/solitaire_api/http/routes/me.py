"""The routes under /me: the caller's settings, statistics, devices and data."""

from datetime import UTC, date, datetime
from typing import Annotated

from fastapi import APIRouter, Path, Query
from fastapi.responses import StreamingResponse

from solitaire_api.core import quotas
from solitaire_api.core.problems import ProblemKind
from solitaire_api.http.authentication import FullAccess, PlayAccess
from solitaire_api.http.errors import WITH_A_BODY, WITH_FULL_ACCESS, WITH_PLAY_ACCESS, problems
from solitaire_api.schemas import players as schema
from solitaire_api.schemas.common import Day
from solitaire_api.usecases.players import (
    account,
    exporting,
    polling,
    preferences,
    recovery,
    statistics,
    tokens,
)

router = APIRouter(tags=["me"])

_PLAIN = problems(*WITH_FULL_ACCESS)
_WITH_A_QUERY = problems(*WITH_PLAY_ACCESS, ProblemKind.MALFORMED_REQUEST)
_DEFAULT_KEY_REQUEST = schema.KeyRequest()  # What a request with no body means.


@router.get(
    "/me",
    responses=problems(*WITH_PLAY_ACCESS, ProblemKind.MALFORMED_REQUEST, ProblemKind.RATE_LIMITED),
)
async def get_me(
    caller: PlayAccess,
    game: Annotated[str | None, Query(description="A game whose revision to report.")] = None,
    seen: Annotated[str | None, Query(description="The last answer's `mark`.")] = None,
    wait: Annotated[
        float,
        Query(
            ge=0,
            le=quotas.LONGEST_WAIT_SECONDS,
            description="Seconds to hold the answer while its `mark` equals `seen`.",
        ),
    ] = 0,
    own: Annotated[
        str | None,
        Query(
            max_length=200, description="Keep waiting through moves whose `change_id` begins so."
        ),
    ] = None,
) -> schema.Me:
    """The settings, the current game and one game's revision. Wait on it to follow devices."""
    return await polling.me(caller, game, seen, wait, own)


@router.delete("/me", status_code=204, responses=_PLAIN)
async def delete_me(caller: FullAccess) -> None:
    """Deletes the player for good, with every game, statistic, token and key."""
    await account.delete_everything(caller)


@router.patch(
    "/me/settings",
    responses=problems(*WITH_FULL_ACCESS, *WITH_A_BODY, ProblemKind.IMPOSSIBLE_RULES),
)
async def change_settings(
    caller: FullAccess, request: schema.PreferencesChange
) -> schema.Preferences:
    """Changes some settings, and answers with all of them."""
    return await preferences.change(caller, request)


@router.get("/me/stats", responses=_WITH_A_QUERY)
async def get_stats(
    caller: PlayAccess,
    today: Annotated[Day | None, Query(description="The local date; UTC's if left out.")] = None,
) -> schema.Stats:
    """Games played and won, by game and level, and the run of daily deals won."""
    return await statistics.stats(caller, today or datetime.now(UTC).date())


@router.get("/me/dailies", responses=_WITH_A_QUERY)
async def list_dailies(
    caller: PlayAccess,
    first: Annotated[Day | None, Query(description="The earliest day to list.")] = None,
    last: Annotated[Day | None, Query(description="The latest day to list.")] = None,
) -> list[schema.DailyResult]:
    """The daily deals that were played, for a calendar."""
    return await statistics.dailies(caller, first or date.min, last or date.max)


@router.get("/me/devices", responses=_PLAIN)
async def list_devices(caller: FullAccess) -> schema.Devices:
    """The devices and named tokens that can reach these games."""
    return await account.list_devices(caller)


@router.delete(
    "/me/devices/{id}",
    status_code=204,
    responses=problems(*WITH_FULL_ACCESS, ProblemKind.UNKNOWN_DEVICE, ProblemKind.LAST_DEVICE),
)
async def unlink_device(
    caller: FullAccess, id: Annotated[str, Path(description="The device's `id`.")]
) -> None:
    """Revokes a named token, or ends a device's token and voids any open link codes.

    Unlinking another device also ends the tokens that it made, and every recovery key that is not
    `only_here`.
    """
    await account.unlink(caller, id)


@router.post(
    "/me/tokens",
    status_code=201,
    responses=problems(*WITH_FULL_ACCESS, *WITH_A_BODY, ProblemKind.TOKEN_LIMIT),
)
async def create_token(caller: FullAccess, request: schema.TokenRequest) -> schema.NamedToken:
    """Makes a token that can only read and play. It is listed and revoked as a device is."""
    return await tokens.make(caller, request)


@router.post(
    "/me/recovery-key", status_code=201, responses=problems(*WITH_FULL_ACCESS, *WITH_A_BODY)
)
async def replace_recovery_key(
    caller: FullAccess, request: schema.KeyRequest = _DEFAULT_KEY_REQUEST
) -> schema.RecoveryKey:
    """Makes a recovery key, shown only once.

    Unless it is provisional, it voids earlier keys and any open link codes.
    """
    return await recovery.make_key(caller, request)


@router.post(
    "/me/recovery-key/confirm",
    responses=problems(
        *WITH_FULL_ACCESS,
        *WITH_A_BODY,
        ProblemKind.MALFORMED_CODE,
        ProblemKind.UNKNOWN_KEY,
        ProblemKind.KEY_LIMIT,
    ),
)
async def confirm_recovery_key(
    caller: FullAccess, request: schema.KeyConfirmation
) -> schema.KeyConfirmed:
    """Lists a key that the player has seen, and ends the others if asked. It can be repeated."""
    return await recovery.confirm_key(caller, request)


@router.get(
    "/me/export",
    response_model=schema.Export,
    responses=problems(*WITH_FULL_ACCESS, ProblemKind.RATE_LIMITED),
)
async def export_data(caller: FullAccess) -> StreamingResponse:
    """All the player's data."""
    return StreamingResponse(await exporting.export(caller), media_type="application/json")
