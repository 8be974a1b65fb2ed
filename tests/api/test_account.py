import asyncio
from datetime import timedelta

import pytest
from sqlalchemy import func, select

from solitaire_api.core import clock, quotas
from solitaire_api.storage.connecting import backend_for
from solitaire_api.storage.sweeping import sweep
from solitaire_api.storage.tables import metadata
from solitaire_engine.deals.numbers import numbered_deck
from tests.support.servers import code_of, running


def test_a_new_player_starts_on_easy_and_changes_are_kept(player):
    assert player.read("/me")["settings"]["difficulty"] == "easy"
    player.ok("PATCH", "/me/settings", {"difficulty": "hard"})
    player.ok("PATCH", "/me/settings", {"sounds": True})
    settings = player.read("/me")["settings"]
    assert (settings["difficulty"], settings["sounds"], settings["warn_on_loss"]) == (
        "hard",
        True,
        False,
    )


def test_a_game_counts_once_from_its_first_move_whatever_happens_to_it(player):
    def easy():
        return player.read("/me/stats")["variants"]["dozen"]["levels"]["easy"]

    game = player.deal("dozen", difficulty="easy")
    assert easy() == {"played": 0, "won": 0, "won_without_hints": 0}
    game = player.win(player.step(player.win(game), "undo", to=0))
    player.step(player.step(game, "undo"), "redo")
    player.ok("DELETE", f"/games/{game['id']}")
    assert easy() == {"played": 1, "won": 1, "won_without_hints": 0}


def test_a_missed_day_can_be_played_to_mend_the_run(player):
    def run_on(day):
        return player.read(f"/me/stats?today={day}")["daily"]["run"]

    for day in ("2026-12-30", "2027-01-01"):
        player.win(player.deal("dozen", daily=day))
    game = player.begin("giza", daily="2026-12-31")
    assert run_on("2027-01-01") == 1
    assert player.read("/me/dailies?first=2026-12-31&last=2026-12-31") == [
        {"variant": "giza", "day": "2026-12-31", "won": False}
    ]
    player.win(player.step(game, "undo"))
    assert [run_on(f"2027-01-0{day}") for day in (1, 2, 3)] == [3, 3, 0]


def test_the_download_holds_enough_to_play_each_game_again(server, player):
    game = player.step(player.play(player.deal(deal=1), "draw", "draw"), "undo")
    (saved,) = player.read("/me/export")["games"]
    other = server.player()
    assert other.play(other.deal(deck=saved["deck"]), *saved["moves"])["cards"] == game["cards"]
    assert saved["redo_moves"] == ["draw"]


def test_deleting_a_player_leaves_nothing(database_url):
    with running(database_url) as server:
        player = server.player()
        player.begin(daily="2027-01-01")
        player.deal(difficulty="easy")
        player.ok("POST", "/links", {})
        player.ok("POST", "/me/recovery-key")
        player.ok("DELETE", "/me")
        assert code_of(player.get("/me"), 401) == "bad_token"
    engine = backend_for(database_url).engine
    with engine.connect() as db:
        count = select(func.count()).select_from
        left = {table.name for table in metadata.sorted_tables if db.scalar(count(table))}
        assert left == {"installation", "ended_tokens"}
    engine.dispose()


@pytest.fixture
def days_later(monkeypatch):
    def set_the_clock(days, now=clock.now):
        monkeypatch.setattr(clock, "now", lambda: now() + clock.span(timedelta(days=days)))

    return set_the_clock


def sweep_now(server):
    """Through the server's own database, so that it can't collide with the sweep at start-up."""
    database = server.app.state.services.database
    asyncio.run_coroutine_threadsafe(database.write(sweep), database._loop).result()


def test_only_a_player_with_nothing_to_lose_is_cleared_after_30_days(database_url, days_later):
    with running(database_url) as server:
        idle, *kept = (server.player() for _ in range(9))
        dealer, reader, mover, typist, key_holder, chooser, host, guest = kept
        idle.deal()
        mover.ok("DELETE", f"/games/{mover.begin()['id']}")
        typist.deal(deck=" ".join(numbered_deck(1)))
        key_holder.ok("POST", "/me/recovery-key", {"provisional": True})
        chooser.ok("PATCH", "/me/settings", {"larger_cards": True})
        guest.ok("POST", "/links/redeem", {"code": host.ok("POST", "/links", {})["code"]})
        days_later(29)
        dealer.deal()
        reader.game_ids()
        days_later(31)
        sweep_now(server)
        assert code_of(idle.get("/me"), 401) == "bad_token"
        assert [each.get("/me").status_code for each in kept] == [200] * len(kept)


def test_a_read_is_noted_as_a_visit_at_most_once_an_hour(database_url, days_later):
    def seen_after_a_read():
        player.read("/me")
        return player.read("/me/devices")["items"][0]["seen_at"]

    with running(database_url) as server:
        player = server.player()
        first = seen_after_a_read()
        assert seen_after_a_read() == first
        days_later(1)
        assert first < seen_after_a_read() == seen_after_a_read()


def test_why_a_token_ended_is_forgotten_after_400_days(database_url, days_later):
    with running(database_url) as server:
        player, phone = server.player(), server.player()
        phone.ok("POST", "/links/redeem", {"code": player.ok("POST", "/links", {})["code"]})
        player.ok("DELETE", "/me")
        for days, ended in ((399, "deleted"), (401, None)):
            days_later(days)
            sweep_now(server)
            assert phone.get("/me").json().get("ended") == ended


def test_each_rate_gives_a_clear_refusal(database_url, monkeypatch):
    for rate in (
        "NEW_PLAYERS_FROM_AN_ADDRESS",
        "SOLVES_FROM_AN_ADDRESS",
        "SOLVES_FOR_A_PLAYER",
        "PREFETCHED_DEALS_FOR_A_PLAYER",
        "LINK_CODES_FOR_A_PLAYER",
        "EXPORTS_FOR_A_PLAYER",
    ):
        monkeypatch.setattr(quotas, rate, "1/hour")
    with running(database_url) as server:
        player = server.player()
        assert code_of(player.post("/players", json={}), 429) == "rate_limited"
        game = player.deal(difficulty="easy")
        wanted = [{"variant": "giza", "difficulty": "easy", "count": 1}]
        for request in (
            ("POST", "/me/hand", {"wanted": wanted}),
            ("POST", "/solve", {"variant": "giza", "deal": 1}),
            ("GET", f"/games/{game['id']}/hint", None),
            ("POST", "/links", {}),
            ("GET", "/me/export", None),
        ):
            player.ok(*request)
            assert code_of(player.request(*request[:2], json=request[2]), 429) == "rate_limited"
        assert len(player.play(game, *["draw"] * 20)["moves"]) == 20


def test_a_limited_answer_says_how_much_is_left(database_url, monkeypatch):
    monkeypatch.setattr(quotas, "LINK_CODES_FOR_A_PLAYER", "2/hour")
    with running(database_url) as server:
        player = server.player()
        answers = [player.post("/links", json={}) for _ in range(3)]
        assert [each.status_code for each in answers] == [201, 201, 429]
        assert [each.headers["ratelimit-remaining"] for each in answers] == ["1", "0", "0"]
        assert answers[2].headers["ratelimit-limit"] == "2"
        assert answers[2].headers["ratelimit-reset"] == answers[2].headers["retry-after"]
        assert answers[0].headers["ratelimit-policy"] == '"links";q=2;w=3600'
        assert answers[0].headers["ratelimit"].startswith('"links";r=1;t=')
        declared = server.app.openapi()["paths"]["/api/v1/links"]["post"]["responses"]["201"]
        assert {"RateLimit", "RateLimit-Policy", "RateLimit-Limit"} <= declared["headers"].keys()
        assert "ratelimit-limit" not in player.get("/me").headers
        stored = player.post("/games", json={"variant": "pyramid", "deal": 1}).headers
        assert '"storage";q=500000000;qu="content-bytes";w=86400' in stored["ratelimit-policy"]
        wrong = player.post("/links/redeem", json={"code": "A" * 10})
        assert int(wrong.headers["ratelimit-remaining"]) == quotas.WRONG_GUESSES_FOR_A_PLAYER - 1
