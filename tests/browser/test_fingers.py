"""Real touches, which slip, bounce, swipe and are cancelled."""

from random import Random

import pytest
from playwright.sync_api import expect

from solitaire_engine import cards_of, deal, play_all, solve
from tests.support.fingers import Finger, middle

PYRAMID_1, PHONE = "?variant=pyramid&deal=1", (390, 720)


@pytest.fixture
def touch(visit):
    def open_screen(query=PYRAMID_1, size=PHONE):
        screen = visit(query, size=size, has_touch=True)
        return screen, Finger(screen)

    return open_screen


def test_a_drag_pairs_its_own_two_cards_or_nothing_and_its_card_follows(touch):
    screen, finger = touch("?variant=pyramid&deal=438")
    finger.slide(middle(screen.card("6C")), (30, 250), finish=None)
    screen.until(lambda: round(middle(screen.card("6C").locator(".face"))[0]) == 30)
    finger.send("touchEnd")
    finger.press(screen.card("6C"))
    finger.slide(middle(screen.card("7C")), middle(screen.card("6H")))
    screen.saved(["6H+7C"])


@pytest.mark.parametrize("steady", [False, True])
def test_a_button_acts_once_however_the_finger_slides_within_it(touch, steady):
    screen, finger = touch()
    if steady:
        screen.set("Steady taps")
    for button in (screen.pile, screen.button("Undo"), screen.button("Hint")):
        finger.press(button, dx=14, dy=-20)
    screen.says("Press Hint again")
    assert screen.game()["redo_moves"] == ["draw"]
    finger.press(screen.button("Menu"), dy=20)
    finger.press(screen.dialog.get_by_role("button", name="Settings"), dy=-20)
    expect(screen.dialog.get_by_label("For poor sight")).to_be_attached()


def test_a_click_acts_once_however_long_after_the_lift_it_comes(visit):
    screen = visit(PYRAMID_1)
    screen.tap("draw", "draw")
    screen.page.evaluate("""() => {
        Object.defineProperty(Event.prototype, "timeStamp", { get: () => performance.now() });
        addEventListener("mouseup", ({ timeStamp }) => {
            while (performance.now() < timeStamp + 100);
        });
    }""")
    screen.press("Undo")
    screen.saved(["draw"])


def test_where_the_page_scrolls_a_swipe_from_a_card_scrolls_it(touch):
    screen, finger = touch(size=(150, 220))
    x, y = middle(screen.card("5H"))
    finger.slide((x, y), (x, y - 70))
    screen.until(lambda: screen.page.evaluate("scrollY") > 0)
    expect(screen.page.locator("[data-mark]")).to_have_count(0)


def test_steady_taps_ignore_a_bounce_that_slides_and_take_the_next_card(touch):
    screen, finger = touch()
    screen.set("Steady taps")
    screen.page.wait_for_timeout(600)
    eight = screen.card("8C").bounding_box()
    x, y = eight["x"] + eight["width"], eight["y"] + 12
    finger.stop_the_clock()
    finger.slide((x - 6, y), (x - 6, y))
    finger.slide((x + 12, y), (x + 12, y - 14))
    screen.saved([])
    finger.wait(700)
    finger.press(screen.card("5H"))
    screen.saved(["5H+8C"])
    expect(screen.page.locator("[data-mark]")).to_have_count(0)


def test_a_card_that_covers_most_of_its_partner_is_dropped_on_it(touch):
    screen, finger = touch()
    six, seven = (screen.card(card).bounding_box() for card in ("6S", "7H"))
    for short_by, moves in ((35, []), (10, ["6S+7H"])):
        finger.slide((six["x"] + 3, six["y"] + 20), (seven["x"] - short_by, seven["y"] + 20))
        screen.saved(moves)


def test_a_double_tap_on_back_plays_no_card(touch):
    screen, finger = touch(size=(195, 332))
    screen.press("Whole table")
    back = middle(screen.button("Back to the close-up"))
    finger.stop_the_clock()
    for _ in range(2):
        finger.slide(back, back)
    assert len(screen.cards()) == 7
    expect(screen.page.locator("[data-mark]")).to_have_count(0)


def test_a_double_tap_on_hint_plays_nothing(touch):
    screen, finger = touch()
    finger.stop_the_clock()
    for _ in range(2):
        finger.press(screen.button("Hint"))
        screen.says("Press Hint again")
    screen.saved([])


def test_a_cancelled_drag_leaves_the_keyboard_working(touch):
    screen, finger = touch()
    finger.slide(middle(screen.card("6S")), middle(screen.card("7H")), finish="touchCancel")
    for card in ("5H", "8C"):
        screen.card(card).press("Enter")
    screen.saved(["5H+8C"])


def test_in_show_me_a_tap_on_what_is_tagged_is_next_and_it_reopens_there(touch):
    screen, finger = touch()

    def show_me():
        screen.press("Menu")
        # It appears under the finger, where a tap that came at once would be taken for a bounce.
        screen.page.wait_for_timeout(700)
        screen.press("Show me how to win")

    show_me()
    for step in (1, 2, 3):
        screen.says(f"Step {step} of")
        finger.press(screen.page.locator("[data-mark=next]").first)
    finger.press(screen.page.locator("[data-card]:not([data-mark], .covered)").first)
    screen.says("This is a preview")
    screen.press("Back")
    show_me()
    screen.says("Step 4 of")
    screen.saved([])


def test_a_slipping_finger_turns_a_loss_round_at_double_zoom_on_a_small_phone(touch):
    (screen, finger), luck = touch("?variant=pyramid&deal=463", (180, 320)), Random(1)

    def slip(target):
        expect(target).to_be_visible()
        finger.press(target, luck.uniform(-20, 20), luck.uniform(-20, 20))

    def make(move):
        for target in list(map(screen.card, cards_of(move))) or [screen.pile]:
            slip(target)

    make("6D+7H")
    slip(screen.button("Hint"))
    slip(screen.page.locator("[data-suggestion=review]"))
    screen.says("instead")
    marked = screen.page.locator("[data-mark=play]").evaluate_all(
        "all => all.map(c => c.dataset.card)"
    )
    screen.page.wait_for_timeout(400)
    make(better := "+".join(marked))
    for move in solve(play_all(deal(463), [better])).moves:
        make(move)
    screen.says("You won")


@pytest.mark.parametrize("settings", [[], ["Steady taps"]])
def test_a_double_tap_on_back_does_not_reach_undo(touch, settings):
    screen, finger = touch()
    screen.tap("6S+7H")
    screen.set(*settings)
    undo = middle(screen.button("Undo"))
    screen.page.keyboard.press("h")
    screen.button("Show me how to win").press("Enter")
    expect(screen.button("Back")).to_be_visible()
    finger.stop_the_clock()
    for _ in range(2):
        finger.slide(undo, undo)
    expect(screen.button("Undo")).to_be_visible()
    screen.saved(["6S+7H"])
