"""Practice on the table, and the pictures in Statistics."""

from playwright.sync_api import expect

PRACTICE = ["Menu", "Practice"]
LOST_AT_THE_LAST = ["5S+7H", "AH+JH", "4H+8D", "3H+9S", "5C+7D", "5H+7C"]


def with_a_puzzle(visit):
    """A game of Pyramid is on the table, and a Dozen game that was lost has become a puzzle."""
    screen = visit("?variant=dozen&deal=5514")
    screen.tap(*LOST_AT_THE_LAST)
    screen.sent().page.goto(screen.page.url.replace("dozen&deal=5514", "pyramid&deal=1"))
    screen.dealt().tap("draw")
    [puzzle] = screen.sent().until(lambda: screen.api("me/practice")["puzzles"])
    moves = {choice["verdict"]: choice["move"] for choice in puzzle["choices"]}
    return screen, moves["winnable"], "5H+7C"


def test_with_no_puzzles_it_says_how_they_come_about(visit):
    screen = visit("?variant=pyramid&deal=1")
    screen.press(*PRACTICE)
    expect(screen.dialog).to_contain_text("Puzzles come from your own games.")


def test_a_wrong_answer_gets_advice_and_the_game_is_left_as_it_was(visit):
    screen, right, wrong = with_a_puzzle(visit)
    cards, game, stats = screen.cards(), screen.game(), screen.api("me/stats")
    screen.press(*PRACTICE)
    screen.says("Which move keeps the win?")
    expect(screen.page.locator("#game-name")).to_have_text("Practice")
    screen.tap(wrong)
    screen.says("Keep the 5 of hearts for the 7 of spades.")
    screen.says("will come back another day")
    expect(screen.card("5H")).to_have_attribute("data-mark", "keep")
    screen.press("Why?", "Hint")
    screen.says("Press Hint again")
    screen.tap(right)
    screen.says("Yes, that move keeps the win.")
    screen.press("Next", "Back to my game")
    screen.until(lambda: screen.api("me/practice")["waiting"] == 1)
    screen.until(lambda: screen.cards() == cards)
    assert (screen.game(), screen.api("me/stats")) == (game, stats)


def test_a_puzzle_outlasts_another_devices_move_and_is_answered_offline(visit):
    screen, right, _ = with_a_puzzle(visit)
    screen.press(*PRACTICE)
    screen.says("Which move keeps the win?")
    game = screen.game()
    screen.post(f"games/{game['id']}/moves", {"move": "draw", "revision": game["revision"]})
    saved = "id => localStorage.getItem(`solitaire:/:game:${id}`)"
    screen.until(lambda: '"cursor":2' in screen.page.evaluate(saved, game["id"]))
    screen.says("Which move keeps the win?")
    screen.press("Back")
    screen.says("Caught up with your other screen.")

    screen.page.context.set_offline(True)
    screen.press(*PRACTICE)
    screen.says("Which move keeps the win?")
    screen.tap(right)
    screen.says("Yes, that move keeps the win.")
    screen.press("Back", *PRACTICE)
    expect(screen.dialog).to_contain_text("New puzzles need the connection.")
    screen.page.context.set_offline(False)
    screen.until(lambda: not screen.stored("answer:"))
    assert screen.api("me/practice") == {"puzzles": [], "more": 0, "waiting": 0}


def test_statistics_lead_into_practice_where_a_hint_answers_nothing(visit):
    screen, _, _ = with_a_puzzle(visit)
    mistake = screen.api("me/stats")["commonest_mistake"]
    screen.press("Menu", "Statistics")
    expect(screen.dialog).to_contain_text(mistake["advice"])
    screen.press("Practice")
    screen.says("Which move keeps the win?")
    screen.press("Hint", "Hint")
    screen.says("stays for next time")
    assert not screen.stored("answer:")
    assert len(screen.api("me/practice")["puzzles"]) == 1
    assert screen.game()["hinted"] is False
    screen.press("New game")
    expect(screen.page.locator("#game-name")).to_have_text("Pyramid")
