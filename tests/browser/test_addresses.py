"""Every place has an address, and each kind of Back goes one step back."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_practice import LOST_AT_THE_LAST, with_a_puzzle

PYRAMID_1 = "?variant=pyramid&deal=1"
BACKS = {
    "browser": lambda screen: screen.page.go_back(),
    "Escape": lambda screen: screen.page.keyboard.press("Escape"),
    "button": lambda screen: screen.press("Back"),
}


def is_at(screen, place):
    expect(screen.page).to_have_url(re.compile(f"#/{place}$" if place else "^[^#]*$"))


def test_each_back_returns_to_the_page_as_it_was_scrolled_and_then_to_the_game(visit):
    screen = visit(PYRAMID_1, size=(360, 640))
    for back in BACKS.values():
        screen.press("Menu", "The Journey")
        chapter = screen.dialog.get_by_role("button", name="7. Waiting cards")
        chapter.scroll_into_view_if_needed()
        scrolled = screen.dialog.evaluate("box => box.scrollTop")
        chapter.click()
        is_at(screen, "journey/waiting")
        back(screen)
        expect(chapter).to_be_focused()
        assert screen.dialog.evaluate("box => box.scrollTop") == scrolled > 0
        for place in ("journey", "menu"):
            is_at(screen, place)
            back(screen)
        is_at(screen, "")
        expect(screen.dialog).to_have_count(0)
    screen.page.go_forward()
    expect(screen.dialog.get_by_role("heading", name="Menu")).to_be_visible()


def test_back_from_a_game_finds_the_page_that_dealt_it_as_it_was_scrolled(visit):
    screen = visit(PYRAMID_1, size=(360, 500))
    screen.press("Menu", "Statistics")
    day = screen.dialog.locator(".calendar button").last
    day.click()
    is_at(screen, "")
    screen.page.go_back()
    expect(day).to_be_in_viewport()
    assert screen.dialog.evaluate("box => box.scrollTop") > 0


def test_a_review_and_a_win_from_it_outlast_a_reload_with_their_way_back(visit):
    screen = visit("?variant=dozen&deal=5514")
    screen.tap(*LOST_AT_THE_LAST)
    for back in BACKS.values():
        screen.press("Menu", "Where did it go wrong?")
        screen.says("Keep the 5 of hearts")
        screen.press("Menu", "Show me how to win", "Steps")
        screen.dialog.locator(".steps button").nth(1).click()
        is_at(screen, r"show/\w+/2")
        screen.page.reload()
        screen.says("Step 2 of")
        back(screen)
        screen.says("Keep the 5 of hearts")
        is_at(screen, r"review/\w+")
        back(screen)
        is_at(screen, "")
        expect(screen.button("Undo")).to_be_visible()
    screen.saved(LOST_AT_THE_LAST)


def test_back_from_why_is_the_advice_and_a_reload_moves_no_card_in_a_review(visit):
    screen = visit("?variant=dozen&deal=5514", size=(390, 720))
    screen.tap(*LOST_AT_THE_LAST)
    screen.press("Menu", "Where did it go wrong?", "Why?")
    is_at(screen, "why")
    felt = screen.page.locator("#felt").bounding_box()
    for back in BACKS.values():
        screen.page.reload()
        screen.says("Why move 6 lost")
        assert screen.page.locator("#felt").bounding_box() == felt
        back(screen)
        screen.says("Keep the 5 of hearts")
        is_at(screen, r"review/\w+")
        screen.press("Why?")
        is_at(screen, "why")


def test_a_puzzle_outlasts_a_reload_and_a_change_of_language(visit):
    screen, _, _ = with_a_puzzle(visit)
    screen.press("Menu", "Practice")
    is_at(screen, r"practice/.+")
    screen.page.reload()
    screen.says("Which move keeps the win?")
    screen.press("Menu")
    expect(screen.button("Restart")).to_have_count(0)
    screen.press("Settings", "Language")
    screen.dialog.get_by_label("Deutsch").check()
    screen.press("Schließen")
    screen.says("Mit welchem Zug")
    is_at(screen, r"practice/.+")
    screen.page.go_back()
    expect(screen.page.locator("#game-name")).to_have_text("Pyramide")


def test_a_wrong_answer_outlasts_a_reload(visit):
    screen, _, _ = with_a_puzzle(visit)
    [puzzle] = screen.api("me/practice")["puzzles"]
    screen.press("Menu", "Practice")
    screen.says("Which move keeps the win?")
    screen.tap(next(each["move"] for each in puzzle["choices"] if each["review"]))
    screen.until(lambda: not screen.api("me/practice")["puzzles"])
    screen.page.reload()
    screen.says("This puzzle will come back another day.")


def test_back_from_another_trap_is_the_move_that_lost_even_after_a_reload(visit):
    screen = visit("?variant=dozen&deal=660075")
    screen.tap(*screen.game("/solution")["solution"][:12], "QD+KS")
    screen.press("Menu", "Where did it go wrong?", "Other traps")
    is_at(screen, r"review/\w+/1")
    screen.page.reload()
    screen.says("Trap 1 of 1")
    screen.press("Back")
    screen.says("Move 13 lost the game")


def test_a_link_to_a_page_has_the_game_behind_it_and_a_bad_one_is_only_the_game(visit):
    screen = visit("#/settings/seeing")
    screen.dialog.get_by_label("Largest").check()
    screen.press("Back")
    is_at(screen, "")
    for address in ("constructor", "choose/../x", "enter/nothing", "steps", "review/none/x", "key"):
        screen.page.evaluate("address => { location.hash = `/${address}` }", address)
        if address.startswith("choose"):
            screen.press("Close")
        is_at(screen, "")
    assert screen.cards()


def test_a_game_chosen_from_a_page_leaves_neither_the_page_nor_the_old_link_behind(visit):
    screen = visit(PYRAMID_1)
    screen.press("Menu", "Choose a game", "Pyramid")
    expect(screen.button("Three-Pass Pyramid")).to_contain_text("Microsoft")
    screen.press("Three-Pass Pyramid", "Easy")
    expect(screen.page).to_have_url(re.compile("/$"))
    screen.page.reload()
    expect(screen.page.locator("#game-name")).to_have_text("Three-Pass Pyramid")


def test_back_from_a_chosen_game_returns_to_where_it_was_chosen_and_keeps_the_game(visit):
    screen = visit(PYRAMID_1)
    name = screen.page.locator("#game-name")
    for back in BACKS.values():
        screen.press("Menu", "The Journey", "Play: Making 13, table 1")
        expect(name).to_have_text("Making 13")
        is_at(screen, "")
        screen.page.go_back()
        for place in ("journey", "menu"):
            expect(screen.dialog.get_by_role("heading", level=2)).to_contain_text(place[1:])
            is_at(screen, place)
            back(screen)
        expect(screen.dialog).to_have_count(0)
        is_at(screen, "")
        expect(name).to_have_text("Making 13")
        screen.page.go_back()
        expect(name).to_have_text("Pyramid")
    screen.page.go_forward()
    expect(name).to_have_text("Making 13")
    expect(screen.dialog).to_have_count(0)


def test_new_game_on_the_journey_asks_which_and_back_after_one_is_the_game_before(visit):
    screen = visit()
    first = screen.cards()
    screen.press("Learn by playing")
    screen.until(lambda: screen.cards() != first)
    screen.press("New game")
    is_at(screen, "choose")
    screen.press("Back")
    is_at(screen, "")
    screen.page.go_back()
    screen.until(lambda: screen.cards() == first)


def test_back_from_another_link_returns_to_the_game_that_was_left(visit, server):
    screen = visit(PYRAMID_1)
    screen.press("New game")
    expect(screen.page).to_have_url(re.compile("/$"))
    left = screen.sent().cards()
    screen.page.goto(f"{server.url}/?variant=giza&deal=2")
    expect(screen.page.locator("#game-name")).to_have_text("Giza")
    screen.sent().page.go_back()
    screen.until(lambda: screen.cards() == left)


def test_back_works_while_a_link_waits_for_the_connection_and_a_reload_opens_it(visit, server):
    screen = visit().sent()
    screen.page.route("**/api/v1/**", lambda route: route.abort())
    screen.page.goto(f"{server.url}/?variant=giza&deal=2")
    screen.says("That link needs the connection")
    screen.press("Menu")
    is_at(screen, "menu")
    screen.page.go_back()
    expect(screen.dialog).to_have_count(0)
    own = screen.page.evaluate("history.state.game")
    screen.page.unroute("**/api/v1/**")
    screen.page.reload()
    screen.until(lambda: screen.page.evaluate("history.state.game") != own)
    expect(screen.page.locator("#game-name")).to_have_text("Giza")


def test_back_passes_over_a_game_that_has_been_deleted(visit):
    screen = visit(PYRAMID_1)
    screen.tap("draw")
    screen.sent().press("New game")
    screen.says("A new game")
    kept = screen.cards()
    screen.sent().press("Menu", "My games", "Delete", "Yes, delete it")
    expect(screen.button("Yes, delete it")).to_have_count(0)
    screen.press("Close")
    is_at(screen, "")
    screen.page.go_back()
    assert screen.cards() == kept
    screen.page.go_back()
    expect(screen.page).to_have_url("about:blank")


def test_back_from_the_whole_table_is_the_close_up(visit):
    screen = visit(PYRAMID_1, size=(390, 720))
    screen.press("Larger cards")
    screen.page.locator("#view").click()
    is_at(screen, "whole-table")
    screen.page.go_back()
    screen.until(lambda: len(screen.cards()) == 7)


@pytest.mark.parametrize("size", [(360, 640), (390, 720)])
def test_on_a_phone_the_cards_have_the_room_and_no_words_move_them(visit, size):
    screen = visit("?variant=pyramid&deal=150", size=size)
    places = "all => all.map((card) => JSON.stringify(card.getBoundingClientRect()))"
    spots = screen.page.locator(".pile, [data-card].covered")
    before = spots.evaluate_all(places)
    assert screen.page.locator("#felt").bounding_box()["height"] > 0.74 * size[1]
    screen.tap("5C")
    screen.says("Picked up")
    assert spots.evaluate_all(places) == before
    screen.press("Hint")
    screen.says("Keep the")
    expect(screen.page.locator("#more")).to_be_hidden()
    assert spots.evaluate_all(places) == before


def test_a_long_greeting_leaves_the_name_and_how_to_play_in_sight(visit):
    screen = visit("?variant=giza", size=(360, 640))
    expect(screen.page.locator("[data-mark=tap]")).to_be_visible()
    felt = screen.page.locator("#felt").bounding_box()
    screen.press("How to play")
    expect(screen.dialog.locator("p").first).to_contain_text("add up to 13")
    screen.press("Close", "Hint")
    screen.says("Press Hint again")
    assert screen.page.locator("#felt").bounding_box() == felt


def test_sideways_menu_and_hint_stay_under_the_finger_in_a_review(visit):
    screen = visit("?variant=dozen&deal=5514", size=(683, 325))
    screen.tap(*LOST_AT_THE_LAST)
    boxes = [screen.button(name).bounding_box() for name in ("Menu", "Hint")]
    spots = [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in boxes]
    screen.press("Menu", "Where did it go wrong?")
    screen.says("lost the game")
    under = "spots => spots.map((spot) => document.elementFromPoint(...spot).id)"
    assert screen.page.evaluate(under, spots) == ["menu", "hint"]


def test_words_about_a_setting_go_when_the_settings_change(visit):
    screen = visit(PYRAMID_1, size=(390, 720))
    screen.press("Larger cards")
    screen.sent().says("Larger cards is on")
    screen.press("Menu", "Settings")
    screen.dialog.get_by_label("The usual cards").check()
    screen.press("Close")
    expect(screen.status).not_to_contain_text("Larger cards is on")


def test_a_page_s_title_has_no_ring_and_undo_from_a_win_keeps_the_focus(visit):
    screen = visit("?variant=dozen&deal=165304")
    screen.button("Menu").press("Enter")
    expect(screen.dialog.get_by_role("heading", name="Menu")).to_have_css("outline-style", "none")
    screen.press("Close")
    screen.tap(*screen.game("/solution")["solution"])
    screen.button("Share").focus()
    screen.page.keyboard.press("u")
    expect(screen.page.locator("#table button:focus")).to_have_count(1)
