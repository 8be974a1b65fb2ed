import re

import httpx
import pytest

from solitaire_api.core import quotas
from tests.support.servers import code_of, running

# All that a named token may do. Anything added later is refused until it is listed here.
READ_AND_PLAY = re.compile(
    r"(GET|POST|PUT) /games.*|GET /me(/stats|/dailies|/mistakes|/practice)?"
    r"|POST /me/(hand|practice/.*)|GET /journey"
)


def token_of(server, owner, name="Bot"):
    return server.client(owner.ok("POST", "/me/tokens", {"name": name})["token"])


def id_of(owner, name):
    return next(each["id"] for each in owner.read("/me/devices")["items"] if each["name"] == name)


def test_a_named_token_plays_the_player_s_games_until_it_is_revoked(server, player):
    game, bot = player.begin(deal=1), token_of(server, player, "  Bot on <b>Ünï</b> ")
    key = player.ok("POST", "/me/recovery-key")
    assert bot.read("/me")["current_game_id"] == game["id"]
    assert bot.win(game)["status"] == player.read(f"/games/{game['id']}")["status"] == "won"
    player.ok("DELETE", f"/me/devices/{id_of(player, 'Bot on <b>Ünï</b>')}")
    assert code_of(bot.get("/me"), 401) == "bad_token"
    assert server.client().post("/players/recover", json=key).status_code == 201


def test_it_can_do_nothing_but_read_and_play(server, player):
    game, bot = player.begin(deal=1), token_of(server, player)
    document = httpx.get(f"{server.url}/openapi.json").json()
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            if "security" in operation:
                method, path = method.upper(), path.removeprefix("/api/v1")
                answer = bot.request(method, path.format(id=game["id"]), json={})
                allowed = READ_AND_PLAY.fullmatch(f"{method} {path}")
                assert (answer.status_code != 403) == bool(allowed), (method, path)
                assert allowed or "play_only" in str(operation["responses"])
    assert player.read(f"/games/{game['id']}")["moves"] == game["moves"]


def test_it_can_t_join_another_player_by_passing_for_a_cookie(server, player):
    thief, browser = server.player(), server.client()
    browser.ok("POST", "/session", {})
    cookie = {"Cookie": f"{next(iter(browser.cookies))}={token_of(server, player).token}"}
    player.begin()
    for secret in (
        {"link_code": thief.ok("POST", "/links", {})["code"]},
        {"recovery_key": thief.ok("POST", "/me/recovery-key")["key"]},
    ):
        refused = server.client().post("/session", json=secret | {"merge": True}, headers=cookie)
        assert code_of(refused, 403) == "play_only"
    assert thief.game_ids() == []


def test_it_is_no_way_in_and_ends_with_the_device_that_made_it(server, player):
    own_bot, guest = token_of(server, player), server.player()
    here = player.read("/me/devices")["items"][0]["id"]
    assert code_of(player.delete(f"/me/devices/{here}"), 422) == "last_device"
    guest.ok("POST", "/links/redeem", {"code": player.ok("POST", "/links", {})["code"]})
    guest_bot = token_of(server, guest, "Guest's")
    made_by = player.read("/me/devices")["items"][-1]["made_by"]
    player.ok("DELETE", f"/me/devices/{made_by}")
    assert [each.get("/me").status_code for each in (own_bot, guest, guest_bot)] == [200, 401, 401]


@pytest.mark.parametrize("name", ["", "   ", "a" * 61, "a\x00b", 7])
def test_a_bad_name_is_refused(player, name):
    assert code_of(player.post("/me/tokens", json={"name": name}), 422) == "malformed_request"


def test_past_the_limit_one_must_be_revoked(server, player, monkeypatch):
    monkeypatch.setattr(quotas, "TOKENS_FOR_A_PLAYER", 1)
    token_of(server, player)
    assert code_of(player.post("/me/tokens", json={"name": "Two"}), 422) == "token_limit"


def test_it_ends_when_nobody_is_left_to_revoke_it(server, player):
    browser = server.client()
    browser.ok("POST", "/session", {})
    bot = token_of(server, browser)
    code = player.ok("POST", "/links", {})["code"]
    browser.ok("POST", "/session", {"link_code": code, "merge": False})
    assert bot.get("/me").status_code == 401


def test_a_win_that_it_plays_over_is_kept_as_a_copy_and_counts_once(server, player):
    won, bot = player.win(player.deal(deal=1)), token_of(server, player)
    game, steps = won, [{"to": 0}, {"move": "draw"}, {"to": 0}]
    for run in (steps, [{"move": move} for move in won["moves"]], steps):
        body = {"steps": run, "revision": game["revision"]}
        game = bot.ok("POST", f"/games/{won['id']}/steps", body)
    (copy,) = player.read("/games?status=won")["items"]
    assert (copy["copy_of"], copy["move_count"]) == (won["id"], len(won["moves"]))
    assert player.read("/me/stats")["variants"]["pyramid"]["won"] == 1


def test_it_has_shares_of_its_own(database_url, monkeypatch):
    for limit in ("SOLVES_FOR_TOKENS", "PREFETCHED_DEALS_FOR_TOKENS"):
        monkeypatch.setattr(quotas, limit, "1/hour")
    monkeypatch.setattr(quotas, "GAMES_FOR_TOKENS", 1)
    monkeypatch.setattr(quotas, "GAMES_FOR_A_PLAYER", 2)
    hand = {"wanted": [{"variant": "giza", "difficulty": "easy", "count": 1}]}
    deal = {"variant": "giza", "difficulty": "easy"}
    with running(database_url) as server:
        owner = server.player()
        bot = token_of(server, owner)
        hint = f"/games/{bot.begin(difficulty='easy')['id']}/hint"
        assert code_of(bot.post("/games", json=deal), 422) == "game_limit"
        for method, path, body in (("GET", hint, None), ("POST", "/me/hand", hand)):
            bot.ok(method, path, body)
            assert code_of(bot.request(method, path, json=body), 429) == "rate_limited"
            owner.ok(method, path, body)
        assert [owner.begin(difficulty="easy")["revision"] for _ in range(2)] == [1, 1]
