"""How one client's waits grow with the length of a game, and with the number of stored games."""

import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import typer
import uvloop

from benchmarks.bare_client import BareClient, move
from benchmarks.serving import ServerProcess
from benchmarks.stopwatch import Stopwatch

_SERIES = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)"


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


def copy_row(
    db: sqlite3.Connection, table: str, times: int, where: str = "true", /, **changed: str
) -> None:
    """Copies a table's first row. `changed` gives SQL for some columns, in which `i` counts up."""
    names = [column[1] for column in db.execute(f"PRAGMA table_info({table})")]
    values = ", ".join(changed.get(name, name) for name in names)
    first = f"(SELECT * FROM {table} WHERE {where} LIMIT 1)"
    db.execute(f"{_SERIES} INSERT INTO {table} SELECT {values} FROM n, {first}", [times])


def multiply(file: Path, games: int) -> None:
    """Copies the one stored game: up to 10,000 times for its player, and 100 for each other."""
    with closing(sqlite3.connect(file)) as db, db:
        (owner,) = db.execute("SELECT player_id FROM games").fetchone()

        copy_row(db, "players", games // 100, id="'p' || i", current_game_id="NULL")
        copy_row(
            db, "devices", games // 100, token_hash="hex(randomblob(32))", player_id="'p' || i"
        )
        game_id = "printf('%020x', i)"
        copy_row(
            db,
            "games",
            games - 1,
            id=game_id,
            family=game_id,
            player_id="iif(i < 10000, player_id, 'p' || (i / 100))",
            deal="i",
            played_at="played_at - i",
        )
        db.execute(
            f"{_SERIES} INSERT INTO daily_results "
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


def main(stored_games: int = 1_000_000) -> None:
    with TemporaryDirectory() as folder:
        uvloop.run(measure(Path(folder), stored_games))


if __name__ == "__main__":
    typer.run(main)
