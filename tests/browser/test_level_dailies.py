"""Today's game at the player's level, and the offer that follows a first loss."""

from playwright.sync_api import expect

from solitaire_engine.rules.variants import DOZEN
from tests.support.positions import hasty_line, start_of

DUE = "Today's game, still to win"


def test_today_follows_the_level_and_keeps_a_game_begun_at_another(visit):
    screen = visit()
    screen.press(DUE)
    screen.says("This is today's Easy game")
    screen.tap("draw")
    easy = screen.game()
    screen.press("Menu", "Choose a game", "Pyramid", "Hard")
    expect(screen.page.locator("#game-level")).to_contain_text("Hard")
    screen.press(DUE)
    screen.says("This is today's Hard game")
    screen.press("See the other game")
    expect(screen.page.locator("#game-level")).to_contain_text("Daily, Easy")
    assert screen.game()["id"] == easy["id"]

    screen.press("Menu", "Share this game")
    link = screen.dialog.get_by_label("Link to this game").input_value()
    visit(link[link.index("?") :]).says("This is today's Easy game")


def test_a_first_loss_offers_the_warning(visit):
    screen = visit("?variant=dozen&deal=1")
    screen.tap(*hasty_line(start_of(DOZEN.rules, 1)))
    screen.press("Warn me next time")
    screen.says("From now on you are told")
    expect(screen.button("Where did it go wrong?")).to_be_visible()
    assert screen.game()["hinted"] is False


def test_the_month_opens_a_day_as_it_was_played(visit):
    screen = visit()
    screen.page.clock.set_fixed_time("2025-03-04T12:00:00")
    screen.press("Menu", "Choose a game", "Pyramid", "Random")
    expect(screen.page.locator("#game-level")).to_contain_text("Random")
    screen.press(DUE)
    expect(screen.page.locator("#game-level")).to_contain_text("Daily, 4 Mar")
    screen.tap("draw")
    plain = screen.game()
    screen.press("Menu", "Choose a game", "Pyramid", "Hard")
    screen.press("Menu", "Statistics")
    screen.dialog.get_by_role("button", name=" 4 March 2025").first.click()
    expect(screen.dialog).to_have_count(0)
    assert (screen.game()["id"], plain["level"]) == (plain["id"], "daily")
