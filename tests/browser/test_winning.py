from datetime import datetime, timedelta

from playwright.sync_api import expect

DUE, WON = "Today's game, still to win", "Today's game, won"


def win(screen):
    screen.tap(*screen.game("/solution")["solution"])


def test_today_s_deal_is_one_tap_away_and_due_again_after_midnight(visit):
    screen = visit("?variant=giza")
    screen.press(DUE)
    expect(screen.page.locator("#game-level")).to_contain_text("Daily, Easy")
    win(screen)
    screen.says("That is your first Easy win in Giza. A run has begun")
    expect(screen.page.locator(".filled-month .won")).to_be_visible()
    expect(screen.button(WON)).to_be_visible()
    screen.page.reload()
    screen.press(WON)
    expect(screen.dialog.locator(".calendar")).to_be_visible()
    screen.press("Close")
    screen.page.clock.set_fixed_time(datetime.now().astimezone() + timedelta(days=1))
    expect(screen.button(DUE)).to_be_visible()


def test_the_sunrise_stays_where_the_month_has_no_room(visit):
    screen = visit("?variant=giza", size=(844, 390), reduced_motion="no-preference")
    screen.press(DUE)
    expect(screen.page.locator("#game-level")).to_contain_text("Daily, Easy")
    win(screen)
    expect(screen.page.locator(".victory.daily")).to_be_attached()
    screen.page.evaluate("document.getAnimations().forEach((each) => each.finish())")
    expect(screen.page.locator(".sunrise")).to_have_css("opacity", "1")


def test_a_hint_seen_with_no_connection_is_reported_after_a_reload(visit):
    screen = visit().stocked()
    screen.page.context.set_offline(True)
    screen.press("Hint")
    screen.says("Press Hint again")
    screen.page.context.set_offline(False)
    screen.page.reload()
    screen.dealt().tap("draw")
    assert screen.game()["hinted"] is True


def test_only_the_chosen_scene_and_back_are_fetched(visit):
    screen = visit()
    screen.press("Menu", "Settings", "Scene and cards")
    screen.dialog.get_by_label("Garden").check()
    screen.dialog.get_by_label("Lotus").check()
    screen.press("Close")
    screen.sent().page.reload()
    fetched = "performance.getEntries().map(e => e.name.split('/art/')[1]).filter(Boolean)"
    screen.until(lambda: {"garden.svg", "back-lotus.svg"} <= set(screen.page.evaluate(fetched)))
    assert not {"nile.svg", "night.svg", "back-stars.svg"} & set(screen.page.evaluate(fetched))
