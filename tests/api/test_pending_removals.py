"""Merging, deleting and exporting go a few rows at a time. Here that is one."""

import pytest
from sqlalchemy import func, select

from solitaire_api.storage import pending_removals, tables
from solitaire_api.storage.connecting import backend_for
from solitaire_api.usecases.players import account, exporting, linking
from tests.support.servers import running
from tests.support.waiters import eventually


@pytest.fixture(autouse=True)
def one_at_a_time(monkeypatch):
    monkeypatch.setattr(pending_removals, "_GAMES_AT_A_TIME", 1)
    monkeypatch.setattr(pending_removals, "_ROWS_AT_A_TIME", 1)
    monkeypatch.setattr(exporting, "_GAMES_AT_A_TIME", 1)


@pytest.fixture
def cut_short(monkeypatch):
    """As if the server died after the first transaction."""

    async def nothing(*_):
        pass

    for module in (account, linking):
        monkeypatch.setattr(module, "finish_removals", nothing)


def with_history(server):
    player = server.player()
    games = [player.begin("giza", daily=f"2026-01-0{day}") for day in (1, 2, 3)]
    return player, [*games, *(player.begin(difficulty="easy") for _ in range(2))]


def link(joiner, host):
    joiner.ok("POST", "/links/redeem", {"code": host.ok("POST", "/links", {})["code"]})


def rows_left(database_url):
    engine = backend_for(database_url).engine
    kept = (
        tables.players,
        tables.games,
        tables.daily_results,
        tables.met_deals,
        tables.pending_removals,
    )
    with engine.connect() as db:
        count = sum(db.scalar(select(func.count()).select_from(table)) for table in kept)
    engine.dispose()
    return count


def test_a_merge_brings_everything_and_a_deletion_leaves_nothing(database_url):
    with running(database_url) as server:
        (host, ours), (joiner, theirs) = with_history(server), with_history(server)
        joiner.win(joiner.step(theirs[1], "undo"))
        link(joiner, host)
        data = host.read("/me/export")
        assert [game["id"] for game in data["games"]] == [game["id"] for game in ours + theirs]
        assert [day["won"] for day in data["dailies"]] == [False, True, False]
        assert set(data["graded_deals_met"]["pyramid"]) == {
            g["deal"] for g in ours[3:] + theirs[3:]
        }
        host.ok("DELETE", "/me")
        assert rows_left(database_url) == 0


def test_a_game_on_its_way_can_be_played_and_a_restart_completes_the_merge(database_url, cut_short):
    with running(database_url) as server:
        (joiner, games), middle, host = with_history(server), server.player(), server.player()
        link(joiner, middle)
        link(middle, host)
        assert games[0]["id"] not in host.game_ids()
        assert host.read(f"/me?game={games[0]['id']}")["revision"] == 1
        assert host.deal("giza", daily=games[0]["daily"])["id"] == games[0]["id"]
        assert host.step(games[0], "undo")["moves"] == []
    with running(database_url) as server:
        assert eventually(lambda: len(server.client(host.token).game_ids()) == len(games))


def test_a_restart_completes_a_deletion_that_has_already_shut_everyone_out(database_url, cut_short):
    with running(database_url) as server:
        (joiner, _), (host, _) = with_history(server), with_history(server)
        link(joiner, host)
        host.ok("DELETE", "/me")
        assert joiner.get("/me").status_code == 401
        assert rows_left(database_url) > 0
    with running(database_url):
        assert eventually(lambda: rows_left(database_url) == 0)
