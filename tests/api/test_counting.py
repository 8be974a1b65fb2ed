"""Each win counts once, and "without hints" is true, whatever was copied, deleted or sent late."""

from secrets import token_hex

import pytest

from solitaire_engine import deal, shortest_win, solve
from tests.api.test_linking import link
from tests.support.servers import code_of

WIN, OTHER_WIN = solve(deal(1)).moves, shortest_win(deal(1)).moves
MINUTE = 60_000


def counted(player):
    stats = player.read("/me/stats")["variants"]["pyramid"]
    return stats["played"], stats["won"], stats["won_without_hints"]


def run(player, game, moves, **more):
    body = {"steps": [{"move": move} for move in moves], "revision": game["revision"]}
    return player.ok("POST", f"/games/{game['id']}/steps", body | more)


def copy_of(player, game, **original):
    body = {"variant": "pyramid", "deal": 1, "level": "other"}
    original = {"id": game["id"]} | original
    return player.ok("PUT", f"/games/{token_hex(10)}", body | {"original": original})


def report(player, game, **record):
    player.ok("POST", f"/games/{game['id']}/record", record)


@pytest.fixture
def game(player):
    return player.deal(deal=1)


def test_a_copy_that_replays_a_deleted_win_counts_nothing(player, game):
    run(player, game, WIN)
    player.ok("DELETE", f"/games/{game['id']}")
    assert run(player, copy_of(player, game), WIN)["forked"] is False
    assert counted(player) == (1, 1, 1)


@pytest.mark.parametrize(("ever_won", "expected"), [(False, (2, 2, 2)), (True, (1, 1, 1))])
def test_a_copy_s_own_win_counts_unless_it_was_copied_from_a_won_game(
    player, game, ever_won, expected
):
    assert WIN != OTHER_WIN
    run(player, game, WIN)
    run(player, copy_of(player, game, ever_won=ever_won), OTHER_WIN)
    assert counted(player) == expected


def test_a_game_hears_of_its_copy(player, game):
    copy = copy_of(player, game)
    now = player.read(f"/games/{game['id']}")
    assert (now["last_fork"], now["revision"]) == (copy["id"], 1)
    assert (copy["copy_of"], copy["forked"]) == (game["id"], True)


def test_a_win_that_was_played_over_counts_once_it_is_reported(player, game):
    run(player, game, ["draw"])
    for _ in range(2):
        report(player, game, win={"moves": WIN})
    assert counted(player) == (1, 1, 1)
    refused = player.post(f"/games/{game['id']}/record", json={"win": {"moves": WIN[:-1]}})
    assert code_of(refused, 422) == "not_a_win"


@pytest.mark.parametrize("deleted", [False, True])
def test_help_that_is_reported_late_counts_by_when_it_was_shown(player, game, deleted):
    run(player, game, WIN)
    report(player, game, win={"moves": WIN, "ms_ago": 2 * MINUTE})
    if deleted:
        player.ok("DELETE", f"/games/{game['id']}")
    report(player, game, help_ms_ago=MINUTE)
    assert counted(player) == (1, 1, 1)
    report(player, game, help_ms_ago=3 * MINUTE)
    assert counted(player) == (1, 1, 0)


def test_help_in_a_game_is_help_in_its_copies(player, game):
    report(player, game, help_ms_ago=0)
    assert run(player, copy_of(player, game), WIN)["hinted"] is True
    assert counted(player) == (1, 1, 0)


def test_a_win_brought_to_a_new_player_counts_once_when_the_two_merge(server, player, game):
    run(player, game, WIN)
    fresh = server.player()
    run(fresh, copy_of(fresh, game, ever_won=True), WIN)
    assert counted(fresh) == (1, 1, 1)
    link(player, fresh)
    assert counted(player) == (1, 1, 1)


def test_a_deleted_game_is_told_from_an_unknown_one_only_to_its_player(server, player, game):
    player.ok("DELETE", path := f"/games/{game['id']}")
    assert player.get(path).json()["deleted"] is True
    assert "deleted" not in server.player().get(path).json()
    assert player.read("/me/export")["games"] == []
    assert (
        player.put(path, json={"variant": "giza", "deal": 2, "level": "other"}).status_code == 201
    )


def test_a_day_that_has_not_come_can_t_be_won(player):
    player.win(player.deal("dozen", daily="2099-01-01"))
    assert player.read("/me/stats?today=2099-01-01")["daily"]["days_won"] == 0
    assert player.read("/me/dailies") == []


def test_a_game_played_offline_was_last_played_then(player, game):
    later = player.begin(deal=2)
    run(player, game, ["draw"], ms_ago=MINUTE)
    assert player.game_ids() == [later["id"], game["id"]]


def test_a_revision_of_another_epoch_is_stale(player, game):
    body = {"move": "draw", "revision": 0, "epoch": game["epoch"] + 1}
    assert code_of(player.post(f"/games/{game['id']}/moves", json=body), 409) == "stale_revision"
