"""Passes each request through its address's queue; see `core/address_queue.py`."""

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from solitaire_api.core import quotas
from solitaire_api.core.address_queue import AddressQueues, Ticket
from solitaire_api.core.addresses import client_address
from solitaire_api.core.problems import ProblemError
from solitaire_api.http.errors import problem_response

_PIECE_BYTES = 64 * 1024


class AddressQueueMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._queues = AddressQueues()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not scope["app"].state.services.settings.rate_limits:
            return await self._app(scope, receive, send)
        try:
            with self._queues.ticket(client_address(scope.get("client"))) as ticket:
                # First, so that a client that is slow to send holds up nobody meanwhile.
                receive = await _with_body_read(ticket, receive)
                await ticket.enter()
                return await self._app(scope, receive, _send_outside_turn(ticket, send))
        except ProblemError as refusal:
            return await problem_response(refusal)(scope, receive, send)


async def _with_body_read(ticket: Ticket, receive: Receive) -> Receive:
    """Reads no further than is needed to see that a body is too large."""
    body = bytearray()
    message: Message = {"more_body": True}
    while message.get("more_body") and len(body) <= quotas.BODY_BYTES:
        message = await receive()
        body += message.get("body", b"")
        ticket.hold_body(len(message.get("body", b"")))
    unread = [{**message, "body": bytes(body)}]

    async def again() -> Message:
        return unread.pop() if unread else await receive()

    return again


def _send_outside_turn(ticket: Ticket, send: Send) -> Send:
    """Releases the turn while the answer is sent, so that a slow reader blocks nothing."""

    async def send_in_pieces(message: Message) -> None:
        if message["type"] != "http.response.body":
            return await send(message)
        body = message.get("body", b"")
        with ticket.sending(len(body)):
            # Each `send` waits for the client, so unread bytes stay counted against the address.
            *pieces, last = range(0, len(body) or 1, _PIECE_BYTES)
            for start in pieces:
                piece = body[start : start + _PIECE_BYTES]
                await send({**message, "body": piece, "more_body": True})
            await send({**message, "body": body[last:]})
        if message.get("more_body"):
            await ticket.take_turn()
        return None

    return send_in_pieces
