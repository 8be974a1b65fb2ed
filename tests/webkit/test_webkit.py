"""The page in real WebKit, the engine of every browser on an iPad."""

import shutil
from pathlib import Path

import pytest
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from solitaire_engine import PYRAMID, numbered_deck, opening, solve

PILE = 'button[aria-label^="Deal pile"]'

# Selenium's own WebKitGTK class calls it in the old way.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")


@pytest.fixture
def webkit():
    driver = shutil.which("WebKitWebDriver")
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    assert driver and browser, "WebKit is missing. `make test-webkit` installs it on Debian."
    options = WebKitGTKOptions()
    options.binary_location = str(browser)
    options.add_argument("--automation")
    with WebKitGTK(options=options, service=WebKitGTKService(driver)) as opened:
        opened.set_window_size(1024, 768)
        yield opened


def until(webkit, condition, complaint):
    return WebDriverWait(webkit, 20, poll_frequency=0.05).until(lambda _: condition(), complaint)


def find(webkit, selector):
    return until(webkit, lambda: webkit.find_element(By.CSS_SELECTOR, selector), f"No {selector}")


def tap(webkit, selector):
    """A real click, so it counts only if the button is drawn where a finger can reach it."""
    button = find(webkit, selector)
    still = "return document.getAnimations().every((one) => one.playState !== 'running')"
    until(webkit, lambda: webkit.execute_script(still), "The cards never came to rest")
    button.click()


def status_on_server(webkit):
    return webkit.execute_async_script("""
        const read = async (path) => (await fetch(`api/v1/${path}`)).json();
        read("me")
          .then((me) => read(`games/${me.current_game_id}`))
          .then((game) => game.status, String)
          .then(arguments[0]);
    """)


def test_a_whole_game_is_won_and_reaches_the_server(webkit, server):
    webkit.get(f"{server.url}/?variant=pyramid&deal=1")
    for move in solve(opening(PYRAMID.rules, numbered_deck(1))).moves:
        if move in ("draw", "redeal"):
            tap(webkit, PILE)
        else:
            for card in move.split("+"):
                tap(webkit, f'button[data-card="{card}"]')

    status = find(webkit, '[role="status"]')
    until(webkit, lambda: "You won" in status.text, "The page never said that the game was won")
    until(webkit, lambda: status_on_server(webkit) == "won", "The server never heard of the win")


def test_the_menu_hides_the_table_behind_it(webkit, server):
    webkit.get(f"{server.url}/?variant=pyramid&deal=1")
    find(webkit, "button[data-card]")
    webkit.find_element(By.XPATH, '//button[normalize-space()="Menu"]').click()

    colour = webkit.execute_script(
        "return getComputedStyle(arguments[0]).backgroundColor", find(webkit, "dialog[open]")
    )
    # A colour that lets anything through is given as rgba().
    assert colour.startswith("rgb("), colour
