import pytest
from playwright.sync_api import expect

from tests.support.browsing import Screen

PYRAMID_1 = "?variant=pyramid&deal=1"
CHANGES = "**/games/*/{moves,undo,redo}"


def test_taps_are_answered_while_the_server_is_silent(visit):
    screen = visit(PYRAMID_1)
    held = []
    screen.page.route(CHANGES, lambda route: held.append(route))
    screen.tap("6S+7H", "draw")
    expect(screen.card("6S")).to_have_count(0)
    expect(screen.page.locator(".face-down")).to_have_count(1)
    screen.press("Undo", "Undo")
    expect(screen.card("6S")).to_be_visible()
    screen.press("Redo", "Redo")
    assert screen.game()["revision"] == 0
    screen.page.unroute(CHANGES)
    expect(screen.card("2D")).to_be_visible()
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


def test_an_undo_that_must_wait_for_the_server_says_so(visit):
    screen = visit(PYRAMID_1)
    screen.tap("6S+7H")
    screen.saved(["6S+7H"])
    screen.page.reload()
    screen.says("Welcome back")
    screen.page.context.set_offline(True)
    screen.press("Undo")
    screen.says("when the server answers")
    screen.page.context.set_offline(False)
    screen.says("Undone")
    expect(screen.card("6S")).to_be_visible()


def test_taps_made_offline_are_sent_once_when_the_connection_is_back(visit):
    screen = visit(PYRAMID_1)
    screen.page.context.set_offline(True)
    screen.tap("6S+7H", "5H+8C", "draw")
    screen.says("No connection")
    expect(screen.card("8C")).to_have_count(0)
    screen.page.context.set_offline(False)
    assert screen.saved(["6S+7H", "5H+8C", "draw"])["revision"] == 3
    expect(screen.status).to_have_text("Dealt the 2 of diamonds.")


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


def test_unsent_taps_survive_a_reload(visit):
    screen = visit(PYRAMID_1)
    screen.page.route(CHANGES, lambda route: route.abort())
    screen.tap("6S+7H", "draw")
    screen.page.reload()
    expect(screen.dealt().card("6S")).to_have_count(0)
    screen.page.unroute(CHANGES)
    assert screen.saved(["6S+7H", "draw"])["revision"] == 2


def test_unsent_taps_survive_closing_the_tab(visit, server):
    screen = visit(PYRAMID_1)
    browser = screen.page.context
    browser.set_offline(True)
    screen.tap("6S+7H", "draw")
    screen.page.close()
    browser.set_offline(False)
    reopened = Screen(browser.new_page())
    reopened.page.goto(server.url)
    assert reopened.dealt().saved(["6S+7H", "draw"])["revision"] == 2


def test_a_lost_reply_is_not_a_conflict(visit):
    def lose_the_reply(route):
        route.fetch()
        route.abort()

    screen = visit(PYRAMID_1)
    screen.page.route(CHANGES, lose_the_reply, times=1)
    screen.tap("draw", "draw")
    screen.says("Dealt the King of hearts.")
    assert screen.saved(["draw", "draw"])["revision"] == 2


def test_a_real_conflict_drops_the_queued_taps_and_says_so(visit):
    screen = visit(PYRAMID_1)
    screen.page.route(CHANGES, lambda route: route.abort())
    screen.tap("draw", "6S+7H")
    moves = screen.page.url.split("?")[0] + f"api/v1/games/{screen.game()['id']}/moves"
    assert screen.page.request.post(moves, data={"move": "draw", "revision": 0}).ok
    screen.page.unroute(CHANGES)
    screen.says("Your other screen moved first")
    expect(screen.card("6S")).to_be_visible()
    screen.saved(["draw"])


def test_the_first_load_is_small_and_all_from_home(visit, server):
    screen = visit()
    loaded = screen.page.evaluate(
        "performance.getEntries().filter(e => e.transferSize).map(e => [e.name, e.transferSize])"
    )
    assert len(loaded) > 20
    assert all(address.startswith(server.url) for address, _ in loaded)
    assert sum(size for _, size in loaded) <= 100_000
    assert screen.complaints == []


def test_an_open_tab_reloads_after_an_upgrade(visit):
    def upgraded(route):
        route.fulfill(json=route.fetch().json() | {"release": "next"})

    screen = visit(PYRAMID_1)
    with screen.page.expect_event("load"):
        screen.page.route("**/me?game=*", upgraded, times=1)
    assert len(screen.dealt().cards()) == 28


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
