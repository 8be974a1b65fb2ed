"""An address is not a person. How long anyone waits is in the school and fairness benchmarks."""

import asyncio
import gc
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import httpx
import pytest
import uvicorn
from uvicorn.protocols.http.httptools_impl import RequestResponseCycle

from benchmarks.serving import ServerProcess
from solitaire_api.cli.server import loop_options
from solitaire_api.core import quotas
from solitaire_api.core.pacing import Accounts, current_payer, paced
from solitaire_api.storage.connecting import open_database
from solitaire_api.storage.database import Database
from tests.operations.test_connections import connected
from tests.support.servers import code_of, running
from tests.support.waiters import eventually, until_waiting, waiting

DEAL = {"variant": "pyramid", "difficulty": "easy"}


def from_next_door(server, path):
    with httpx.Client(transport=httpx.HTTPTransport(local_address="127.0.0.2")) as client:
        return client.post(f"{server.url}/api/v1{path}", json={})


def test_neighbours_are_under_way_together():
    async def test():
        accounts, everyone = Accounts(), asyncio.Barrier(500)
        pupils = (paced(everyone.wait(), accounts.payer("school", n)) for n in range(500))
        await asyncio.wait_for(asyncio.gather(*pupils), 60)
        assert everyone.n_waiting == 0

    asyncio.run(test())


@pytest.mark.parametrize(
    ("over", "served"),
    [("caller", ["neighbour", "stranger"]), ("address", ["stranger"])],
)
def test_only_whoever_is_over_a_share_waits(over, served):
    done = []

    async def request(name):
        done.append(name)

    async def test():
        accounts = Accounts()
        getattr(accounts.payer("school", "heavy"), over).charge(1000)
        callers = {"heavy": "school", "neighbour": "school", "stranger": "elsewhere"}

        async def ask(name):
            await paced(request(name), accounts.payer(callers[name], name))

        *_, stranger = [asyncio.create_task(ask(name)) for name in callers]
        await stranger
        assert done == served

    asyncio.run(test())


def test_costly_jobs_that_were_queued_together_do_not_all_go_before_a_neighbour_s(url):
    done = []

    def costly(_):
        end = time.thread_time() + 0.05
        while time.thread_time() < end:
            pass
        done.append("heavy")

    async def test(backend):
        accounts = Accounts()
        with closing(Database(backend)) as database:

            async def ask(name, work):
                current_payer.set(payer := accounts.payer(name, name))
                await paced(database.read(work), payer)

            heavy = [ask("heavy", costly) for _ in range(8)]
            await asyncio.gather(*heavy, ask("light", lambda _: done.append("light")))

    with pytest.MonkeyPatch.context() as patch, open_database(url) as backend:
        patch.setattr(quotas, "CPU_SHARE_FOR_A_CALLER", 0.1)
        asyncio.run(test(backend))
    assert done.count("heavy") == 8
    assert done[-1] == "heavy"


def test_a_school_s_connections_and_requests_are_all_served(url):
    with running(url) as server, ExitStack() as held, ThreadPoolExecutor(40) as pool:
        for _ in range(400):
            held.enter_context(connected(server))
        games = pool.map(lambda _: server.player().begin(difficulty="easy"), range(80))
        assert [game["revision"] for game in games] == [1] * 80


def test_past_its_memory_a_caller_is_refused_and_a_neighbour_is_not(url, monkeypatch):
    monkeypatch.setattr(quotas, "BYTES_FOR_A_CALLER", 50_000)
    with running(url) as server:
        player, neighbour = server.player(), server.player()
        with waiting(server.url, player):
            until_waiting(server, 1)
            assert code_of(player.get("/me"), 429) == "rate_limited"
            assert neighbour.get("/me").status_code == 200
        assert eventually(lambda: player.get("/me").status_code == 200)


def test_a_browser_that_is_refused_the_page_gets_words_and_asks_again(url, monkeypatch):
    with running(url) as server:
        monkeypatch.setattr(quotas, "BYTES_FOR_AN_ADDRESS", 0)
        refused = httpx.get(server.url, headers={"Accept": "text/html", "Accept-Language": "de"})
    assert refused.status_code == 429
    assert "<h1>Der Server ist gerade ausgelastet." in refused.text
    assert refused.headers["connection"] == "close"
    assert int(refused.headers["refresh"]) > 0


@pytest.mark.parametrize("trusted", ["", "10.0.0.1", "127.0.0.1"])
def test_a_proxy_that_was_not_declared_is_named_in_the_log_once(url, trusted):
    with ServerProcess(url, trusted_proxies=trusted) as server:
        for _ in range(3):
            httpx.get(server.url, headers={"X-Forwarded-For": "203.0.113.9"}).raise_for_status()
        warnings = server.errors().count("SOLITAIRE_TRUSTED_PROXIES=127.0.0.1")
    assert warnings == (0 if trusted == "127.0.0.1" else 1)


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


def test_finished_requests_are_freed_without_the_garbage_collector(player):
    def requests_in_memory():
        return sum(isinstance(each, RequestResponseCycle) for each in gc.get_objects())

    gc.disable()
    try:
        before = requests_in_memory()
        for _ in range(10):
            player.read(f"/games/{player.begin()['id']}/hint")
        assert requests_in_memory() - before < 5
    finally:
        gc.enable()
