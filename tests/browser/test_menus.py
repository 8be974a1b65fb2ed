"""The Menu, Choose a game and My games: everything under its own name, and nothing lost."""

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("size", [(360, 640), (1366, 650)])
def test_the_main_places_are_in_sight_as_soon_as_the_menu_opens(visit, size):
    screen = visit("?variant=classic&deal=1", size=size)
    screen.press("Menu")
    for name in ("Today's game", "The Journey", "Practice", "Statistics", "My games", "Settings"):
        expect(screen.button(name)).to_be_in_viewport(ratio=1)


def test_a_tiny_screen_s_menu_shows_that_there_is_more(visit):
    screen = visit(size=(360, 170))
    screen.press("Menu")
    expect(screen.dialog).to_have_class("more")


def test_a_control_that_takes_the_focus_comes_out_from_under_a_title_on_its_own_line(visit):
    screen = visit("#/settings/seeing", size=(360, 640), locale="de")
    control = screen.dialog.locator("input").first
    control.evaluate("""control => {
        const box = control.closest("dialog");
        const edge = box.querySelector("header").getBoundingClientRect().bottom;
        box.scrollBy(0, control.getBoundingClientRect().top - edge + 5);
    }""")
    assert not screen.is_in_sight(control)
    control.focus()
    assert screen.is_in_sight(control)


def test_the_smallest_screen_has_its_missing_buttons_in_the_menu(visit):
    screen = visit("?variant=pyramid&deal=1", size=(195, 360))
    screen.tap("draw")
    screen.press("Undo", "Menu", "Redo")
    screen.saved(["draw"])
    screen.press("Menu", "Today's game")
    screen.until(lambda: screen.game()["daily"])


def test_every_game_has_its_picture_and_keeps_its_place(visit):
    screen = visit("?variant=classic&deal=1")
    pictured = screen.dialog.locator("button:has(.thumbnail)")

    def names():
        return pictured.evaluate_all("all => all.map(each => each.ariaLabel)")

    screen.press("Menu", "Choose a game")
    first = names()
    assert first[-1] == "Classic Pyramid"
    assert set(first[:-1]) == {"Pyramid", "Pyramid Dozen", "Giza", "Triangle", "Make Ten"}
    screen.press("Make Ten", "Medium")
    expect(screen.dialog).to_have_count(0)
    dealt = screen.game()
    assert (dealt["variant"], dealt["level"]) == ("make-ten", "medium")


def test_statistics_says_that_its_pictures_leave_out_the_game_in_play(visit):
    screen = visit("?variant=pyramid&deal=1")
    screen.tap("draw")
    screen.press("New game")
    screen.says("A new game")
    screen.tap("draw")
    screen.sent().press("Menu", "Statistics")
    for words in ("You have begun 2 games", "0 won, of 1 begun", "is not in these pictures yet"):
        expect(screen.dialog).to_contain_text(words)


def test_my_games_is_filtered_and_says_which_are_stuck(visit):
    screen = visit("?variant=pyramid&deal=1")
    screen.tap("draw")
    screen.sent()
    game = screen.post("games", {"variant": "giza", "deal": 1})
    while game["status"] == "playing":
        move = {"move": game["legal_moves"][0], "revision": game["revision"]}
        game = screen.post(f"games/{game['id']}/moves", move)
    screen.press("Menu", "My games")
    rows = screen.dialog.get_by_role("listitem")
    expect(rows).to_have_count(2)
    for status, name in (("In play", "Pyramid"), ("Stuck", "Giza")):
        screen.dialog.get_by_role("radio", name=status).check()
        expect(rows).to_have_count(1)
        expect(rows).to_contain_text(f"{name}, Game 1{status}")
    screen.dialog.get_by_label("Kind of game").select_option("Pyramid")
    expect(screen.dialog).to_contain_text("You have no games like that.")
    screen.dialog.get_by_role("radio", name="All").check()
    expect(rows).to_contain_text("Pyramid, Game 1")
