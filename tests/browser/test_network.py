import pytest
from playwright.sync_api import expect

from solitaire_engine.deals.numbers import numbered_deck

PYRAMID_1 = "?variant=pyramid&deal=1"
CHANGES = "**/games/*/steps"


def test_every_tap_is_answered_in_its_own_frame_while_the_server_is_silent(visit):
    screen = visit(PYRAMID_1)
    screen.tap("6S+7H")
    screen.sent().page.reload()
    held = []
    screen.dealt().page.route(CHANGES, lambda route: held.append(route))
    shown = screen.page.evaluate(
        """() => ["#undo", "#redo", ".pile", "#undo", "#redo"].map((tapped) => {
            document.querySelector(tapped).click();
            return ["6S", "2D"].filter((card) => document.querySelector(`[data-card="${card}"]`));
        })"""
    )
    assert shown == [["6S"], [], ["2D"], [], ["2D"]]
    screen.until(lambda: held)
    assert len(held[0].request.post_data_json["steps"]) == 5
    screen.page.unroute(CHANGES)
    assert screen.saved(["6S+7H", "draw"])["revision"] == 6


@pytest.mark.parametrize(("variant", "ms"), [("pyramid", 0), ("pyramid", 300), ("three-pass", 300)])
def test_ten_quick_taps_turn_ten_cards_whatever_the_delay(visit, variant, ms):
    screen = visit(
        f"?variant={variant}&deal=1",
        size=(390, 844),
        has_touch=True,
        reduced_motion="no-preference",
    )
    devtools = screen.page.context.new_cdp_session(screen.page)
    slow = {"offline": False, "latency": ms, "downloadThroughput": -1, "uploadThroughput": -1}
    devtools.send("Network.enable")
    devtools.send("Network.emulateNetworkConditions", slow)
    box = screen.pile.bounding_box()
    for _ in range(10):
        screen.page.touchscreen.tap(box["x"] + box["width"] - 8, box["y"] + 40)
        screen.page.wait_for_timeout(40)
    screen.says("Dealt the 9 of spades.")
    assert screen.saved(["draw"] * 10)["revision"] == 10


def test_a_press_on_the_pile_outlasts_the_answer_to_the_one_before(visit):
    screen = visit(PYRAMID_1)
    held = []
    screen.page.route(CHANGES, lambda route: held.append(route))
    screen.tap("draw")
    screen.page.mouse.down()
    screen.page.unroute(CHANGES)
    expect(screen.card("2D")).to_be_visible()
    screen.page.mouse.up()
    assert screen.saved(["draw", "draw"])["revision"] == 2


def test_an_impatient_second_press_of_a_slow_hint_plays_nothing(visit):
    screen = visit(PYRAMID_1)
    held = []
    screen.page.route("**/hint", lambda route: held.append(route))
    screen.press("Hint")
    screen.says("Looking")
    screen.press("Hint")
    screen.page.wait_for_timeout(400)
    screen.page.unroute("**/hint")
    screen.says("Press Hint again")
    assert screen.game()["revision"] == 0


def test_a_request_that_hangs_is_called_slow_and_hint_still_works(visit):
    screen, held = visit(PYRAMID_1).stocked(), []
    screen.page.route("**/games/**", lambda route: held.append(route))
    screen.tap("draw")
    screen.press("Hint")
    screen.says("Press Hint again")
    screen.says("The connection is slow.")
    screen.page.unroute("**/games/**")
    screen.saved(["draw"])
    expect(screen.status).not_to_contain_text("slow")


def test_a_fault_on_the_server_is_not_blamed_on_the_connection(visit):
    screen = visit(PYRAMID_1).stocked()
    screen.page.route(CHANGES, lambda route: route.fulfill(status=500, body="Oops"))
    screen.tap("draw")
    screen.says("The server has a fault. Your moves are kept.")
    screen.page.unroute(CHANGES)
    screen.saved(["draw"])


def test_a_lost_reply_is_not_a_conflict(visit):
    screen, held = visit(PYRAMID_1), []
    screen.page.route(CHANGES, lambda route: held.append(route), times=1)
    screen.tap("draw")
    (first_move,) = screen.until(lambda: held)
    screen.tap("draw")
    first_move.fetch()
    first_move.abort()
    assert screen.saved(["draw", "draw"])["revision"] == 2
    expect(screen.card("KH")).to_be_visible()
    expect(screen.status).not_to_contain_text("other screen")


def test_the_last_game_asked_for_is_the_one_that_is_dealt(visit):
    screen, held = visit(PYRAMID_1).stocked(), []
    screen.page.route("**/api/v1/games?with_deck=*", lambda route: held.append(route))
    screen.press("Menu", "Choose a game", "Pyramid", "Today's game")
    expect(screen.dialog).to_contain_text("One moment")
    screen.press("Back", "Giza", "Easy")
    expect(screen.page.locator("[data-card]")).to_have_count(52)
    with screen.page.expect_response("**/api/v1/games?with_deck=*"):
        screen.until(lambda: held)[0].continue_()
    screen.until(lambda: screen.game()["variant"] == "giza")
    expect(screen.page.locator("[data-card]")).to_have_count(52)


def test_a_deal_whose_reply_is_lost_is_dealt_once_and_blamed_on_no_other_screen(visit):
    screen = visit(PYRAMID_1)
    screen.press("Menu", "Choose a game", "Pyramid", "Enter your own cards")
    screen.paste_deal(" ".join(numbered_deck(2)))
    screen.lose_a_reply("**/api/v1/games?with_deck=*")
    screen.press("Play")
    expect(screen.dialog.get_by_role("alert")).to_contain_text("needs the connection")
    screen.press("Play")
    screen.says("Pair two")
    assert len(screen.api("games")["items"]) == 1


def test_statistics_show_only_what_has_been_played(visit):
    screen = visit(PYRAMID_1)
    screen.tap("draw")
    screen.press("Menu", "Statistics")
    expect(screen.dialog).to_contain_text("You have begun 1 game.")
    expect(screen.dialog.get_by_role("cell")).to_have_text(["1", "0", "0"])
    expect(screen.dialog.locator(".calendar")).to_have_count(1)


def test_an_idle_table_only_holds_one_long_request_open(visit):
    screen, asked = visit(wait=False), []
    screen.page.clock.install()
    screen.page.on("request", lambda request: "/api/" in request.url and asked.append(request.url))
    screen.dealt().stocked().until(lambda: any("wait=" in url for url in asked))
    # The last requests of its arrival may still be on their way.
    count = 0
    while count != len(asked):
        count = len(asked)
        screen.page.wait_for_timeout(1000)
        assert count < 30
    screen.page.clock.run_for("00:35")
    assert len(asked) == count
    assert {url.partition("wait=")[2].split("&")[0] for url in asked} == {"", "40"}


def test_the_first_load_is_all_from_home(visit, server):
    screen = visit().stocked()
    loaded = screen.page.evaluate(
        "performance.getEntries().filter(e => e.transferSize).map(e => [e.name, e.transferSize])"
    )
    assert len(loaded) > 20
    assert all(address.startswith(server.url) for address, _ in loaded)
    assert screen.complaints == []


def test_the_page_can_be_installed(visit):
    screen = visit()
    manifest = screen.page.context.new_cdp_session(screen.page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    for icon in manifest["manifest"]["icons"]:
        assert screen.page.request.get(icon["url"]).ok


def test_the_api_reference_works_offline_and_leaves_the_cookie_alone(visit, server):
    screen = visit()
    token = screen.page.context.cookies()[0]["value"]
    asked = []
    screen.page.on("request", lambda request: asked.append(request.url))
    screen.page.goto(f"{server.url}/docs")
    screen.page.get_by_text("/api/v1/session").click()
    screen.page.get_by_role("button", name="Try it out").click()
    with screen.page.expect_response("**/session") as tried:
        screen.page.get_by_role("button", name="Execute").click()
    assert tried.value.status == 204
    assert [cookie["value"] for cookie in screen.page.context.cookies()] == [token]
    assert all(url.startswith((server.url, "data:")) for url in asked)
