"""Planning in the close-up, and what For poor sight and Larger cards promise."""

import pytest
from playwright.sync_api import expect

PHONE, ZOOMED, ZOOMED_SIDEWAYS = (390, 720), (195, 332), (360, 170)
PYRAMID_1 = "?variant=pyramid&deal=1"
# The size of every word that is on show.
TYPE_SIZES = """root => [...root.querySelectorAll("*")]
    .filter((it) => it.checkVisibility({ visibilityProperty: true }) && !it.closest(".unseen"))
    .filter((it) => [...it.childNodes].some((node) => node.data?.trim()))
    .map((it) => [it.textContent.trim(), parseFloat(getComputedStyle(it).fontSize)])"""


def for_poor_sight(screen):
    screen.press("Menu", "Settings")
    screen.dialog.get_by_label("For poor sight").check()
    screen.press("Close")
    return screen


@pytest.mark.parametrize("size", [(360, 640), (844, 390), (1280, 720)])
def test_for_poor_sight_every_button_and_caption_is_large_and_every_rank_black(visit, size):
    screen = for_poor_sight(visit("?variant=three-pass&deal=1", size=size))
    screen.press("Hint")
    screen.says("Press Hint again")
    sizes = screen.page.locator("#screen").evaluate(TYPE_SIZES)
    assert [each for each in sizes if each[1] < 22] == []
    inks = "all => all.map((rank) => getComputedStyle(rank).stroke)"
    assert set(screen.page.locator("[data-card] .rank").evaluate_all(inks)) == {"rgb(0, 0, 0)"}


def test_the_aids_show_when_zoomed(visit):
    screen = visit(PYRAMID_1, size=ZOOMED)
    screen.set("Count the cards left")
    expect(screen.page.locator("#aids")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("variant", ["pyramid", "dozen", "giza"])
def test_what_lies_under_a_card_is_read_large_and_the_card_stays_picked_up(visit, variant):
    screen = for_poor_sight(visit(f"?variant={variant}&deal=1", size=PHONE))
    screen.tap("8C")
    screen.press("Look under")
    expect(screen.dialog).to_contain_text("The 8 of clubs holds down 11 cards.")
    ranks = screen.dialog.locator("button .rank")
    expect(ranks).to_have_count(11)
    assert min(ranks.evaluate_all("all => all.map((it) => it.clientHeight)")) >= 40
    screen.press("Jack of diamonds")
    expect(screen.dialog).to_contain_text("The Jack of diamonds holds down 7 cards.")
    screen.page.go_back()
    expect(screen.card("8C")).to_have_attribute("data-mark", "picked")
    screen.saved([])


def test_a_review_can_be_followed_in_the_zoomed_close_up(visit):
    screen = visit("?variant=pyramid&deal=463", size=ZOOMED)
    screen.tap("6D+7H")
    screen.press("Menu", "Where did it go wrong?")
    screen.says("The 7 of diamonds is still covered.")
    assert screen.is_in_sight(screen.button("Whole table"))
    screen.press("Look under")
    expect(screen.dialog).to_contain_text("The 7 of diamonds holds down 1 card.")
    screen.press("Back")
    screen.tap("6C+7H")
    screen.saved(["6C+7H"])


def test_larger_cards_makes_no_card_smaller(visit):
    screen = visit(size=PHONE)
    sizes = "all => all.map((it) => [it.offsetWidth, it.offsetHeight])"
    for id in ("thirteen-1", "thirteen-4", "dealing-1"):
        screen.sent().post("games", {"journey": id})
        screen.start_again_from_the_server()
        cards = screen.page.locator(".available[data-area=pyramid][data-card]")
        usual = cards.evaluate_all(sizes)[0]
        screen.press("Menu", "Larger cards")
        larger = cards.evaluate_all(sizes)[0]
        assert larger[0] >= usual[0], id
        assert larger[1] >= usual[1], id
        screen.press("Menu", "Standard cards")


@pytest.mark.parametrize("size", [(360, 640), ZOOMED, ZOOMED_SIDEWAYS])
def test_a_tag_leaves_the_rank_and_the_suit_to_be_read(visit, size):
    screen = visit(PYRAMID_1, size=size)
    screen.tap("6S")
    card = screen.card("6S")
    tag = card.locator(".tag")
    assert tag.evaluate("it => parseFloat(getComputedStyle(it).fontSize)") >= 14
    for part in (card.locator(".rank:visible"), card.locator(":is(.pip, .suit):visible")):
        box = part.locator("path").bounding_box()
        assert box["height"] >= 12
        assert box["y"] + box["height"] <= tag.bounding_box()["y"] + 1


@pytest.mark.parametrize("variant", ["giza", "triangle"])
def test_on_a_phone_a_covered_card_shows_its_rank_and_suit_once_and_no_scrap(visit, variant):
    screen = visit(f"?variant={variant}&deal=1", size=PHONE)
    covered = screen.page.locator(".covered[data-card]")
    assert covered.locator(".rank:visible").count() == covered.count()
    assert covered.locator(":is(.pip, .suit, .picture):visible").count() == covered.count()
