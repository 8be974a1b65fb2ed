"""Drives the page as a player does."""

import re
import time
from itertools import product
from urllib.parse import urljoin

from playwright.sync_api import expect

GROUP_OF = {
    **dict.fromkeys(
        ("Dark", "Four-colour deck", "High contrast", "Larger cards", "Largest", "Soft sounds"),
        "To see and hear better",
    ),
    **dict.fromkeys(
        ("Steady taps", "Buttons on the left", "Deal to the next match", "One-tap pairs"),
        "Easier tapping",
    ),
}


class Screen:
    def __init__(self, page):
        self.page = page
        self.status = page.get_by_role("status")
        self.dialog = page.get_by_role("dialog")
        self.pile = page.get_by_role("button", name=re.compile("^Deal pile"))
        self.complaints = []
        page.on("console", self._overhear)
        page.on("pageerror", lambda error: self.complaints.append(f"Uncaught {error}"))

    def _overhear(self, message):
        if "blocked by Playwright" not in message.text:
            self.complaints.append(message.text)

    def card(self, card):
        return self.page.locator(f'[data-card="{card}"]')

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def cards(self):
        return sorted(
            self.page.eval_on_selector_all("[data-card]", "all => all.map(c => c.dataset.card)")
        )

    def is_in_sight(self, target):
        """Whether its top and bottom are on the screen, with nothing lying over them."""
        return target.evaluate("""element => {
            const { left, width, top, bottom } = element.getBoundingClientRect();
            return [top + 2, bottom - 2].every(
                y => element.contains(document.elementFromPoint(left + width / 2, y)));
        }""")

    def dealt(self):
        expect(self.page.locator("[data-card]").first).to_be_visible()
        # On a slow machine, the keys and pages may come a moment after the cards.
        expect(self.page.locator("dialog")).to_be_attached()
        return self

    def says(self, words, **waiting):
        expect(self.status).to_contain_text(words, **waiting)

    def tap(self, *moves):
        for move in moves:
            if move in ("draw", "redeal"):
                self.pile.click()
            else:
                for card in move.split("+"):
                    self.card(card).click(position={"x": 12, "y": 12})

    def double_click(self, target):
        """On an element, or at a point. All its events bear one time, however busy the machine."""
        if not isinstance(target, tuple):
            target.hover()
            box = target.bounding_box()
            target = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        mouse = {"x": target[0], "y": target[1], "button": "left", "timestamp": time.time()}
        devtools = self.page.context.new_cdp_session(self.page)
        for count, kind in product((1, 2), ("mousePressed", "mouseReleased")):
            devtools.send("Input.dispatchMouseEvent", mouse | {"type": kind, "clickCount": count})

    def press(self, *names):
        """Presses buttons in turn, within the dialog whenever one is open."""
        scope = self.page.locator("dialog[open], body:not(:has(dialog[open]))")
        for name in names:
            scope.get_by_role("button", name=name, exact=True).first.click()

    def paste_deal(self, text):
        """Fills the table of Enter your own cards from text."""
        self.press("Paste text")
        self.dialog.get_by_label("Cards").fill(text)
        self.press("Put them on the table")

    def api(self, path):
        return self.page.evaluate("async path => (await fetch(`api/v1/${path}`)).json()", path)

    def stored(self, start):
        """The names on the browser's storage that begin so."""
        keys = self.page.evaluate("Object.keys(localStorage)")
        return [key for key in keys if key.split(":", 2)[2].startswith(start)]

    def until(self, condition):
        for _ in range(300):
            if outcome := condition():
                return outcome
            self.page.wait_for_timeout(50)
        raise AssertionError("It never came to pass")

    def sent(self):
        self.until(lambda: not self.stored(("step:", "setting:", "opened", "unsent", "recheck:")))
        return self

    def stocked(self):
        """Waits until the page holds all that play with no connection needs."""
        self.until(lambda: self.stored("hand") and self.stored("proof:"))
        return self.sent()

    def game(self, part=""):
        """The server's current game, once it has heard from this browser."""
        return self.api(f"games/{self.sent().api('me')['current_game_id']}{part}")

    def post(self, path, body=None):
        """Asks the server as this browser's player, behind the page's back."""
        answer = self.page.request.post(urljoin(self.page.url, f"api/v1/{path}"), data=body or {})
        assert answer.ok, answer.text()
        return answer.json()

    def start_again_from_the_server(self):
        """Clears the storage away from the page, which could otherwise write to it again."""
        home = urljoin(self.page.url, "./")
        self.page.goto(f"{home}static/art/icon.svg")
        self.page.evaluate("localStorage.clear()")
        self.page.goto(home)
        return self.dealt()

    def lose_a_reply(self, address):
        def lose(route):
            route.fetch()
            route.abort()

        self.page.route(address, lose, times=1)

    def follow_hints(self):
        while "You won" not in self.status.inner_text():
            self.press("Hint")
            self.says("Press Hint again")
            self.press("Hint")

    def saved(self, moves):
        """The server's game, which must have exactly these moves."""
        game = self.game()
        assert game["moves"] == moves
        return game

    def set(self, *labels):
        for label in labels:
            self.press("Menu", "Settings", GROUP_OF.get(label, "More help as I play"))
            self.dialog.get_by_label(label).check()
            self.press("Close")
