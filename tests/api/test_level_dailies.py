"""A day's deal at a level, and deals that an earlier release graded."""

import hashlib
import secrets
from datetime import date
from importlib.resources import files

import pytest

from solitaire_engine.deals.graded import graded_daily, graded_deals
from solitaire_engine.deals.levels import GRADES
from solitaire_migrations.earlier_grades import earlier_deals
from tests.support.servers import code_of

DAY, NEXT_DAY = "2025-03-04", "2025-03-05"
MEDIUM = graded_daily("pyramid", "medium", date.fromisoformat(DAY))


def put(player, **game):
    return player.ok("PUT", f"/games/{secrets.token_hex(10)}", {"variant": "pyramid"} | game)


def win(player, game):
    return player.play(game, *player.read(f"/games/{game['id']}/solution")["solution"])


def kind(game):
    return game["level"], game["daily"]


def test_each_level_has_a_daily_of_its_own_which_is_resumed(player):
    plain = player.deal(daily=DAY)
    games = {level: player.deal(daily=DAY, difficulty=level) for level in GRADES}
    for level, game in games.items():
        assert kind(game) == (level, DAY)
        assert game["deal"] == graded_daily("pyramid", level, date.fromisoformat(DAY))
        assert player.deal(daily=DAY, difficulty=level) == game
    assert (kind(plain), plain["deal"] // 1000) == (("daily", DAY), 20250304)
    assert player.deal(daily=DAY) == plain


@pytest.mark.parametrize(
    ("more", "code"),
    [
        ({"difficulty": "random"}, "malformed_request"),
        ({"difficulty": "easy", "deal": 1}, "malformed_request"),
        ({"difficulty": "easy", "house_rules": {"passes": 2}}, "impossible_rules"),
    ],
)
def test_a_daily_goes_only_with_a_graded_level(player, more, code):
    refused = player.post("/games", json={"variant": "pyramid", "daily": DAY} | more)
    assert code_of(refused, 422) == code


def test_any_level_fills_the_day_once_and_counts_under_its_level(player):
    for day, level in ((DAY, "easy"), (DAY, "medium"), (NEXT_DAY, "easy")):
        win(player, player.deal(daily=day, difficulty=level))
    stats = player.read(f"/me/stats?today={NEXT_DAY}")
    assert stats["daily"] == {"days_won": 2, "run": 2, "best_run": 2}
    levels = stats["variants"]["pyramid"]["levels"]
    assert [levels[level]["won"] for level in ("easy", "medium", "daily")] == [2, 1, 0]
    listed = player.read(f"/games?daily={DAY}")["items"]
    assert [kind(game) for game in listed] == [("medium", DAY), ("easy", DAY)]
    assert ("easy", NEXT_DAY) in map(kind, player.read("/me/export")["games"])


def test_a_copy_or_a_second_try_is_still_that_daily(player):
    game = player.deal(daily=DAY, difficulty="medium")
    assert kind(player.ok("POST", f"/games/{game['id']}/again")) == ("medium", DAY)
    assert kind(put(player, deal=MEDIUM, level="medium", daily=DAY)) == ("medium", DAY)
    assert kind(put(player, deal=MEDIUM, level="medium", daily=NEXT_DAY)) == ("medium", None)
    assert put(player, deal=MEDIUM, level="hard", daily=DAY)["daily"] is None


def test_a_link_makes_the_daily_only_if_it_names_the_right_day_and_that_has_come(player):
    for link in ({}, {"as_daily": NEXT_DAY}, {"as_daily": DAY, "today": "2025-03-03"}):
        assert kind(player.deal(deal=MEDIUM, **link)) == ("other", None)
    linked = player.deal(deal=MEDIUM, as_daily=DAY, resume=True)
    assert kind(linked) == ("medium", DAY)
    assert player.deal(daily=DAY, difficulty="medium") == linked


@pytest.mark.parametrize("level", GRADES)
def test_a_deal_that_a_browser_holds_from_an_earlier_release_keeps_its_level(
    player, monkeypatch, level
):
    number = min(earlier_deals("pyramid", level))
    monkeypatch.setattr(
        "solitaire_api.usecases.games.graded.graded_deals",
        lambda *which: graded_deals(*which) - {number},
    )
    game = put(player, deal=number, level=level)
    assert (game["level"], game["winnable"]) == (level, True)
    assert player.ok("POST", f"/games/{game['id']}/again")["level"] == level
    assert player.read("/me/export")["graded_deals_met"] == {}


def test_the_earlier_grades_are_as_released():
    frozen = (files("solitaire_migrations") / "earlier_grades.json").read_bytes()
    assert hashlib.sha256(frozen).hexdigest().startswith("378b5e132353e77a")
    assert earlier_deals("triangle", "easy") == frozenset()
