import json

import pytest
from playwright.sync_api import expect

from benchmarks.chromium import HOST_NAME
from benchmarks.serving import ServerProcess
from tests.support.servers import running

PYRAMID_1 = "?variant=pyramid&deal=1"


@pytest.fixture
def named_url(server):
    return server.url.replace("127.0.0.1", HOST_NAME)


def shown_code(screen, *path):
    screen.press("Menu", *path)
    return screen.dialog.locator(".code").inner_text()


@pytest.fixture
def linked(visit, named_url):
    computer = visit(PYRAMID_1)
    computer.tap("draw")
    code = shown_code(computer, "Play on another device")
    tablet = visit(f"#link={code}", url=named_url, size=(820, 1180), wait=False)
    tablet.press("Yes, link them")
    computer.says("The other device is linked")
    tablet.says("This device is linked")
    return computer, tablet


def test_a_link_is_redeemed_only_on_a_yes(visit, database_url):
    with running(database_url, public_url=f"http://{HOST_NAME}/") as server:
        computer = visit(PYRAMID_1, url=server.url)
        computer.press("Menu", "Play on another device")
        expect(computer.dialog.get_by_role("img", name="QR code")).to_be_visible()
        link = computer.dialog.get_by_label("this link").input_value()
        assert link.startswith(f"http://{HOST_NAME}/#link=")
        tablet = visit(
            link.split("/")[-1], url=server.url.replace("127.0.0.1", HOST_NAME), wait=False
        )
        expect(tablet.dialog).to_contain_text("either can delete them")
        tablet.press("No, thank you")
        assert tablet.dealt().game()["id"] != computer.game()["id"]
        assert len(computer.api("me/devices")["items"]) == 1


def test_on_loopback_the_dialog_says_what_to_do_and_shows_no_link(visit):
    screen = visit()
    screen.press("Menu", "Play on another device")
    expect(screen.dialog).to_contain_text("--host 0.0.0.0")
    expect(screen.dialog).not_to_contain_text("http")
    expect(screen.dialog.locator("img, input")).to_have_count(0)


def test_two_screens_share_moves_undo_settings_and_new_games(linked):
    computer, tablet = linked
    assert tablet.page.evaluate("isSecureContext") is False
    computer.tap("6S+7H")
    expect(tablet.card("6S")).to_have_count(0)
    tablet.press("Undo", "Undo")
    expect(computer.card("2D")).to_have_count(0)
    tablet.set("Dark")
    expect(computer.page.locator("html")).to_have_attribute("data-theme", "dark")
    tablet.press("New game")
    computer.press("Go to that game")
    computer.says("Tap two")
    assert computer.cards() == tablet.cards()


def test_a_screen_that_is_not_in_use_follows_to_a_new_game(linked):
    computer, tablet = linked
    computer.press("New game")
    tablet.says("This is the game from your other screen")
    assert computer.cards() == tablet.cards()


def test_a_typed_code_brings_the_games_of_both(visit, named_url):
    computer, tablet = visit(PYRAMID_1), visit(url=named_url)
    tablet.press("Menu", "My games")
    expect(tablet.button("I have a recovery key")).to_be_visible()
    tablet.press("Close")
    for screen in (computer, tablet):
        screen.tap("draw")
    code = shown_code(computer, "Play on another device")
    tablet.press("Menu", "Play on another device", "I have a link code")
    tablet.dialog.get_by_label("Link code").fill(code.lower().replace("-", " "))
    tablet.press("Yes, link them")
    expect(tablet.card("2D")).to_have_accessible_name("2 of diamonds, top of the waste, available")
    tablet.press("Menu", "My games")
    expect(tablet.dialog.get_by_role("listitem")).to_have_count(2)


def test_a_code_made_on_the_new_device_keeps_the_old_one_s_game_and_settings(visit, named_url):
    computer, phone = visit(PYRAMID_1), visit(url=named_url)
    computer.set("High contrast")
    computer.tap("6S+7H")
    code = shown_code(phone, "Play on another device")
    computer.press("Menu", "Play on another device", "I have a link code")
    computer.dialog.get_by_label("Link code").fill(code)
    computer.press("Yes, link them")
    phone.says("This is the game from your other screen")
    assert phone.game()["moves"] == ["6S+7H"]
    assert phone.cards() == computer.cards()
    expect(phone.page.locator("html")).to_have_attribute("data-theme", "contrast")


def test_the_other_screen_s_game_is_offered_again_after_a_pause(linked):
    computer, tablet = linked
    computer.page.clock.install()
    computer.tap("draw")
    tablet.press("New game")
    computer.says("A different game is open")
    computer.tap("draw")
    computer.saved(["draw"] * 3)
    tablet.tap("draw")
    computer.saved(["draw"])
    computer.page.clock.fast_forward("01:01")
    expect(computer.button("Go to that game")).to_be_visible()


def test_a_wrong_link_code_leaves_an_unknown_browser_as_it_was(linked):
    computer, tablet = linked
    cookie = tablet.page.context.cookies()[0]["value"]
    computer.press("Menu", "Devices, recovery and data")
    computer.dialog.get_by_role("button", name="Unlink").click()
    computer.press("Yes, unlink it")
    expect(tablet.button("Start afresh")).to_be_visible()
    tablet.press("Close", "Hint", "What can I do?", "Recover", "I have a link code")
    tablet.dialog.get_by_label("Link code").fill("AAAAA-AAAAA")
    tablet.press("Yes, link them")
    expect(tablet.dialog.get_by_role("alert")).to_contain_text("code")
    assert [each["value"] for each in tablet.page.context.cookies()] == [cookie]


def test_a_deleted_game_is_no_longer_offered(visit):
    screen = visit(PYRAMID_1)
    screen.tap("draw")
    screen.press("New game")
    expect(screen.button("Back to my last game")).to_be_visible()
    screen.press("Menu", "My games", "Delete", "Yes, delete it", "Close")
    expect(screen.button("Back to my last game")).to_have_count(0)


def test_an_unlinked_browser_is_offered_retry_recover_or_start_afresh(linked):
    computer, tablet = linked
    key = shown_code(computer, "Devices, recovery and data", "Make a recovery key")
    computer.press("Close", "Menu", "Devices, recovery and data")
    computer.dialog.get_by_role("button", name="Unlink").click()
    computer.press("Yes, unlink it")
    expect(tablet.button("Start afresh")).to_be_visible()
    tablet.press("Retry")
    expect(tablet.dialog.get_by_role("alert")).to_contain_text("does not know this browser")
    tablet.press("Recover")
    tablet.dialog.get_by_label("Recovery key").fill(key)
    tablet.press("Recover")
    tablet.says("Your games are back")
    assert tablet.game() == computer.game()


def test_a_server_with_another_database_never_takes_the_cookie(visit, tmp_path):
    with ServerProcess(f"sqlite:///{tmp_path}/right.db") as right:
        screen = visit(PYRAMID_1, url=right.url)
        screen.tap("draw")
        screen.saved(["draw"])
    with ServerProcess(f"sqlite:///{tmp_path}/wrong.db", port=right.port):
        screen.page.reload()
        expect(screen.button("Retry")).to_be_visible()
    with ServerProcess(f"sqlite:///{tmp_path}/right.db", port=right.port):
        screen.press("Retry")
        screen.says("Welcome back")


def test_my_games_resumes_replays_and_deletes(visit):
    screen = visit(PYRAMID_1)
    screen.tap("6S+7H")
    screen.press("New game", "Menu", "My games")
    expect(screen.dialog.get_by_role("listitem")).to_contain_text("2 of 28 cards cleared")
    screen.press("Play again")
    expect(screen.dialog).to_have_count(0)
    assert screen.saved([])["deal"] == 1
    screen.press("Menu", "My games", "Resume")
    screen.says("Welcome back")
    screen.press("Menu", "My games", "Delete", "Yes, delete it")
    expect(screen.dialog).to_contain_text("No games yet")
    screen.says("Tap two")


def test_a_missed_day_is_played_from_the_calendar(visit):
    screen = visit()
    screen.page.clock.set_fixed_time("2027-03-10T12:00:00")
    screen.tap("draw")
    screen.press("Menu", "Statistics")
    expect(screen.dialog.get_by_role("row", name="Easy 1 0")).to_be_visible()
    screen.press("Earlier")
    screen.dialog.get_by_role("button", name="14 February 2027").click()
    expect(screen.dialog).to_have_count(0)
    assert screen.game()["daily"] == "2027-02-14"


def test_data_can_be_downloaded_and_deleted(visit, named_url):
    screen = visit(PYRAMID_1, url=named_url)
    screen.tap("draw")
    screen.saved(["draw"])
    with screen.page.expect_download() as download:
        screen.press("Menu", "Devices, recovery and data", "Download all my data")
    assert json.loads(download.value.path().read_text())["games"][0]["moves"] == ["draw"]
    screen.press("Delete all my data", "Yes, delete everything")
    screen.says("Everything has been deleted")
    assert screen.api("games")["items"] == []
