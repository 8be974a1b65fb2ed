"""Small databases of each released format, with what their players must still find."""

import json
import shutil
from pathlib import Path

FORMATS = sorted((Path(__file__).parents[1] / "data").glob("format-*.db"))


def copy_of(stored, file):
    file.parent.mkdir(exist_ok=True)
    shutil.copy(stored, file)
    return f"sqlite:///{file}"


def holds(actual, expected):
    """Whether all that was stored is still there. Later releases may add fields."""
    if isinstance(expected, dict):
        return all(name in actual and holds(actual[name], part) for name, part in expected.items())
    if isinstance(expected, list):
        return len(actual) == len(expected) and all(map(holds, actual, expected))
    return actual == expected


def check_whole(server, stored):
    expected = json.loads(stored.with_suffix(".json").read_text())
    player = server.client()
    player.cookies.update(expected["cookies"])
    for path, answer in expected["answers"].items():
        assert holds(player.read(path), answer), path
    own = {variant["id"]: variant["house_rules"] for variant in player.read("/variants")}
    for listed in player.read("/games")["items"]:
        if listed["level"] != "journey":
            assert (listed["house_rules"] == own[listed["variant"]]) == (listed["level"] != "house")
        assert listed in player.read(f"/games?status={listed['status']}")["items"]
        assert (
            player.read(f"/games/{listed['id']}?at={listed['move_count']}")["status"]
            == listed["status"]
        )
    if stored.stem == "format-0001":
        for game in player.read("/me/export")["games"]:
            known = None if game["moves"] or game["redo_moves"] else False
            assert game["hinted"] is game["undone"] is known
    game = player.read(f"/games/{player.read('/me')['current_game_id']}")
    assert player.win(game)["status"] == "won"
    recovered = server.client().ok("POST", "/players/recover", expected["recovery"])
    for token in (expected["token"], recovered["token"]):
        assert server.client(token).game_ids() == player.game_ids()
    for token, cause in expected.get("ended_tokens", {}).items():
        assert server.client(token).get("/me").json()["ended"] == cause
