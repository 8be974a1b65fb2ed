import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

DIALOGS = [
    ["Menu"],
    ["Menu", "Choose a game"],
    ["Menu", "Choose a game", "Pyramid"],
    ["Menu", "Choose a game", "Pyramid", "House rules"],
    ["Menu", "Choose a game", "Pyramid", "Play by number"],
    ["Menu", "Choose a game", "The Journey"],
    ["Menu", "Choose a game", "Pyramid", "Enter your own cards"],
    [
        "Menu",
        "Choose a game",
        "Pyramid",
        "Enter your own cards",
        "Paste text",
    ],
    ["Menu", "My games"],
    ["Menu", "My games", "Delete"],
    ["Menu", "Settings"],
    ["Menu", "Settings", "To see and hear better"],
    ["Menu", "How to play"],
    ["Menu", "Share this game"],
    ["Menu", "Statistics"],
    ["Menu", "Play on another device"],
    ["Menu", "Play on another device", "I have a link code"],
    ["Menu", "Devices, recovery and data"],
    ["Menu", "Devices, recovery and data", "I have a recovery key"],
    ["Menu", "Devices, recovery and data", "Make a recovery key"],
]
THEMES = {"light": {}, "dark": {"color_scheme": "dark"}, "contrast": {"contrast": "more"}}


def violations(screen):
    # To preload, axe would copy imported styles into the page, which our policy forbids.
    options = {"resultTypes": ["violations"], "preload": False}
    found = Axe().run(screen.page, options=options).response["violations"]
    return [(each["id"], each["nodes"][0]["html"]) for each in found]


def each_dialog(screen):
    screen.tap("draw")
    for path in DIALOGS:
        screen.press(*path)
        expect(screen.dialog).not_to_contain_text("One moment")
        yield path
        screen.press("Close")
        expect(screen.dialog).to_have_count(0)


@pytest.mark.slow
@pytest.mark.parametrize("theme", THEMES)
def test_axe_finds_nothing_in_any_game_or_dialog(visit, server, theme):
    screen = visit("?variant=pyramid&deal=1", **THEMES[theme])
    screen.set("Count the cards left")
    for path in each_dialog(screen):
        assert violations(screen) == [], path
    for variant in ("dozen", "giza", "three-pass", "tuts-tomb"):
        screen.page.goto(f"{server.url}/?variant={variant}")
        screen.dealt().press("Hint")
        screen.says("Press Hint again")
        assert violations(screen) == [], variant


def test_dialogs_need_no_sideways_scrolling_at_320_px_and_200_percent_text(visit):
    screen = visit("?variant=pyramid&deal=1", size=(320, 568))
    devtools = screen.page.context.new_cdp_session(screen.page)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    expect(screen.page.locator("html")).to_have_css("font-size", "32px")
    for path in each_dialog(screen):
        for part in (screen.dialog, screen.page.locator("html")):
            assert part.evaluate("e => e.scrollWidth - e.clientWidth") == 0, path


@pytest.mark.slow
@pytest.mark.parametrize("variant", ["dozen", "three-pass"])
def test_a_whole_game_is_won_by_keyboard_with_focus_never_lost(visit, variant):
    screen = visit(f"?variant={variant}&deal=1").stocked()
    keys, focused = screen.page.keyboard, screen.page.locator(":focus-visible")
    keys.press("ArrowRight")
    for move in screen.game("/solution")["solution"]:
        if move in ("draw", "redeal"):
            keys.press("d")
            continue
        for card, key in zip(move.split("+"), ["Enter", "Space"], strict=False):
            expect(screen.card(card)).to_be_visible()
            for _ in range(20):
                if focused.get_attribute("data-card") == card:
                    break
                keys.press("ArrowRight")
            keys.press(key)
    screen.says("You won")
    expect(focused).to_have_count(1)


def test_a_screen_reader_hears_places_covers_and_changes(visit):
    screen = visit("?variant=pyramid&deal=1")
    keys = screen.page.keyboard
    expect(screen.card("4D")).to_have_accessible_name(
        "4 of diamonds, row 1, card 1, covered by the 8 of spades and the 10 of clubs"
    )
    screen.card("TH").focus()
    keys.press("Shift+ArrowUp")
    expect(screen.card("3D")).to_be_focused()
    screen.tap("8C")
    keys.press("Escape")
    screen.says("You put back the 8 of clubs.")
    screen.tap("8C+5H")
    screen.says("Removed the 8 of clubs and the 5 of hearts. Uncovered the 5 of spades.")
    for key, heard in (
        ("d", "Dealt the 2 of diamonds."),
        ("a", "Waste: 2 of diamonds. 23 cards left to deal."),
        ("u", "Undone: dealing a card."),
        ("r", "The waste shows the 2 of diamonds."),
        ("h", "Press Hint again"),
    ):
        keys.press(key)
        screen.says(heard)


def test_a_keyboard_player_hears_of_keys_and_keeps_their_place(visit):
    screen = visit("?variant=pyramid&deal=1")
    keys = screen.page.keyboard
    assert "tap" not in screen.status.inner_text().lower()
    screen.status.click()
    keys.press("ArrowRight")
    screen.says("Enter picks up a card. D deals")
    for key in ("Enter", "ArrowRight", "Enter"):
        keys.press(key)
    screen.says("Escape puts the 10 back.")
    keys.press("d")
    screen.card("2D").focus()
    keys.press("d")
    expect(screen.card("KH")).to_be_focused()
    screen.tap("8C+5H")
    keys.press("u")
    expect(screen.status).to_have_text(
        re.compile(r"Undone: the 5 of hearts and the 8 of clubs.\s*$")
    )


def test_one_more_enter_after_the_last_card_leaves_the_win_alone(visit):
    screen = visit("?variant=giza&deal=2")
    screen.tap(*screen.game("/solution")["solution"])
    screen.page.keyboard.press("Enter")
    screen.says("You won")


def test_statistics_break_no_word_and_no_number_at_large_text(visit):
    screen = visit("?variant=pyramid&deal=1", size=(312, 576))
    devtools = screen.page.context.new_cdp_session(screen.page)
    screen.tap("draw")
    screen.press("Menu", "Statistics")
    screen.dialog.get_by_role("cell").first.evaluate("cell => { cell.textContent = 1036 }")
    lines = """cell => {
        const range = document.createRange();
        range.selectNodeContents(cell);
        return cell.textContent.includes(" ") ? 1 : range.getClientRects().length;
    }"""
    for size in (16, 20, 32):
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": size}})
        expect(screen.page.locator("html")).to_have_css("font-size", f"{size}px")
        assert max(cell.evaluate(lines) for cell in screen.dialog.locator("th, td").all()) == 1
