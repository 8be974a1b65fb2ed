"""Speak, with a stand-in for the browser's voices that notes what it is given."""

import json
import re

import pytest
from playwright.sync_api import expect

from solitaire_engine import VARIANTS
from solitaire_engine.deals.winnable import any_winnable
from tests.support.fingers import Finger, middle

PYRAMID_1 = "?variant=pyramid&deal=1"
VOICES = """
window.heard = [];
window.voices = %s;
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(window, "speechSynthesis", { value: {
  getVoices: () => voices,
  cancel() { this.speaking = false; },
  speak({ text, voice }) {
    heard.push({ text, voice: voice.lang, overLastWords: Boolean(this.speaking) });
    this.speaking = true;
  },
} });
"""
CARD = r"(?:Ace|Jack|Queen|King|\d+) of \w+"


class Ear:
    def __init__(self, screen):
        self.screen, self.page = screen, screen.page

    def after(self, act, expected="."):
        """The words that an act leads to."""
        self.page.evaluate("heard.length = 0")
        act()

        def last_words():
            heard = self.page.evaluate("heard")
            assert not any(each["overLastWords"] for each in heard)
            return heard and re.search(expected, heard[-1]["text"]) and heard[-1]["text"]

        return self.screen.until(last_words)

    def key(self, key, expected="."):
        return self.after(lambda: self.page.keyboard.press(key), expected)


@pytest.fixture
def listen(visit, server):
    def open_screen(query=PYRAMID_1, languages=("en-GB", "de-DE"), **options):
        screen = visit("static/art/icon.svg", wait=False, **options)
        voices = [{"lang": lang, "localService": True} for lang in languages]
        screen.page.add_init_script(VOICES % json.dumps(voices))
        screen.page.goto(f"{server.url}/{query}")
        return screen.dealt(), Ear(screen)

    return open_screen


def test_it_is_silent_until_for_poor_sight_s_offer_is_taken(listen):
    screen, ear = listen(size=(390, 720))
    screen.tap("draw")
    screen.press("Menu", "Settings")
    expect(screen.dialog.get_by_label("Speak")).to_be_hidden()
    screen.dialog.get_by_label("For poor sight").check()
    assert screen.page.evaluate("heard") == []
    ear.after(screen.dialog.get_by_label("Speak").check, "^On: Speak")
    screen.press("Close")
    assert ear.after(lambda: screen.tap("6S"), "Picked").startswith("Picked up the 6 of spades.")
    pair = ear.after(lambda: screen.tap("7H"), "Removed")
    assert pair.count("Removed the 6 of spades and the 7 of hearts.") == 1
    ear.after(lambda: screen.press("Say the cards"), "^Pyramid: 10 of hearts, 8 of clubs")
    assert screen.button("Say the cards").bounding_box()["width"] > 350
    ear.after(lambda: screen.press("Look under"), "holds down 6 cards. Under it: a 3. Then 6.")


def test_a_finger_that_slides_from_the_message_hears_what_it_meets_and_presses_nothing(listen):
    screen, ear = listen(f"{PYRAMID_1}&setup=speech:true", size=(390, 720), has_touch=True)
    screen.says("The game is set up for you")
    ear.after(
        lambda: Finger(screen).slide(middle(screen.status), middle(screen.pile)), "^Deal pile"
    )
    screen.saved([])


def test_the_keys_look_under_the_card_that_they_have_reached(listen):
    screen, ear = listen(f"{PYRAMID_1}&setup=speech:true")
    screen.says("The game is set up for you")
    ear.key("ArrowRight", "L looks under a card.*10 of hearts")
    ear.key("ArrowRight", "^8 of clubs")
    ear.key("l", "^Look under. The 8 of clubs holds down 11 cards.*Escape goes back.$")
    ear.key("Escape", "^8 of clubs")


def test_a_review_is_spoken_in_the_page_s_language(listen):
    screen, ear = listen("?variant=pyramid&deal=463&setup=speech:true,language:de")
    expect(screen.button("Karten ansagen")).to_be_visible()
    screen.tap("6D+7H")
    screen.press("Tipp")
    ear.after(screen.page.locator("[data-suggestion=review]").click, "Karo.6")
    assert screen.page.evaluate("heard.at(-1).voice") == "de-DE"


def test_the_setting_says_when_there_is_no_voice_for_the_language(listen):
    screen, _ = listen(f"{PYRAMID_1}&setup=speech:true", languages=["de-DE"])
    screen.press("Say the cards")
    screen.says("no voice for English")
    screen.press("Menu", "Settings", "To see and hear better")
    expect(screen.dialog).to_contain_text("no voice for English")
    assert screen.page.evaluate("heard") == []
    screen.page.evaluate("voices.push({ lang: 'en-US' }); speechSynthesis.onvoiceschanged()")
    expect(screen.dialog).to_contain_text("voice needs the connection")


@pytest.mark.parametrize(
    "variant",
    [
        pytest.param(each, marks=[] if each == "make-ten" else [pytest.mark.slow])
        for each in VARIANTS
    ],
)
def test_a_game_is_won_from_the_speech_alone(listen, variant):
    """It never looks at the page: it asks for a hint, and finds each card with the arrows."""
    number = any_winnable(VARIANTS[variant].rules, range(1, 1000))
    screen, ear = listen(f"?variant={variant}&deal={number}&setup=speech:true")
    screen.until(lambda: "set up for you" in str(screen.page.evaluate("heard")))
    words = ear.key("ArrowRight", "Arrow keys")
    while "You won" not in words:
        hint = ear.key("h", "Press Hint again")
        step = re.search(rf"Pair the ({CARD}) with the ({CARD})|Take the ({CARD})", hint)
        if not step:
            words = ear.key("d", "Dealt|turned back")
        for card in filter(None, step.groups() if step else ()):
            # A move that takes the card under the keys ends by saying where they now are.
            if not re.search(rf"{card}, [^.]*available[^.]*$", words):
                assert any(ear.key("ArrowRight").startswith(f"{card},") for _ in range(30))
            words = ear.key("Enter", "Picked up|Removed|You won")
    assert screen.game()["status"] == "won"
    screen.until(lambda: "You can press: Play another" in str(screen.page.evaluate("heard")))
    ear.key("ArrowRight", "^Play another")
    ear.key("Enter", "A new game")
