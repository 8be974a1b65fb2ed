"""The ready-made settings, and the aids to comfort that only a browser shows."""

import pytest
from playwright.sync_api import expect

PYRAMID_1 = "?variant=pyramid&deal=1"


def test_one_tap_sets_the_game_up_and_one_puts_it_back(visit):
    screen = visit(PYRAMID_1)
    screen.press("Menu", "Settings")
    expect(screen.dialog.get_by_label("Standard")).to_be_checked()
    screen.dialog.get_by_label("For poor sight").check()
    expect(screen.page.locator("html")).to_have_attribute("data-text-size", "largest")
    screen.press("To see and hear better")
    screen.dialog.get_by_label("Larger cards").uncheck()
    screen.press("Back")
    expect(screen.dialog.locator(":checked")).to_have_count(0)
    screen.dialog.get_by_label("Standard").check()
    expect(screen.page.locator("html")).to_have_attribute("data-theme", "light")


def test_the_largest_text_fits_a_small_phone_and_leaves_the_cards_their_size(visit):
    screen = visit(PYRAMID_1, size=(320, 568), locale="de")
    card = screen.card("5H").bounding_box()
    screen.press("Menü", "Einstellungen", "Besser sehen und hören")
    screen.dialog.get_by_label("Sehr groß").check()
    assert screen.dialog.evaluate("box => box.scrollWidth <= box.clientWidth")
    screen.press("Schließen")
    assert screen.status.evaluate("line => parseFloat(getComputedStyle(line).fontSize)") > 25
    assert screen.status.evaluate("line => line.offsetHeight <= line.parentNode.clientHeight")
    assert screen.card("5H").bounding_box()["width"] == pytest.approx(card["width"], abs=1)


@pytest.mark.parametrize("size", [(1366, 768), (720, 360), (568, 300)])
def test_the_panel_can_be_on_the_left(visit, size):
    screen = visit(PYRAMID_1, size=size)
    felt = screen.page.locator("#felt")
    width = felt.bounding_box()["width"]
    screen.set("Buttons on the left")
    assert felt.bounding_box()["width"] == pytest.approx(width, abs=1)
    assert screen.button("Hint").bounding_box()["x"] < felt.bounding_box()["x"]


def test_bouncing_taps_bring_the_offer_of_steady_taps(visit):
    screen = visit(PYRAMID_1)
    for card in ("6S", "8C", "5H"):
        screen.double_click(screen.card(card))
    screen.press("Turn on Steady taps")
    assert screen.sent().api("me")["settings"]["steady_taps"]


def test_a_run_is_dealt_and_looked_through_offline_over_plain_http(visit, named_url):
    screen = visit(PYRAMID_1, url=named_url).stocked()
    screen.page.context.set_offline(True)
    screen.set("Deal to the next match", "Look through the waste")
    screen.tap(*["draw"] * 9)
    screen.page.keyboard.press("w")
    expect(screen.dialog.get_by_role("listitem").first).to_be_visible()
    listed = screen.dialog.get_by_role("listitem").count()
    screen.press("Close")
    screen.page.context.set_offline(False)
    assert listed > 9
    screen.saved(["draw"] * listed)


def test_a_browser_with_no_wake_lock_has_no_switch_for_it(visit, named_url):
    for url, switches in ((None, 1), (named_url, 0)):
        screen = visit(PYRAMID_1, url=url)
        screen.press("Menu", "Settings", "To see and hear better")
        expect(screen.dialog.get_by_label("Soft sounds")).to_be_attached()
        expect(screen.dialog.get_by_label("Keep the screen on")).to_have_count(switches)
