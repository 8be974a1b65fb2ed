"""GET /me holds its answer until there is news."""

from contextlib import ExitStack, closing

import pytest

from solitaire_api.core import quotas
from solitaire_api.usecases.players import change_watcher
from tests.support.servers import code_of, running
from tests.support.waiters import Waiter, until_waiting, waiting


@pytest.fixture(autouse=True)
def nobody_waits(server):
    until_waiting(server, 0)


def test_the_mark_changes_only_with_what_a_screen_shows(server, player):
    def mark():
        return player.read(f"/me?game={game['id']}")["mark"]

    game = player.deal(deal=1)
    code = {"code": player.ok("POST", "/links", {})["code"]}
    marks = [mark()]
    for change in (
        lambda: player.play(game, "draw"),
        lambda: player.ok("PATCH", "/me/settings", {"sounds": True}),
        lambda: player.deal(deal=2),
        lambda: server.player().ok("POST", "/links/redeem", code),
        lambda: player.ok("DELETE", f"/games/{game['id']}"),
    ):
        assert mark() == marks[-1]
        change()
        assert mark() not in marks
        marks.append(mark())
    assert player.read("/me")["devices"] == 2


def test_a_wait_goes_on_through_a_client_s_own_moves(server, player):
    game = player.deal(deal=1)
    query = f"game={game['id']}&own=tab&seen={player.read('/me')['mark']}"
    with closing(Waiter(server.url, player.token, query)) as waiter:
        until_waiting(server, 1)
        for revision, label in enumerate(["tab-1", "tab-2", "another"]):
            move = {"move": "draw", "revision": revision, "change_id": label}
            player.ok("POST", f"/games/{game['id']}/moves", move)
            # Another player's answer shows that the waiters have been checked since.
            other = server.player()
            with waiting(server.url, other) as witness:
                other.deal(deal=1)
                witness.answer()
        assert waiter.answer()[1]["revision"] == 3


def test_an_old_mark_is_answered_at_once_and_a_wait_ends(player):
    me = player.read("/me")
    assert player.read("/me?seen=old&wait=50") == me
    assert player.read(f"/me?seen={me['mark']}&wait=0.1") == me
    assert player.read("/me?game=%00")["revision"] is None
    for wait in ("51", "-1", "nan"):
        assert code_of(player.get(f"/me?wait={wait}"), 422) == "malformed_request"


def test_a_change_answers_its_own_player_and_no_other(server, monkeypatch):
    monkeypatch.setattr(change_watcher, "_WAITERS_AT_A_TIME", 2)
    players = [server.player() for _ in range(5)]
    games = [player.deal(deal=1) for player in players]
    with ExitStack() as stack:
        waiters = [
            stack.enter_context(waiting(server.url, player, game))
            for player, game in zip(players, games, strict=True)
        ]
        until_waiting(server, 5)
        players[4].play(games[4], "draw")
        assert waiters[4].answer()[1]["revision"] == 1
        players[0].ok("PATCH", "/me/settings", {"sounds": True})
        assert waiters[0].answer()[1]["settings"]["sounds"] is True
        assert server.app.state.services.watcher.waiting == 3


def test_the_end_of_a_token_ends_its_wait(server, player):
    phone = server.player()
    phone.ok("POST", "/links/redeem", {"code": player.ok("POST", "/links", {})["code"]})
    with waiting(server.url, phone) as waiter:
        until_waiting(server, 1)
        player.ok("DELETE", "/me")
        status, problem = waiter.answer()
    assert (status, problem["ended"]) == (401, "deleted")


def test_a_token_holds_only_so_many_waits_and_a_hang_up_frees_one(server, player):
    one_more = f"/me?seen={player.read('/me')['mark']}&wait=0.1"
    with ExitStack() as stack:
        for _ in range(quotas.WAITS_FOR_A_TOKEN):
            last = stack.enter_context(waiting(server.url, player))
        until_waiting(server, quotas.WAITS_FOR_A_TOKEN)
        assert code_of(player.get(one_more), 429) == "rate_limited"
        last.close()
        until_waiting(server, quotas.WAITS_FOR_A_TOKEN - 1)
        assert player.get(one_more).status_code == 200


def test_a_server_that_stops_answers_those_who_wait(database_url):
    with ExitStack() as stack:
        with running(database_url) as server:
            waiter = stack.enter_context(waiting(server.url, server.player()))
            until_waiting(server, 1)
        assert waiter.answer()[0] == 200
