"""Zoom, Larger cards and the close-up."""

from functools import cache
from itertools import accumulate, pairwise
from pathlib import Path

import pytest
from playwright.sync_api import expect

from solitaire_api.core.words.languages import languages
from solitaire_engine import VARIANTS, cards_of, legal_moves, play, solve, status
from solitaire_engine.deals.winnable import any_winnable
from tests.support.positions import hasty_line, start_of

PHONE, SIDEWAYS, LAPTOP, TABLET = (390, 720), (844, 340), (1366, 650), (768, 1024)
ZOOMS = {PHONE: (1, 1.25, 1.5, 2), SIDEWAYS: (1, 1.5), LAPTOP: (1, 2, 3)}
# The two fullest tables meet every screen. The other games share their shapes.
SCREENS = {
    "giza": ZOOMS,
    "tuts-tomb": ZOOMS,
    "three-pass": [PHONE, LAPTOP],
    "classic": [SIDEWAYS],
    "dozen": [PHONE],
    "pyramid": [PHONE],
    "make-ten": [PHONE],
    "triangle": [PHONE, SIDEWAYS],
}
# Real phones, less their browsers' bars, at 200%.
ZOOMED_PHONES = [(180, 320), (187, 333), (195, 332), (360, 170), (360, 195), (422, 170)]
SIGHT = Path(__file__).with_name("sight.js").read_text()
PYRAMID_1 = "?variant=pyramid&deal=1"


def zoom_to(screen, size, zoom):
    width, height = (round(length / zoom) for length in size)
    screen.page.set_viewport_size({"width": width, "height": height})
    screen.page.evaluate(
        "async () => { for (const _ of [1, 2]) await new Promise(requestAnimationFrame) }"
    )


def playable_in(position):
    free = [position.deck[place] for place in position.available()]
    paired = [card for move in legal_moves(position) for card in cards_of(move)]
    return [] if position.won else sorted({*free, *paired})


def steps_of(position, moves):
    """Each tap of a line, with the cards that can be played after it."""
    for move in moves:
        taps = [f'[data-card="{card}"]' for card in cards_of(move)] or [".pile"]
        for count, tap in enumerate(taps, 1):
            position = play(position, move) if count == len(taps) else position
            yield {"taps": [tap], "playable": playable_in(position)}


def has_cover_pair(position, moves):
    positions = accumulate(moves, play, initial=position)
    return any(len(playable_in(each)) > len(each.available()) for each in positions)


@cache
def lose_and_then_win(name):
    """A deal, and a script that meets a hint, a loss, its review, and a win."""
    rules, number = VARIANTS[name].rules, 0
    while True:
        start = start_of(rules, number := any_winnable(rules, range(number + 1, 1000)))
        lost, line = start, hasty_line(start)
        for move in line:
            lost = play(lost, move)
        win = solve(start).moves
        shows_all = not rules.cover_pairs or has_cover_pair(start, win)
        if status(lost) == "stuck" and shows_all:
            break
    undo_all = {"taps": ["#undo"] * (len(line) + 1)}
    return number, [
        {"taps": ["#hint"], "until": "[data-suggestion=show-me]"},
        {"taps": ["[data-suggestion=show-me]"], "until": "[data-suggestion=next]"},
        {"taps": ["#back"]},
        *steps_of(start, line),
        {"taps": ["[data-suggestion=review]"], "until": ".previewing"},
        {"taps": ["#back"]},
        undo_all,
        *steps_of(start, win),
        {"taps": [], "until": ".victory"},
    ]


def watch_a_game(screen, variant):
    """Plays the script, and then goes back to the start of the game."""
    _, steps = lose_and_then_win(variant)
    seen = screen.page.evaluate(f"steps => {{ {SIGHT}; return watchSight(steps) }}", steps)
    screen.page.locator("#undo").evaluate("undo => { while (!undo.ariaDisabled) undo.click() }")
    return seen


def test_a_game_is_won_at_double_zoom_on_a_small_phone_with_all_in_sight(visit):
    screen = visit(f"?variant=giza&deal={lose_and_then_win('giza')[0]}")
    zoom_to(screen, ZOOMED_PHONES[0], 1)
    assert watch_a_game(screen, "giza")["faults"] == []


@pytest.mark.slow
@pytest.mark.parametrize("variant", VARIANTS)
def test_all_is_in_sight_on_real_phones_at_double_zoom(visit, variant):
    screen, faults = visit(f"?variant={variant}&deal={lose_and_then_win(variant)[0]}"), []
    for size in ZOOMED_PHONES:
        zoom_to(screen, size, 1)
        faults += [(size, fault) for fault in watch_a_game(screen, variant)["faults"]]
    assert not faults, str(faults)


def test_larger_cards_are_larger_on_a_laptop_too(visit):
    screen = visit(PYRAMID_1, size=LAPTOP)
    before = screen.card("6S").bounding_box()["width"]
    screen.press("Menu", "Larger cards")
    assert screen.card("6S").bounding_box()["width"] > before * 1.4


def test_the_whole_table_of_dozen_fits_a_short_phone(visit):
    assert len(visit("?variant=dozen&deal=1", size=(375, 553)).cards()) == 52


@pytest.mark.parametrize("size", [(180, 320), (360, 170)])
def test_close_and_play_stay_in_reach_in_a_long_dialog(visit, size):
    screen = visit(size=size)
    screen.press("Menu", "Choose a game", "Pyramid", "House rules")
    screen.dialog.get_by_label("Twice").check()
    for name in ("Close", "Play"):
        expect(screen.dialog.get_by_role("button", name=name, exact=True)).to_be_in_viewport(
            ratio=1
        )


@pytest.mark.slow
@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("larger", [False, True], ids=["standard", "larger"])
def test_all_is_always_in_sight_and_still_through_whole_games(visit, variant, larger):
    # Half the runs are in forced colours, and each game has one of them.
    forced = "active" if larger == bool(list(VARIANTS).index(variant) % 2) else "none"
    screen = visit(f"?variant={variant}&deal={lose_and_then_win(variant)[0]}", forced_colors=forced)
    if larger:
        screen.press("Menu", "Larger cards")
    for size in SCREENS[variant]:
        zooms = ZOOMS[size]
        # Past the first zoom, the close-up is the same with Larger cards or without.
        for zoom in (zooms[0], zooms[-1]) if larger else zooms:
            zoom_to(screen, size, zoom)
            seen = watch_a_game(screen, variant)
            assert seen["faults"] == [], (size, zoom)
            if larger and (size, zoom) == (PHONE, 1):
                assert seen["narrowest"] >= (84 if VARIANTS[variant].rules.has_pile else 68)


@pytest.mark.slow
@pytest.mark.parametrize("tag", languages())
@pytest.mark.parametrize("variant", ["giza", "three-pass"])
def test_every_language_fits_the_smallest_screen_and_the_largest_print(visit, tag, variant):
    screen = visit(f"?variant={variant}&deal={lose_and_then_win(variant)[0]}", locale=tag)
    faults = []
    for size, zoom in [
        ((360, 640), 1),
        (PHONE, 1.5),
        ((360, 640), 2),
        ((720, 340), 2),
        (LAPTOP, 3),
    ]:
        zoom_to(screen, size, zoom)
        faults += [(size, zoom, fault) for fault in watch_a_game(screen, variant)["faults"]]
    assert not faults, str(faults)


@pytest.mark.slow
@pytest.mark.parametrize("variant", ["three-pass", "giza"])
def test_zooming_in_never_makes_a_card_smaller(visit, variant):
    screen = visit(f"?variant={variant}&deal=1")
    for other_size in ("Larger cards", "Standard cards"):
        for size in (PHONE, SIDEWAYS, LAPTOP, TABLET, TABLET[::-1]):
            widths = []
            for zoom in (1, 1.1, 1.25, 1.5, 2, 3, 4):
                zoom_to(screen, size, zoom)
                widths.append(screen.card("6S").bounding_box()["width"] * zoom)
                page = screen.page.locator("html")
                assert page.evaluate("e => e.scrollWidth - e.clientWidth") == 0, (size, zoom)
            # A viewport is a whole number of pixels, which moves a width by a little.
            assert all(b > a * 0.985 for a, b in pairwise(widths)), (size, widths)
        screen.press("Menu", other_size)


def test_past_the_stated_zoom_each_message_is_brought_into_view(visit):
    screen = visit(PYRAMID_1, size=(130, 240))
    screen.press("Hint")
    screen.says("Press Hint again")
    expect(screen.status).to_be_in_viewport(ratio=0.9)


def test_the_close_up_is_one_tap_away_and_so_is_the_whole_table(visit):
    screen = visit(PYRAMID_1, size=PHONE)
    screen.press("Larger cards")
    assert len(screen.cards()) == 7
    screen.tap("6S")
    screen.press("Whole table")
    assert len(screen.cards()) == 28
    screen.tap("7H")
    screen.press("Back to the close-up")
    assert screen.cards() == ["5H", "8C", "AS", "JS", "TH"]
    assert screen.sent().api("me")["settings"]["larger_cards"] is True


def test_the_captions_can_be_read_in_light_forced_colours(visit):
    screen = visit("?variant=three-pass&deal=1", forced_colors="active", color_scheme="light")
    expect(screen.page.locator("#felt")).to_have_css("background-color", "rgb(0, 0, 0)")
    for caption in screen.page.locator(".caption").all():
        expect(caption).to_have_css("color", "rgb(255, 255, 255)")
