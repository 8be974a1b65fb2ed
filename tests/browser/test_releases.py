"""The page, when its files or its server's release change under it."""

import shutil

from playwright.sync_api import expect

from solitaire_api.http import site
from tests.browser.test_keeping import port_of
from tests.browser.test_offline import CHANGES, PYRAMID_1, cached
from tests.support.servers import running
from web.make_page.lists import write_lists

UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const worker = registration.installing;
    while (worker?.state === "installing") await new Promise((on) => (worker.onstatechange = on));
    return worker?.state;
}"""


def test_a_release_that_is_half_uploaded_is_not_cached(visit, database_url, tmp_path, monkeypatch):
    web = shutil.copytree(site.PAGE, tmp_path / "web")
    monkeypatch.setattr(site, "PAGE", web)
    script = web / "static/js/main.js"
    old, new = script.read_text(), script.read_text() + 'document.body.dataset.release = "new";'
    with running(database_url) as server:
        screen = cached(visit(url=server.url, service_workers="allow"))
    script.write_text(new)
    write_lists(web)
    script.write_text(old)
    with running(database_url, port_of(server)):
        assert screen.page.evaluate(UPDATE) in ("redundant", None)
    script.write_text(new)
    with running(database_url, port_of(server)):
        screen.page.reload()
        expect(screen.page.locator("body")).to_have_attribute("data-release", "new", timeout=60_000)


def test_a_game_that_the_server_no_longer_has_is_set_aside_until_it_does(visit):
    def without_make_ten(route):
        route.fulfill(json=[each for each in route.fetch().json() if each["id"] != "make-ten"])

    screen = visit(PYRAMID_1).stocked()
    screen.page.route(CHANGES, lambda route: route.abort())
    screen.page.route("**/api/v1/games/*", lambda route: route.abort(), times=1000)
    screen.press("Menu", "Choose a game", "Make Ten", "Easy")
    screen.tap("draw")
    screen.page.goto(screen.page.url + "static/art/icon.svg")
    screen.page.unroute_all()
    screen.page.route("**/api/v1/variants", without_make_ten)
    screen.page.goto(screen.page.url.removesuffix("static/art/icon.svg"))
    expect(screen.page.locator("#game-name")).to_have_text("Pyramid")
    assert screen.sent().api("games")["items"] == []

    screen.page.unroute_all()
    screen.page.reload()
    (game,) = screen.until(lambda: screen.api("games")["items"])
    assert (game["variant"], game["move_count"]) == ("make-ten", 1)


def test_a_setting_of_a_later_release_holds_up_no_other(visit):
    screen = visit().stocked()
    screen.page.evaluate("localStorage['solitaire:/:setting:telepathy'] = 'true'")
    screen.set("Four-colour deck")
    assert screen.sent().api("me")["settings"]["four_colours"] is True


def test_a_page_whose_script_was_refused_says_so_and_comes_back_by_itself(visit, server):
    screen = visit("static/art/icon.svg", wait=False)
    screen.page.clock.install()
    screen.page.route("**/board/table.js", lambda route: route.fulfill(status=429))
    screen.page.goto(server.url)
    expect(screen.page.get_by_text("It will try again by itself.")).to_be_visible()
    screen.page.unroute_all()
    screen.page.clock.run_for(5000)
    screen.dealt()
