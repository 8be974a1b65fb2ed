"""The page's outbox against a real server, through cuts, lost replies and closed tabs."""

import pytest

from solitaire_engine.deals import numbered_deck
from tests.page.running import node


@pytest.mark.parametrize("seed", range(1, 5))
def test_two_devices_and_two_tabs_end_with_every_line_on_the_server_once(server, player, seed):
    tablet = server.player()
    tablet.ok("POST", "/links/redeem", {"code": player.ok("POST", "/links", {})["code"]})
    variants = player.read("/variants")
    kind = {"variant": "pyramid", "house_rules": variants[0]["house_rules"], "level": "random"}
    hands = [
        [kind | {"deal": n, "deck": numbered_deck(n)} for n in range(k, k + 4)] for k in (1, 5)
    ]
    given = {"tokens": [player.token, tablet.token], "variants": variants, "hands": hands}
    report = node("household.js", given | {"url": server.url, "seed": seed, "rounds": 2500})

    data = player.read("/me/export")
    begun = player.game_ids()
    games = [game for game in data["games"] if game["id"] in begun]
    lines = [(game["deal"], game["moves"] + game["redo_moves"]) for game in games]
    assert report["left"] == []
    for debt in report["debts"]:
        begins = [line[: len(debt["line"])] for deal, line in lines if deal == debt["deal"]]
        assert debt["line"] in begins
    # No step was played twice, and no game was made twice.
    assert {",".join([str(deal), *line]) for deal, line in lines} <= set(report["shown"])
    originals = [game["deal"] for game in games if game["id"] not in report["partings"]]
    assert sorted(originals) == sorted(report["touched"])
    assert len(games) == len(originals) + len(report["partings"])
    assert data["stats"]["variants"]["pyramid"]["played"] == len(games)
    assert report["settings"].items() <= data["settings"].items()
    assert report["partings"]
    assert all(report["counts"].values()), report["counts"]
