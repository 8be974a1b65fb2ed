"""How long one player waits while others do the most that the limits allow."""

import asyncio
import json
import os
import subprocess
from collections.abc import Awaitable, Callable
from itertools import count, cycle, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import psutil
import typer
import uvloop

from benchmarks import crowding
from benchmarks.bare_client import BareClient, move
from benchmarks.histories import player_with_games
from benchmarks.serving import ServerProcess
from benchmarks.stopwatch import Stopwatch
from solitaire_api.core import quotas
from solitaire_engine import VARIANTS
from solitaire_engine.deals.levels import GRADES

# Some of the slowest deals of Tut's Tomb, at up to three seconds each.
HARD_NUMBERS = (2_000_060, 2_006_906, 2_009_374, 2_008_665, 2_009_980, 2_008_795, 4319, 306)


async def play_half_heeding(client: BareClient, game: Any, watch: Stopwatch, luck: Random) -> None:
    """Times a hint before each move of a player who heeds half of them."""
    while game["status"] == "playing":
        hint = await watch.time(client.json("GET", f"/games/{game['id']}/hint"))
        game = await move(client, game, luck.choice([hint["move"], game["legal_moves"][0]]))


async def send_hard(port: int, number: int, path: str, patience: float) -> None:
    token = (await BareClient.new_player(port)).token
    for deal in crowding.hard_deals(number):
        client = await BareClient.connect(port, f"127.0.0.{10 + HARD_NUMBERS.index(number)}")
        client.token, client.stall_seconds = token, patience
        try:
            await client.send("POST", path, deal)
        except TimeoutError:
            pass
        finally:
            client.close()


async def hints_beside(name: str, server: ServerProcess, path: str, patience: float) -> None:
    client, luck, watch = await BareClient.new_player(server.port), Random(name), Stopwatch()
    client.stall_seconds = 60
    await client.send("POST", "/games", {"variant": "pyramid", "deal": 1})  # Starts the solver.
    others = [asyncio.create_task(send_hard(server.port, n, path, patience)) for n in HARD_NUMBERS]
    for variant, level in islice(zip(cycle(VARIANTS), cycle((*GRADES, "easy", "medium"))), 30):
        game = await client.json("POST", "/games", {"variant": variant, "difficulty": level})
        await play_half_heeding(client, game, watch, luck)
    for task in others:
        task.cancel()
    watch.report(f"{len(watch)} hints while eight {name}")


async def moves_beside(
    name: str, server: ServerProcess, bulk: Callable[[], Awaitable[Any]]
) -> None:
    client, watch = await BareClient.new_player(server.port), Stopwatch()
    game = await client.json("POST", "/games", {"variant": "pyramid", "deal": 1})
    main = psutil.Process(server.process.pid)
    processes, peak, took = [main, *main.children()], 0, Stopwatch()
    under_way = asyncio.ensure_future(took.time(bulk()))
    for turn in count():
        game = await watch.time(move(client, game, game["legal_moves"][-1]))
        if turn % 100 == 99:
            game = await client.json("POST", f"/games/{game['id']}/again")
        peak = max(peak, sum(each.memory_info().rss for each in processes))
        if under_way.done() and turn:
            break
        await asyncio.sleep(0.005)
    await under_way
    watch.report(f"moves during {name}, which took {took[0] / 1000:.1f} s and {peak / 1e6:.0f} MB")


async def in_bulk(database_url: str, server: ServerProcess) -> None:
    tokens = [
        (await player_with_games(database_url, server.port, quotas.GAMES_FOR_A_PLAYER)).token
        for _ in range(2)
    ]

    async def as_player(index: int, method: str, path: str, body: object = None) -> bytes:
        client = await BareClient.connect(server.port)
        client.token, client.stall_seconds = tokens[index], 300
        return await client.send(method, path, body)

    def export() -> None:
        # In another process, which leaves this one free to time the moves.
        bearer = f"Authorization: Bearer {tokens[0]}"
        options = ["-sSf", "--noproxy", "*", "--compressed", "-o", os.devnull, "-H", bearer]
        subprocess.run(["curl", *options, f"{server.url}/api/v1/me/export"], check=True)

    await moves_beside("an export", server, lambda: asyncio.to_thread(export))
    await moves_beside("a filtered list", server, lambda: as_player(0, "GET", "/games?status=won"))
    code = {"code": json.loads(await as_player(0, "POST", "/links", {}))["code"]}
    await moves_beside("a merge", server, lambda: as_player(1, "POST", "/links/redeem", code))
    await moves_beside("a deletion of both", server, lambda: as_player(0, "DELETE", "/me"))


async def beside_hard_searches(server: ServerProcess) -> None:
    await hints_beside("players deal the hardest deals", server, "/games", patience=120)
    await hints_beside("do so, and hang up after 0.1 s", server, "/games", patience=0.1)
    await hints_beside("clients send them to /solve", server, "/solve", patience=120)


def main(
    crowds: bool = True,
    solver: bool = True,
    bulk: bool = True,
    bot_seconds: float = 30,
    only: str = "",
) -> None:
    with TemporaryDirectory() as folder:
        if crowds:
            crowding.measure(Path(folder), bot_seconds, only)
        url = os.environ.get("TEST_POSTGRES_URL") or f"sqlite:///{folder}/games.db"
        if solver:
            with ServerProcess(url) as server:
                uvloop.run(beside_hard_searches(server))
        if bulk:
            with ServerProcess(url, rate_limits="true") as server:
                uvloop.run(in_bulk(url, server))


if __name__ == "__main__":
    typer.run(main)
