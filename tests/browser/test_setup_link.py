"""One link that sets up another device, and Simple, which it often brings."""

from playwright.sync_api import expect

from solitaire_engine import deal, solve

SHOWN = """all => all.filter((it) => it.checkVisibility({ visibilityProperty: true }))
    .map((it) => [it.innerText.trim(), parseFloat(getComputedStyle(it).fontSize)])"""


def buttons(screen):
    return dict(screen.page.locator("button:not(.card, .pile)").evaluate_all(SHOWN))


def link_from(screen, *options):
    screen.press("Menu", "Settings", "To set up another device")
    for option in options:
        screen.dialog.get_by_label(option).check()
    return screen.dialog.get_by_label("The link to send").input_value()


def test_a_teacher_s_link_sets_up_a_pupil_and_leaves_the_teacher_alone(visit, named_url):
    teacher = visit("?variant=make-ten", url=named_url)
    teacher.set("Dark", "Show the pairs")
    link = link_from(teacher, "For learning the sums")
    expect(teacher.dialog.get_by_role("img", name="QR code")).to_be_visible()
    pupil = visit(link.removeprefix(f"{named_url}/"), url=named_url, locale="de")
    pupil.says("The game is set up for you. Pairs make 10.")
    expect(pupil.page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(pupil.page.locator("#aids")).to_be_hidden()
    assert "setup" not in pupil.page.url
    mine, theirs = teacher.sent().api("me"), pupil.sent().api("me")
    assert mine["player"] != theirs["player"]
    assert (mine["settings"]["name_partners"], theirs["settings"]["name_partners"]) == (True, False)


def test_with_no_connection_there_is_still_the_link(visit, named_url):
    screen = visit(url=named_url).stocked()
    screen.page.context.set_offline(True)
    assert link_from(screen, "Simple").startswith(f"{named_url}/?setup=simple:true,")
    expect(screen.dialog).to_contain_text("A QR code needs the connection")


def test_a_browser_with_its_own_settings_is_asked_and_keeps_its_game(visit, server):
    screen = visit("?variant=pyramid&deal=1")
    screen.set("Dark")
    screen.tap("6S+7H")
    for answer, theme in (("No, keep mine", "dark"), ("Yes, use them", "contrast")):
        screen.sent().page.goto(f"{server.url}/?setup=theme:contrast,variant:giza")
        expect(screen.dialog).to_contain_text("Colours: High contrast")
        screen.press(answer)
        expect(screen.page.locator("html")).to_have_attribute("data-theme", theme)
    screen.press("Back to my last game")
    screen.until(lambda: screen.game()["moves"] == ["6S+7H"])


def test_simple_leaves_two_large_buttons_the_next_game_and_a_way_to_the_menu(visit):
    screen = visit("?variant=pyramid&deal=1&setup=simple:true", size=(390, 720))
    screen.says("The game is set up for you")
    assert set(buttons(screen)) == {"Undo", "Hint", "Menu"}
    assert min(buttons(screen).values()) >= 22
    assert screen.button("Menu").bounding_box()["y"] < 10
    screen.double_click(screen.button("Menu"))
    expect(screen.dialog).to_be_hidden()
    screen.press("Open the Menu", "Close")
    screen.tap(*solve(deal(1)).moves)
    screen.says("You won")
    expect(screen.page.get_by_text("Well played!")).to_be_in_viewport(ratio=1)
    assert set(buttons(screen)) == {"Undo", "Hint", "Menu", "Play another"}
