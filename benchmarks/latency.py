"""How long one client waits: for deals and hints, and as games and the database grow.

With --rule-sets, only for a winnable deal and a hint under each set of house rules.
"""

import sqlite3
import time
from collections.abc import Awaitable
from contextlib import closing
from itertools import count, product
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

import typer
import uvloop

from benchmarks.bare_client import BareClient
from benchmarks.serving import ServerProcess
from solitaire_engine import RULE_SETS, VARIANTS

T = TypeVar("T")


class Stopwatch(list[float]):
    async def time(self, request: Awaitable[T]) -> T:
        started = time.perf_counter()
        result = await request
        self.append((time.perf_counter() - started) * 1000)
        return result

    @property
    def p99(self) -> float:
        return quantiles(self, n=100, method="inclusive")[98]

    def report(self, name: str) -> None:
        print(f"{name}: median {median(self):.2f} ms, p99 {self.p99:.1f}, worst {max(self):.0f}")


async def move(client: BareClient, game: Any, played: str) -> Any:
    body = {"move": played, "revision": game["revision"]}
    return await client.json("POST", f"/games/{game['id']}/moves", body)


async def deals(port: int) -> None:
    client, each = await BareClient.new_player(port), range(200)
    client.stall_seconds = 60
    kinds: dict[str, list[dict[str, object]]] = {
        "winnable": [{} for _ in each],
        "hard": [{"difficulty": "hard"} for _ in each],
        "numbered": [{"deal": 5000 + index} for index in each],
        "daily": [{"daily": f"{2027 + index}-01-01"} for index in each],
    }
    for variant, (kind, requests) in product(VARIANTS, kinds.items()):
        watch = Stopwatch()
        for request in requests:
            await watch.time(client.json("POST", "/games", {"variant": variant, **request}))
        watch.report(f"{variant} deal, {kind}")


async def play_half_heeding(client: BareClient, game: Any, watch: Stopwatch, luck: Random) -> None:
    """Times a hint before each move of a player who heeds half of them."""
    while game["status"] == "playing":
        hint = await watch.time(client.json("GET", f"/games/{game['id']}/hint"))
        game = await move(client, game, luck.choice([hint["move"], game["legal_moves"][0]]))


async def hints(port: int) -> None:
    client, luck = await BareClient.new_player(port), Random(1)
    client.stall_seconds = 60
    for variant in VARIANTS:
        watch = Stopwatch()
        for source in [{}, {"difficulty": "hard"}, {"difficulty": "random"}] * 20:
            game = await client.json("POST", "/games", {"variant": variant, **source})
            await play_half_heeding(client, game, watch, luck)
        watch.report(f"{variant} hint ({len(watch)})")


async def each_rule_set(port: int, deal_count: int) -> None:
    """Winnable deals, of which every fifth is played with hints."""
    client, luck = await BareClient.new_player(port), Random(1)
    for rules in RULE_SETS:
        variant = next(each.id for each in VARIANTS.values() if rules in each.rules.rule_sets())
        request = {"variant": variant, "house_rules": rules.house_rules}
        dealt, asked = Stopwatch(), Stopwatch()
        for index in range(deal_count):
            game = await dealt.time(client.json("POST", "/games", request))
            if index % 5 == 0:
                await play_half_heeding(client, game, asked, luck)
        named = " ".join(f"{name}={rule}" for name, rule in rules.house_rules.items())
        print(f"{variant} {named}: p99 of a deal {dealt.p99:.0f} ms, a hint {asked.p99:.1f} ms")


async def move_costs(ports: list[int], lengths: list[int]) -> list[float]:
    """The median cost of a move in each game. They take shuffled turns, so noise falls on all."""
    games, luck = [], Random(1)
    for port, length in zip(ports, lengths, strict=True):
        client = await BareClient.new_player(port)
        game = await client.json("POST", "/games", {"variant": "pyramid", "deal": 1})
        for _ in range(length):
            game = await move(client, game, game["legal_moves"][-1])
        games.append((client, f"/games/{game['id']}", count(length), Stopwatch()))
    for _ in range(500):
        for client, path, revisions, watch in luck.sample(games, len(games)):
            body = {"move": "draw", "revision": next(revisions)}
            await watch.time(client.send("POST", f"{path}/moves", body))
            await client.send("POST", f"{path}/undo", {"revision": next(revisions)})
    return [median(watch) for *_, watch in games]


async def finish_one_game(port: int) -> BareClient:
    client = await BareClient.new_player(port)
    game = await client.json("POST", "/games", {"variant": "pyramid", "deal": 1})
    for played in (await client.json("GET", f"/games/{game['id']}/solution"))["solution"][:40]:
        game = await move(client, game, played)
    return client


def multiply(file: Path, games: int) -> None:
    """Copies the one stored game: up to 10,000 times for its player, and 100 for each other."""
    series = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)"
    with closing(sqlite3.connect(file)) as db, db:
        (owner,) = db.execute("SELECT player_id FROM games").fetchone()

        def copy_row(table: str, times: int, **changed: str) -> None:
            names = [column[1] for column in db.execute(f"PRAGMA table_info({table})")]
            values = ", ".join(changed.get(name, name) for name in names)
            first = f"(SELECT * FROM {table} LIMIT 1)"
            db.execute(f"{series} INSERT INTO {table} SELECT {values} FROM n, {first}", [times])

        copy_row("players", games // 100, id="'p' || i", current_game_id="NULL")
        copy_row("devices", games // 100, token_hash="hex(randomblob(32))", player_id="'p' || i")
        game_id = "printf('%020x', i)"
        copy_row(
            "games",
            games - 1,
            id=game_id,
            family=game_id,
            player_id="iif(i < 10000, player_id, 'p' || (i / 100))",
            deal="i",
            played_at="played_at - i",
        )
        db.execute(
            f"{series} INSERT INTO daily_results "
            "SELECT ?, date('2027-01-01', -i || ' days'), 'pyramid', 1 FROM n",
            [min(games, 10_000), owner],
        )


async def long_history(port: int, token: str) -> None:
    client, pages, stats = await BareClient.connect(port), Stopwatch(), Stopwatch()
    client.token, path = token, "/games"
    while path:
        page = await pages.time(client.json("GET", path))
        path = page["next"] and f"/games?cursor={page['next']}"
    for _ in range(300):
        await stats.time(client.send("GET", "/me/stats"))
    pages.report(f"list, each of a player's {len(pages)} pages")
    stats.report("statistics, with 10,000 daily wins")


async def measure(folder: Path, stored: int) -> None:
    small_file, large_file = folder / "small.db", folder / "large.db"
    for file, games in ((small_file, 1000), (large_file, stored)):
        with ServerProcess(f"sqlite:///{file}") as server:
            token = (await finish_one_game(server.port)).token
        multiply(file, games)
    with (
        ServerProcess(f"sqlite:///{small_file}") as small,
        ServerProcess(f"sqlite:///{large_file}") as large,
    ):
        short, long, crowded = await move_costs(
            [small.port, small.port, large.port], [15, 1500, 15]
        )
        print(f"a move in a game of 15: {short:.2f} ms; of 1,500: {long / short:.2f} times that")
        print(f"with {stored:,} stored games: {crowded / short:.2f} times that with 1,000")
        print(f"stored size: {large_file.stat().st_size / stored:,.0f} bytes a game of 40 moves")
        await long_history(large.port, token)
        await deals(small.port)
        await hints(small.port)


def main(stored_games: int = 1_000_000, rule_sets: bool = False, deals_a_set: int = 100) -> None:
    with TemporaryDirectory() as folder:
        if rule_sets:
            with ServerProcess(f"sqlite:///{folder}/games.db") as server:
                uvloop.run(each_rule_set(server.port, deals_a_set))
        else:
            uvloop.run(measure(Path(folder), stored_games))


if __name__ == "__main__":
    typer.run(main)
