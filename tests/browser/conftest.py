import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks.chromium import HOST_NAME, launch
from tests.support.browsing import Screen

expect.set_options(timeout=10_000)


@pytest.fixture(scope="package")
def chromium():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def visit(chromium, server):
    """Opens the game, by default in a new browser. The console must stay clean."""
    screens = []

    def open_screen(query="", *, size=(1366, 768), url=None, wait=True, browser=None, **options):
        # A service worker hides requests from the tests that hold them up.
        usual = {"reduced_motion": "reduce", "locale": "en-GB", "service_workers": "block"}
        viewport = {"width": size[0], "height": size[1]}
        context = browser or chromium.new_context(viewport=viewport, **usual | options)
        context.set_default_timeout(15_000)
        screens.append(Screen(context.new_page()))
        screens[-1].page.goto(f"{url or server.url}/{query}")
        return screens[-1].dealt() if wait else screens[-1]

    yield open_screen
    for screen in screens:
        screen.page.context.close()
    # The browser itself logs a request that fails, and some tests make them fail.
    assert [c for s in screens for c in s.complaints if "Failed to load resource" not in c] == []


@pytest.fixture
def named_url(server):
    """Plain http under a host name, as on a home network."""
    return server.url.replace("127.0.0.1", HOST_NAME)
