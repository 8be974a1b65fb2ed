"""A thousand pages open within a minute and then move every four seconds, at the default limits.

Each does as the real page does: it fetches its files over six connections, leaves the spare ones
idle until the server closes them, holds a long poll, and asks the solver for deals, wins and hints.
"""

import asyncio
import json
import os
import subprocess
import time
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import urlsplit

import typer
import uvloop
from playwright.sync_api import sync_playwright

from benchmarks import crowding
from benchmarks.bare_client import BareClient
from benchmarks.chromium import HOST_NAME, launch
from benchmarks.histories import player_with_games
from benchmarks.serving import ServerProcess
from benchmarks.stopwatch import Stopwatch
from solitaire_api.cli.connections import connections_allowed
from solitaire_engine import VARIANTS

SECONDS_TO_ARRIVE = 60
SECONDS_BETWEEN_MOVES = 4
GAMES_IN_A_LONG_HISTORY = 20_000
FLUSH_SECONDS = 0.02
SLOW_DISK = f"""
#define _GNU_SOURCE
#include <unistd.h>
#include <sys/syscall.h>
int fsync(int file) {{ usleep({FLUSH_SECONDS * 1e6:.0f}); return syscall(SYS_fsync, file); }}
int fdatasync(int file) {{ return fsync(file); }}
"""
HAND = [
    {"variant": variant, "difficulty": level, "count": 1}
    for variant in VARIANTS
    for level in ("easy", "medium", "hard", "random")
]


class School:
    def __init__(self, port: int, files: list[str], seconds: float) -> None:
        self.port, self.files = port, files
        self.all_in = time.monotonic() + SECONDS_TO_ARRIVE
        self.end = self.all_in + seconds
        self.statuses: Counter[int] = Counter()
        self.opening, self.hints = Stopwatch(), Stopwatch()
        self.moves_while_others_open, self.moves = Stopwatch(), Stopwatch()


class Page:
    def __init__(self, school: School, address: str, luck: Random) -> None:
        self._school, self._address, self._luck = school, address, luck
        self._idle: list[BareClient] = []  # The last used is used next, as in a browser.
        self._token = ""

    async def ask(
        self, method: str, path: str, body: object = None, prefix: str = "/api/v1"
    ) -> bytes:
        while self._idle and self._idle[-1].is_closed:
            self._idle.pop().close()
        client = self._idle.pop() if self._idle else await self._connect()
        client.token, client.prefix = self._token, prefix
        status, answer = await client.ask(method, path, json.dumps(body) if body else "")
        self._school.statuses[status] += 1
        self._idle.append(client)
        return answer

    async def _connect(self) -> BareClient:
        client = await BareClient.connect(self._school.port, self._address)
        client.more_headers = "accept-encoding: gzip\r\nprefer: return=minimal\r\n"
        client.stall_seconds = 60
        return client

    async def call(self, method: str, path: str, body: object = None) -> Any:
        return json.loads(await self.ask(method, path, body))

    async def open(self) -> Any:
        files = iter(self._school.files)

        async def fetch_some() -> None:
            for file in files:
                await self.ask("GET", file, prefix="")

        await self.ask("GET", "/", prefix="")
        await asyncio.gather(*(fetch_some() for _ in range(6)))
        await self.ask("GET", "/variants")
        self._token = (await self.call("POST", "/players"))["token"]
        await self.ask("GET", "/me")
        return await self.call("POST", "/games?with_deck=true", crowding.EASY)

    async def poll(self, game_id: str) -> None:
        seen = ""
        while True:
            seen = (await self.call("GET", f"/me?game={game_id}&seen={seen}&wait=40&own=tab"))[
                "mark"
            ]

    async def play(self, delay: float) -> None:
        school = self._school
        await asyncio.sleep(delay)
        game_id = (await school.opening.time(self.open()))["id"]
        win = (await self.call("GET", f"/games/{game_id}/solution"))["solution"]
        await self.ask("POST", "/me/hand", {"wanted": HAND})
        polling = asyncio.create_task(self.poll(game_id))
        for revision, move in enumerate(win):
            await asyncio.sleep(SECONDS_BETWEEN_MOVES)
            if time.monotonic() > school.end:
                break
            if self._luck.random() < 0.2:
                await school.hints.time(self.ask("GET", f"/games/{game_id}/hint"))
            run = {"steps": [{"move": move}], "revision": revision, "change_id": f"tab{revision}"}
            all_are_in = time.monotonic() > school.all_in
            watch = school.moves if all_are_in else school.moves_while_others_open
            await watch.time(self.ask("POST", f"/games/{game_id}/steps", run))
        polling.cancel()


async def merge_histories(url: str, port: int, after: float) -> float:
    host = await BareClient.new_player(port, crowding.CROWD)
    joiner = await player_with_games(url, port, GAMES_IN_A_LONG_HISTORY, address=crowding.CROWD)
    code = {"code": (await host.json("POST", "/links", {}))["code"]}
    await asyncio.sleep(after)
    client, took = await BareClient.connect(port, crowding.CROWD), Stopwatch()
    client.token, client.stall_seconds = joiner.token, 300
    await took.time(client.send("POST", "/links/redeem", code))
    return took[0] / 1000


async def attend(
    server: ServerProcess, url: str, case: str, files: list[str], players: int, seconds: float
) -> None:
    beside: list[asyncio.Task[Any]] = []
    if "merge" in case:
        beside.append(asyncio.create_task(merge_histories(url, server.port, after=65)))
        await asyncio.sleep(3)
    if "heavy" in case:
        beside.append(asyncio.create_task(crowding.after(65, crowding.the_worst_of_three, server)))
    school, peak = School(server.port, files, seconds), 0
    apart = (f"127.1.{number // 250}.{number % 250 + 1}" for number in range(players))
    luck = Random(1)
    pages = [Page(school, each if "separate" in case else crowding.CROWD, luck) for each in apart]
    gap = SECONDS_TO_ARRIVE / players
    playing = asyncio.gather(*(page.play(at * gap) for at, page in enumerate(pages)))
    while not playing.done():
        peak = max(peak, crowding.memory_of(server))
        await asyncio.wait([playing], timeout=1)
    await playing
    refused = {status: count for status, count in school.statuses.items() if status >= 300}
    print(f"{case}: {school.statuses.total():,} requests, refused {refused}, {peak / 1e6:.0f} MB")
    for name, watch in vars(school).items():
        if isinstance(watch, Stopwatch):
            watch.report(f"  {name.replace('_', ' ')}")
    for task in beside:
        print(f"  beside them: {await task}")


def files_of_a_visit(server: ServerProcess) -> list[str]:
    """Those that Chromium fetches over plain http, up to the first move."""
    with sync_playwright() as playwright:
        page, addresses = launch(playwright).new_page(), []
        page.on("request", lambda request: addresses.append(urlsplit(request.url).path))
        page.goto(server.url.replace("127.0.0.1", HOST_NAME))
        page.get_by_role("button", name="Deal pile").click()
        page.wait_for_timeout(2000)
    return [address for address in addresses[1:] if not address.startswith("/api/")]


def slow_disk(folder: str) -> dict[str, str]:
    """The environment in which each flush to disk takes longer. It needs Linux and a C compiler."""
    library = str(Path(folder, "slow_disk.so"))
    command = ["cc", "-shared", "-fPIC", "-x", "c", "-o", library, "-"]
    subprocess.run(command, input=SLOW_DISK, text=True, check=True)
    return {"LD_PRELOAD": library}


CASES = [
    "separate addresses",
    "one address",
    "separate addresses, slow disk",
    "one address, slow disk",
    "one address, with a merge",
    "one address, with three heavy callers",
]


def main(players: int = 1000, seconds: float = 30, only: str = "") -> None:
    connections_allowed()
    for case in (each for each in CASES if only in each):
        with TemporaryDirectory() as folder:
            url = os.environ.get("TEST_POSTGRES_URL") or f"sqlite:///{folder}/games.db"
            environment = slow_disk(folder) if "slow" in case else {}
            with ServerProcess(url, environment=environment, rate_limits="true") as server:
                uvloop.run(attend(server, url, case, files_of_a_visit(server), players, seconds))


if __name__ == "__main__":
    typer.run(main)
