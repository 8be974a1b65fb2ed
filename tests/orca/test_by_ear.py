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
from solitaire_engine.cards import card_name
from solitaire_engine.moves import cards_of
from solitaire_engine.solver import solve
from solitaire_engine.variants import PYRAMID
from tests.support.positions import start_of

SPOKEN = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+ ?)?\{")
QUIET_SECONDS = 0.7


class Listener:
    def __init__(self, page, log):
        self.page, self.log, self.count = page, log, 0
        self.transcript = []

    def hear(self, event):
        """All that Orca says until it falls quiet."""
        heard, quiet_since, deadline = [], time.monotonic(), time.monotonic() + 8
        while time.monotonic() < (quiet_since + QUIET_SECONDS if heard else deadline):
            self.page.wait_for_timeout(50)
            spoken = SPOKEN.findall(self.log.read_text(errors="replace"))
            if len(spoken) > self.count:
                heard += [" ".join(words.split()) for words in spoken[self.count :]]
                self.count, quiet_since = len(spoken), time.monotonic()
        self.transcript.append(f"{event:>8}: {' | '.join(heard)}")
        return " ".join(heard)

    def press(self, key):
        subprocess.run(["xdotool", "key", key], check=True)
        return self.hear(key)

    def go_to(self, card):
        for _ in range(12):
            if self.page.evaluate("document.activeElement.dataset.card") == card:
                return
            self.press("Right")
        raise AssertionError(f"The arrow keys never reached {card}")


@pytest.fixture
def orca(tmp_path):
    assert shutil.which("orca") and "DISPLAY" in os.environ, "Run this with `make test-orca`."
    log = tmp_path / "orca.log"
    log.touch()
    # Orca writes its log through a buffer, unless that is a terminal.
    reader = ["script", "-qfc", f"orca -u {tmp_path} --debug-file /dev/tty", log]
    bus = [next(Path("/usr").glob("lib*/at-spi-bus-launcher")), "--launch-immediately"]
    with ExitStack() as running:
        for command in (bus, reader):
            process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL)
            running.callback(process.wait)
            running.callback(process.terminate)
            time.sleep(2)
        browser = running.enter_context(sync_playwright()).chromium.launch(
            executable_path=shutil.which("chromium"),
            headless=False,
            args=[*FLAGS, "--force-renderer-accessibility", "--window-size=1366,768"],
            env=os.environ | {"ACCESSIBILITY_ENABLED": "1"},
        )
        listener = Listener(browser.new_page(no_viewport=True), log)
        yield listener
        print("\n".join(listener.transcript))


def test_a_game_is_won_by_ear_with_each_thing_said_once_and_in_order(orca, server):
    subprocess.run(["xdotool", "mousemove", "20", "700"], check=True)
    orca.hear("start")
    subprocess.run(["xdotool", "type", f"{server.url}/?variant=pyramid&deal=1\n"], check=True)
    orca.page.wait_for_selector("[data-card]")
    opening = orca.hear("open") + orca.hear("wait")
    assert opening.count("A King goes by itself") == 1
    assert opening.index("Pair two") < opening.index("Ace") < opening.index("A King goes")

    while not orca.page.evaluate("document.activeElement.dataset.card"):
        heard = orca.press("Tab")
    assert heard.count("Enter picks up a card") == 1

    for move in solve(start_of(PYRAMID, 1)).moves:
        cards = cards_of(move)
        for card in cards:
            orca.go_to(card)
            heard = orca.press("Return")
            if card != cards[-1]:
                assert heard.count(card_name(card)) == 1
        if not cards:
            heard = orca.press("d")
            assert len(re.findall("Dealt|turned back over", heard)) == 1
        elif "You won" not in heard:
            assert heard.count("Removed") == 1
        named = re.findall(r"\w+ of (?:clubs|diamonds|hearts|spades)", heard)
        assert len(named) == len(set(named)), heard
        assert len(heard.split()) <= 40, heard
    assert heard.count("You won") == 1
    assert "blank" not in " ".join(orca.transcript[2:])
