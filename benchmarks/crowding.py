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
from multiprocessing import get_context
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


async def at_once(
    port: int, requests: Requests, prefix: str = "/api/v1", pause: float = 1
) -> Statuses:
    """Sends each request again and again, on a connection of its own. `pause` follows a refusal."""
    statuses, end = Statuses(), time.monotonic() + SECONDS

    async def keep_sending(token: str, method: str, path: str, body: str) -> None:
        while time.monotonic() < end:
            client = await BareClient.connect(port, CROWD)
            client.token, client.stall_seconds, client.prefix = token, SECONDS, prefix
            try:
                while time.monotonic() < end and not client.is_closed:
                    status, _ = await client.ask(method, path, body)
                    statuses[status] += 1
                    await asyncio.sleep(pause if status in (429, 503) else 0)
            except (OSError, EOFError):
                statuses["closed or given up"] += 1
            client.close()

    await asyncio.gather(*(keep_sending(*request) for request in requests))
    return statuses


async def nothing_sent(_port: int) -> Statuses:
    """Takes a core, as the crowds do, to show how much of a wait is only the shared machine's."""
    end = time.monotonic() + SECONDS
    while time.monotonic() < end:
        pass
    return Statuses()


async def replays(port: int) -> Requests:
    client = await BareClient.new_player(port, CROWD)
    game = await longest_game(client)
    body = json.dumps({"steps": [{"to": 9999}, {"to": 20000}], "revision": game["revision"]})
    return [(client.token, "POST", f"/games/{game['id']}/steps", body)]


async def replays_of_a_longest_game(port: int) -> Statuses:
    return await at_once(port, await replays(port) * 1000)


async def replays_by_25_players(port: int) -> Statuses:
    return await at_once(port, [each for _ in range(25) for each in await replays(port)] * 40)


async def a_flood_that_heeds_no_refusal(port: int) -> Statuses:
    token = (await BareClient.new_player(port, CROWD)).token
    return await at_once(port, [(token, "GET", "/me", "")] * 3000, pause=0)


async def a_flood_of_files(port: int) -> Statuses:
    return await at_once(port, [("", "GET", "/static/js/main.js", "")] * 3000, prefix="", pause=0)


async def half_sent_and_unread(port: int) -> Statuses:
    """Holds connections with headers that never end, bodies that never come, and answers unread."""
    token = (await BareClient.new_player(port, CROWD)).token
    head = f"HTTP/1.1\r\nhost: x\r\nauthorization: Bearer {token}\r\n"
    kinds = [
        f"GET / {head}cookie: {'a' * 60_000}",
        f"POST /api/v1/solve {head}content-length: {quotas.BODY_BYTES}\r\n\r\n{' ' * 120_000}",
        f"GET /openapi.json {head}\r\n",
        "",
    ]
    held = []
    for sent in islice(cycle(kinds), 16_000):
        with suppress(OSError):
            held.append(
                (await asyncio.open_connection("127.0.0.1", port, local_addr=(CROWD, 0)))[1]
            )
            held[-1].transport.pause_reading()  # type: ignore[attr-defined]
            held[-1].write(sent.encode())
    await asyncio.sleep(2)
    for writer in held:
        writer.transport.abort()
    return Statuses({"held": len(held)})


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


async def hardest_deals(port: int, players: int = 17) -> Requests:
    tokens = [(await BareClient.new_player(port, CROWD)).token for _ in range(players)]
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


async def a_bot_flat_out(port: int, seconds: float) -> Statuses:
    """Wins Easy games a move at a time. Any refusal ends the benchmark."""
    client, done = await BareClient.new_player(port, CROWD), Statuses()
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        game = await client.json("POST", "/games", EASY)
        for played in (await client.json("GET", f"/games/{game['id']}/solution"))["solution"]:
            game = await move(client, game, played)
        done["games"] += 1
    return done


async def the_worst_of_three(port: int) -> Statuses:
    """Three players keep 16 hard deals waiting, and one of them replays a longest game as well."""
    deals = await hardest_deals(port, players=3)
    return await at_once(port, deals + await replays(port) * 100)


CROWDS: list[Callable[..., Any]] = [
    nothing_sent,
    replays_of_a_longest_game,
    replays_by_25_players,
    the_largest_runs,
    lists_of_longest_games,
    the_longest_decks,
    the_hardest_deals_of_17_players,
    every_solver_and_the_largest_runs,
    a_flood_that_heeds_no_refusal,
    a_flood_of_files,
    half_sent_and_unread,
    a_bot_flat_out,
]


def _run(crowd: Callable[..., Any], *arguments: object) -> Statuses:
    connections_allowed()
    statuses: Statuses = uvloop.run(crowd(*arguments))
    return statuses


async def after(seconds: float, crowd: Callable[..., Any], server: ServerProcess) -> Statuses:
    await asyncio.sleep(seconds)
    with ProcessPoolExecutor(1, get_context("spawn")) as other:
        return await asyncio.wrap_future(other.submit(_run, crowd, server.port))


def memory_of(server: ServerProcess) -> int:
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
    game = await client.json("POST", "/games", {"variant": "pyramid", "deal": 1})
    await client.send("GET", f"/games/{game['id']}/choices")  # Waits for the solver to start.
    with ProcessPoolExecutor(1) as other:
        crowding = other.submit(_run, crowd, server.port, *arguments)
        while not crowding.done():
            hint = await hints.time(client.json("GET", f"/games/{game['id']}/hint"))
            game = await moves.time(move(client, game, hint["move"]))
            if game["status"] == "won":
                game = await client.json("POST", "/games", EASY)
            if len(moves) % 10 == 0:
                peak = max(peak, memory_of(server))
            await asyncio.sleep(0.05)
    print(f"{crowd.__name__.replace('_', ' ')}: {dict(crowding.result())}, {peak / 1e6:.0f} MB")
    moves.report("  another's moves")
    hints.report("  another's hints")


def measure(folder: Path, bot_seconds: float, only: str) -> None:
    for crowd in (each for each in CROWDS if only in each.__name__):
        file = folder / f"{crowd.__name__}.db"
        arguments = [bot_seconds] if crowd is a_bot_flat_out else []
        with ServerProcess(f"sqlite:///{file}", rate_limits="true") as server:
            uvloop.run(beside(server, crowd, *arguments))
        if arguments:
            print(f"  the bot stored {file.stat().st_size / 1e6:.1f} MB in {bot_seconds:.0f} s")
