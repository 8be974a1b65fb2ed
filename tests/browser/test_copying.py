"""A table is copied in with Enter your own cards, and a win is copied out with Show me."""

from pathlib import Path

from playwright.sync_api import expect

from solitaire_engine import deal
from solitaire_engine.deals.numbers import numbered_deck

PYRAMID_1 = "?variant=pyramid&deal=1"
ENTER = ("Menu", "Choose a game", "Pyramid", "Enter your own cards")
SIGHT = (Path(__file__).parent / "sight.js").read_text()


def test_an_entered_deal_outlasts_a_reload_and_can_be_corrected(visit):
    screen, ranks = visit(PYRAMID_1), [card[0] for card in numbered_deck(1)]
    screen.press(*ENTER, "King, 4 left", "Erase")
    screen.page.keyboard.type(" ".join(ranks[:30]).replace("T", "10"))
    screen.page.reload()
    screen.press("Play")
    expect(screen.dialog).to_contain_text("22 cards are still to be placed")
    screen.page.keyboard.type("".join(ranks[30:]) + "7")
    expect(screen.dialog).to_contain_text("There is no fifth 7")
    screen.press("Play")
    expect(screen.dialog).to_have_count(0)
    screen.tap("draw")
    screen.press("Menu", "Correct the cards", "Turn the pile round", "House rules")
    screen.dialog.get_by_label("Twice").check()
    screen.press("Back", "Play")
    expect(screen.dialog).to_have_count(0)
    assert [card[0] for card in screen.game("/deck")["deck"]] == ranks[:28] + ranks[:27:-1]
    assert screen.game()["house_rules"]["passes"] == 2
    assert screen.api("me/stats")["recent"]["last"] == []
    assert (len(screen.api("games")["items"]), screen.api("me")["settings"]["house_rules"]) == (
        1,
        {},
    )

    screen.press(
        "Menu",
        "Correct the cards",
        "8, to swap here",
        "Row 2, card 1: 8",
        "House rules",
    )
    screen.press("Back", "Play")
    expect(screen.dialog).to_have_count(0)
    assert screen.game("/deck")["deck"][0][0] == "8"
    assert screen.game()["house_rules"]["passes"] == 2


def test_a_skipped_card_is_inserted_and_an_extra_one_removed(visit):
    screen, ranks = visit(PYRAMID_1), [card[0] for card in numbered_deck(1)]
    screen.press(*ENTER)
    expect(screen.dialog.locator(".keypad")).to_be_visible()
    screen.page.keyboard.type("".join(["2", *ranks[:4], *ranks[5:-1]]))
    screen.press("Row 1, card 1: 2", "Remove", "Row 3, card 2: 10", "Insert", "Jack, 1 left")
    screen.press("2, 1 left", "Play")
    expect(screen.dialog).to_have_count(0)
    assert [card[0] for card in screen.game("/deck")["deck"]] == ranks


def test_a_fifth_of_a_rank_brings_one_of_the_four_into_view(visit):
    screen = visit(PYRAMID_1, size=(360, 640))
    screen.press(*ENTER)
    expect(screen.dialog.locator(".keypad")).to_be_visible()
    screen.page.keyboard.type("".join(rank * 4 for rank in "7A2345689TJQ") + "7")
    expect(screen.dialog).to_contain_text("Tap one of the four")
    assert any(screen.is_in_sight(each) for each in screen.dialog.locator(".suspect").all())


def test_text_pasted_onto_the_table_is_shown_as_it_was_read(visit):
    screen, deck = visit(permissions=["clipboard-write"]), numbered_deck(1)
    screen.page.evaluate("text => navigator.clipboard.writeText(text)", " ".join(deck))
    screen.press(*ENTER, "Erase")
    screen.page.keyboard.press("Control+v")
    expect(screen.button("Top of the pile: 2")).to_be_visible()


def test_show_me_goes_at_the_player_s_pace_and_stays_in_sight(visit):
    screen = visit(PYRAMID_1, size=(195, 360))
    screen.press("Menu", "Show me how to win")
    screen.says("This win is the shortest")
    steps = [{"taps": [f"[data-suggestion={way}]"]} for way in ["next"] * 6 + ["previous"]]
    seen = screen.page.evaluate(f"steps => {{ {SIGHT}; return watchSight(steps) }}", steps)
    assert seen["faults"] == []
    screen.press("List", "Next")
    expect(screen.dialog.locator("[aria-current] b")).to_have_text("7")
    screen.press("Close")
    screen.says("Step 7 of")


def test_a_busy_server_still_shows_a_win_and_does_not_call_it_the_shortest(visit):
    screen = visit(PYRAMID_1)
    busy = {"status": 503, "code": "solver_busy", "detail": "Busy."}
    screen.page.route("**/*shortest=true", lambda route: route.fulfill(status=503, json=busy))
    screen.press("Menu", "Show me how to win", "Steps")
    expect(screen.dialog).to_contain_text("There may be a shorter one")


def test_a_short_deck_is_entered_on_its_own_table(visit):
    screen = visit("?variant=make-ten&deal=2")
    ranks = [card[0] for card in deal(5, "make-ten").deck]
    screen.press("Menu", "Choose a game", "Make Ten", ENTER[-1])
    expect(screen.dialog.locator(".rank-key")).to_have_count(10)
    screen.page.keyboard.type("K")
    expect(screen.dialog).to_contain_text("Make Ten has no King.")
    screen.page.keyboard.type("".join(ranks))
    screen.press("Play")
    expect(screen.dialog).to_have_count(0)
    assert [card[0] for card in screen.game("/deck")["deck"]] == ranks
    assert len(screen.cards()) == 21
