"""Play with no connection, and what becomes of it."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from benchmarks.serving import ServerProcess
from solitaire_api.http import site
from tests.support.proxy import under_a_sub_path
from tests.support.servers import running
from web.make_page.lists import write_lists

PYRAMID_1 = "?variant=pyramid&deal=1"
CHANGES = "**/games/*/steps"


def cached(screen):
    screen.until(lambda: screen.page.evaluate("Boolean(navigator.serviceWorker.controller)"))
    return screen.stocked()


def lines(screen):
    return sorted(game["moves"] for game in screen.sent().api("me/export")["games"])


def test_a_game_is_won_and_the_next_begun_with_no_server_and_all_of_it_arrives(visit, database_url):
    with ServerProcess(database_url) as first:
        tablet = cached(visit(url=first.url, size=(768, 1024), service_workers="allow"))
    tablet.page.reload()
    tablet.dealt().says("No connection. Your moves are kept.")
    tablet.follow_hints()
    tablet.press("Play another")
    tablet.tap("draw", "draw")
    tablet.set("Four-colour deck")
    tablet.press("How to play", "Close", "Menu", "Statistics")
    expect(tablet.dialog).to_contain_text("That needs the connection")
    browser = tablet.page.context
    tablet.page.close()
    with ServerProcess(database_url, port=first.port):
        later = visit(url=first.url, browser=browser)
        assert later.saved(["draw", "draw"])["level"] == "easy"
        easy = later.api("me/stats")["variants"]["pyramid"]["levels"]["easy"]
        assert easy == {"played": 2, "won": 1, "won_without_hints": 0}
        assert later.api("me")["settings"]["four_colours"] is True


def test_the_page_opens_offline_under_a_sub_path(visit, server):
    with under_a_sub_path(server.url, "/solitaire") as url:
        screen = cached(visit(PYRAMID_1, url=url, service_workers="allow"))
        screen.tap("draw")
        screen.saved(["draw"])
    screen.page.reload()
    screen.says("No connection")
    expect(screen.card("2D")).to_be_visible()


def test_over_plain_http_a_court_card_that_first_turns_up_offline_has_its_picture(visit, named_url):
    screen = visit("?variant=make-ten&deal=2", url=named_url).stocked()
    screen.until(lambda: screen.page.evaluate("[...document.images].every(each => each.complete)"))
    screen.page.context.set_offline(True)
    for rank in "JQK":
        assert screen.page.evaluate(
            "src => Object.assign(new Image(), { src }).decode().then(() => true, () => false)",
            f"static/art/court-{rank}.svg",
        )


def test_over_plain_http_play_goes_on_and_hint_never_guesses(visit, named_url):
    screen = visit("?variant=dozen&deal=1", url=named_url).stocked()
    screen.page.context.set_offline(True)
    screen.press("Hint")
    screen.says("Press Hint again")
    screen.press("Menu", "Choose a game", "Pyramid Dozen", "Random", "Hint")
    screen.says("A hint from here needs the connection.")
    screen.press("New game")
    screen.says("Another game like this needs the connection.")
    screen.press("Menu", "Statistics")
    expect(screen.dialog.get_by_role("alert").first).to_contain_text("needs the connection")
    screen.page.context.set_offline(False)
    screen.press("Try again", "Earlier", "Close")
    screen.says("The connection is back.")
    assert screen.game()["level"] == "random"


@pytest.mark.slow
@pytest.mark.parametrize("workers", ["allow", "block"])
def test_a_new_release_replaces_the_old_once_at_a_calm_moment(
    visit, database_url, tmp_path, monkeypatch, workers
):
    web = shutil.copytree(site.PAGE, tmp_path / "web")
    monkeypatch.setattr(site, "PAGE", web)
    loads = []
    with running(database_url) as old:
        screen = visit(PYRAMID_1, url=old.url, service_workers=workers).stocked()
        if workers == "allow":
            cached(screen)
        screen.page.clock.install()
        screen.page.on("load", loads.append)
        screen.tap("draw", "6S")
        screen.saved(["draw"])
    script = web / "static/js/main.js"
    script.write_text(script.read_text() + 'document.body.dataset.release = "new";')
    write_lists(web)
    with running(database_url, port=int(old.url.rpartition(":")[2])):
        with screen.page.expect_response("**/me?game=*"):
            screen.page.evaluate("dispatchEvent(new Event('online'))")
        screen.page.clock.run_for("00:10")
        assert loads == []
        screen.tap("6S")
        screen.until(lambda: screen.page.clock.run_for(1000) or loads)
        expect(screen.page.locator("body")).to_have_attribute("data-release", "new")
        screen.dealt().saved(["draw"])
        screen.page.clock.run_for("00:10")
        assert len(loads) == 1


def left_unsent(visit, *moves):
    """A browser whose tab was closed on some moves, and its game as the server has it."""
    screen = visit(PYRAMID_1)
    screen.tap("draw")
    game = screen.saved(["draw"])
    screen.page.route(CHANGES, lambda route: route.abort())
    screen.tap(*moves)
    screen.says("Your moves are kept")
    return screen, f"games/{game['id']}"


@pytest.mark.parametrize("elsewhere", ["a new deal", "undo and redo"])
def test_moves_left_in_a_closed_tab_arrive_whatever_was_done_elsewhere(visit, elsewhere):
    screen, game = left_unsent(visit, "6S+7H", "draw")
    if elsewhere == "a new deal":
        screen.post("games", {"variant": "giza"})
    else:
        screen.post(f"{game}/steps", {"steps": [{"to": 0}, {"to": 1}], "revision": 1})
    browser = screen.page.context
    screen.page.close()
    assert visit(browser=browser).sent().api(game)["moves"] == ["draw", "6S+7H", "draw"]


def test_a_second_tab_shows_the_first_one_s_moves_and_sends_them(visit):
    first, _ = left_unsent(visit, "6S+7H")
    second = visit(browser=first.page.context)
    second.tap("5H+8C")
    second.saved(["draw", "6S+7H", "5H+8C"])
    expect(first.card("8C")).to_have_count(0)


def test_two_ways_are_both_kept_and_the_player_is_told(visit):
    screen, game = left_unsent(visit, "6S+7H", "draw")
    screen.post(f"{game}/moves", {"move": "5H+8C", "revision": 1})
    screen.page.unroute(CHANGES)
    screen.says("both games are kept")
    assert lines(screen) == [["draw", "5H+8C"], ["draw", "6S+7H", "draw"]]
    expect(screen.card("6S")).to_have_count(0)
    screen.press("See the other game")
    expect(screen.card("6S")).to_be_visible()


def test_a_single_crossed_tap_just_catches_up(visit):
    screen, held = visit(PYRAMID_1), []
    screen.tap("draw")
    game = screen.saved(["draw"])
    screen.page.route(CHANGES, lambda route: held.append(route))
    screen.tap("6S+7H")
    screen.post(f"games/{game['id']}/moves", {"move": "5H+8C", "revision": 1})
    screen.page.unroute(CHANGES)
    screen.says("Your other screen moved first")
    expect(screen.card("6S")).to_be_visible()
    assert lines(screen) == [["draw", "5H+8C"]]


def test_a_single_tap_that_was_called_kept_is_kept(visit):
    screen, game = left_unsent(visit, "6S+7H")
    screen.press("New game")
    screen.post(f"{game}/moves", {"move": "5H+8C", "revision": 1})
    screen.page.unroute(CHANGES)
    screen.says("My games has both")
    assert lines(screen) == [[], ["draw", "5H+8C"], ["draw", "6S+7H"]]


@pytest.mark.parametrize(
    ("meanwhile", "expected"),
    [
        ([], [["draw", "6S+7H", "draw"]]),
        ([{"to": 0}, {"to": 1}], [["draw", "6S+7H", "draw"]]),
        ([{"move": "5H+8C"}], [["draw", "5H+8C"], ["draw", "6S+7H", "draw"]]),
    ],
)
def test_moves_that_the_first_release_left_unsent_arrive(visit, meanwhile, expected):
    screen = visit(PYRAMID_1)
    screen.tap("draw")
    game = screen.saved(["draw"])["id"]
    screen.page.goto(screen.page.url.split("?")[0] + "static/art/icon.svg")
    old_queue = [
        {"step": {"move": "7H+6S"}, "id": "1-1", "revision": 1},
        {"step": {"move": "draw"}, "id": "1-2"},
        {"step": {"direction": "undo", "to": 2}, "id": "1-3"},
        {"step": {"direction": "redo", "to": 3}, "id": "1-4"},
    ]
    stored = {"solitaire:/:known": "true", f"solitaire:/:unsent:{game}": json.dumps(old_queue)}
    screen.page.evaluate(
        "old => { localStorage.clear(); Object.assign(localStorage, old) }", stored
    )
    if meanwhile:
        steps = screen.page.url.replace("static/art/icon.svg", f"api/v1/games/{game}/steps")
        assert screen.page.request.post(steps, data={"steps": meanwhile, "revision": 1}).ok
    assert lines(visit(browser=screen.page.context)) == expected


def test_with_storage_turned_off_the_page_does_not_promise_to_keep_moves(visit, server):
    screen = visit(wait=False)
    screen.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    screen.page.goto(f"{server.url}/{PYRAMID_1}")
    expect(screen.page.get_by_text("Game 1 ")).to_be_visible()
    screen.press("Menu")
    expect(screen.dialog).to_be_visible()  # So all the scripts have loaded.
    screen.press("Close")
    screen.page.context.set_offline(True)
    screen.tap("draw")
    screen.says("No connection. Keep this page open.")
    screen.page.context.set_offline(False)
    screen.until(lambda: screen.api("games")["items"])


def test_a_browser_below_the_floor_gets_one_clear_line(visit):
    screen = visit()
    screen.page.add_init_script("delete window.HTMLDialogElement")
    screen.page.reload()
    assert screen.page.locator("body").inner_text().startswith("This browser is too old")
    expect(screen.button("Hint")).to_be_hidden()


def test_a_mistaken_new_game_can_be_taken_back_after_a_reload_offline(visit):
    screen = cached(visit(service_workers="allow"))
    screen.page.context.set_offline(True)
    screen.tap("draw")
    screen.press("New game")
    screen.page.reload()
    screen.press("Back to my last game")
    screen.says("Welcome back")


def test_after_one_visit_the_journey_and_the_rules_sheets_need_no_server(visit, database_url):
    with ServerProcess(database_url) as server:
        screen = cached(visit(url=server.url, service_workers="allow"))
        screen.until(lambda: len(screen.stored("chapter:")) == 2)
    screen.page.reload()
    screen.dealt().press("Menu", "The Journey", "Play: Making 13, table 1")
    screen.says("Tap the")
    screen.page.goto(f"{server.url}/how-to-play/de/dozen.html")
    expect(screen.page.get_by_role("heading", level=1)).to_contain_text("Zwölfer")
