from random import Random

import pytest

from solitaire_engine import journey_tables, solve
from solitaire_engine.journey.course import COURSE
from tests.support.servers import code_of

TABLE = "dealing-3"
WIN = solve(journey_tables()[TABLE].start).moves
STEPS = [{"move": move} for move in WIN]


def begin(player, table=TABLE):
    return player.ok("POST", "/games", {"journey": table})


def take(player, game, steps, **more):
    body = {"steps": steps, "revision": game["revision"]} | more
    return player.ok("POST", f"/games/{game['id']}/steps", body)


def stars(player):
    chapters = player.read("/journey")["chapters"]
    return {t["id"]: t["stars"] for chapter in chapters for t in chapter["tables"] if t["stars"]}


def test_the_course_needs_no_token_but_refuses_a_bad_one(server):
    answer = server.client().get("/journey", headers={"Accept-Language": "fr"})
    chapters = answer.json()["chapters"]
    assert [chapter["id"] for chapter in chapters] == list(COURSE)
    assert chapters[0]["name"] == "Faire 13"
    assert chapters[0]["tables"][0] == {
        "id": "thirteen-1",
        "variant": "pyramid",
        "stars": None,
        "game_id": None,
    }
    assert code_of(server.client("0" * 64).get("/journey"), 401) == "bad_token"


@pytest.mark.parametrize("chapter", COURSE)
def test_a_chapter_s_tables_are_won_offline_and_stored(server, player, chapter):
    for number, table in enumerate(server.client().read(f"/journey/{chapter}")["tables"][::4]):
        path = f"/games/{Random(f'{player.token}{number}').randbytes(10).hex()}"
        game = player.ok("PUT", path, {"journey": table["id"]})
        assert (game["level"], game["journey"], game["deal"]) == ("journey", table["id"], None)
        assert (game["variant"], game["house_rules"]) == (table["variant"], table["house_rules"])
        assert player.read(f"{path}/deck") == {name: table[name] for name in ("deck", "layout")}
        take(player, game, [{"move": move} for move in table["solution"]])
        assert stars(player)[table["id"]] == 3


@pytest.mark.parametrize(
    ("steps", "more", "earned"),
    [
        (STEPS, {}, 3),
        (STEPS, {"hinted": True}, 2),
        ([STEPS[0], {"to": 0}, *STEPS], {}, 2),
        ([STEPS[0], {"to": 0}, *STEPS], {"hinted": True}, 1),
        ([*STEPS, {"to": 0}], {}, 3),
    ],
)
def test_a_win_has_a_star_more_for_no_hints_and_for_no_undo(player, steps, more, earned):
    take(player, begin(player), steps, **more)
    assert stars(player) == {TABLE: earned}


def test_a_win_that_is_only_reported_earns_its_stars(player):
    record = {"win": {"moves": WIN, "ms_ago": 900}, "help_ms_ago": 100, "undone": True}
    player.ok("POST", f"/games/{begin(player)['id']}/record", record)
    assert stars(player) == {TABLE: 2}


def test_a_copy_of_a_game_that_was_undone_gets_no_star_for_no_undo(player):
    original = take(player, begin(player), [STEPS[0], {"to": 0}])
    body = {"journey": TABLE, "original": {"id": original["id"]}}
    take(player, player.ok("PUT", f"/games/{original['id'][::-1]}", body), STEPS)
    assert stars(player) == {TABLE: 2}


def test_stars_outlast_a_worse_game_a_deletion_and_a_merge_and_are_exported(server, player):
    best = take(player, begin(player), STEPS)
    player.win(player.ok("POST", f"/games/{best['id']}/again"))
    player.ok("DELETE", f"/games/{best['id']}")
    other = server.player()
    for table in (TABLE, "thirteen-1"):
        other.win(begin(other, table))
    player.ok("POST", "/links/redeem", {"code": other.ok("POST", "/links", {})["code"]})
    export = other.read("/me/export")
    assert stars(player) == stars(other) == export["stars"] == {TABLE: 3, "thirteen-1": 2}
    assert sorted(game["journey"] for game in export["games"]) == [TABLE, TABLE, "thirteen-1"]


def test_a_table_is_listed_from_its_first_move_and_counted_apart(player):
    game = begin(player)
    assert player.game_ids() == []
    take(player, game, STEPS)
    stats = player.read("/me/stats")
    assert player.game_ids() == [game["id"]]
    assert stats["variants"]["pyramid"]["journey"]["won"] == 1
    assert (stats["variants"]["pyramid"]["played"], stats["recent"]["last"]) == (0, [])


@pytest.mark.parametrize("idea", list(COURSE)[3:9])
def test_the_review_of_the_tempting_mistake_names_the_chapter_s_idea(player, idea):
    lesson = next(c["lesson"] for c in player.read("/journey")["chapters"] if c["id"] == idea)
    start, reviews = journey_tables()[f"{idea}-1"].start, []
    for seed in range(10):
        moves = COURSE[idea].lacks.play(start, Random(seed)).moves
        game = take(player, begin(player, f"{idea}-1"), [{"move": move} for move in moves])
        reviews.append(player.read(f"/games/{game['id']}/review"))
    assert sum(each["idea"] == idea and each["message"].endswith(lesson) for each in reviews) >= 5


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"journey": "dealing-11"}, "no such table"),
        ({"journey": TABLE, "variant": "giza"}, "variant"),
        ({"journey": TABLE, "deal": 5}, "deal"),
        ({"journey": TABLE, "house_rules": {"passes": 1}}, "house_rules"),
        ({}, "variant"),
    ],
)
def test_a_table_goes_with_no_other_way_of_dealing(player, body, cause):
    for answer in (player.post("/games", json=body), player.put(f"/games/{'a' * 20}", json=body)):
        assert code_of(answer, 422) == "malformed_request"
        assert cause in answer.json()["detail"]
