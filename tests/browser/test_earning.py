"""What a player has earned is shown alike on every screen, and never falls."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from solitaire_api.core import clock
from solitaire_api.storage import copying
from solitaire_engine import deal, graded_daily, solve
from tests.browser.test_devices import enter_key, linked  # noqa: F401
from tests.browser.test_journey import TABLES, open_table, win
from tests.browser.test_keeping import BUSY, port_of
from tests.browser.test_offline import CHANGES, PYRAMID_1
from tests.support.formats import copy_of
from tests.support.servers import running

STORED_BY_3_0 = Path(__file__).parents[1] / "data" / "browser-3.0.json"
API = "**/api/v1/**"
TABLE = "thirteen-4"
WIN = solve(TABLES[TABLE].start).moves


def stars(screen):
    tables = screen.sent().api("journey")["chapters"][0]["tables"]
    return [table["stars"] for table in tables if table["stars"]]


def wins(screen):
    counted = screen.sent().api("me/stats")["variants"]["pyramid"]["journey"]
    return counted["won"], counted["won_without_hints"]


def test_what_release_3_0_stored_opens_whole(visit, tmp_path):
    """Tables 1 and 2 had been sent. Offline, 3 was won, 4 was won with a hint, and 5 was begun."""
    stored = json.loads(STORED_BY_3_0.read_text())
    with running(copy_of(STORED_BY_3_0.with_suffix(".db"), tmp_path / "games.db")) as server:
        screen = visit("static/art/icon.svg", url=server.url, wait=False)
        screen.page.context.add_cookies(
            [
                {"name": name, "value": value, "url": server.url}
                for name, value in stored["cookies"].items()
            ]
        )
        screen.page.evaluate("old => { Object.assign(localStorage, old) }", stored["storage"])
        screen.page.goto(server.url)
        assert len(screen.dealt().game()["moves"]) == 1
        assert (stars(screen), wins(screen)) == ([3, 2, 3, 2], (4, 3))
        screen.press("Menu", "The Journey")
        expect(screen.dialog).to_contain_text("10 stars of 30")
        expect(screen.button("Play: Making 13, table 5")).to_be_visible()


@pytest.mark.slow
def test_a_win_offline_is_not_marked_down_for_another_screen_s_move(linked):  # noqa: F811
    computer, tablet = linked
    open_table(computer, TABLE).sent()
    tablet.page.reload()
    expect(tablet.page.locator("#game-level")).to_contain_text("Table 4")
    tablet.sent().page.route(API, lambda route: route.abort())
    computer.tap(WIN[0])
    computer.sent()
    win(tablet, TABLE)
    tablet.says("all three stars")
    tablet.page.unroute(API)
    tablet.page.evaluate("dispatchEvent(new Event('online'))")
    assert (stars(tablet), wins(tablet)) == ([3], (1, 1))
    expect(tablet.page.locator(".result")).to_contain_text("No hints. No undo.")


@pytest.mark.slow
def test_stars_outlast_an_undo_a_deletion_and_a_restore(visit, tmp_path):
    url, backup = f"sqlite:///{tmp_path}/games.db", tmp_path / "backup.db"
    with running(url) as before:
        screen = open_table(visit(url=before.url), TABLE).sent()
        copying.back_up(url, backup)
        win(screen, TABLE)
        screen.press("Next")
        win(screen, "thirteen-5")
        screen.press("Undo")
        screen.sent().press("Menu", "My games")
        screen.dialog.get_by_role("listitem").last.get_by_role("button", name="Delete").click()
        screen.press("Yes, delete it")
        expect(screen.button("Yes, delete it")).to_have_count(0)
        expect(screen.dialog.get_by_role("listitem")).to_have_count(1)
        screen.press("Close")
    copying.restore(url, backup)
    with running(url, port_of(before)):
        screen.page.reload()
        screen.until(lambda: stars(screen) == [3, 3])
        screen.press("Redo")
        expect(screen.page.locator(".result")).to_contain_text("No hints. No undo.")


@pytest.mark.slow
def test_the_map_opens_a_table_that_another_device_began(linked):  # noqa: F811
    computer, tablet = linked
    tablet.press("Menu", "The Journey")
    expect(tablet.button("Play: Making 13, table 1")).to_be_visible()
    open_table(computer, "thirteen-1").tap(first := solve(TABLES["thirteen-1"].start).moves[0])
    begun = computer.game()
    computer.press("New game", "Pyramid", "Easy")
    expect(computer.dialog).to_have_count(0)
    computer.sent()
    tablet.press("Play: Making 13, table 1")
    expect(tablet.dialog).to_have_count(0)
    assert tablet.saved([first])["id"] == begun["id"]


@pytest.mark.parametrize("whose", ["They are someone else's", "They are mine"])
def test_a_visitor_takes_only_their_own_settings_and_ends_none(visit, player, whose):
    screen = visit()
    screen.set("Four-colour deck")
    enter_key(screen.sent(), player.ok("POST", "/me/recovery-key")["key"])
    screen.dialog.get_by_role("button", name=whose).click()
    expect(screen.dialog).to_have_count(0)
    assert screen.sent().api("me")["settings"] == player.read("/me")["settings"]
    assert player.read("/me")["settings"]["four_colours"] is (whose == "They are mine")
    screen.press("Menu", "Devices, recovery and data", "Sign out")
    screen.press("Yes, sign out")
    screen.says("You are signed out")
    assert screen.sent().api("me")["settings"]["four_colours"] is True


def test_a_daily_shared_from_a_time_zone_ahead_counts_on_its_day(visit):
    day = clock.latest_date_on_earth()
    number = graded_daily("pyramid", "easy", day)
    screen = visit(f"?variant=pyramid&deal={number}&daily={day}", timezone_id="Etc/GMT+12")
    screen.tap(*solve(deal(number)).moves)
    assert screen.game()["daily"] == str(day)
    screen.page.evaluate("navigator.share = async ({text}) => { window.shared = text }; 0")
    screen.press("Share")
    assert f"{day.day} {day:%b}" in screen.page.evaluate("shared")


def test_play_that_was_refused_is_said_to_have_arrived_once_it_has(visit):
    screen = visit(PYRAMID_1).sent()
    screen.page.route(CHANGES, lambda route: route.fulfill(status=429, json=BUSY))
    screen.tap("draw")
    screen.says("kept on this device only")
    screen.page.unroute(CHANGES)
    screen.page.evaluate("dispatchEvent(new Event('online'))")
    screen.says("All your play has now reached the server")
    screen.saved(["draw"])
