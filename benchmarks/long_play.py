"""The page after long play, on a slow CPU: a game of many moves, and a history of many games."""

import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.chromium import launch
from benchmarks.crowding import ROUND_THE_PILE
from benchmarks.growth import copy_row
from benchmarks.page import SLOWER_CPU, TAP_AND_WATCH, TAPS
from benchmarks.serving import ServerProcess
from solitaire_engine import deal
from solitaire_engine.journey.ideas import Player

# Presses the dialog's button of this name, and gives the time until a frame has drawn `shown`.
PRESS_AND_WAIT = """async ([name, shown]) => {
    const started = performance.now();
    [...document.querySelectorAll("dialog button")].find((b) => b.textContent === name).click();
    do await new Promise(requestAnimationFrame); while (!document.querySelector(shown));
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - started;
}"""
BEHIND_THE_MENU = {
    "My games": "dialog .rows li",
    "Statistics": "dialog .pictured",
    "Practice": ".previewing",
}


def play(page: Page, url: str, number: int, moves: list[str]) -> None:
    """Stores a game behind the page's back."""
    steps = [{"move": move} for move in moves]
    games = f"{url}/api/v1/games"
    game = page.request.post(games, data={"variant": "pyramid", "deal": number}).json()
    for first in range(0, len(steps), 1000):
        run = {"steps": steps[first : first + 1000], "revision": first}
        assert page.request.post(f"{games}/{game['id']}/steps", data=run).ok


def open_slowly(page: Page, address: str) -> None:
    page.goto(address)
    page.wait_for_timeout(3000)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWER_CPU})


def new_visitor(chromium: Browser, url: str) -> Page:
    page = chromium.new_page(viewport={"width": 390, "height": 720})
    page.goto(url)
    page.wait_for_selector("[data-card]")
    return page


def long_game(chromium: Browser, url: str, moves: int) -> None:
    with new_visitor(chromium, url) as page:
        play(page, url, 1, ROUND_THE_PILE * (moves // len(ROUND_THE_PILE)))
        open_slowly(page, f"{url}/?variant=pyramid&deal=1")
        shown = []
        for name, (taps, back) in TAPS.items():
            if name == "a new game":  # It would leave the long game.
                continue
            runs = []
            for _ in range(5):
                runs.append(page.evaluate(TAP_AND_WATCH, taps)[0])
                if back:
                    page.evaluate(TAP_AND_WATCH, back)
            shown.append(f"{name} {median(runs):.0f}")
        print(f"{moves:,} moves, in ms: {', '.join(shown)}", flush=True)


def long_history(chromium: Browser, file: Path, games: int) -> None:
    with ServerProcess(f"sqlite:///{file}") as server, new_visitor(chromium, server.url) as page:
        for number in range(1, 21):
            moves = Player().play(deal(number), Random(number)).moves
            play(page, server.url, number, moves)
        with closing(sqlite3.connect(file)) as db, db:
            new_id = "printf('%020x', i)"
            changed = {"id": new_id, "family": new_id, "played_at": "played_at - i"}
            copy_row(db, "games", games - 20, "listed", **changed)
        open_slowly(page, server.url)
        shown = []
        for name, selector in BEHIND_THE_MENU.items():
            page.click("#menu")
            shown.append(f"{name} {page.evaluate(PRESS_AND_WAIT, [name, selector]):.0f}")
            while "#" in page.url:
                page.go_back()
        print(f"{games:,} games, first opened, in ms: {', '.join(shown)}", flush=True)


def main() -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        chromium = launch(playwright)
        with ServerProcess(f"sqlite:///{folder}/games.db") as server:
            for moves in (100, 1000, 9000):
                long_game(chromium, server.url, moves)
        for games in (500, 5000):
            long_history(chromium, Path(folder) / f"{games}.db", games)
        chromium.close()


if __name__ == "__main__":
    main()
