import json

import pytest
from playwright.sync_api import expect

from benchmarks.chromium import HOST_NAME
from benchmarks.serving import ServerProcess
from tests.support.servers import running

# Most of these need two browsers. The API's tests hold the same rules quickly.
pytestmark = pytest.mark.slow

PYRAMID_1 = "?variant=pyramid&deal=1"
MINE = "They are mine: keep them together"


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
    expect(screen.dialog).to_contain_text("open to this computer only")
    expect(screen.dialog).not_to_contain_text("--host")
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
    computer.says("Pair two")
    assert computer.cards() == tablet.cards()


def test_a_screen_that_is_not_in_use_follows_to_a_new_game(linked):
    computer, tablet = linked
    computer.press("New game")
    tablet.says("This is the game from your other screen")
    assert computer.cards() == tablet.cards()


def test_a_screen_left_on_the_whole_table_follows_to_a_new_game(linked):
    computer, tablet = linked
    tablet.press("Menu", "Larger cards", "Whole table")
    computer.press("New game")
    tablet.says("This is the game from your other screen")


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
    tablet.press("Yes, link them", MINE)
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
    computer.press("Yes, link them", MINE)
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
    tablet.saved(["draw"])
    computer.page.clock.fast_forward("01:01")
    expect(computer.button("Go to that game")).to_be_visible()


def test_a_wrong_link_code_leaves_an_unknown_browser_as_it_was(linked):
    computer, tablet = linked
    cookie = tablet.page.context.cookies()[0]["value"]
    unlink_the_other(computer)
    expect(tablet.button("Start afresh")).to_be_visible()
    tablet.press("Close", "What can I do?", "Recover", "I have a link code")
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


def test_an_unlinked_browser_is_told_so_and_offered_recover_or_start_afresh(linked):
    computer, tablet = linked
    key = shown_code(computer, "Devices, recovery and data", "Make a recovery key")
    computer.press("Close", "Menu", "Devices, recovery and data")
    computer.dialog.get_by_role("button", name="Unlink").click()
    computer.press("Yes, unlink it")
    expect(tablet.button("Start afresh")).to_be_visible()
    expect(tablet.dialog).to_contain_text("Another device unlinked this one")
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
    screen.says("That game is deleted")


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


def link_from(screen):
    code = shown_code(screen, "Play on another device")
    screen.press("Close")
    return f"#link={code}"


def enter_key(screen, key):
    screen.press("Menu", "Devices, recovery and data", "I have a recovery key")
    screen.dialog.get_by_label("Recovery key").fill(key)
    screen.press("Recover")


@pytest.mark.parametrize(("answer", "games"), [("They are mine", 2), ("Someone else's", 1)])
def test_a_key_entered_in_another_s_browser_merges_only_on_a_yes(linked, player, answer, games):
    library, phone = linked
    player.begin()
    enter_key(library, player.ok("POST", "/me/recovery-key")["key"])
    expect(library.dialog).to_contain_text("Whose games are these?")
    assert len(player.game_ids()) == 1
    library.dialog.get_by_role("button", name=answer).click()
    library.says("Your games are back")
    assert len(player.game_ids()) == len(phone.api("games")["items"]) == games
    assert len(library.stored("game:")) == games


def test_a_device_signs_itself_out_and_leaves_nothing_behind(linked):
    library, phone = linked
    game = library.game()["id"]
    library.press("Menu", "Devices, recovery and data", "Sign out", "Yes, sign out")
    library.says("You are signed out")
    assert library.api("games")["items"] == []
    assert game not in library.page.evaluate("JSON.stringify(localStorage)")
    assert phone.game()["id"] == game


def test_unlinking_ends_that_device_s_key_and_offers_a_new_one(linked, server):
    owner, guest = linked
    key = shown_code(guest, "Devices, recovery and data", "Make a recovery key")
    guest.until(lambda: guest.api("me/devices")["recovery_keys"])
    owner.press("Menu", "Devices, recovery and data")
    owner.dialog.get_by_role("button", name="Unlink").click()
    owner.press("Yes, unlink it")
    expect(owner.dialog).to_contain_text("has stopped working")
    assert server.client().post("/players/recover", json={"key": key}).status_code == 404
    owner.press("Make a recovery key")
    expect(owner.dialog.locator(".code")).to_be_visible()


def test_an_old_key_works_until_the_new_one_has_been_seen(visit, server):
    def works(key):
        return server.client().post("/players/recover", json={"key": key}).is_success

    screen = visit()
    screen.press("Menu", "Devices, recovery and data")
    expect(screen.button("Make a recovery key")).to_be_visible()
    old = screen.post("me/recovery-key")["key"]
    screen.press("Make a recovery key")
    expect(screen.dialog).to_contain_text("an earlier key too, which still works")
    screen.lose_a_reply("**/recovery-key")
    screen.press("Close", "Menu", "Devices, recovery and data", "Replace the key")
    screen.press("Yes, replace it")
    expect(screen.dialog.get_by_role("alert")).to_contain_text("needs the connection")
    assert works(old)
    screen.press("Yes, replace it")
    expect(screen.dialog).to_contain_text("Your earlier key no longer works")
    assert (works(old), works(screen.dialog.locator(".code").inner_text())) == (False, True)


def test_a_link_outlasts_a_reload_and_a_lost_reply(visit):
    computer = visit(PYRAMID_1)
    phone = visit(link_from(computer))
    phone.page.reload()
    expect(phone.button("Yes, link them")).to_be_visible()
    phone.lose_a_reply("**/session")
    phone.press("Yes, link them")
    expect(phone.dialog.get_by_role("alert")).to_contain_text("needs the connection")
    phone.press("Yes, link them")
    phone.says("This device is linked")
    assert len(computer.api("me/devices")["items"]) == 2


def test_a_phone_linked_in_mid_game_is_told_where_its_own_went(visit, named_url):
    computer, phone = visit(PYRAMID_1), visit("?variant=pyramid&deal=2", url=named_url)
    phone.set("Larger cards")
    computer.press("Menu", "Choose a game", "Pyramid", "Easy")
    for screen in (computer, phone):
        screen.tap("draw")
    own = phone.cards()
    phone.page.evaluate("link => { location.hash = link }", link_from(computer))
    phone.press("Yes, link them", MINE)
    phone.says("The one you were playing is kept")
    assert phone.api("me")["settings"]["larger_cards"] is True
    phone.press("Back to my last game")
    phone.says("Welcome back")
    assert phone.cards() == own


def test_one_s_own_link_is_named_as_such_and_stays_good(visit, named_url):
    computer = visit(PYRAMID_1)
    link = link_from(computer)
    tab = visit(link, browser=computer.page.context)
    tab.press("Yes, link them")
    expect(tab.dialog).to_contain_text("The code is still good")
    phone = visit(link, url=named_url)
    phone.press("Yes, link them")
    phone.says("This device is linked")


def test_the_other_screen_says_what_was_deleted(linked):
    computer, tablet = linked
    computer.press("Menu", "My games", "Delete", "Yes, delete it", "Close")
    tablet.says("That game was deleted on another screen")
    computer.press("Menu", "Devices, recovery and data", "Delete all my data")
    computer.lose_a_reply("**/api/v1/me")
    computer.press("Yes, delete everything")
    computer.says("Everything has been deleted")
    expect(tablet.dialog).to_contain_text("Your data has been deleted")
    assert tablet.stored("game:") == []


def test_deleting_an_older_game_keeps_the_place_in_the_list(visit):
    screen = visit()
    for number in range(1, 23):
        game = screen.post("games", {"variant": "pyramid", "deal": number})
        screen.post(f"games/{game['id']}/moves", {"move": "draw", "revision": 0})
    screen.press("Menu", "My games", "Show older games")
    rows = screen.dialog.get_by_role("listitem")
    rows.nth(21).get_by_role("button", name="Delete").click()
    expect(screen.dialog).to_contain_text("Pyramid, Game 1")
    expect(screen.dialog).to_contain_text("Last played")
    screen.press("Yes, delete it")
    expect(rows).to_have_count(21)
    expect(rows.last).to_be_in_viewport()


def unlink_the_other(screen):
    screen.press("Menu", "Devices, recovery and data")
    screen.dialog.get_by_role("button", name="Unlink").click()
    screen.press("Yes, unlink it")


def test_a_failed_deletion_is_never_taken_for_a_finished_one(linked):
    computer, tablet = linked
    tablet.press("Menu", "Devices, recovery and data", "Delete all my data")
    tablet.page.route("**/api/v1/me", lambda route: route.abort())
    tablet.press("Yes, delete everything")
    expect(tablet.dialog.get_by_role("alert")).to_contain_text("needs the connection")
    unlink_the_other(computer)
    expect(tablet.dialog).to_contain_text("Another device unlinked this one")


def test_an_unlinked_browser_s_unsent_moves_go_to_no_other_player(linked, player):
    computer, tablet = linked
    unlink_the_other(computer)
    expect(tablet.button("Start afresh")).to_be_visible()
    tablet.press("Close")
    tablet.tap("draw", "draw")
    tablet.press("What can I do?", "Recover")
    tablet.dialog.get_by_label("Recovery key").fill(player.ok("POST", "/me/recovery-key")["key"])
    tablet.press("Recover")
    tablet.says("Your games are back")
    tablet.sent()
    assert player.game_ids() == []


def test_starting_afresh_offers_to_bring_the_games_and_settings_along(visit):
    screen = visit(PYRAMID_1)
    screen.tap("6S+7H")
    screen.press("New game")
    screen.set("Four-colour deck")
    screen.stocked().page.context.set_offline(True)
    screen.page.context.clear_cookies()
    screen.tap("draw")
    screen.page.context.set_offline(False)
    screen.press("Start afresh", "They are mine: bring them along")
    screen.says("Welcome back")
    screen.saved(["draw"])
    assert len(screen.api("games")["items"]) == 2
    assert screen.api("me")["settings"]["four_colours"] is True


def test_a_token_is_made_shown_once_and_revoked(visit, server):
    screen = visit(PYRAMID_1)
    screen.press("Menu", "Devices, recovery and data")
    expect(screen.button("Make a token")).to_be_hidden()
    screen.dialog.get_by_text("For programmers").click()
    screen.press("Make a token")
    screen.dialog.get_by_label("The program's name").fill("<i>Terminal</i>")
    screen.press("Make a token")
    bot = server.client(screen.dialog.get_by_label("Token", exact=True).input_value())
    screen.press("Close")
    bot.play(screen.game(), "draw")
    expect(screen.card("2D")).to_be_visible()
    screen.press("Menu", "Devices, recovery and data")
    screen.dialog.get_by_text("For programmers").click()
    screen.press("Revoke <i>Terminal</i>", "Yes, revoke it")
    expect(screen.dialog.get_by_role("listitem")).to_have_count(1)
    assert bot.get("/me").status_code == 401
