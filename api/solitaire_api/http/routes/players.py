"""Routes that create a player, open a browser session, and link devices."""

from fastapi import APIRouter, Request, Response

from solitaire_api.core.problems import ProblemKind
from solitaire_api.http import prefer
from solitaire_api.http.authentication import Anyone, FullAccess, give_cookie, own_cookie
from solitaire_api.http.errors import WITH_A_BODY, WITH_A_CODE, WITH_FULL_ACCESS, problems
from solitaire_api.schemas import players as schema
from solitaire_api.schemas.common import Empty
from solitaire_api.usecases.players import linking, polling, sessions

router = APIRouter(tags=["players"])

# These requests may come with no body at all.
_NO_BODY = Empty()
_DEFAULT_SESSION_REQUEST = schema.SessionRequest()

_NEW_PLAYER = (*WITH_A_BODY, ProblemKind.RATE_LIMITED, ProblemKind.DATABASE_UNAVAILABLE)
_RECOVERY = (*WITH_A_CODE, ProblemKind.UNKNOWN_KEY, ProblemKind.DATABASE_UNAVAILABLE)


@router.post("/players", status_code=201, responses=problems(*_NEW_PLAYER))
async def create_player(visitor: Anyone, request: Empty = _NO_BODY) -> schema.Token:
    """Makes a new anonymous player. It sets no cookie."""
    return schema.Token(token=await sessions.new_player(visitor))


@router.post("/players/recover", status_code=201, responses=problems(*_RECOVERY))
async def recover_player(visitor: Anyone, request: schema.RecoveryKey) -> schema.Token:
    """Gives a new token for the player who owns a recovery key."""
    by_key = schema.SessionRequest(recovery_key=request.key)
    return schema.Token(token=await sessions.open_session(visitor, None, by_key))


@router.post(
    "/session",
    status_code=204,
    response_model=None,
    openapi_extra=prefer.documented("representation", "the answer is 200, as from `GET /me`."),
    responses={200: {"model": schema.Me, "description": "With `Prefer: return=representation`."}}
    | problems(
        *_NEW_PLAYER,
        *_RECOVERY,
        ProblemKind.UNKNOWN_CODE,
        ProblemKind.UNKNOWN_BROWSER,
        ProblemKind.CROSS_SITE,
        ProblemKind.PLAY_ONLY,
        ProblemKind.WHOSE_GAMES,
        ProblemKind.ALREADY_LINKED,
        ProblemKind.DEVICE_LIMIT,
    ),
)
async def open_session(
    visitor: Anyone,
    http: Request,
    response: Response,
    request: schema.SessionRequest = _DEFAULT_SESSION_REQUEST,
) -> schema.Me | None:
    """For the page: gives the browser its cookie, or renews it. It never replaces one unasked."""
    token = await sessions.open_session(visitor, own_cookie(http), request)
    give_cookie(http, response, token)
    if not prefer.prefers(http, "representation"):
        return None
    response.status_code = 200
    response.headers.update(prefer.applied("representation"))
    return await polling.me(visitor.with_cookie(token))


@router.post(
    "/links",
    status_code=201,
    responses=problems(*WITH_FULL_ACCESS, *WITH_A_BODY, ProblemKind.RATE_LIMITED),
)
async def create_link(caller: FullAccess, request: Empty = _NO_BODY) -> schema.Link:
    """Makes a code that lets another device join, once, for ten minutes. It voids earlier ones."""
    return await linking.make_link(caller)


@router.post("/setup-links", responses=problems(*WITH_FULL_ACCESS, *WITH_A_BODY))
async def create_setup_link(
    caller: FullAccess, request: schema.SetupLinkRequest
) -> schema.SetupLink:
    """Writes a link that gives settings to any browser, with its QR code. Nothing is stored."""
    return await linking.make_setup_link(caller, request)


@router.post(
    "/links/redeem",
    responses=problems(
        *WITH_FULL_ACCESS, *WITH_A_CODE, ProblemKind.UNKNOWN_CODE, ProblemKind.DEVICE_LIMIT
    ),
)
async def redeem_link(caller: FullAccess, request: schema.RedeemRequest) -> schema.Redeemed:
    """Makes the two players one, with the games of both. A retry gives the same answer.

    Each setting is the maker's if they chose it, and otherwise the other's. All their tokens and
    keys go on working.
    """
    return await linking.redeem(caller, request.code)
