"""House rules, and the rules that only they and Tut's Tomb have."""

from playwright.sync_api import expect

from tests.support.positions import deck_with


def answer(screen, question, label):
    return screen.dialog.get_by_role("group", name=question).get_by_role("radio", name=label)


def test_house_rules_are_chosen_remembered_shared_and_dealt_offline(visit):
    screen = visit(size=(360, 640))
    screen.press("Menu", "Choose a game", "Pyramid", "House rules")
    answer(screen, "does Deal turn", "Three").check()
    answer(screen, "through the pile", "Twice").check()
    expect(screen.dialog).to_contain_text("this has changed too: Cards are dealt one at a time.")
    answer(screen, "covers it", "Yes").check()
    screen.press("Play")
    expect(screen.page.locator("#choose")).to_contain_text("House rules")
    first, changes = screen.game(), {"passes": 2, "cover_pairs": True}
    assert screen.api("me")["settings"]["house_rules"] == {"pyramid": changes}

    # Each answer above fetched deals for the rules as they then stood.
    held = "JSON.parse(localStorage['solitaire:/:hand'] ?? '[]').map(deal => deal.house_rules)"
    screen.until(lambda: first["house_rules"] in screen.page.evaluate(held))
    screen.page.context.set_offline(True)
    screen.press("New game")
    screen.tap("draw")
    screen.page.context.set_offline(False)
    game = screen.saved(["draw"])
    assert game["id"] != first["id"]
    assert (game["level"], game["house_rules"]) == ("house", first["house_rules"])

    screen.press("Menu", "Share this game")
    query = "?" + screen.dialog.get_by_label("Link to this game").input_value().partition("?")[2]
    assert query == f"?variant=pyramid&deal={game['deal']}&passes=2&cover_pairs=1"
    assert visit(query).game()["house_rules"] == game["house_rules"]

    screen.press(
        "Close",
        "Menu",
        "Choose a game",
        "Pyramid",
        "House rules",
        "Use the standard rules",
        "Play",
    )
    expect(screen.dialog).to_have_count(0)
    assert screen.game()["level"] == "easy"


def test_new_game_has_the_rules_that_were_just_chosen(visit):
    screen = visit()
    screen.press("Menu", "Choose a game", "Pyramid", "House rules")
    answer(screen, "must be cleared", "All the cards").check()
    expect(screen.dialog).to_contain_text("The pile's top card can be played.")
    screen.press("Close", "New game")
    screen.says("clear all the cards")


def test_the_page_of_a_game_with_house_rules_can_bring_its_levels_back(visit):
    screen = visit("#/choose/pyramid")
    screen.press("House rules")
    screen.dialog.get_by_role("radio", checked=False).first.click()
    screen.press("Back")
    expect(screen.button("Easy")).to_have_count(0)
    screen.press("Use the standard rules")
    expect(screen.button("Easy")).to_be_visible()


def test_a_link_to_rules_that_do_not_exist_says_so(visit):
    visit("?variant=giza&deal=1&passes=2").says("house rules that Giza can't have")


def test_a_card_pairs_with_its_cover_and_with_no_other(visit):
    # The last card of row 6 lies under the last two of row 7.
    deck = list(deck_with("5D 2S 3S 4S 9S KS 5S", "JH QH 7H"))
    at = deck.index("8H")
    deck[20], deck[at] = deck[at], deck[20]
    screen = visit(size=(390, 720))
    screen.press("Menu", "Choose a game", "Pyramid", "Tut's Tomb")
    screen.press("Enter your own cards")
    screen.paste_deal(" ".join(deck))
    screen.press("Play")
    screen.tap("KS", "draw")
    screen.says("Dealt 3 cards, with the 7 of hearts on top.")
    expect(screen.card("8H")).to_have_accessible_name(
        "8 of hearts, row 6, card 6, can pair with its cover, the 5 of spades"
    )
    screen.tap("5D+8H")
    screen.says("The 8 of hearts can pair only with its cover, the 5 of spades.")
    screen.tap("5D", "8H+5S")
    screen.press("Undo", "Larger cards")
    screen.tap("5S+8H")
    screen.saved(["KS", "draw", "5S+8H"])
