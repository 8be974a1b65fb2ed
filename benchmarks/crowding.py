"""One address does its worst at the default limits, while a player at another moves and asks hints.

The crowd runs in a process of its own, on loopback, and stops by itself. The server is killed if
it and its solvers pass the memory cap, as a container's would be.
"""

import asyncio
import json
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import Any

import psutil
import uvloop

from benchmarks.bare_client import BareClient, move
from benchmarks.serving import ServerProcess
from benchmarks.stopwatch import Stopwatch
from solitaire_api.cli.connections import connections_allowed
from solitaire_api.core import quotas
from solitaire_engine import numbered_deck

CROWD = "127.0.0.2"
MEMORY_CAP = 400e6
SECONDS = 8
HARDEST_DEAL = 2_000_060  # Of 40,000 deals of Tut's Tomb. It takes about three seconds.
EASY = {"variant": "pyramid", "difficulty": "easy"}
ROUND_THE_PILE = [*["draw"] * 24, "redeal"]

Statuses = Counter[int | str]
Requests = list[tuple[str, str, str, str]]  # Each a token, a method, a path and a body.


def hard_deals(number: int) -> Iterator[dict[str, object]]:
    """One deal with its suits changed each time, so that no answer is remembered."""
    luck = Random(number)
    while True:
        suits = {rank: luck.sample("CDHS", 4) for rank in "A23456789TJQK"}
        deck = " ".join(card[0] + suits[card[0]].pop() for card in numbered_deck(number))
        yield {"variant": "tuts-tomb", "deck": deck}


async def longest_game(client: BareClient) -> Any:
    game = await client.json("POST", "/games", EASY)
    line = islice(cycle(ROUND_THE_PILE), quotas.MOVES_IN_A_GAME)
    while steps := [{"move": each} for each in islice(line, quotas.STEPS_IN_A_RUN)]:
        run = {"steps": steps, "revision": game["revision"]}
        game = await client.json("POST", f"/games/{game['id']}/steps", run)
    return game


async def at_once(port: int, requests: Requests) -> Statuses:
    """Sends each request again and again, on a connection of its own."""
    statuses, end = Statuses(), time.monotonic() + SECONDS

    async def keep_sending(token: str, *request: str) -> None:
        client = await BareClient.connect(port, CROWD)
        client.token, client.stall_seconds = token, SECONDS
        try:
            while time.monotonic() < end:
                status, _ = await client.ask(*request)
                statuses[status] += 1
                await asyncio.sleep(1 if status in (429, 503) else 0)
        except (OSError, EOFError):
            statuses["closed or given up"] += 1
        client.close()

    await asyncio.gather(*(keep_sending(*request) for request in requests))
    return statuses


async def replays_of_a_longest_game(port: int) -> Statuses:
    client = await BareClient.new_player(port, CROWD)
    game = await longest_game(client)
    body = json.dumps({"steps": [{"to": 9999}, {"to": 20000}], "revision": game["revision"]})
    return await at_once(port, [(client.token, "POST", f"/games/{game['id']}/steps", body)] * 1000)


async def largest_runs(port: int) -> Requests:
    client = await BareClient.new_player(port, CROWD)
    game = await longest_game(client)
    steps = [{"to": 9000}, *[{"move": "draw"}, {"to": 9000}] * 999, {"to": 20000}]
    body = json.dumps({"steps": steps, "revision": game["revision"]}).ljust(quotas.BODY_BYTES)
    return [(client.token, "POST", f"/games/{game['id']}/steps", body)] * 1000


async def the_largest_runs(port: int) -> Statuses:
    return await at_once(port, await largest_runs(port))


async def lists_of_longest_games(port: int) -> Statuses:
    client = await BareClient.new_player(port, CROWD)
    for _ in range(100):
        await longest_game(client)
    return await at_once(port, [(client.token, "GET", "/games?limit=100", "")] * 1000)


async def the_longest_decks(port: int) -> Statuses:
    deck = "\n".join([" ".join(numbered_deck(1))] * 28)
    body = json.dumps({"variant": "pyramid", "deck": deck})
    return await at_once(port, [("", "POST", "/decks/read", body)] * 1000)


async def hardest_deals(port: int) -> Requests:
    tokens = [(await BareClient.new_player(port, CROWD)).token for _ in range(17)]
    deals = map(json.dumps, hard_deals(HARDEST_DEAL))
    return [(token, "POST", "/games", next(deals)) for token in tokens * 16]


async def the_hardest_deals_of_17_players(port: int) -> Statuses:
    return await at_once(port, await hardest_deals(port))


async def every_solver_and_the_largest_runs(port: int) -> Statuses:
    deals = hard_deals(HARDEST_DEAL)
    solves = [
        ("", "POST", "/solve", json.dumps(next(deals) | {"shortest": shortest}))
        for shortest in [False, True] * 16
    ]
    return await at_once(port, solves + await hardest_deals(port) + await largest_runs(port))


async def play_games(port: int, seconds: float, pause: float) -> Statuses:
    """Wins Easy games a move at a time, with a hint for each. Any refusal ends the benchmark."""
    client, done = await BareClient.new_player(port, CROWD), Statuses()
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        game = await client.json("POST", "/games", EASY)
        done["games"] += 1
        win = (await client.json("GET", f"/games/{game['id']}/solution"))["solution"]
        while game["status"] != "won" and time.monotonic() < end:
            hint = pause and await client.json("GET", f"/games/{game['id']}/hint")
            game = await move(client, game, hint["move"] if hint else win.pop(0))
            done["moves"] += 1
            await asyncio.sleep(pause)
    return done


async def a_class_of_thirty(port: int) -> Statuses:
    pupils = (play_games(port, SECONDS, pause=0.5) for _ in range(30))
    return sum(await asyncio.gather(*pupils), Statuses())


async def a_bot_flat_out(port: int, seconds: float = SECONDS) -> Statuses:
    return await play_games(port, seconds, pause=0)


CROWDS = [
    replays_of_a_longest_game,
    the_largest_runs,
    lists_of_longest_games,
    the_longest_decks,
    the_hardest_deals_of_17_players,
    every_solver_and_the_largest_runs,
    a_class_of_thirty,
]


def _run(crowd: Callable[..., Any], *arguments: object) -> Statuses:
    connections_allowed()
    statuses: Statuses = uvloop.run(crowd(*arguments))
    return statuses


def _memory(server: ServerProcess) -> int:
    main, total = psutil.Process(server.process.pid), 0
    for process in (main, *main.children()):
        with suppress(psutil.Error):
            total += process.memory_full_info().pss  # Shared pages count once, as in a container.
    if total > MEMORY_CAP:
        server.kill()
        raise MemoryError(f"The server took {total / 1e6:.0f} MB.")
    return total


async def beside(server: ServerProcess, crowd: Callable[..., Any], *arguments: object) -> None:
    client, moves, hints, peak = (
        await BareClient.new_player(server.port),
        Stopwatch(),
        Stopwatch(),
        0,
    )
    game = await client.json("POST", "/games", EASY)
    with ProcessPoolExecutor(1) as other:
        crowding = other.submit(_run, crowd, server.port, *arguments)
        while not crowding.done():
            hint = await hints.time(client.json("GET", f"/games/{game['id']}/hint"))
            game = await moves.time(move(client, game, hint["move"]))
            if game["status"] == "won":
                game = await client.json("POST", "/games", EASY)
            peak = max(peak, _memory(server))
            await asyncio.sleep(0.05)
    print(f"{crowd.__name__.replace('_', ' ')}: {dict(crowding.result())}, {peak / 1e6:.0f} MB")
    moves.report("  another's moves")
    hints.report("  another's hints")


def measure(folder: Path, bot_seconds: float) -> None:
    for crowd in (*CROWDS, a_bot_flat_out):
        file = folder / f"{crowd.__name__}.db"
        arguments = [bot_seconds] if crowd is a_bot_flat_out else []
        with ServerProcess(f"sqlite:///{file}", rate_limits="true") as server:
            uvloop.run(beside(server, crowd, *arguments))
    print(f"  the bot stored {file.stat().st_size / 1e6:.1f} MB in {bot_seconds:.0f} s")
