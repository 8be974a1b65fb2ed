"""Reviews on the table, gentle hints, and the end of an unscreened deal."""

import re
from urllib.parse import urljoin

from playwright.sync_api import expect

from solitaire_engine import deal
from tests.support.positions import hasty_line


def marks(screen):
    pairs = "cards => cards.map(c => [c.dataset.card ?? 'pile', c.dataset.mark])"
    return dict(screen.page.locator("button[data-mark]").evaluate_all(pairs))


def test_a_review_marks_what_to_play_and_keep_and_a_tap_plays_on_from_there(visit):
    screen = visit("?variant=dozen&deal=5514")
    screen.tap(*["5S+7H", "AH+JH", "4H+8D", "3H+9S", "5C+7D", "5H+7C"])
    screen.press("Hint")
    screen.page.get_by_role("button", name="wrong?").click()
    screen.says(
        "Move 6 lost the game: taking the 5 of hearts and the 7 of clubs. "
        "Keep the 5 of hearts for the 7 of spades. "
        "Pair the 5 of diamonds with the 7 of clubs instead."
    )
    assert marks(screen) == {"5D": "play", "7C": "play", "5H": "keep", "7S": "kept-for"}
    screen.press("Why?")
    screen.says("Why move 6 lost (the 5 of hearts and the 7 of clubs): That took the last 5")
    screen.tap("5D+7C")
    screen.says("Removed the 5 of diamonds and the 7 of clubs.")
    assert screen.game("/hint")["verdict"] == "winnable"


def test_after_going_on_from_a_review_a_hint_shows_before_it_moves(visit):
    screen = visit("?variant=dozen&deal=165304")
    screen.tap("4D+8C")
    screen.page.reload()
    screen.dealt().press("Hint")
    screen.page.get_by_role("button", name="wrong?").click()
    screen.press("Go on from here")
    expect(screen.page.locator("#suggestions")).to_have_attribute("data-suggestions", "")
    screen.press("Hint")
    screen.says("Press Hint again to do it.")


def test_a_gentle_hint_points_at_one_card_first(visit):
    screen = visit("?variant=pyramid&deal=1")
    screen.set("Gentle hints")
    screen.press("Hint")
    screen.says("Look for the partner of the 5 of hearts.")
    assert marks(screen) == {"5H": "hint"}
    screen.tap("5H")
    screen.page.keyboard.press("h")
    screen.says("Press Hint again to do it.")
    assert marks(screen) == {"5H": "picked", "8C": "hint"}


def test_stuck_in_an_unwinnable_random_deal_the_player_is_told_so(visit):
    screen = visit("")
    game = {"variant": "giza", "deal": 1, "level": "random"}
    address = urljoin(screen.page.url, f"api/v1/games/{'a' * 20}")
    assert screen.sent().page.request.put(address, data=game).ok
    screen.page.goto(urljoin(screen.page.url, "?variant=giza&deal=1"))
    assert screen.dealt().game()["winnable"] is None
    for move in hasty_line(deal(1, "giza")):
        screen.tap(move)
    screen.says("This game never could be won.")
    expect(screen.page.locator("#suggestions button")).to_have_text(re.compile("Play another"))


def test_the_card_to_keep_repeats_the_advice_and_the_same_mistake_is_named(visit):
    screen = visit("?variant=pyramid&deal=463")
    screen.tap("6D+7H")
    screen.press("Menu", "Where did it go wrong?")
    screen.says("instead")
    screen.tap("6D")
    screen.says("Picked up the 6 of diamonds. Keep the 6 of diamonds for")
    expect(screen.button("Back")).to_be_visible()
    screen.tap("7H")
    screen.says("can't be won any more")
