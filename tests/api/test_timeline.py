"""The choices that mattered in a game."""

from tests.support.formats import holds
from tests.support.servers import code_of


def test_a_lost_game_s_timeline_ends_at_the_move_that_lost_and_counts_as_help(player):
    path = f"/games/{player.deal('dozen', deal=165304)['id']}"
    player.ok("POST", f"{path}/moves", {"move": "4D+8C", "revision": 0})
    found = player.read(f"{path}/timeline")
    assert holds(player.read(path), {"hinted": True, "revision": 1})
    point = {
        "at": 0,
        "played": "4D+8C",
        "choices": player.read(f"{path}/choices?at=0")["choices"],
        "lost": True,
        "foreseeable": player.read(f"{path}/review")["foreseeable"],
        "traps": ["4D+8C"],
    }
    assert found == {"points": [point], "complete": True}
    assert point["foreseeable"] is not None

    player.ok("POST", f"{path}/undo", {"revision": 1})
    assert player.read(f"{path}/timeline") == {"points": [], "complete": True}
    assert player.read(f"{path}/review")["foreseeable"] is None


def test_a_won_game_s_timeline_leaves_it_a_win_without_hints(player):
    path = f"/games/{player.deal('dozen', deal=165304)['id']}"
    solved = player.ok("POST", "/solve", {"variant": "dozen", "deal": 165304})
    for revision, move in enumerate(solved["solution"]):
        player.ok("POST", f"{path}/moves", {"move": move, "revision": revision})
    points = player.read(f"{path}/timeline")["points"]
    assert {(point["lost"], point["foreseeable"]) for point in points} == {(False, None)}
    assert holds(player.read(path), {"status": "won", "hinted": False})
    assert player.read("/me/stats")["variants"]["dozen"]["won_without_hints"] == 1


def test_another_player_has_no_timeline_of_the_game(server, player):
    other = server.client()
    other.ok("POST", "/session", {})
    answer = other.get(f"/games/{player.deal(deal=1)['id']}/timeline")
    assert code_of(answer, 404) == "unknown_game"
