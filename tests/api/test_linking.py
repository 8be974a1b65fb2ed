from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from math import log2

import pytest
from sqlalchemy import event

from solitaire_api.core import keys, quotas
from tests.support.servers import code_of, running

WRONG_CODE = {"code": "AAAAA-AAAAA"}


def new_code(player):
    return player.ok("POST", "/links", {})["code"]


def redeem(player, code):
    return player.post("/links/redeem", json={"code": code})


def link(maker, joiner):
    return joiner.ok("POST", "/links/redeem", {"code": new_code(maker)})


def test_a_code_has_at_least_40_bits():
    assert keys.LINK_CODE.length * log2(len(set(keys.ALPHABET))) >= 40


def test_linking_joins_games_statistics_tokens_and_keys(server):
    maker, joiner, joiners_tablet = server.player(), server.player(), server.player()
    link(joiner, joiners_tablet)
    key = joiner.ok("POST", "/me/recovery-key")
    maker.ok("PATCH", "/me/settings", {"theme": "dark"})
    joiner.ok("PATCH", "/me/settings", {"theme": "light"})
    won = joiner.win(joiner.deal("giza", daily="2026-01-05"))
    current = maker.begin("giza", daily="2026-01-05")

    assert link(maker, joiner) == {"game_id": current["id"]}

    recovered = server.client(server.client().ok("POST", "/players/recover", key)["token"])
    for device in (maker, joiner, joiners_tablet, recovered):
        assert device.game_ids() == [current["id"], won["id"]]
        assert device.read("/me")["settings"]["theme"] == "dark"
    giza = maker.read("/me/stats?today=2026-01-05")["variants"]["giza"]
    assert (giza["played"], giza["won"]) == (2, 1)
    assert giza["daily"] == {"days_won": 1, "run": 1, "best_run": 1}
    assert maker.deal("giza", daily="2026-01-05")["id"] == current["id"]


def test_a_maker_who_chose_no_settings_takes_the_other_s(server):
    maker, joiner = server.player(), server.player()
    joiner.ok("PATCH", "/me/settings", {"larger_cards": True})
    link(maker, joiner)
    assert maker.read("/me")["settings"]["larger_cards"] is True


def test_each_setting_is_the_maker_s_if_chosen_and_otherwise_the_other_s(server):
    computer, phone = server.player(), server.player()
    needs = {"larger_cards": True, "theme": "contrast", "steady_taps": True}
    phone.ok("PATCH", "/me/settings", needs | {"sounds": True, "variant": "dozen"})
    chosen = {"variant": "giza", "difficulty": "easy", "sounds": False}
    computer.ok("PATCH", "/me/settings", chosen)
    link(computer, phone)
    assert phone.read("/me")["settings"].items() >= (needs | chosen).items()


def test_a_browser_with_no_cookie_joins_by_a_code_once(server, player):
    game, request = player.begin(), {"link_code": new_code(player)}
    browser, late = server.client(), server.client()
    browser.ok("POST", "/session", request)
    assert browser.game_ids() == [game["id"]]
    assert code_of(late.post("/session", json=request), 404) == "unknown_code"
    assert not late.cookies


def test_an_untouched_daily_deal_does_not_hide_the_one_in_progress(server):
    maker, joiner = server.player(), server.player()
    in_progress = maker.begin(daily="2026-01-05")
    joiner.deal(daily="2026-01-05")
    link(maker, joiner)
    assert joiner.deal(daily="2026-01-05") == in_progress


def test_players_who_met_the_same_graded_deal_can_link(server):
    maker, joiner = server.player(), server.player()
    number = maker.deal(difficulty="easy")["deal"]
    joiner.deal(deal=number)
    link(maker, joiner)
    assert maker.read("/me/export")["graded_deals_met"] == {"pyramid": [number]}


def test_a_code_is_read_however_it_is_typed(server, player):
    typed = " ".join(new_code(player).lower()).replace("-", "\u2013")
    assert redeem(server.player(), typed).status_code == 200
    assert "never contains O" in redeem(player, "OOOOO-AAAAA").json()["detail"]


@pytest.mark.parametrize(
    "pasted", ["https://happy-party.example/#link={}", "Try http://10.0.0.2/#link={}.", "Code: {}"]
)
def test_a_code_is_found_in_pasted_text(server, player, pasted):
    assert redeem(server.player(), pasted.format(new_code(player))).status_code == 200


def test_a_mistyped_code_is_not_taken_for_pasted_text(player):
    assert "this has 11" in redeem(player, "K7PXA-3MDWHH").json()["detail"]


def test_a_new_code_voids_the_one_before(server, player):
    old, new = new_code(player), new_code(player)
    assert code_of(redeem(server.player(), old), 404) == "unknown_code"
    assert redeem(server.player(), new).status_code == 200


def test_a_code_outlasts_its_maker_s_own_try_and_answers_a_retry(server, player):
    code, phone = new_code(player), server.player()
    assert redeem(player, code).status_code == 200
    first = redeem(phone, code)
    new_code(player)
    assert (first.status_code, first.json()) == (200, redeem(phone, code).json())
    assert code_of(redeem(server.player(), code), 404) == "unknown_code"


def test_a_code_works_once_even_in_a_race(server, player):
    code = new_code(player)
    with ThreadPoolExecutor(5) as pool:
        racers = [server.player() for _ in range(5)]
        statuses = pool.map(lambda racer: redeem(racer, code).status_code, racers)
    assert sorted(statuses) == [200, 404, 404, 404, 404]


def test_a_code_expires(server, player, monkeypatch):
    monkeypatch.setattr(quotas, "LINK_LIFETIME", timedelta(0))
    assert code_of(redeem(server.player(), new_code(player)), 404) == "unknown_code"


def test_wrong_guesses_are_counted_in_the_database(database_url):
    with running(database_url) as first:
        guesser, code = first.player(), new_code(first.player())
        for _ in range(quotas.WRONG_GUESSES_FOR_A_PLAYER):
            assert code_of(guesser.post("/links/redeem", json=WRONG_CODE), 404) == "unknown_code"
    with running(database_url) as second:
        assert code_of(redeem(second.client(guesser.token), code), 429) == "too_many_guesses"
        assert redeem(second.player(), code).status_code == 200
        anyone, wrong_key = second.client(), {"key": "A" * 24}
        tries = [anyone.post("/players/recover", json=wrong_key).status_code for _ in range(51)]
        assert tries == [404] * 50 + [429]


def test_a_link_uses_only_an_address_that_other_devices_can_reach(player, database_url):
    assert player.ok("POST", "/links", {})["url"] is None
    with running(database_url, public_url="https://cards.example/solitaire") as hosted:
        made = hosted.player().ok("POST", "/links", {})
    assert made["url"] == f"https://cards.example/solitaire/#link={made['code']}"
    assert made["qr"].startswith("data:image/svg+xml")


def test_unlinking_ends_a_token_and_voids_open_codes(server, player):
    lost_phone = server.player()
    link(player, lost_phone)
    code = new_code(lost_phone)
    (other,) = [device for device in player.read("/me/devices")["items"] if not device["current"]]
    assert code_of(server.player().delete(f"/me/devices/{other['id']}"), 404) == "unknown_device"
    player.ok("DELETE", f"/me/devices/{other['id']}")
    assert code_of(lost_phone.get("/games"), 401) == "bad_token"
    assert code_of(redeem(server.player(), code), 404) == "unknown_code"


def test_the_only_way_in_cannot_be_unlinked(player):
    (only,) = player.read("/me/devices")["items"]
    assert code_of(player.delete(f"/me/devices/{only['id']}"), 422) == "last_device"


def test_replacing_the_key_voids_the_old_one_and_open_codes(server, player):
    old, code = player.ok("POST", "/me/recovery-key"), new_code(player)
    player.ok("POST", "/me/recovery-key")
    assert code_of(server.client().post("/players/recover", json=old), 404) == "unknown_key"
    assert code_of(redeem(server.player(), code), 404) == "unknown_code"


@pytest.mark.parametrize("has_games", [False, True])
def test_a_browser_that_recovers_keeps_what_it_had(server, player, has_games):
    expected, key = [player.begin()["id"]], player.ok("POST", "/me/recovery-key")["key"]
    browser = server.client()
    if has_games:
        browser.ok("POST", "/session", {})
        expected.insert(0, browser.begin()["id"])
    browser.ok("POST", "/session", {"recovery_key": key.lower(), "merge": True})
    assert browser.game_ids() == expected


def test_a_link_needs_no_sql_that_sqlite_3_34_lacks(server, player):
    statements, engine = [], server.app.state.services.database._backend.engine

    def note(_db, _cursor, statement, *_):
        statements.append(statement)

    event.listen(engine, "before_cursor_execute", note)
    server.player().ok("POST", "/links/redeem", {"code": player.ok("POST", "/links", {})["code"]})
    event.remove(engine, "before_cursor_execute", note)
    assert any("DELETE FROM players" in each for each in statements)
    assert not any("RETURNING" in each for each in statements)
