"""The page in real WebKit, the engine of every browser on an iPad."""

import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from solitaire_engine import PYRAMID, numbered_deck, opening, solve
from tests.support.servers import running

PILE = 'button[aria-label^="Deal pile"]'

# Selenium's own WebKitGTK class calls it in the old way.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")


@contextmanager
def new_browser():
    driver = shutil.which("WebKitWebDriver")
    browser = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)
    assert driver and browser, "WebKit is missing. `make test-webkit` installs it on Debian."
    options = WebKitGTKOptions()
    options.binary_location = str(browser)
    options.add_argument("--automation")
    with WebKitGTK(options=options, service=WebKitGTKService(driver)) as opened:
        opened.set_window_size(1024, 768)
        yield opened


@pytest.fixture
def webkit():
    with new_browser() as opened:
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


def press(webkit, *names):
    for name in names:
        scope = "//dialog" if webkit.find_elements(By.CSS_SELECTOR, "dialog[open]") else ""
        path = f'{scope}//button[normalize-space()="{name}"]'
        until(webkit, lambda path=path: webkit.find_element(By.XPATH, path), f"No {name}").click()


def says(webkit, words):
    text = "return document.querySelector('[role=status]').textContent"
    until(webkit, lambda: words in " ".join(webkit.execute_script(text).split()), f"No {words!r}")


def game_on_server(webkit):
    return webkit.execute_async_script("""
        const read = async (path) => (await fetch(`api/v1/${path}`)).json();
        read("me").then((me) => read(`games/${me.current_game_id}`)).then(arguments[0]);
    """)


def reaches_the_server(webkit, **expected):
    until(webkit, lambda: expected.items() <= game_on_server(webkit).items(), f"Never {expected}")


def port_of(server):
    return int(server.url.rpartition(":")[2])


def test_a_whole_game_is_won_and_reaches_the_server(webkit, server):
    webkit.get(f"{server.url}/?variant=pyramid&deal=1")
    for move in solve(opening(PYRAMID.rules, numbered_deck(1))).moves:
        if move in ("draw", "redeal"):
            tap(webkit, PILE)
        else:
            for card in move.split("+"):
                tap(webkit, f'button[data-card="{card}"]')

    says(webkit, "You won")
    reaches_the_server(webkit, status="won")


def test_two_linked_browsers_share_their_moves(webkit, server):
    webkit.get(f"{server.url}/?variant=pyramid&deal=1")
    tap(webkit, PILE)
    press(webkit, "Menu", "Play on another device")
    code = find(webkit, ".code").text
    with new_browser() as tablet:
        tablet.get(f"{server.url}/#link={code}")
        press(tablet, "Yes, link them")
        says(tablet, "This device is linked")
        says(webkit, "The other device is linked")
        tap(tablet, PILE)
        find(webkit, '[data-card="KH"]')
        reaches_the_server(webkit, moves=["draw", "draw"])


def test_play_goes_on_with_no_server_and_all_of_it_arrives(webkit, database_url):
    with running(database_url) as first:
        webkit.get(first.url)
        ready = "return navigator.serviceWorker.controller && localStorage['solitaire:/:hand']"
        until(webkit, lambda: webkit.execute_script(ready), "The page never stocked up")
    tap(webkit, PILE)
    webkit.refresh()
    says(webkit, "Your moves are kept for a week")
    press(webkit, "New game")
    for _ in range(2):
        tap(webkit, PILE)
    with running(database_url, port_of(first)):
        reaches_the_server(webkit, moves=["draw", "draw"])
        press(webkit, "Menu", "My games")
        rows = "dialog li"
        until(
            webkit, lambda: len(webkit.find_elements(By.CSS_SELECTOR, rows)) == 2, "A game is lost"
        )


def test_the_menu_hides_the_table_behind_it(webkit, server):
    webkit.get(f"{server.url}/?variant=pyramid&deal=1")
    find(webkit, "button[data-card]")
    press(webkit, "Menu")

    colour = webkit.execute_script(
        "return getComputedStyle(arguments[0]).backgroundColor", find(webkit, "dialog[open]")
    )
    # A colour that lets anything through is given as rgba().
    assert colour.startswith("rgb("), colour
