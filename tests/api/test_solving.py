from unittest.mock import ANY

import pytest

from solitaire_api.core import quotas
from solitaire_engine.deals.numbers import numbered_deck
from solitaire_engine.rules.variants import DOZEN
from tests.support.positions import hasty_line, start_of
from tests.support.servers import code_of


def test_anyone_can_solve_a_deal_a_deck_or_a_later_position(server, player):
    anyone = server.client()
    solved = anyone.ok("POST", "/solve", {"variant": "dozen", "deal": 1})
    assert player.play(player.deal("dozen", deal=1), *solved["solution"])["status"] == "won"
    typed = {"variant": "dozen", "deck": ",".join(numbered_deck(1))}
    assert anyone.ok("POST", "/solve", typed) == solved
    lost = anyone.ok("POST", "/solve", typed | {"moves": hasty_line(start_of(DOZEN.rules, 1))})
    assert lost == solved | {"verdict": "unwinnable", "solution": None, "shortest": False}


@pytest.mark.parametrize(
    ("body", "code", "detail"),
    [
        ({}, "malformed_request", "Give a deal or a deck."),
        ({"deal": 1, "deck": "AS"}, "malformed_request", "only one of deal and deck"),
        ({"deck": "AS AS"}, "malformed_deck", "Line 1: AS appears twice"),
        ({"deal": 1, "moves": ["draw", "redeal"]}, "illegal_move", "Move 2: The deal pile still"),
        ({"deal": 1, "moves": ["x"]}, "malformed_move", "Move 1: 'x' is not a move"),
    ],
)
def test_a_bad_solve_names_its_cause(server, body, code, detail):
    response = server.client().post("/solve", json={"variant": "pyramid"} | body)
    assert code_of(response, 422) == code
    assert detail in response.json()["detail"]


def test_going_back_from_a_review_leads_to_a_win(player):
    game = player.play(player.deal("dozen", deal=1), *hasty_line(start_of(DOZEN.rules, 1)))
    review = player.read(f"/games/{game['id']}/review")
    assert review["played"] == game["moves"][review["rewind_to"]]
    game = player.step(game, "undo", to=review["rewind_to"])
    assert game["redo_moves"][0] == review["played"]
    assert player.win(player.play(game, review["better"]))["status"] == "won"


def test_a_walkthrough_shows_the_win_and_plays_no_move(player):
    game = player.begin(deal=1)
    frames = player.read(f"/games/{game['id']}/walkthrough")["frames"]
    assert player.read(f"/games/{game['id']}") == game | {"hinted": True, "hinted_at": ANY}
    assert player.play(game, *(frame["move"] for frame in frames))["cards"] == frames[-1]["cards"]
    assert frames[-1]["status"] == "won"


def test_past_an_asker_s_searches_the_answer_is_503(player, monkeypatch):
    monkeypatch.setattr(quotas, "SEARCHES_FOR_ONE_ASKER", 0)
    refused = player.post("/solve", json={"variant": "giza", "deal": 424_242})
    assert code_of(refused, 503) == "solver_busy"


def test_a_shortest_win_is_called_so_only_when_asked_for_and_proved(player):
    asked = {"variant": "pyramid", "deal": 4}
    assert player.ok("POST", "/solve", asked)["shortest"] is False
    best = player.ok("POST", "/solve", asked | {"shortest": True})
    assert (len(best["solution"]), best["shortest"]) == (57, True)
    assert player.ok("POST", "/solve", asked | {"deal": 3, "shortest": True})["shortest"] is False
    game = player.play(player.deal("pyramid", deal=4), *best["solution"][:40])
    rest = player.read(f"/games/{game['id']}/solution?shortest=true")
    assert (len(rest["solution"]), rest["shortest"]) == (17, True)
    assert player.play(game, *rest["solution"])["status"] == "won"


@pytest.mark.parametrize(("variant", "width"), [("pyramid", 0), ("dozen", 6), ("giza", 8)])
def test_a_deck_is_read_back_as_a_table(server, variant, width):
    anyone, deck = server.client(), list(numbered_deck(1))
    asked = {"variant": variant, "deck": " ".join(deck)}
    table = {
        "pyramid": [deck[n * (n + 1) // 2 :][: n + 1] for n in range(7)],
        "pile": None if width else deck[28:],
        "columns": [deck[n : n + width] for n in range(28, 52, width)] if width else None,
    }
    assert anyone.ok("POST", "/decks/read", asked) == {"deck": deck, "table": table}
    assert anyone.ok("POST", "/solve", asked)["table"] == table
    refused = anyone.post("/decks/read", json=asked | {"deck": "AS AS"})
    assert code_of(refused, 422) == "malformed_deck"
    assert refused.json()["why"]["code"] == "cards_repeated"
