"""The page's own code against a real server, through all that can go wrong in a household.

`household.js` plays. What it checks on the way, and this checks at the end, must always hold:

1. A move, win or setting that was shown is dropped only if the player deletes it or is told.
2. A game that is opened online shows its present table.
3. Each win counts once. Its result and stars are true, never fall, and are the same everywhere.
4. Every way in is listed, an ended one stays ended, and nobody's games merge unasked.
"""

import json
import subprocess
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import pytest

from solitaire_api.core import clock
from solitaire_api.storage import copying
from solitaire_api.usecases.games.journey import held_chapter
from solitaire_engine import deal, journey_tables, numbered_deck, solve
from tests.support.servers import running

SEEDS = [1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 16))]


@cache
def winnable_deals():
    solutions = {number: solve(deal(number)).moves for number in range(1, 120)}
    deals = [
        {"deal": n, "deck": numbered_deck(n), "solution": s} for n, s in solutions.items() if s
    ]
    chapters = dict.fromkeys(table.chapter for table in journey_tables().values())
    tables = [table for idea in chapters for table in held_chapter(idea).model_dump()["tables"]]
    return deals + [
        {**it, "journey": it["id"], "deal": None, "level": "journey"} for it in tables[3:]
    ]


def name_of(game):
    return game["journey"] or game["deal"]


class Host:
    """Does what the script asks of whoever runs the server."""

    def __init__(self, folder, monkeypatch):
        self.url, self.backup = f"sqlite:///{folder}/games.db", folder / "backup.db"
        self.open, self.minutes, real_now = ExitStack(), 0, clock.now
        monkeypatch.setattr(clock, "now", lambda: real_now() + self.minutes * 60_000_000)
        self.server = self.open.enter_context(running(self.url))

    def do(self, asked):
        if asked == "a minute passes":
            self.minutes += 1
        elif asked == "back up":
            self.backup.unlink(missing_ok=True)
            copying.back_up(self.url, self.backup)
        else:
            port = int(self.server.url.rpartition(":")[2])
            self.open.close()
            assert copying.restore(self.url, self.backup).access == "carried"
            self.server = self.open.enter_context(running(self.url, port))


def play(host, seed):
    given = {"url": host.server.url, "deals": winnable_deals(), "seed": seed, "rounds": 1200}
    script = ["node", Path(__file__).with_name("household.js")]
    with subprocess.Popen(script, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as node:
        print(json.dumps(given), file=node.stdin, flush=True)
        for asked in map(json.loads, node.stdout):
            if isinstance(asked, dict):
                return asked
            host.do(asked)
            print(file=node.stdin, flush=True)
    raise AssertionError("The script failed: see its errors")


def with_cookie(server, cookie):
    client = server.client()
    client.headers["Cookie"] = cookie
    return client


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_is_lost_or_counted_twice_and_nobody_is_let_in(tmp_path, monkeypatch, seed):
    host = Host(tmp_path, monkeypatch)
    with host.open:
        report = play(host, seed)
        data = with_cookie(host.server, report["cookies"][0]).read("/me/export")
        check_play(report, data)
        check_statistics(report["stories"].values(), data["stats"]["variants"].values())
        check_results(report, data)
        check_access(host.server, report, data)
    happened = report["counts"].keys()
    assert {"a win with 3 stars", "win", "hint", "resume", "choose", "reopen"} <= happened
    assert all(report["counts"][fault] for fault in ("lostReplies", "cuts", "refusals"))


def check_play(report, data):
    lines = [(name_of(game), game["moves"] + game["redo_moves"]) for game in data["games"]]
    for debt in report["debts"]:
        begins = [line[: len(debt["line"])] for number, line in lines if number == debt["deal"]]
        assert debt["line"] in begins
    # No step was played twice.
    assert {",".join([str(number), *line]) for number, line in lines} <= set(report["shown"])
    chosen = report["settings"]
    chosen["house_rules"] = {game: rules for game, rules in chosen["house_rules"].items() if rules}
    assert chosen == {name: data["settings"][name] for name in chosen}


def check_results(report, data):
    computer, tablet = report["views"]
    assert computer == tablet
    assert computer["stars"] == data["stars"] == report["starsShown"]
    games = {game["id"]: game for game in data["games"]}
    assert computer["results"] == {
        id: it["result"] for id, it in games.items() if it["status"] == "won"
    }
    for table, opened in computer["opened"].items():
        assert (games[opened]["journey"], games[opened]["status"]) == (table, "playing")


def check_statistics(stories, variants):
    tallies = [tally for variant in variants for tally in (variant, variant["journey"])]
    counted = {name: sum(tally[name] for tally in tallies) for name in tallies[-1]}
    won = [story for story in stories if story["wins"]]
    # A deal that was won in two ways may have been won in two of its copies.
    others = sum(len(story["wins"]) - 1 for story in won)
    extra = counted["won"] - len(won)
    assert 0 <= extra <= others
    assert counted["played"] == sum(story["begun"] for story in stories) + extra
    shown = sum(story["earned"]["without_hints"] for story in won)
    assert 0 <= counted["won_without_hints"] - shown <= extra


def check_access(server, report, data):
    ways = report["ways"]
    assert not any(report["stories"][str(name_of(game))].get("strangers") for game in data["games"])
    assert len(data["devices"]["items"]) == len([*report["cookies"], ways["token"]])
    assert len(data["devices"]["recovery_keys"] + data["devices"]["provisional_keys"]) == 1
    ended = [with_cookie(server, cookie) for cookie in ways["endedCookies"]]
    for client in (*ended, *map(server.client, ways["endedTokens"])):
        assert client.get("/me").status_code == 401
    for key in ways["endedKeys"]:
        assert server.client().post("/players/recover", json={"key": key}).status_code == 404
    recovered = server.client().ok("POST", "/players/recover", {"key": ways["key"]})
    for token in (recovered["token"], ways["token"]["token"]):
        assert server.client(token).read("/me")["devices"] == 4
