"""Nothing is lost and nobody is let in: whose games these are, lost replies, and recovery keys."""

import pytest

from solitaire_api.core import quotas
from tests.api.test_linking import link, new_code, redeem
from tests.support.servers import code_of


@pytest.fixture
def browser(server):
    client = server.client()
    client.ok("POST", "/session", {})
    return client


@pytest.fixture(params=["recovery_key", "link_code"])
def code_or_key(request, player):
    """The body with which a browser joins `player`."""
    return {request.param: (new_key if request.param == "recovery_key" else new_code)(player)}


def new_key(player, **options):
    return player.ok("POST", "/me/recovery-key", options or None)["key"]


def confirm(player, key, replace):
    return player.post("/me/recovery-key/confirm", json={"key": key, "replace": replace})


def works(server, key):
    return server.client().post("/players/recover", json={"key": key}).status_code == 201


def device_id(player):
    return next(each["id"] for each in player.read("/me/devices")["items"] if each["current"])


def only_here(player):
    return [key["only_here"] for key in player.read("/me/devices")["recovery_keys"]]


def test_a_shared_browser_asks_whose_games_it_holds(server, browser, player, code_or_key):
    phone, theirs, ours = server.player(), browser.begin(), player.begin()
    link(browser, phone)
    browser.ok("PATCH", "/me/settings", {"sounds": True})
    open_code, cookies = new_code(browser), dict(browser.cookies)

    asked = browser.post("/session", json=code_or_key)
    assert code_of(asked, 409) == "whose_games"
    present = {"games": 1, "played": 1, "devices": ["A program"], "has_key": False}
    assert asked.json()["present"] == present | {"has_settings": True}
    assert browser.game_ids() == [theirs["id"]]

    browser.ok("POST", "/session", code_or_key | {"merge": False})
    assert dict(browser.cookies) == cookies
    assert browser.game_ids() == player.game_ids() == [ours["id"]]
    assert phone.game_ids() == [theirs["id"]]
    assert [each.read("/me")["settings"]["sounds"] for each in (phone, browser)] == [True, False]
    assert code_of(redeem(server.player(), open_code), 404) == "unknown_code"


def test_a_yes_merges_a_player_who_has_a_key(browser, player, code_or_key):
    game = browser.begin()
    new_key(browser, provisional=True)
    assert browser.post("/session", json=code_or_key).json()["present"]["has_key"] is True
    browser.ok("POST", "/session", code_or_key | {"merge": True})
    assert player.game_ids() == [game["id"]]


def test_any_play_raises_the_question_even_once_its_games_are_deleted(browser, code_or_key):
    game = browser.begin()
    assert code_of(browser.post("/session", json=code_or_key), 409) == "whose_games"
    browser.ok("DELETE", f"/games/{game['id']}")
    assert browser.post("/session", json=code_or_key).json()["present"]["played"] == 1


def test_a_provisional_key_is_listed_and_ends_when_its_maker_leaves(server, browser, code_or_key):
    owners_key, strangers_key = new_key(browser), new_key(browser, provisional=True)
    assert len(browser.read("/me/devices")["provisional_keys"]) == 1
    browser.ok("POST", "/session", code_or_key | {"merge": False})
    assert (works(server, owners_key), works(server, strangers_key)) == (True, False)


def test_a_key_lets_in_one_device_more_by_ending_the_longest_unseen(server, player, monkeypatch):
    monkeypatch.setattr(quotas, "CREDENTIALS_FOR_A_PLAYER", 3)
    key = {"key": new_key(player)}
    tokens = [server.client().ok("POST", "/players/recover", key)["token"] for _ in range(2)]
    assert player.get("/me").status_code == 401
    newest = server.client(tokens[-1])
    assert newest.read("/me")["devices"] == 2
    assert code_of(redeem(server.player(), new_code(newest)), 422) == "device_limit"


def test_a_browser_with_nothing_joins_unasked(browser, player, code_or_key):
    browser.deal()
    browser.ok("POST", "/session", code_or_key)
    assert player.read("/me")["devices"] == 2


@pytest.mark.parametrize("merge", [True, False])
@pytest.mark.parametrize("cookie", ["good", "dead", "none", "made in between"])
def test_a_retry_finishes_a_join_whose_reply_was_lost(
    server, browser, player, code_or_key, cookie, merge
):
    game, request = player.begin(), code_or_key | {"attempt": "first", "merge": merge}
    if cookie == "dead":
        browser.ok("DELETE", "/me")
    elif cookie != "good":
        browser.cookies.clear()
    for _ in range(2):
        lost = server.client()
        lost.cookies.update(browser.cookies)
        lost.ok("POST", "/session", request)
    if cookie == "made in between":
        browser.ok("POST", "/session", {})
    for _ in range(2):
        browser.ok("POST", "/session", request)
    assert browser.game_ids() == [game["id"]]
    assert player.read("/me")["devices"] == 2


def test_a_spent_code_lets_in_no_other_attempt_and_no_unlinked_device(server, browser, player):
    request = {"link_code": new_code(player), "attempt": "first"}
    browser.ok("POST", "/session", request)
    other = server.client().post("/session", json=request | {"attempt": "second"})
    assert code_of(other, 404) == "unknown_code"
    player.ok("DELETE", f"/me/devices/{device_id(browser)}")
    assert code_of(browser.post("/session", json=request), 404) == "unknown_code"


def test_a_browser_s_own_code_is_refused_and_stays_good(server, browser):
    request = {"link_code": new_code(browser), "attempt": "first"}
    assert code_of(browser.post("/session", json=request), 409) == "already_linked"
    server.client().ok("POST", "/session", request)


@pytest.mark.parametrize("gap", ["\n\n", " ", ""])
def test_a_key_is_found_in_its_saved_file(server, player, gap):
    how = "To use it, open https://my-home-made-card-game-site.example/ and choose Menu."
    assert works(server, gap.join(["Pyramid Solitaire recovery key", new_key(player), how]))


def test_an_unlinked_device_cannot_come_back_with_a_key(server, player):
    guest = server.player()
    own, guests, unconfirmed = new_key(player), new_key(guest), new_key(guest, provisional=True)
    link(player, guest)
    assert only_here(player) == [True, False]
    player.ok("DELETE", f"/me/devices/{device_id(guest)}")
    assert only_here(player) == [True]
    assert [works(server, key) for key in (guests, unconfirmed, own)] == [False, False, True]


def test_a_key_that_another_device_used_ends_with_any_unlink(server, browser, player):
    key = new_key(player)
    browser.ok("POST", "/session", {"recovery_key": key})
    assert only_here(player) == only_here(browser) == [False]
    player.ok("DELETE", f"/me/devices/{device_id(browser)}")
    assert not works(server, key)


def test_a_device_that_signs_itself_out_ends_no_key(server, browser, player):
    key = new_key(player)
    browser.ok("POST", "/session", {"recovery_key": key})
    browser.ok("DELETE", f"/me/devices/{device_id(browser)}")
    assert "ended" not in browser.get("/me").json()
    assert works(server, key)


def test_an_old_key_works_until_the_player_asks_to_replace_it(server, player):
    old, code = new_key(player), new_code(player)
    before = player.read("/me/devices")
    unseen, new = new_key(player, provisional=True), new_key(player, provisional=True)
    assert player.read("/me/devices")["recovery_keys"] == before["recovery_keys"]
    for _ in range(2):
        assert confirm(player, new, replace=False).json() == {"earlier_keys": 1}
    assert len(only_here(player)) == 2
    assert all(works(server, key) for key in (old, unseen, new))
    for _ in range(2):
        assert confirm(player, new, replace=True).json() == {"earlier_keys": 0}
    assert [works(server, key) for key in (old, unseen, new)] == [False, False, True]
    assert code_of(redeem(server.player(), code), 404) == "unknown_code"
    assert code_of(confirm(server.player(), new, replace=True), 404) == "unknown_key"


def test_a_provisional_key_is_not_counted_as_a_way_in(player):
    key, itself = new_key(player, provisional=True), f"/me/devices/{device_id(player)}"
    assert code_of(player.delete(itself), 422) == "last_device"
    confirm(player, key, replace=False)
    player.ok("DELETE", itself)


def test_keys_cannot_pile_up_and_no_confirmed_one_makes_room(server, player, monkeypatch):
    monkeypatch.setattr(quotas, "KEYS_FOR_A_PLAYER", 1)
    monkeypatch.setattr(quotas, "PROVISIONAL_KEYS_FOR_A_PLAYER", 2)
    made = [new_key(player), *(new_key(player, provisional=True) for _ in range(3))]
    assert code_of(confirm(player, made[-1], replace=False), 422) == "key_limit"
    assert [works(server, key) for key in made] == [True, False, True, True]
    assert confirm(player, made[-1], replace=True).status_code == 200


@pytest.mark.parametrize("ended", ["unlinked", "deleted"])
def test_a_device_is_told_how_another_ended_it(server, browser, player, ended):
    link(player, browser)
    player.ok("DELETE", "/me" if ended == "deleted" else f"/me/devices/{device_id(browser)}")
    by_token = server.client(*browser.cookies.values())
    for refused, code in (
        (browser.get("/me"), "unknown_browser"),
        (browser.post("/session", json={}), "unknown_browser"),
        (by_token.post("/games", json={"variant": "giza"}), "bad_token"),
    ):
        assert (code_of(refused, 401), refused.json()["ended"]) == (code, ended)
        assert ended in refused.json()["detail"]
    assert "ended" not in player.get("/me").json()


def test_a_device_that_signs_out_keeps_no_key_that_the_owner_can_t_see(server, player):
    guest = server.player()
    guest.ok("POST", "/links/redeem", {"code": player.ok("POST", "/links", {})["code"]})
    hidden = guest.ok("POST", "/me/recovery-key", {"provisional": True})
    own = next(each["id"] for each in guest.read("/me/devices")["items"] if each["current"])
    guest.ok("DELETE", f"/me/devices/{own}")
    assert code_of(server.client().post("/players/recover", json=hidden), 404) == "unknown_key"
