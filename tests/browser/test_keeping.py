"""What the page says and asks when play could be lost, or go to another player."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from solitaire_api.http import site
from solitaire_api.storage import copying
from tests.browser.test_devices import link_from, linked, unlink_the_other  # noqa: F401
from tests.browser.test_offline import CHANGES, PYRAMID_1, cached, lines
from tests.support.servers import running
from web.make_page.lists import write_lists

BUSY = {"status": 429, "code": "rate_limited", "detail": "Busy."}
STORED_BY_2_0 = Path(__file__).parents[1] / "data" / "browser-2.0.json"


def port_of(server):
    return int(server.url.rpartition(":")[2])


def test_after_a_restore_the_browser_sends_its_play_again(visit, tmp_path):
    url, backup = f"sqlite:///{tmp_path}/games.db", tmp_path / "backup.db"
    with running(url) as before:
        screen = visit(PYRAMID_1, url=before.url)
        screen.tap("draw", "draw")
        screen.sent()
        copying.back_up(url, backup)
        screen.tap(*["draw"] * 3)
        screen.press("New game")
        screen.tap("draw")
        screen.set("Four-colour deck")
        table = screen.sent().cards()
    copying.restore(url, backup)
    with running(url, port_of(before)):
        screen.page.reload()
        screen.until(lambda: len(screen.api("games")["items"]) == 2)
        assert lines(screen) == [["draw"], ["draw"] * 5]
        assert screen.saved(["draw"]) and screen.cards() == table
        assert screen.api("me")["settings"]["four_colours"] is True


@pytest.mark.slow
def test_resume_shows_the_present_table(linked):  # noqa: F811
    computer, tablet = linked
    first = tablet.game()
    computer.press("New game")
    computer.sent().post(f"games/{first['id']}/moves", {"move": "6S+7H", "revision": 1})
    computer.press("Menu", "My games", "Resume")
    computer.says("Welcome back")
    assert "6S" not in computer.cards()


@pytest.mark.slow
def test_a_resume_that_the_server_is_slow_to_answer_says_that_its_table_may_be_old(linked):  # noqa: F811
    computer, tablet = linked
    first = tablet.game()
    computer.press("New game")
    computer.sent().post(f"games/{first['id']}/moves", {"move": "6S+7H", "revision": 1})
    computer.press("Menu", "My games")
    expect(computer.button("Resume")).to_be_visible()
    computer.page.route("**/api/v1/**", lambda route: None)
    computer.press("Resume")
    computer.says("This is the game as this device last had it")
    assert "6S" in computer.cards()


@pytest.mark.slow
def test_a_screen_that_has_begun_a_new_game_is_told_that_its_last_one_went_two_ways(linked):  # noqa: F811
    computer, tablet = linked
    tablet.page.context.set_offline(True)
    tablet.tap("6S+7H", "draw")
    computer.tap("5H+8C")
    computer.saved(["draw", "5H+8C"])
    computer.press("New game")
    computer.saved([])
    tablet.page.context.set_offline(False)
    computer.says("Your screens went different ways in another game")
    tablet.sent()
    computer.page.wait_for_timeout(1000)
    computer.says("Your screens went different ways in another game")


@pytest.mark.slow
def test_both_screens_are_told_of_two_ways_and_each_keeps_its_own(linked):  # noqa: F811
    computer, tablet = linked
    tablet.page.context.set_offline(True)
    tablet.tap("6S+7H")
    computer.tap("5H+8C")
    computer.sent()
    tablet.page.context.set_offline(False)
    tablet.says("This one is marked “copy”")
    computer.says("The other is marked “copy”")
    assert ("6S" in computer.cards(), "6S" in tablet.cards()) == (True, False)
    computer.press("Menu", "My games")
    expect(computer.dialog.get_by_text("Game 1, copy")).to_have_count(1)


@pytest.mark.slow
def test_sign_out_asks_before_it_loses_play_that_was_refused(linked):  # noqa: F811
    computer, tablet = linked
    tablet.page.route(CHANGES, lambda route: route.fulfill(status=429, json=BUSY))
    tablet.tap("6S+7H")
    tablet.press("Menu", "Devices, recovery and data", "Sign out")
    expect(tablet.dialog).to_contain_text("You have no recovery key")
    tablet.press("Yes, sign out")
    expect(tablet.dialog).to_contain_text("Some play has not been sent")
    tablet.page.unroute(CHANGES)
    tablet.press("No, go back", "Yes, sign out")
    tablet.says("You are signed out")
    computer.saved(["draw", "6S+7H"])


def test_a_browser_that_lost_its_cookie_is_shown_the_ways_back_from_the_menu(visit):
    screen = visit().stocked()
    screen.page.context.clear_cookies()
    screen.tap("draw")
    screen.press("Close", "Menu", "Statistics", "I have a link code")
    expect(screen.dialog.get_by_label("Link code")).to_be_visible()


@pytest.mark.slow
def test_whoever_starts_afresh_in_an_unlinked_browser_gets_nothing(linked):  # noqa: F811
    computer, tablet = linked
    unlink_the_other(computer)
    tablet.press("Close")
    tablet.tap("6S+7H")
    tablet.press("What can I do?", "Start afresh")
    expect(tablet.dialog).to_have_count(0)
    assert tablet.sent().api("games")["items"] == []


@pytest.mark.slow
def test_someone_else_s_games_are_offered_a_key_before_they_leave(visit, server):
    owner, library = visit(), visit(PYRAMID_1)
    library.tap("draw")
    library.page.evaluate("link => { location.hash = link }", link_from(owner))
    library.press("Yes, link them", "Make a recovery key")
    key = library.dialog.locator(".code").inner_text()
    library.press("Next", "Someone else's: keep them apart")
    library.says("This device is linked")
    recovered = server.client().ok("POST", "/players/recover", {"key": key})
    assert len(server.client(recovered["token"]).game_ids()) == 1


def test_no_request_is_held_open_while_a_key_could_be_printed(visit, server):
    screen, watcher = visit(), server.app.state.services.watcher
    screen.until(lambda: watcher.waiting)
    screen.press("Menu", "Devices, recovery and data", "Make a recovery key")
    screen.until(lambda: not watcher.waiting)
    screen.press("Close")
    screen.until(lambda: watcher.waiting)


@pytest.mark.parametrize(
    "installed",
    [
        """const real = matchMedia;
        window.matchMedia = (query) => real(query.includes("standalone") ? "all" : query);""",
        "navigator.standalone = true;",
    ],
    ids=["by the display mode", "as an iPhone tells"],
)
def test_an_installed_app_offers_a_way_back_and_asks_for_lasting_storage(visit, server, installed):
    screen = visit("static/art/icon.svg", wait=False)
    screen.page.add_init_script(
        installed + "navigator.storage.persist = () => { window.askedToLast = true; };"
    )
    screen.page.goto(server.url)
    screen.press("Played before?")
    expect(screen.dialog.get_by_label("Link code")).to_be_visible()
    assert screen.page.evaluate("askedToLast")


def test_a_browser_that_cleared_its_storage_is_not_welcomed_as_if_it_had_not(visit):
    screen = visit()
    screen.tap("draw")
    screen.stocked().start_again_from_the_server().says("as the server last had it")


@pytest.mark.slow
def test_a_change_of_language_needs_no_connection_and_no_reload(visit):
    screen, loads = cached(visit(service_workers="allow")), []
    screen.page.on("load", loads.append)
    screen.page.context.set_offline(True)
    screen.press("Menu", "Settings", "Language")
    screen.dialog.get_by_label("Deutsch").check()
    expect(screen.page.locator("html")).to_have_attribute("lang", "de")
    assert loads == []
    screen.page.reload()
    expect(screen.dealt().button("Tipp")).to_be_visible()


@pytest.mark.slow
def test_a_cached_page_follows_a_server_whose_api_it_can_t_use(
    visit, database_url, tmp_path, monkeypatch
):
    web = shutil.copytree(site.PAGE, tmp_path / "web")
    monkeypatch.setattr(site, "PAGE", web)
    with running(database_url) as newer:
        screen = cached(visit(url=newer.url, service_workers="allow"))
    script = web / "static/js/main.js"
    script.write_text(script.read_text() + 'document.body.dataset.release = "earlier";')
    write_lists(web)
    with running(database_url, port_of(newer)):
        screen.page.context.route(
            "**/api/v1/**", lambda route: route.fulfill(status=422, json=BUSY)
        )
        screen.page.reload()
        expect(screen.page.locator("body")).to_have_attribute("data-release", "earlier")


def test_what_release_2_0_stored_opens_whole(visit, server):
    """It was offline: a hinted win and a new game are unsent, and so are some house rules."""
    screen = visit()
    screen.stocked().page.goto(f"{server.url}/static/art/icon.svg")
    stored = json.loads(STORED_BY_2_0.read_text())
    screen.page.evaluate(
        "old => { localStorage.clear(); Object.assign(localStorage, old) }", stored
    )
    screen.page.goto(server.url)
    screen.until(lambda: len(screen.sent().api("games")["items"]) == 2)
    stats = screen.api("me/stats")["variants"]["pyramid"]
    assert (stats["played"], stats["won"], stats["won_without_hints"]) == (2, 1, 0)
    assert screen.api("me")["settings"]["house_rules"] == {"giza": {"cover_pairs": True}}
