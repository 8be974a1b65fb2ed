"""The Menu, Choose a game and My games: little to read on each page, and nothing lost."""

import pytest
from playwright.sync_api import expect

from solitaire_engine.rules.variants import VARIANTS

PAGES = [
    [],
    ["This game"],
    ["My games and more"],
    ["Choose a game"],
    ["Choose a game", "More games"],
    ["Choose a game", "Giza"],
    ["Choose a game", "Giza", "House rules and more"],
]


@pytest.mark.parametrize("size", [(390, 720), (195, 360)])
def test_no_page_has_more_than_eight_controls_with_close(visit, size):
    screen = visit("?variant=classic&deal=1", size=size)
    for path in PAGES:
        screen.press("Menu", *path)
        assert 1 < screen.dialog.locator("button, input, select, summary, a").count() <= 8, path
        screen.press("Close")


def test_the_smallest_screen_has_its_missing_buttons_in_the_menu(visit):
    screen = visit("?variant=pyramid&deal=1", size=(195, 360))
    screen.tap("draw")
    screen.press("Undo", "Menu", "This game", "Redo")
    screen.saved(["draw"])
    screen.press("Menu", "Today's game")
    screen.until(lambda: screen.game()["daily"])


def test_the_current_game_comes_first_and_every_game_has_its_picture(visit):
    screen = visit("?variant=classic&deal=1")
    pictured = screen.dialog.locator("button:has(.game-picture)")

    def names():
        return pictured.evaluate_all("all => all.map(each => each.ariaLabel)")

    screen.press("Menu", "Choose a game")
    first = names()
    assert first[0] == "Classic Pyramid"
    screen.press("More games")
    assert sorted(first + names()) == sorted(each.name for each in VARIANTS.values())
    screen.press("Make Ten", "Medium")
    expect(screen.dialog).to_have_count(0)
    dealt = screen.game()
    assert (dealt["variant"], dealt["level"]) == ("make-ten", "medium")


def test_my_games_is_filtered_and_says_which_are_stuck(visit):
    screen = visit("?variant=pyramid&deal=1")
    screen.tap("draw")
    screen.sent()
    game = screen.post("games", {"variant": "giza", "deal": 1})
    while game["status"] == "playing":
        move = {"move": game["legal_moves"][0], "revision": game["revision"]}
        game = screen.post(f"games/{game['id']}/moves", move)
    screen.press("Menu", "My games and more", "My games")
    rows = screen.dialog.get_by_role("listitem")
    expect(rows).to_have_count(2)
    expect(screen.button("Delete")).to_have_count(0)
    for status, name in (("In play", "Pyramid"), ("Stuck", "Giza")):
        screen.dialog.get_by_role("radio", name=status).check()
        expect(rows).to_have_count(1)
        expect(rows).to_contain_text(f"{name}, Game 1{status}")
    screen.dialog.get_by_label("Kind of game").select_option("Pyramid")
    expect(screen.dialog).to_contain_text("You have no games like that.")
    screen.dialog.get_by_role("radio", name="All").check()
    expect(rows).to_contain_text("Pyramid, Game 1")
