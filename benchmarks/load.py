"""Moves a second while clients play real games on loopback, against an empty endpoint."""

import asyncio
import os
import socket
import subprocess
import sys
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from itertools import cycle
from random import Random
from secrets import token_hex
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import psutil
import typer
import uvloop

from benchmarks.bare_client import BareClient
from benchmarks.serving import ServerProcess
from solitaire_engine.deals.numbers import deal
from solitaire_engine.rules.variants import VARIANTS, VariantId
from solitaire_engine.solver import solve

# In the other two games, solving a numbered deal would take the clients' core.
GAMES: tuple[VariantId, ...] = ("pyramid", "dozen", "giza", "three-pass")
SHORT_ANSWERS = "prefer: return=minimal\r\n"

# Makes requests until a deadline, and notes how long each took.
Work = Callable[[int, float, list[float]], Awaitable[None]]


@cache
def wins() -> list[tuple[VariantId, int, list[str]]]:
    """Deals with their solutions: more of them than the server remembers."""
    found = []
    for variant in (VARIANTS[name] for name in GAMES):
        lines = ((n, solve(deal(n, variant.id)).moves) for n in range(1, 1500))
        found += [(variant.id, number, moves) for number, moves in lines if moves][:150]
    return found


async def play_games(
    port: int, deadline: float, times: list[float], run: int = 0, prefer: str = SHORT_ANSWERS
) -> None:
    """With `run`, that many steps go in each request, as the page sends them."""
    client = await BareClient.new_player(port)
    client.more_headers = prefer
    for variant, number, moves in cycle(Random(client.token).sample(wins(), 40)):
        game = await client.json("POST", "/games", {"variant": variant, "deal": number})
        for revision in range(0, len(moves), run or 1):
            if (started := time.monotonic()) > deadline:
                return client.close()
            steps = [{"move": move} for move in moves[revision : revision + (run or 1)]]
            path, body = ("steps", {"steps": steps}) if run else ("moves", steps[0])
            await client.send("POST", f"/games/{game['id']}/{path}", {**body, "revision": revision})
            times += [time.monotonic() - started] * len(steps)
    return None


async def play_as_the_page(port: int, deadline: float, times: list[float]) -> None:
    """All that a page sends: for each move a step, and a hint and a new wait for every tenth."""
    client = await BareClient.new_player(port)
    client.more_headers = SHORT_ANSWERS
    await client.send("GET", "/variants")
    for variant in cycle(Random(client.token).sample(list(VARIANTS), len(VARIANTS))):
        wanted = [{"variant": variant, "difficulty": "easy", "count": 1}]
        (held,) = (await client.json("POST", "/me/hand", {"wanted": wanted}))["deals"]
        at = f"/games/{(game_id := token_hex(10))}"
        await client.send("PUT", at, {"variant": variant, "deal": held["deal"], "level": "easy"})
        for revision, move in enumerate(held["solution"]):
            if (started := time.monotonic()) > deadline:
                return client.close()
            if revision % 10 == 9:
                await client.send("GET", f"{at}/hint")
            await client.send(
                "POST", f"{at}/steps", {"steps": [{"move": move}], "revision": revision}
            )
            # A wait reads once as it begins, and once as it ends.
            for _ in range(2 if revision % 10 == 0 else 0):
                await client.send("GET", f"/me?game={game_id}")
            times.append(time.monotonic() - started)
        for path in (at, "/me/stats"):
            await client.send("GET", path)
    return None


def repeating(path: str, *, as_player: bool) -> Work:
    async def work(port: int, deadline: float, times: list[float]) -> None:
        client = await (BareClient.new_player(port) if as_player else BareClient.connect(port))
        game = as_player and await client.json(
            "POST", "/games", {"variant": "giza", "difficulty": "easy"}
        )
        while (started := time.monotonic()) < deadline:
            await client.send("GET", path.format(**game) if game else path)
            times.append(time.monotonic() - started)
        client.close()

    return work


def rate(name: str, work: Work, port: int, connections: int, seconds: float) -> float:
    times: list[float] = []

    async def together() -> None:
        deadline = time.monotonic() + seconds
        await asyncio.gather(*(work(port, deadline, times) for _ in range(connections)))

    cpu = time.process_time()
    uvloop.run(together())
    print(
        f"{name}, {connections} connections: {len(times) / seconds:,.0f}/s, "
        f"p99 {quantiles(times, n=100)[98] * 1000:.0f} ms, worst {max(times) * 1000:.0f} ms "
        f"(the clients used {(time.process_time() - cpu) / seconds:.0%} of a core)"
    )
    return len(times) / seconds


@contextmanager
def empty_server() -> Iterator[int]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    options = ["--port", str(port), "--log-level", "warning", "--no-proxy-headers"]
    process = subprocess.Popen(
        [sys.executable, "-m", "uvicorn", "benchmarks.empty_app:app", *options]
    )
    try:
        time.sleep(3)
        yield port
    finally:
        process.terminate()
        process.wait()


def main(seconds: float = 8, rounds: int = 3, only_ratios: bool = False) -> None:
    wins()
    throwaway_postgres = os.environ.get("TEST_POSTGRES_URL")
    with (
        TemporaryDirectory() as folder,
        ServerProcess(throwaway_postgres or f"sqlite:///{folder}/games.db") as server,
        empty_server() as empty_port,
    ):
        answers = {"the short answer": SHORT_ANSWERS, "the whole table": ""}
        ratios: dict[str, list[float]] = {answer: [] for answer in answers}
        empties = []
        for _ in range(rounds):
            empty = rate("empty", repeating("/empty", as_player=False), empty_port, 50, seconds)
            empties.append(empty)
            for answer, prefer in answers.items():
                work = partial(play_games, prefer=prefer)
                moves = rate(f"moves with {answer}", work, server.port, 50, seconds)
                ratios[answer].append(moves / empty)
        for answer, measured in ratios.items():
            print(f"moves with {answer}, against the empty endpoint: {median(measured):.2f}")
        if only_ratios:
            return
        rate("moves", play_games, server.port, 1, seconds)
        rate("moves", play_games, server.port, 200, seconds * 2)
        for run in (1, 10):
            steps = rate(
                f"steps in runs of {run}", partial(play_games, run=run), server.port, 50, seconds
            )
            print(f"  against the empty endpoint: {steps / median(empties):.2f}")
        rate("moves with all else that a page sends", play_as_the_page, server.port, 50, seconds)
        rate("looks at /me", repeating("/me?game={id}", as_player=True), server.port, 50, seconds)
        main_process = psutil.Process(server.process.pid)
        sizes = [p.memory_info().rss / 1e6 for p in [main_process, *main_process.children()]]
        print(f"memory: {sizes[0]:.0f} MB for the server, {sum(sizes):.0f} MB with its solvers")


if __name__ == "__main__":
    typer.run(main)
