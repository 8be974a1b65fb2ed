import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks.chromium import launch
from tests.support.browsing import Screen

expect.set_options(timeout=10_000)


@pytest.fixture(scope="package")
def chromium():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def visit(chromium, server):
    """Opens the game in a new browser. Every test also checks that the console stays clean."""
    screens = []

    def open_screen(query="", *, size=(1366, 768), url=None, wait=True, **options):
        options = {"reduced_motion": "reduce", "locale": "en-GB"} | options
        context = chromium.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        context.set_default_timeout(15_000)
        screens.append(Screen(context.new_page()))
        screens[-1].page.goto(f"{url or server.url}/{query}")
        return screens[-1].dealt() if wait else screens[-1]

    yield open_screen
    for screen in screens:
        screen.page.context.close()
    # The browser itself logs a request that fails, and some tests make them fail.
    assert [c for s in screens for c in s.complaints if "Failed to load resource" not in c] == []
