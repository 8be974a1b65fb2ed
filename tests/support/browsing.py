"""Drives the page as a player does."""

import re

from playwright.sync_api import expect


class Screen:
    def __init__(self, page):
        self.page = page
        self.status = page.get_by_role("status")
        self.dialog = page.get_by_role("dialog")
        self.pile = page.get_by_role("button", name=re.compile("^Deal pile"))
        self.complaints = []
        page.on("console", lambda message: self.complaints.append(message.text))
        page.on("pageerror", lambda error: self.complaints.append(f"Uncaught {error}"))

    def card(self, card):
        return self.page.locator(f'[data-card="{card}"]')

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def cards(self):
        return sorted(
            self.page.eval_on_selector_all("[data-card]", "all => all.map(c => c.dataset.card)")
        )

    def dealt(self):
        expect(self.page.locator("[data-card]").first).to_be_visible()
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

    def press(self, *names):
        """Presses buttons in turn, within the dialog whenever one is open."""
        scope = self.page.locator("dialog[open], body:not(:has(dialog[open]))")
        for name in names:
            scope.get_by_role("button", name=name, exact=True).first.click()

    def api(self, path):
        return self.page.evaluate("async path => (await fetch(`api/v1/${path}`)).json()", path)

    def game(self, part=""):
        return self.api(f"games/{self.api('me')['current_game_id']}{part}")

    def saved(self, moves):
        """Waits until the server's game has exactly these moves."""
        for _ in range(150):
            if (game := self.game())["moves"] == moves:
                return game
            self.page.wait_for_timeout(50)
        raise AssertionError(f"The server has {game['moves']}, not {moves}")

    def set(self, *labels):
        self.press("Menu", "Settings")
        for label in labels:
            self.dialog.get_by_label(label).check()
        self.press("Close")
