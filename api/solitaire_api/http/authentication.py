"""Reads a request's bearer token or cookie, and refuses cross-site use of the cookie."""

from functools import partial
from typing import Annotated
from urllib.parse import urlsplit

from fastapi import Depends, Request, Response
from fastapi.openapi.models import HTTPBearer
from fastapi.security.base import SecurityBase
from starlette.types import Receive

from solitaire_api.core import keys
from solitaire_api.core.addresses import client_address
from solitaire_api.core.problems import ProblemError, ProblemKind
from solitaire_api.core.words.devices import stored_name
from solitaire_api.solver_pool.pool import never_disconnects
from solitaire_api.usecases.access import Caller
from solitaire_api.usecases.players.sessions import Visitor
from solitaire_api.usecases.services import Services

_LONGEST_COOKIE_SECONDS = 400 * 24 * 3600
# The first match counts: most browsers also claim to be the ones after them.
_BROWSERS = {
    "Edg": "Edge",
    "Firefox": "Firefox",
    "FxiOS": "Firefox",
    "CriOS": "Chrome",
    "Chrome": "Chrome",
    "Safari": "Safari",
}
_SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "Windows": "Windows",
    "CrOS": "Chromebook",
    "Mac": "Mac",
    "Linux": "Linux",
}


class _TokenOrCookie(SecurityBase):
    model = HTTPBearer(description="A token from `POST /players` or `POST /me/tokens`.")
    scheme_name = "token"

    def __init__(self, *, allow_named_token: bool) -> None:
        self._only_to_play = allow_named_token

    async def __call__(self, request: Request) -> Caller:
        services = services_of(request)
        header = request.headers.get("authorization", "")
        scheme, _, token = header.partition(" ")
        # Any other scheme belongs to a proxy in front, such as one that asks for a password.
        by_cookie = scheme.lower() != "bearer"
        if by_cookie:
            token = request.cookies.get(services.cookie_name, "")
            if not token:
                raise ProblemError(ProblemKind.NO_TOKEN)
            _require_own_site(request)
        token_hash, wait_for_disconnect = (
            keys.digest(token.strip()),
            partial(_wait_for_disconnect, request.receive),
        )
        address = client_address(request.client)
        caller = Caller(
            services, token_hash, address, by_cookie, wait_for_disconnect, self._only_to_play
        )
        # With `receive`, the scope would refer to itself. Every request would then stay in memory
        # until a full garbage collection, and those would hold up everyone.
        request.scope["caller"] = caller._replace(wait_for_disconnect=never_disconnects)
        return caller


class _TokenOrNobody(SecurityBase):
    """For a route that also answers a request with neither a token nor a cookie."""

    model, scheme_name = _TokenOrCookie.model, _TokenOrCookie.scheme_name

    async def __call__(self, request: Request) -> Caller | None:
        try:
            return await _TokenOrCookie(allow_named_token=True)(request)
        except ProblemError as error:
            if error.kind != ProblemKind.NO_TOKEN:
                raise
            return None


async def _visitor(request: Request) -> Visitor:
    agent = request.headers.get("user-agent", "")
    browser = next((name for mark, name in _BROWSERS.items() if mark in agent), None)
    system = next((name for mark, name in _SYSTEMS.items() if mark in agent), None)
    return Visitor(
        services_of(request),
        client_address(request.client),
        stored_name(browser, system),
        partial(_wait_for_disconnect, request.receive),
    )


# A route's caller. FullAccess refuses named tokens, which may only read and play.
FullAccess = Annotated[Caller, Depends(_TokenOrCookie(allow_named_token=False))]
PlayAccess = Annotated[Caller, Depends(_TokenOrCookie(allow_named_token=True))]
OptionalAccess = Annotated[Caller | None, Depends(_TokenOrNobody())]
Anyone = Annotated[Visitor, Depends(_visitor)]


def services_of(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


async def _wait_for_disconnect(receive: Receive) -> None:
    """Returns when the client has gone."""
    while (await receive())["type"] != "http.disconnect":
        pass


def own_cookie(request: Request) -> str | None:
    _require_own_site(request)
    return request.cookies.get(services_of(request).cookie_name)


def give_cookie(request: Request, response: Response, token: str) -> None:
    services = services_of(request)
    # With no Path, a browser scopes the cookie to the API's folder, under any sub-path.
    response.set_cookie(
        services.cookie_name,
        token,
        max_age=_LONGEST_COOKIE_SECONDS,
        path=None,
        httponly=True,
        samesite="lax",
        secure=request.headers.get("origin", request.url.scheme).startswith("https"),
    )


def _require_own_site(request: Request) -> None:
    # Browsers send Sec-Fetch-Site only over https and to localhost, and Origin with every write.
    if site := request.headers.get("sec-fetch-site"):
        own = site in ("same-origin", "none")
    elif origin := request.headers.get("origin"):
        public = urlsplit(str(services_of(request).settings.public_url or ""))
        own = origin.partition("://")[2] == request.headers.get("host") or (
            origin == f"{public.scheme}://{public.netloc}"
        )
    else:
        own = True
    if not own:
        raise ProblemError(ProblemKind.CROSS_SITE)
