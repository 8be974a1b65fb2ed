from playwright.sync_api import expect

DEAL = "?variant=dozen&deal=165304"


def test_a_win_s_card_is_shared_and_leads_to_its_traps(visit):
    screen = visit(DEAL, size=(390, 720))
    moves = screen.game("/solution")["solution"]
    screen.tap(*moves)
    count = sum(len(point["traps"]) for point in screen.game("/timeline")["points"])
    praise = f"No hints. No undo. There were {count} traps on the way. You avoided them all."
    expect(screen.page.locator(".result")).to_contain_text("You avoided them all.")
    screen.says(praise)
    screen.page.evaluate("navigator.share = async ({text}) => { window.shared = text }; 0")
    screen.press("Share")
    assert screen.page.evaluate("shared").split("I avoided them all. ")[1].count(DEAL) == 1
    screen.page.evaluate("navigator.share = undefined")
    screen.press("Share")
    assert f"I won in {len(moves)} moves" in screen.dialog.get_by_label("Text").input_value()
    screen.press("Close", "See the traps")
    screen.says(f"Trap 1 of {count}:")
    screen.press("Next")
    screen.says(f"Trap 2 of {count}:")
    screen.press("Back")
    expect(screen.page.locator(".result")).to_be_visible()
    assert screen.saved(moves)["hinted"] is False
    screen.page.reload()
    expect(screen.page.locator(".result")).to_contain_text(f"Won in {len(moves)} moves")
