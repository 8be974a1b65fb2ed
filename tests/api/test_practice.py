"""Mistakes are found and kept, and come back as puzzles."""

import secrets
from functools import cache
from itertools import count

import pytest

from solitaire_api.core import quotas
from solitaire_api.usecases.players import statistics
from solitaire_engine import VARIANTS, legal_moves, numbered_deck, opening, play_all
from solitaire_engine.coach.mistakes import find_mistake
from tests.support.servers import code_of
from tests.support.waiters import eventually

TODAY, TOMORROW = "2027-03-01", "2027-03-02"


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """So that a busy machine finds as much as an idle one."""
    monkeypatch.setattr(statistics, "_SECONDS_TO_CATCH_UP", 20)
    monkeypatch.setattr("solitaire_api.usecases.coach.practising._SECONDS_TO_CATCH_UP", 20)


@cache
def losing_line(variant="pyramid", foreseeable=True, first=1):
    """A deal, and moves of which the last loses it."""
    rules = VARIANTS[variant].rules
    for number in count(first):
        start, moves = opening(rules, numbered_deck(number, rules)), []
        while len(moves) < 40 and (legal := legal_moves(play_all(start, moves))):
            moves.append(legal[0])
        found = find_mistake(start, moves, 20_000)
        if found and found.played.foreseeable == bool(found.losses) == foreseeable:
            return number, moves[: found.at + 1]
    raise AssertionError


def take(player, game, *steps):
    steps = [{"to": step} if isinstance(step, int) else {"move": step} for step in steps]
    body = {"steps": steps, "revision": game["revision"]}
    return player.ok("POST", f"/games/{game['id']}/steps", body)


def lose(player, variant="pyramid", **kind):
    number, moves = losing_line(variant, **kind)
    return take(player, player.deal(variant, deal=number), *moves)


def mistakes(player):
    return player.read("/me/mistakes")["items"]


def practice(player, today=TODAY):
    return player.read(f"/me/practice?today={today}")


def move_of(puzzle, verdict):
    return next(each["move"] for each in puzzle["choices"] if each["verdict"] == verdict)


def answer(player, puzzle, verdict, today=TODAY):
    body = {"move": move_of(puzzle, verdict), "today": today}
    return player.ok("POST", f"/me/practice/{puzzle['id']}/answers", body)


def test_a_loss_is_listed_as_its_review_tells_it(player):
    game = lose(player)
    (mistake,) = mistakes(player)
    assert player.read(f"/games/{game['id']}")["hinted"] is False
    review = player.read(f"/games/{game['id']}/review")
    assert (mistake["game_id"], mistake["at"]) == (game["id"], review["rewind_to"])
    assert all(mistake[name] == review[name] for name in ("why", "played", "better", "advice"))


@pytest.mark.parametrize("in_one_run", [True, False])
def test_a_loss_that_was_undone_and_played_over_is_kept(player, in_one_run):
    number, moves = losing_line()
    game = player.deal(deal=number)
    if in_one_run:
        take(player, game, *moves, 0, "draw", 0, *moves, 0, "draw")
    else:
        player.play(player.step(take(player, game, *moves), "undo", to=0), "draw")
    assert [[*each["moves"], each["played"]] for each in mistakes(player)] == [moves]


def test_a_copy_does_not_repeat_its_original_s_mistake(player):
    game = lose(player)
    dealt = {"variant": "pyramid", "deal": game["deal"], "level": "other"}
    copy = player.ok(
        "PUT", f"/games/{secrets.token_hex(10)}", dealt | {"original": {"id": game["id"]}}
    )
    take(player, copy, *game["moves"])
    assert len(mistakes(player)) == 1


def test_a_loss_that_hung_on_an_unseen_card_is_no_puzzle_and_no_fault(player):
    lose(player, "three-pass", foreseeable=False)
    assert [each["foreseeable"] for each in mistakes(player)] == [False]
    assert practice(player) == {"puzzles": [], "more": 0, "waiting": 0}
    assert player.read("/me/stats")["commonest_mistake"] is None


def test_a_wrong_answer_brings_the_puzzle_back_changed_and_a_right_one_retires_it(player):
    game = lose(player)
    stats = player.read("/me/stats")
    (first,) = practice(player)["puzzles"]
    for _retry in range(2):
        assert answer(player, first, "unwinnable") == {"right": False, "returns_on": TOMORROW}
    assert answer(player, first, "winnable") == {"right": True, "returns_on": TOMORROW}
    assert practice(player) == {"puzzles": [], "more": 0, "waiting": 1}
    (second,) = practice(player, TOMORROW)["puzzles"]
    assert second["returned"]
    assert second["deck"] != first["deck"]
    for _retry in range(2):
        assert answer(player, second, "winnable") == {"right": True, "returns_on": None}
    assert practice(player, "2030-01-01") == {"puzzles": [], "more": 0, "waiting": 0}
    assert player.read("/me/stats") == stats
    assert player.read(f"/games/{game['id']}") == game

    typed = take(player, player.deal(deck=" ".join(second["deck"])), *second["moves"])
    assert typed["cards"] == second["cards"]
    verdicts = [{name: each[name] for name in ("move", "verdict")} for each in second["choices"]]
    assert player.read(f"/games/{typed['id']}/choices")["choices"] == verdicts
    for choice in second["choices"]:
        if review := choice["review"]:
            assert review["played"] == choice["move"]
            assert {"move": review["better"], "verdict": "winnable"} in verdicts


def test_an_answer_must_be_a_legal_move_in_the_player_s_own_puzzle(server, player):
    lose(player)
    (puzzle,) = practice(player)["puzzles"]
    path = f"/me/practice/{puzzle['id']}/answers"
    assert code_of(server.player().post(path, json={"move": "draw"}), 404) == "unknown_puzzle"
    assert code_of(player.post(path, json={"move": "AS+AH"}), 422) == "illegal_move"
    assert code_of(player.post(path, json={"move": "?"}), 422) == "malformed_move"
    assert practice(player)["puzzles"] == [puzzle]
    assert answer(player, puzzle, "unwinnable", "9999-12-31")["right"] is False


def test_only_the_latest_are_kept_and_one_table_is_one_puzzle(player, monkeypatch):
    monkeypatch.setattr(quotas, "MISTAKES_FOR_A_PLAYER", 3)
    games = [lose(player)["id"] for _ in range(5)]
    first = player.read("/me/mistakes?limit=2")
    rest = player.read(f"/me/mistakes?cursor={first['next']}")
    assert [each["game_id"] for each in first["items"] + rest["items"]] == games[:1:-1]
    assert rest["next"] is None
    assert len(practice(player)["puzzles"]) == 1


def test_mistakes_are_merged_exported_and_deleted_with_their_game(server, player):
    phone = server.player()
    game = lose(phone)
    answer(phone, practice(phone)["puzzles"][0], "unwinnable")
    cut = take(phone, lose(phone, first=game["deal"] + 1), 0, "draw")
    phone.ok("POST", "/links/redeem", {"code": player.ok("POST", "/links", {})["code"]})
    assert practice(player)["waiting"] == 1
    exported = player.read("/me/export")["mistakes"]
    assert [(each["game_id"], each["wrong_answers"]) for each in exported] == [
        (cut["id"], 0),
        (game["id"], 1),
    ]
    player.ok("DELETE", f"/games/{game['id']}")
    assert [each["game_id"] for each in mistakes(player)] == [cut["id"]]
    assert player.delete("/me").status_code == 204


def test_a_line_that_takes_longer_than_the_request_is_still_studied(player, monkeypatch):
    monkeypatch.setattr(statistics, "_SECONDS_TO_CATCH_UP", 0)
    take(player, lose(player), 0, "draw")
    assert eventually(lambda: player.read("/me/stats")["commonest_mistake"])


def test_past_the_limit_the_oldest_line_that_was_played_over_goes(player, monkeypatch):
    monkeypatch.setattr(quotas, "CUT_LINES_FOR_A_PLAYER", 1)
    older = take(player, lose(player), 0, "draw")
    newer = take(player, lose(player, first=older["deal"] + 1), 0, "draw")
    assert [each["game_id"] for each in mistakes(player)] == [newer["id"]]


def test_a_puzzle_that_both_players_had_is_one_after_a_merge(server, player):
    phone = server.player()
    for each in (player, phone):
        lose(each)
        assert len(practice(each)["puzzles"]) == 1
    phone.ok("POST", "/links/redeem", {"code": player.ok("POST", "/links", {})["code"]})
    assert (len(practice(player)["puzzles"]), len(mistakes(player))) == (1, 2)


def test_statistics_compare_the_last_games_and_name_the_commonest_mistake(player):
    won = player.win(player.deal(deal=1))
    for _ in range(20):
        player.begin(deal=1)
    player.deal(deal=2)
    lose(player)
    stats = player.get("/me/stats", headers={"Accept-Language": "de"}).json()
    assert stats["recent"] == {"last": [False] * 20, "before": [True], "in_play": "other"}
    common, english = stats["commonest_mistake"], player.read("/me/stats")["commonest_mistake"]
    assert (common["count"], common["out_of"]) == (1, 1)
    assert common["advice"] != english["advice"]
    player.ok("DELETE", f"/games/{won['id']}")
    assert player.read("/me/stats")["recent"] == stats["recent"]
