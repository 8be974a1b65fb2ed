"""What is known about a win: the help used, the run that it is part of, and whose day it is."""

import secrets
from datetime import UTC, date, datetime, timedelta
from unittest.mock import ANY

import pytest

from solitaire_api.core import clock
from solitaire_engine import VARIANTS
from solitaire_engine.deals.winnable import daily_deal
from tests.support.servers import code_of

DAY = "2026-03-14"
DAILY = daily_deal(VARIANTS["dozen"].rules, date.fromisoformat(DAY))
HELP = ("hint", "review", "solution", "solution?shortest=true", "walkthrough")


def help_used(game):
    return game["hinted"], game["undone"]


def take(player, game, *steps, **more):
    body = {"steps": steps, "revision": game["revision"]} | more
    return player.ok("POST", f"/games/{game['id']}/steps", body)


def win_alone(player, game, **more):
    deal = {name: game[name] for name in ("variant", "house_rules", "deal", "moves")}
    moves = player.ok("POST", "/solve", deal)["solution"]
    return take(player, game, *({"move": move} for move in moves), **more)


def dozen(player):
    return player.read("/me/stats")["variants"]["dozen"]


@pytest.mark.parametrize(
    ("path", "body"),
    [("moves", {"move": "draw"}), ("undo", {}), ("redo", {}), ("steps", {"steps": [{"to": 1}]})],
)
def test_any_change_can_report_a_hint_and_none_takes_it_back(player, path, body):
    game = take(player, player.deal(deal=1), {"move": "draw"}, {"move": "draw"}, {"to": 1})
    assert game["hinted"] is False
    report = body | {"revision": game["revision"], "hinted": True}
    game = player.ok("POST", f"/games/{game['id']}/{path}", report)
    assert take(player, game, {"move": "draw"}, hinted=False)["hinted"] is True
    assert help_used(player.ok("POST", f"/games/{game['id']}/again")) == (False, False)


def test_only_a_step_back_is_an_undo(player):
    game = take(player, player.deal(deal=1), {"move": "draw"}, {"to": 1})
    player.read(f"/games/{game['id']}?at=0")
    assert player.read(f"/games/{game['id']}")["undone"] is False
    game = take(player, game, {"to": 0}, {"to": 1})
    assert help_used(player.play(game, "draw")) == (False, True)


@pytest.mark.parametrize("path", HELP)
def test_asking_for_help_marks_a_program_s_game_but_not_the_page_s(server, player, path):
    page = server.client()
    page.ok("POST", "/session", {})
    for client, hinted in ((player, True), (page, False)):
        game = client.deal("dozen", deal=1)
        client.read(f"/games/{game['id']}/{path}")
        helped = {"hinted": True, "hinted_at": ANY} if hinted else {}
        assert client.read(f"/games/{game['id']}") == game | helped


def test_a_win_without_hints_is_decided_at_the_first_win(player):
    game = win_alone(player, player.deal("dozen", difficulty="easy"))
    game = player.step(player.step(game, "undo"), "redo")
    player.win(player.step(game, "undo"))
    win_alone(player, player.deal("dozen", difficulty="easy"), hinted=True)
    win_alone(player, player.deal("dozen", house_rules={"cover_pairs": True}))
    stats = dozen(player)
    assert stats["levels"]["easy"] == {"played": 2, "won": 2, "won_without_hints": 1}
    assert stats["won_without_hints"] == stats["house"]["won_without_hints"] == 1


def test_a_merge_adds_wins_without_hints_and_the_download_has_them(server, player):
    other = server.player()
    for each in (player, other):
        win_alone(each, each.deal("dozen", deal=1))
    other.ok("POST", "/links/redeem", {"code": player.ok("POST", "/links", {})["code"]})
    export = player.read("/me/export")
    assert export["stats"]["variants"]["dozen"]["won_without_hints"] == 2
    assert list(map(help_used, export["games"])) == [(False, False)] * 2


def test_a_daily_won_from_its_link_counts(player):
    game = player.deal("dozen", deal=DAILY, resume=True, today=DAY)
    assert (game["level"], game["daily"]) == ("daily", DAY)
    assert player.deal("dozen", daily=DAY)["id"] == game["id"]
    assert player.deal("dozen", deal=DAILY, resume=True)["id"] == game["id"]
    win_alone(player, game)
    days = (DAY, "2026-03-15", "2026-03-16")
    assert [player.read(f"/me/stats?today={day}")["daily"]["run"] for day in days] == [1, 1, 0]


@pytest.mark.parametrize(
    ("asked", "level"),
    [
        ({"deal": DAILY}, "daily"),
        ({"deal": DAILY, "today": "2026-03-15"}, "daily"),
        ({"deal": DAILY, "today": "2026-03-13"}, "other"),
        ({"deal": DAILY + 1}, "other"),
        ({"deal": 20260231000}, "other"),
        ({"deal": DAILY, "house_rules": {"cover_pairs": True}}, "house"),
    ],
)
def test_a_number_is_a_daily_only_if_it_is_the_deal_of_a_day_that_has_come(player, asked, level):
    body = {"variant": "dozen", "level": "other"} | asked
    stored = player.ok("PUT", f"/games/{secrets.token_hex(10)}", body)
    for game in (stored, player.deal("dozen", **asked)):
        assert (game["level"], game["daily"]) == (level, DAY if level == "daily" else None)


def test_a_day_first_comes_fourteen_hours_ahead_of_utc(player, monkeypatch):
    since_1970 = datetime(2026, 3, 13, 10, tzinfo=UTC) - clock.as_datetime(0)
    for early, level in ((timedelta(seconds=1), "other"), (timedelta(0), "daily")):
        monkeypatch.setattr(clock, "now", lambda early=early: clock.span(since_1970 - early))
        assert player.deal("dozen", deal=DAILY)["level"] == level


def test_a_streak_is_of_the_game_and_level_last_played(player):
    def streak():
        return player.read("/me/stats")["streak"]

    assert streak() is None
    win_alone(player, player.deal("dozen", difficulty="easy"))
    player.begin("dozen", difficulty="easy")
    assert streak() is None
    win_alone(player, player.deal("dozen", difficulty="easy"))
    player.begin("giza", difficulty="easy")
    player.step(win_alone(player, player.deal("dozen", difficulty="easy")), "undo")
    player.begin("dozen", daily=DAY)
    player.deal("dozen", difficulty="easy")
    assert streak() == {"variant": "dozen", "level": "easy", "wins": 2}
    win_alone(player, player.deal("dozen", difficulty="medium"))
    assert streak() == {"variant": "dozen", "level": "medium", "wins": 1}


def test_the_look_and_gentle_hints_are_settings(player):
    chosen = {"scene": "nile", "card_back": "scarab", "gentle_hints": True}
    assert [player.read("/me")["settings"][name] for name in chosen] == ["dunes", "sun", False]
    player.ok("PATCH", "/me/settings", chosen)
    assert chosen.items() <= player.read("/me")["settings"].items()
    assert code_of(player.patch("/me/settings", json={"scene": "moon"}), 422) == "malformed_request"
