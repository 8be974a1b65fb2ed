"""Gives each request its share of the server: it is paced, and refused if memory is short."""

from itertools import chain

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from solitaire_api.core import quotas
from solitaire_api.core.addresses import client_address
from solitaire_api.core.pacing import Accounts, Payer, current_payer, paced
from solitaire_api.core.problems import ProblemError, ProblemKind
from solitaire_api.core.words.languages import preferred, spoken
from solitaire_api.core.words.phrases import translate
from solitaire_api.http.errors import answer_to

# What an open request is taken to need. A body grows as it is parsed.
_BYTES_FOR_A_FILE = 6_000
_BYTES_FOR_A_CALL = 30_000
_BYTES_FOR_A_BYTE_OF_BODY = 10


class SharingMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        accounts: Accounts | None = scope["state"]["accounts"] if scope["type"] == "http" else None
        if not accounts:
            return await self._app(scope, receive, send)
        headers, is_call = dict(scope["headers"]), scope["path"].startswith("/api/")
        # Visitors with no token can't be told apart, so all who ask for one thing are one caller.
        secrets = headers.get(b"authorization"), headers.get(b"cookie")
        caller = secrets if is_call and any(secrets) else scope["path"]
        address = client_address(scope.get("client"))
        payer = accounts.payer(address, caller)
        size = _memory_for(scope, headers, is_call)
        if not _has_room(payer, size, is_one_caller=caller is secrets):
            while (await receive()).get("more_body"):
                pass  # The body is dropped, so that it holds no memory.
            # Refusals are paced too, or a client that heeds none could fill the server with them.
            return await paced(_refuse(scope, receive, send), accounts.payer_of_refusals(address))
        current_payer.set(payer)
        for account in payer:
            account.held_bytes += size
        try:
            return await paced(self._app(scope, receive, send), payer)
        finally:
            for account in payer:
                account.held_bytes -= size


def _memory_for(scope: Scope, headers: dict[bytes, bytes], is_call: bool) -> int:
    head = len(scope["query_string"]) + sum(map(len, chain(*scope["headers"])))
    chunked = b"transfer-encoding" in headers
    body = quotas.BODY_BYTES if chunked else int(headers.get(b"content-length", 0))
    fixed = _BYTES_FOR_A_CALL if is_call else _BYTES_FOR_A_FILE
    return fixed + head + len(scope["path"]) + body * _BYTES_FOR_A_BYTE_OF_BODY


def _has_room(payer: Payer, size: int, *, is_one_caller: bool) -> bool:
    for_caller = quotas.BYTES_FOR_A_CALLER if is_one_caller else quotas.BYTES_FOR_AN_ADDRESS // 2
    return (
        payer.caller.held_bytes + size <= for_caller
        and payer.address.held_bytes + size <= quotas.BYTES_FOR_AN_ADDRESS
    )


async def _refuse(scope: Scope, receive: Receive, send: Send) -> None:
    spoken.set(preferred(Headers(scope=scope).get("accept-language", "")))
    refusal = ProblemError(ProblemKind.RATE_LIMITED, translate("rate.at-once"))
    answer = answer_to(scope, refusal)
    # Connections are accepted one at a time, but thousands of open ones can all ask again at once.
    answer.headers["Connection"] = "close"
    await answer(scope, receive, send)
