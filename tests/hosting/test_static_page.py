"""The page's folder, served as plain files by Caddy."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks.caddy import behind_caddy
from benchmarks.chromium import launch
from solitaire_engine import deal, solve
from tests.support.browsing import Screen


@pytest.mark.parametrize(
    ("base", "locale", "title"),
    [("", "en-GB", "Pyramid Solitaire"), ("/games/pyramid", "de-AT", "Pyramiden-Patience")],
)
def test_a_game_is_won_and_the_page_then_opens_offline(tmp_path, base, locale, title):
    moves = solve(deal(1, "dozen")).moves
    with behind_caddy(tmp_path, "static.Caddyfile", base) as site, sync_playwright() as playwright:
        chromium = launch(playwright, "--ignore-certificate-errors")
        screen = Screen(chromium.new_page(locale=locale, reduced_motion="reduce"))
        page, paths = screen.page, []
        page.on("request", lambda request: paths.append(urlsplit(request.url).path))
        page.goto(f"{site.url}?variant=dozen&deal=1")
        screen.dealt().tap(*moves)
        assert screen.saved(moves)["status"] == "won"
        assert all(path.startswith(f"{base}/") for path in paths)
        assert screen.complaints == []

        screen.until(lambda: page.evaluate("Boolean(navigator.serviceWorker.controller)"))
        site.caddy.terminate()
        site.caddy.wait(timeout=60)
        page.goto(f"{site.url}index.html")
        expect(page).to_have_title(title)
        page.click("#undo")
        expect(screen.card(moves[-1][:2])).to_be_visible()


def test_a_sub_path_without_its_slash_leads_to_the_game(tmp_path):
    with behind_caddy(tmp_path, "static.Caddyfile", "/pyramid") as site, site.client() as client:
        page = client.get(f"{site.url.rstrip('/')}?deal=7", follow_redirects=True)
    assert (str(page.url), page.status_code) == (f"{site.url}?deal=7", 200)
