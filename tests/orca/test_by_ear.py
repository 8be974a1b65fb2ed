"""Wins a game with the Orca screen reader, and checks what a blind player would hear."""

import os
import re
import shutil
import subprocess
import time
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from benchmarks.chromium import FLAGS
from solitaire_api.core.words.phrases import card_terms
from solitaire_engine.rules.moves import cards_of
from solitaire_engine.rules.variants import PYRAMID
from solitaire_engine.solver import solve
from tests.support.positions import start_of

SPOKEN = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+ ?)?(?:\{|None|$)", re.MULTILINE)
NEWS = {"draw": "Dealt", "redeal": "turned back over"}
QUIET_SECONDS = 0.4
PATIENCE_SECONDS = 20


def card_name(card):
    return card_terms([card])[0].form()


def xdotool(*words):
    subprocess.run(["xdotool", *words], check=True, timeout=30)


class Listener:
    def __init__(self, page, log):
        self.page, self.log, self.count = page, log, 0
        self.transcript = []

    def hear(self, event, awaited=""):
        """All that Orca says until it has said what is awaited, and fallen quiet."""
        heard, quiet_since, deadline = [], time.monotonic(), time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < (
            quiet_since + QUIET_SECONDS if any(awaited in words for words in heard) else deadline
        ):
            self.page.wait_for_timeout(50)
            spoken = SPOKEN.findall(self.log.read_text(errors="replace"))
            if len(spoken) > self.count:
                heard += [" ".join(words.split()) for words in spoken[self.count :]]
                self.count, quiet_since = len(spoken), time.monotonic()
        self.transcript.append(f"{event:>8}: {' | '.join(heard)}")
        print(self.transcript[-1], flush=True)
        assert awaited in " ".join(heard)
        return " ".join(heard)

    def press(self, key, awaited=""):
        xdotool("key", key)
        return self.hear(key, awaited)

    def focused_card(self):
        return self.page.evaluate("document.activeElement.dataset.card")

    def go_to(self, card):
        """Skims along the cards, as a practised listener does."""
        for presses in range(12):
            if self.focused_card() == card:
                if presses:
                    self.hear(f"Right {presses}", card_name(card))
                return
            left = self.page.evaluate_handle("document.activeElement")
            xdotool("key", "Right")
            self.page.wait_for_function("left => document.activeElement !== left", arg=left)
        raise AssertionError(f"The arrow keys never reached {card}")


@pytest.fixture
def orca(tmp_path):
    assert shutil.which("orca") and "DISPLAY" in os.environ, "Run this with `make test-orca`."
    log = tmp_path / "orca.log"
    log.touch()
    shutil.copy(Path(__file__).with_name("orca-customizations.py"), tmp_path)
    bus = [next(Path("/usr").glob("lib*/at-spi-bus-launcher")), "--launch-immediately"]
    with ExitStack() as running:
        launcher = running.enter_context(subprocess.Popen(bus))
        running.callback(launcher.terminate)
        subprocess.run(["gdbus", "wait", "--session", "--timeout=30", "org.a11y.Bus"], check=True)
        reader = running.enter_context(subprocess.Popen(["orca", "--user-prefs", tmp_path]))
        # An idle Orca does not notice a request to stop.
        running.callback(reader.kill)
        deadline = time.monotonic() + 30
        while not SPOKEN.search(log.read_text()):
            assert reader.poll() is None and time.monotonic() < deadline, "Orca did not start."
            time.sleep(0.1)
        browser = running.enter_context(sync_playwright()).chromium.launch(
            executable_path=shutil.which("chromium"),
            headless=False,
            args=[*FLAGS, "--force-renderer-accessibility", "--window-size=1366,768"],
            env=os.environ | {"ACCESSIBILITY_ENABLED": "1"},
        )
        listener = Listener(browser.new_page(no_viewport=True), log)
        # There is no window manager to hand over the keyboard.
        xdotool("search", "--sync", "--onlyvisible", "--class", "chrom", "windowfocus", "--sync")
        listener.page.bring_to_front()
        listener.hear("start")
        yield listener


def test_a_game_is_won_by_ear_with_each_thing_said_once_and_in_order(orca, server):
    orca.page.goto(f"{server.url}/?variant=pyramid&deal=1")
    orca.page.wait_for_selector("[data-card]")
    opening = orca.hear("open", "clear the pyramid")
    # Orca also reads a new page through, which includes the message if the deal is there by then.
    assert opening.count("Pair two") in (1, 2)

    for name in ("Change", "Today", "How to play"):
        orca.press("Tab", name)
    heard = orca.press("Tab", "Enter picks up a card")
    assert heard.count("Enter picks up a card") == 1

    # The whole game is played first, so that a failure comes with the whole transcript.
    pickups, turns = [], []
    moves = solve(start_of(PYRAMID.rules, 1)).moves
    for number, move in enumerate(moves, 1):
        cards = cards_of(move)
        for card in cards[:-1]:
            orca.go_to(card)
            pickups.append((card, orca.press("Return", "Picked up")))
        if cards:
            orca.go_to(cards[-1])
        news = "You won" if number == len(moves) else NEWS.get(move, "Removed")
        turns.append((news, orca.press("Return" if cards else "d", news)))

    for card, heard in pickups:
        assert heard.count(card_name(card)) == 1, heard
    for news, heard in turns:
        assert heard.count(news) == 1, heard
        named = re.findall(r"\w+ of (?:clubs|diamonds|hearts|spades)", heard)
        assert len(named) == len(set(named)), heard
        assert len(heard.split()) <= 40, heard
        assert not re.search(r"\.\w", heard), heard
    assert any("Ace is 1" in heard for _, heard in turns)
    assert "blank" not in " ".join(orca.transcript[1:])
