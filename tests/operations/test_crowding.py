"""One address gets its share and no more. How long others wait is in the fairness benchmark."""

import asyncio
import socket
from contextlib import ExitStack

import httpx
import pytest
import uvicorn

from solitaire_api.cli.connections import LimitedConnection
from solitaire_api.cli.server import loop_options
from solitaire_api.core import quotas
from solitaire_api.core.address_queue import AddressQueues, turn_released
from solitaire_api.core.problems import ProblemError
from tests.operations.test_connections import connected
from tests.support.servers import code_of, running
from tests.support.waiters import eventually

DEAL = {"variant": "pyramid", "difficulty": "easy"}


def from_next_door(server, path):
    with httpx.Client(transport=httpx.HTTPTransport(local_address="127.0.0.2")) as client:
        return client.post(f"{server.url}/api/v1{path}", json={})


def test_one_of_an_address_s_requests_is_worked_on_at_a_time(monkeypatch):
    monkeypatch.setattr(quotas, "SECONDS_IN_THE_QUEUE", 0.01)

    async def test():
        queues = AddressQueues()
        with ExitStack() as held:
            for address in ("crowd", "other"):
                await held.enter_context(queues.ticket(address)).enter()
            with pytest.raises(ProblemError), queues.ticket("crowd") as late:
                await late.enter()

    asyncio.run(test())


def test_a_request_that_waits_holds_up_no_other_and_an_unread_answer_counts():
    async def test():
        queues = AddressQueues()
        with queues.ticket("a") as waiting:
            await waiting.enter()
            async with turn_released():
                with queues.ticket("a") as other:
                    await other.enter()
            unread = waiting.sending(quotas.HELD_BYTES_FOR_AN_ADDRESS + 1)
            with unread, pytest.raises(ProblemError), queues.ticket("a") as refused:
                await refused.enter()

    asyncio.run(test())


def test_requests_that_never_wait_still_let_the_loop_serve_others():
    served = []

    async def request(queues, address):
        with queues.ticket(address) as ticket:
            await ticket.enter()
            served.append(address)

    async def test():
        queues = AddressQueues()
        await asyncio.gather(*(request(queues, each) for each in ["crowd"] * 5 + ["other"]))

    asyncio.run(test())
    assert served[:2] == ["crowd", "other"]


def test_past_its_open_requests_an_address_is_refused_and_another_is_not(url, monkeypatch):
    monkeypatch.setattr(quotas, "OPEN_REQUESTS_FROM_AN_ADDRESS", 3)
    with running(url) as server, ExitStack() as held:
        player = server.player()
        for _ in range(3):
            half_sent = b"POST /api/v1/solve HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{"
            held.enter_context(connected(server)).sendall(half_sent)
        assert eventually(lambda: player.get("/me").status_code == 429)
        assert from_next_door(server, "/players").status_code == 201
        held.close()
        assert eventually(lambda: player.get("/me").status_code == 200)


def test_past_its_connections_an_address_is_refused_and_another_is_not(url, monkeypatch):
    monkeypatch.setattr(LimitedConnection, "most_from_an_address", 3)
    with running(url) as server, ExitStack() as held:
        connections = [held.enter_context(connected(server)) for _ in range(4)]
        assert connections[-1].recv(12, socket.MSG_WAITALL) == b"HTTP/1.1 429"
        assert from_next_door(server, "/players").status_code == 201


def test_an_address_can_store_only_so_much(url, monkeypatch):
    monkeypatch.setattr(quotas, "KILOBYTES_FROM_AN_ADDRESS", "4/day")
    with running(url) as server:
        player = server.player()
        game = player.ok("POST", "/games", DEAL)
        long_run = [{"move": move} for move in [*["draw"] * 24, "redeal"] * 8]
        refused = player.post(f"/games/{game['id']}/steps", json={"steps": long_run, "revision": 0})
        assert code_of(refused, 429) == "rate_limited"
        assert code_of(player.post("/games", json=DEAL), 429) == "rate_limited"
        assert player.play(game, "draw")["revision"] == 1
        assert from_next_door(server, "/players").status_code == 201


def test_on_windows_the_loop_is_the_one_that_keeps_listening():
    loop = uvicorn.Config("app", **loop_options("win32")).get_loop_factory()()
    loop.close()
    assert isinstance(loop, asyncio.SelectorEventLoop)
