from playwright.sync_api import expect

DEAL = "?variant=dozen&deal=165304"


def test_a_win_s_card_is_shared_and_leads_to_its_choices(visit):
    screen = visit(DEAL, size=(390, 720))
    moves = screen.game("/solution")["solution"]
    screen.tap(*moves)
    count = len(screen.game("/timeline")["points"])
    praise = f"No hints. No undo. {count} choices could have lost it. You got all {count}."
    expect(screen.page.locator(".result")).to_contain_text(f"You got all {count}.")
    screen.says(praise)
    screen.page.evaluate("navigator.share = async ({text}) => { window.shared = text }; 0")
    screen.press("Share")
    assert screen.page.evaluate("shared").split(f"I got all {count}. ")[1].count(DEAL) == 1
    screen.page.evaluate("navigator.share = undefined")
    screen.press("Share")
    assert f"I won in {len(moves)} moves" in screen.dialog.get_by_label("Text").input_value()
    screen.press("Close", "See the choices")
    screen.dialog.locator(".timeline button").first.click()
    screen.says(f"Choice 1 of {count}. The move played kept the win")
    screen.press("Next")
    screen.says(f"Choice 2 of {count}.")
    screen.press("Stop")
    expect(screen.page.locator(".result")).to_be_visible()
    assert screen.saved(moves)["hinted"] is False
    screen.page.reload()
    expect(screen.page.locator(".result")).to_contain_text(f"Won in {len(moves)} moves")


def test_a_table_of_the_timeline_can_t_be_played_on_and_counts_as_help(visit):
    screen = visit(DEAL)
    screen.tap("4D+8C")
    screen.press("Menu", "This game", "Choices that mattered")
    screen.dialog.locator(".timeline button").click()
    screen.says("The win slipped away here")
    expect(screen.button("Next")).to_have_count(0)
    screen.tap("4D+8C")
    screen.says("Would lose: the 4 of diamonds and the 8 of clubs.", ignore_case=True)
    screen.press("Stop")
    assert screen.saved(["4D+8C"])["hinted"] is True
