from datetime import datetime

import pytest
from playwright.sync_api import expect

from benchmarks.serving import ServerProcess
from solitaire_engine.deals.numbers import numbered_deck
from solitaire_engine.deals.winnable import any_winnable
from solitaire_engine.rules.variants import DOZEN, VARIANTS
from tests.support.positions import hasty_line, start_of
from tests.support.servers import running

# Its bottom row is 10H 8C 5H 7H JS 6S AS, and the pile begins 2D KH.
PYRAMID_1 = "?variant=pyramid&deal=1"
DOZEN_1 = "?variant=dozen&deal=1"
LOSING_LINE = hasty_line(start_of(DOZEN.rules, 1))


@pytest.mark.parametrize(
    "variant",
    [pytest.param(id, marks=[] if id == "pyramid" else pytest.mark.slow) for id in VARIANTS],
)
def test_a_whole_game_is_won_by_tapping(visit, variant):
    number = any_winnable(VARIANTS[variant].rules, range(1, 100))
    screen = visit(
        f"?variant={variant}&deal={number}", size=(390, 844), reduced_motion="no-preference"
    )
    for count, move in enumerate(screen.game("/solution")["solution"]):
        screen.tap("+".join(move.split("+")[:: 1 if count % 2 else -1]))
    screen.says("You won")
    screen.page.set_viewport_size({"width": 844, "height": 390})
    screen.says("You won")
    assert screen.complaints == []


def test_the_first_screen_is_an_easy_game_that_outlasts_the_server(visit, database_url):
    with ServerProcess(database_url) as first:
        screen = visit(url=first.url)
        expect(screen.dialog).to_have_count(0)
        screen.tap("draw", "draw")
        assert screen.saved(["draw", "draw"])["level"] == "easy"
        screen.says("Dealt")
        cards = screen.cards()
    with ServerProcess(database_url, port=first.port):
        screen.page.reload()
        assert screen.dealt().cards() == cards
        screen.press("Undo")
        screen.saved(["draw"])


def test_picking_up_putting_back_and_a_wrong_partner(visit):
    screen = visit(PYRAMID_1)
    screen.tap("6S")
    screen.says("A 6 needs a 7.")
    screen.tap("8C")
    screen.says("6 and 8 make 14, not 13. A 6 needs a 7.")
    screen.tap("4D")
    screen.says("The 4 of diamonds is covered by the 8 of spades and the 10 of clubs.")
    screen.page.set_viewport_size({"width": 360, "height": 640})
    expect(screen.card("6S")).to_have_text("picked up")
    screen.tap("6S")
    expect(screen.card("6S")).to_have_text("")
    screen.tap("6S+7H", "draw", "draw", "KH")
    screen.saved(["6S+7H", "draw", "draw", "KH"])


def test_dozen_teaches_that_king_goes_with_queen(visit):
    screen = visit(DOZEN_1)
    screen.says("King goes with Queen")
    screen.tap("KD", "4S")
    screen.says("King and 4 don't go together. A King needs a Queen.")
    expect(screen.pile).to_have_count(0)


def test_three_pass_shows_its_passes_and_explains_the_last(visit):
    screen = visit("?variant=three-pass&deal=1")
    expect(screen.pile).to_contain_text("2 more passes")
    screen.pile.click(click_count=24 + 25 + 25)
    screen.saved((["draw"] * 24 + ["redeal"]) * 2 + ["draw"] * 24)
    expect(screen.pile).to_contain_text("Last pass")
    screen.pile.click()
    screen.says("That was the last pass")


def test_hint_shows_a_move_and_then_makes_it(visit):
    screen = visit(DOZEN_1)
    move = screen.game("/hint")["move"]
    screen.press("Hint")
    for card in move.split("+"):
        expect(screen.card(card)).to_have_text("hint")
    screen.saved([])
    screen.press("Hint")
    screen.saved([move])


def test_a_lost_game_goes_back_to_where_it_could_be_won(visit):
    screen = visit(DOZEN_1)
    screen.tap(*LOSING_LINE)
    screen.says("No more pairs")
    screen.tap("4D")
    expect(screen.button("Where did it go wrong?")).to_be_visible()
    screen.press("Hint")
    screen.says("can't be won from here")
    kept = LOSING_LINE[: screen.game("/hint")["rewind_to"]]
    screen.press("Back to where I could win")
    screen.saved(kept)
    assert screen.game("/hint")["verdict"] == "winnable"


def test_review_marks_the_move_and_keeps_the_line_under_redo(visit):
    screen = visit(DOZEN_1)
    screen.tap(*LOSING_LINE)
    screen.press("Where did it go wrong?")
    review = screen.game("/review")
    screen.says(review["advice"])
    for card in review["better"].split("+"):
        expect(screen.card(card)).to_have_text("play")
    screen.saved(LOSING_LINE)
    screen.press("Go on from here")
    game = screen.saved(LOSING_LINE[: review["rewind_to"]])
    assert game["moves"] + game["redo_moves"] == LOSING_LINE


def test_the_warning_comes_with_the_move_that_loses(visit, player):
    lost = player.play(player.deal("dozen", deal=1), *LOSING_LINE)
    count = player.read(f"/games/{lost['id']}/hint")["rewind_to"]
    screen = visit(DOZEN_1)
    screen.set("Tell me when a move loses")
    screen.tap(*LOSING_LINE[: count + 1])
    screen.says("After that move, this game can't be won")


def test_show_me_is_a_preview(visit):
    screen = visit(DOZEN_1)
    screen.press("Menu", "Show me how to win", "Next")
    expect(screen.page.locator("[data-card]")).to_have_count(50)
    screen.press("Back")
    expect(screen.page.locator("[data-card]")).to_have_count(52)
    assert screen.game()["revision"] == 0


def test_new_game_and_restart_lose_nothing(visit):
    screen = visit(PYRAMID_1)
    screen.tap("6S+7H")
    for _ in range(2):
        screen.stocked().press("New game")
        screen.says("A new game")
    screen.press("Back to my last game")
    screen.says("Welcome back")
    screen.press("How to play", "Close", "Menu", "Restart")
    expect(screen.card("6S")).to_be_visible()
    screen.press("Redo")
    assert screen.saved(["6S+7H"])["deal"] == 1


def test_the_choice_of_game_and_level_is_remembered(visit):
    screen = visit()
    screen.press("Menu", "Choose a game", "Giza", "Hard")
    expect(screen.dialog).to_have_count(0)
    screen.page.reload()
    screen.dealt().press("New game")
    dealt = screen.game()
    assert (dealt["variant"], dealt["level"]) == ("giza", "hard")
    assert screen.api("me")["settings"]["difficulty"] == "hard"


def test_new_game_keeps_to_the_level_on_the_table(visit):
    screen = visit().stocked()
    hard = screen.post("games", {"variant": "pyramid", "difficulty": "hard"})
    screen.page.reload()
    screen.says("This is the game from your other screen")
    screen.press("New game")
    screen.until(lambda: screen.game()["id"] != hard["id"])
    assert screen.game()["level"] == "hard"


@pytest.mark.parametrize("deal", ["2.", "3"], ids=["after a full stop", "unwinnable"])
def test_a_link_opened_in_mid_game_offers_the_way_back(visit, server, deal):
    screen = visit(PYRAMID_1)
    screen.tap("draw")
    screen.page.goto(f"{server.url}/?variant=pyramid&deal={deal}")
    expect(screen.page.get_by_text(f"Game {deal[0]} ")).to_be_visible()
    screen.press("Back to my last game")
    screen.says("Welcome back")
    assert screen.saved(["draw"])["deal"] == 1


def test_a_won_deal_can_be_played_again_from_its_link(visit):
    screen = visit(DOZEN_1)
    screen.tap(*screen.game("/solution")["solution"])
    screen.page.reload()
    screen.press("Play it again")
    screen.says("A new game.")
    assert screen.saved([])["deal"] == 1


def test_a_numbered_deal_is_shared_and_resumed_by_its_link(visit):
    screen = visit()
    screen.press("Menu", "Choose a game", "Pyramid", "Play by number")
    screen.dialog.get_by_label("Game number").fill(" 12,345 ")
    screen.press("Play")
    expect(screen.dialog).to_have_count(0)
    screen.tap("draw")
    screen.press("Menu", "Share this game")
    expect(screen.dialog).to_contain_text("on this computer only")
    screen.page.goto(screen.dialog.get_by_label("Link to this game").input_value())
    assert screen.dealt().saved(["draw"])["deal"] == 12345


def test_a_typed_deal_keeps_its_text_when_refused_and_says_if_it_cannot_be_won(visit):
    screen, deck = visit(), " ".join(numbered_deck(3))
    screen.press("Menu", "Choose a game", "Pyramid", "Enter your own cards")
    field = screen.dialog.get_by_label("Cards")
    screen.paste_deal(deck.replace("7D", "7H"))
    expect(screen.dialog.get_by_role("alert")).to_contain_text("7H appears twice and 7D is missing")
    expect(field).to_have_value(deck.replace("7D", "7H"))
    field.fill(deck)
    screen.press("Put them on the table", "Play")
    screen.says("This game can't be won")


def test_a_bad_link_still_gives_a_game(visit):
    visit("?variant=<b>&deal=x").says("That link names no game")


def test_the_daily_deal_follows_the_local_date_overnight(visit):
    screen = visit(timezone_id="Pacific/Auckland")
    for utc, day in (("10:55", "2027-03-01"), ("11:05", "2027-03-02")):
        screen.page.clock.set_fixed_time(datetime.fromisoformat(f"2027-03-01T{utc}+00:00"))
        screen.press("Menu", "Choose a game", "Pyramid", "Today's game")
        expect(screen.dialog).to_have_count(0)
        assert screen.game()["daily"] == day


def test_the_aids_mark_partners_and_count_ranks(visit):
    screen = visit(PYRAMID_1)
    screen.set("Mark partners", "Count the cards left")
    screen.tap("6S")
    expect(screen.page.locator('[data-mark="match"]')).to_have_attribute("data-card", "7H")
    screen.tap("7H")
    expect(screen.page.get_by_role("list")).to_contain_text("6 with 7: 3 of each left")


def test_steady_taps_ignore_a_bounce(visit):
    screen = visit(PYRAMID_1)
    screen.set("Steady taps")
    screen.double_click(screen.card("6S"))
    expect(screen.card("6S")).to_have_text("picked up")
    screen.press("Menu", "Settings")
    # Steady taps ignores a button that has only just come under the pointer.
    screen.button("To see and hear better").press("Enter")
    screen.page.wait_for_timeout(600)
    screen.double_click(screen.dialog.get_by_text("Four-colour deck"))
    expect(screen.dialog.get_by_label("Four-colour deck")).to_be_checked()


def test_a_double_tap_on_an_offer_does_not_press_the_next_one(visit):
    screen = visit(PYRAMID_1)
    screen.press("Hint", "Show me how to win", "Steps", "Play the steps for me")
    screen.double_click(screen.button("Pause"))
    expect(screen.button("Next")).to_be_visible()


def test_a_double_tap_on_new_game_deals_once(visit):
    screen = visit().stocked()
    screen.tap("draw")
    screen.double_click(screen.button("New game"))
    screen.says("A new game")
    screen.sent().page.go_back()
    screen.says("Welcome back")
    screen.saved(["draw"])


def test_a_double_tap_on_close_does_not_reach_the_button_beneath(visit):
    screen = visit(PYRAMID_1, size=(360, 640))
    beneath = screen.button("How to play").bounding_box()
    screen.press("How to play")
    screen.double_click((beneath["x"] + beneath["width"] - 30, beneath["y"] + 30))
    expect(screen.dialog).to_have_count(0)
    screen.tap("6S+7H")
    assert screen.saved(["6S+7H"])["deal"] == 1


def test_the_feedback_link_shows_only_where_the_host_sets_one(visit, database_url):
    with running(database_url, feedback_url="mailto:host@example.org") as hosted:
        for url, links in ((None, 0), (hosted.url, 1)):
            screen = visit(url=url)
            screen.press("Menu")
            expect(screen.dialog.get_by_role("link", name="Send feedback")).to_have_count(links)


def test_a_wrong_partner_names_the_way_out_and_a_drag_with_the_mouse_pairs(visit):
    screen = visit(PYRAMID_1)
    screen.tap("6S+AS")
    screen.says("A 6 needs a 7. Tap the 6 to put it back.")
    screen.card("6S").drag_to(screen.card("7H"))
    screen.card("8C").drag_to(screen.page.locator("#talk"))
    screen.says("Drop it on its partner")
    screen.tap("8C+5H")
    screen.saved(["6S+7H", "5H+8C"])


def test_a_paused_preview_stays_marked_and_can_be_left(visit):
    screen = visit(PYRAMID_1)
    screen.press("Menu", "Show me how to win")
    screen.says("Step 1 of")
    expect(screen.button("Previous")).to_be_disabled()
    expect(screen.button("Next")).to_be_enabled()
    screen.page.keyboard.press("a")
    screen.says("Preview: Pyramid:")
    expect(screen.page.get_by_text("Preview", exact=True)).to_be_visible()
    expect(screen.button("Back")).to_be_visible()
    screen.page.keyboard.press("Escape")
    expect(screen.page.get_by_text("Preview", exact=True)).to_be_hidden()
