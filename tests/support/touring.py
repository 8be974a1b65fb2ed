"""Walks through the whole page, in any language."""

from playwright.sync_api import expect

from tests.support.languages import page_messages

# From the Menu. Each step is a button's message.
MORE_WAYS = ["choose.title", "game.dozen", "choose.more-ways"]
ACCOUNT = ["menu.you", "account.title"]
DIALOGS = [
    [],
    ["choose.title", "choose.more-games", "game.classic", "choose.more-ways", "house.title"],
    [*MORE_WAYS, "number.title", "choose.deal"],
    [*MORE_WAYS, "enter.title", "enter.paste", "enter.read"],
    ["menu.you", "games.title", "games.options", "games.delete"],
    ["settings.title", "settings.more"],
    ["settings.title", "scenery.title"],
    ["settings.title", "settings.language"],
    ["help.title"],
    ["choose.title", "journey.title"],
    ["menu.this-game", "share.title"],
    ["menu.this-game", "timeline.title"],
    ["menu.you", "stats.title"],
    ["menu.you", "practice.title"],
    ["menu.you", "link.title", "link.have-code"],
    [*ACCOUNT, "key.make"],
    [*ACCOUNT, "key.have", "recover.action"],
    [*ACCOUNT, "account.erase"],
    [*ACCOUNT, "token.title", "token.make", "token.make"],
]


def words_of(tag):
    return page_messages(tag).get


def tour(screen, words):
    """Loses Dozen deal 165304, wins it, and opens every dialog. It yields at each stop."""

    def offer(name):
        screen.page.locator(f"[data-suggestion={name}]").click()

    yield "the opening"
    screen.tap("4D")
    yield "a card picked up"
    screen.tap("8C")
    screen.press(words("screen.hint"))
    offer("review")
    expect(screen.page.locator(".previewing")).to_be_visible()
    yield "a review"
    offer("go-on")
    offer("show-me")
    offer("steps")
    expect(screen.dialog.locator(".steps")).to_be_visible()
    yield "the steps"
    screen.page.keyboard.press("Escape")
    offer("stop")
    screen.tap(*screen.game("/solution")["solution"])
    expect(screen.page.locator(".victory")).to_be_visible()
    yield "a win"
    for path in DIALOGS:
        for key in ["screen.menu", *path]:
            if key == "token.title":  # A heading that unfolds, not a button.
                screen.dialog.get_by_text(words(key)).click()
            else:
                screen.press(words(key))
            screen.page.wait_for_timeout(150)
            expect(screen.dialog.get_by_text(words("dialog.wait"))).to_have_count(0)
            yield key
        screen.page.keyboard.press("Escape")
