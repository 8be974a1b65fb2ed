"""What a client needs to play by itself: the deck, prefetched deals, and runs of steps."""

import re
import secrets
import shutil
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from random import Random

import httpx
import pytest

from solitaire_api.core import game_state, quotas
from solitaire_api.http import site
from solitaire_api.usecases.games import graded
from solitaire_engine.deals.graded import graded_daily, graded_deals
from solitaire_engine.deals.numbers import numbered_deck
from solitaire_migrations.earlier_grades import earlier_deals
from tests.support.servers import code_of
from web.make_page.lists import write_lists

DRAW = {"move": "draw"}
DAY = "2027-01-05"
EASY = min(
    graded_deals("pyramid", "easy") - {graded_daily("pyramid", "easy", date.fromisoformat(DAY))}
)
NEVER_HARD = min(graded_deals("pyramid", "easy") - earlier_deals("pyramid", "hard"))


def try_steps(player, game, *steps, **more):
    body = {"steps": steps, "revision": game["revision"]} | more
    return player.post(f"/games/{game['id']}/steps", json=body)


def take_steps(player, game, *steps, **more):
    response = try_steps(player, game, *steps, **more)
    assert response.status_code == 200, response.text
    return response.json()


def put(player, game_id=None, **game):
    return player.put(
        f"/games/{game_id or secrets.token_hex(10)}", json={"variant": "pyramid"} | game
    )


def wanted(difficulty, count, variant="pyramid"):
    return {"variant": variant, "difficulty": difficulty, "count": count}


def prefetch(player, *kinds):
    return player.ok("POST", "/me/hand", {"wanted": kinds})["deals"]


def tally(player):
    pyramid = player.read("/me/stats")["variants"]["pyramid"]
    return pyramid["played"], pyramid["won"]


def test_house_rules_hold_every_rule_that_applies(player):
    plain = {"cover_pairs": False, "clear_all": False}
    expected = {
        "pyramid": plain | {"passes": None, "draw": 1, "pile_top_plays": False},
        "three-pass": plain | {"passes": 3, "draw": 1, "pile_top_plays": True},
        "dozen": plain,
        "giza": plain | {"clear_all": True},
        "classic": plain | {"passes": 1, "draw": 1, "pile_top_plays": True, "clear_all": True},
        "tuts-tomb": plain
        | {"passes": None, "draw": 3, "pile_top_plays": False, "cover_pairs": True},
        "make-ten": plain | {"passes": None, "draw": 1, "pile_top_plays": False},
        "triangle": plain | {"passes": 3, "draw": 1, "pile_top_plays": True, "clear_all": True},
    }
    assert {each["id"]: each["house_rules"] for each in player.read("/variants")} == expected
    assert {each: player.begin(each, deal=1)["house_rules"] for each in expected} == expected
    listed = player.read("/games")["items"]
    assert {each["variant"]: each["house_rules"] for each in listed} == expected


def test_the_deck_holds_all_52_cards_in_order(player):
    game = player.deal(deal=7)
    assert player.read(f"/games/{game['id']}/deck")["deck"] == list(numbered_deck(7))


@pytest.mark.parametrize("variant", ["pyramid", "three-pass", "giza"])
def test_a_run_ends_where_the_same_steps_do_one_by_one(player, variant):
    chance, steps, single = Random(1), [], player.deal(variant, deal=1)
    for _ in range(60):
        cursor = len(single["moves"])
        if single["legal_moves"] and chance.random() < 0.7:
            steps.append({"move": chance.choice(single["legal_moves"])})
            single = player.play(single, steps[-1]["move"])
        elif (to := chance.randint(0, cursor + len(single["redo_moves"]))) != cursor:
            steps.append({"to": to})
            single = player.step(single, "undo" if to < cursor else "redo", to=to)
    half = take_steps(player, player.deal(variant, deal=1), *steps[:20])
    assert take_steps(player, half, *steps[20:]) == single | {"id": half["id"]}


@pytest.mark.parametrize(
    ("step", "code"),
    [
        ({"move": "redeal"}, "illegal_move"),
        ({"move": "6H+"}, "malformed_move"),
        ({"to": 3}, "out_of_range"),
        ({"to": -1}, "malformed_request"),
        ({"to": 1, "move": "draw"}, "malformed_request"),
        ({}, "malformed_request"),
    ],
)
def test_a_bad_step_is_named_and_undoes_its_whole_run(player, step, code):
    game = player.deal(deal=1)
    refused = try_steps(player, game, DRAW, DRAW, step, DRAW)
    assert code_of(refused, 422) == code
    assert refused.json()["detail"].startswith("Step 3")
    assert player.read(f"/games/{game['id']}") == game
    assert tally(player) == (0, 0)


def test_a_run_keeps_to_the_limits(player, monkeypatch):
    game, longest = player.deal(deal=1), [DRAW, {"to": 0}] * (quotas.STEPS_IN_A_RUN // 2)
    for steps in ([], [*longest, DRAW]):
        assert code_of(try_steps(player, game, *steps), 422) == "malformed_request"
    game = take_steps(player, game, *longest)
    assert game["revision"] == quotas.STEPS_IN_A_RUN
    monkeypatch.setattr(quotas, "MOVES_IN_A_GAME", 1)
    assert code_of(try_steps(player, game, DRAW, DRAW), 422) == "move_limit"


def test_a_run_sent_twice_is_played_once(player):
    game = player.deal(deal=1)
    first = take_steps(player, game, DRAW, DRAW, change_id="run")
    again = try_steps(player, game, DRAW, DRAW, change_id="run")
    assert code_of(again, 409) == "stale_revision"
    assert again.json()["game"] == first


def test_a_win_within_a_run_counts_once_even_if_it_is_undone(player):
    game = take_steps(player, player.deal(deal=1), {"to": 0})
    assert (tally(player), player.game_ids()) == ((0, 0), [])
    win = [{"move": move} for move in player.read(f"/games/{game['id']}/solution")["solution"]]
    game = take_steps(player, game, *win, {"to": 0})
    assert tally(player) == (1, 1)
    (saved,) = player.read("/me/export")["games"]
    assert (saved["status"], saved["ever_won"]) == ("playing", True)
    take_steps(player, game, *win)
    assert tally(player) == (1, 1)
    assert player.read("/me/export")["games"][0]["status"] == "won"


def test_a_run_replays_no_move_twice(player, monkeypatch):
    replayed, after = [], game_state.after
    monkeypatch.setattr(game_state, "after", lambda *step: replayed.append(step) or after(*step))
    game = take_steps(player, player.deal(deal=1), *[DRAW] * 20)
    assert replayed == []
    take_steps(player, game, *[{"to": to} for to in (19, 3, 20, 0, 12) * 10])
    assert len(replayed) == 20


def test_a_deal_from_the_hand_is_stored_and_won_in_two_requests(player):
    *held, shuffle = prefetch(
        player, wanted("easy", 2), wanted("hard", 1, "three-pass"), wanted("random", 1)
    )
    assert (shuffle["level"], shuffle["winnable"], shuffle["solution"]) == ("random", None, None)
    assert player.read("/me/export")["games"] == []
    for deal in held:
        assert (deal["deck"], deal["winnable"]) == (list(numbered_deck(deal["deal"])), True)
        game = put(player, **{name: deal[name] for name in ("variant", "deal", "level")}).json()
        assert (game["level"], game["house_rules"]) == (deal["level"], deal["house_rules"])
        won = take_steps(player, game, *[{"move": move} for move in deal["solution"]])
        assert won["status"] == "won"


def test_a_hand_holds_different_deals_and_the_unmet_ones_first(player, monkeypatch):
    few = frozenset(sorted(graded_deals("pyramid", "easy"))[:6])
    monkeypatch.setattr(graded, "dailies_from", lambda *_: [*few])
    met = {player.deal(difficulty="easy")["deal"]}
    met |= {deal["deal"] for deal in prefetch(player, wanted("easy", 2), wanted("easy", 2))}
    assert len(met) == 5
    assert set(player.read("/me/export")["graded_deals_met"]["pyramid"]) == met
    last = {deal["deal"] for deal in prefetch(player, wanted("easy", 5))}
    assert len(last) == 5
    assert last > few - met


def test_a_hand_that_is_refused_meets_no_deal(server, player, monkeypatch):
    for kinds in ([wanted("easy", 6)], [wanted("easy", 0)], [wanted("easy", 5)] * 13):
        assert code_of(player.post("/me/hand", json={"wanted": kinds}), 422) == "malformed_request"
    monkeypatch.setattr(quotas, "SEARCHES_FOR_ONE_ASKER", 0)
    busy = player.post("/me/hand", json={"wanted": [wanted("easy", 2)]})
    assert code_of(busy, 503) == "solver_busy"
    assert player.read("/me/export")["graded_deals_met"] == {}


@pytest.mark.parametrize(
    ("claim", "level", "winnable"),
    [
        ({"deal": EASY, "level": "easy"}, "easy", True),
        ({"deal": EASY, "level": "easy", "daily": DAY}, "easy", True),
        ({"deal": NEVER_HARD, "level": "hard"}, "other", True),
        ({"deal": EASY, "level": "random"}, "random", None),
        ({"deal": EASY, "level": "daily"}, "other", True),
        ({"deal": EASY, "level": "daily", "daily": DAY}, "other", True),
        ({"deck": " ".join(numbered_deck(EASY)), "level": "random"}, "other", True),
    ],
)
def test_a_stored_game_keeps_its_level_only_if_that_is_true(player, claim, level, winnable):
    game = put(player, **claim).json()
    assert (game["level"], game["winnable"], game["daily"]) == (level, winnable, None)
    assert player.read("/me")["current_game_id"] == game["id"]


def test_a_copy_of_a_daily_deal_is_a_daily_deal(player):
    copy = put(player, deal=player.deal(daily=DAY)["deal"], level="daily", daily=DAY).json()
    assert (copy["level"], copy["daily"]) == ("daily", DAY)


def test_an_id_makes_one_game_however_often_it_is_sent(server, player):
    game_id = secrets.token_hex(10)
    with ThreadPoolExecutor(4) as pool:
        tries = pool.map(lambda _: put(player, game_id, deal=1, level="other"), range(4))
        assert sorted(each.status_code for each in tries) == [200, 200, 200, 201]
    game = player.play(player.read(f"/games/{game_id}"), "draw")
    assert put(player, game_id, deal=1, level="other").json() == game
    stranger = server.player()
    assert code_of(put(stranger, game_id, deal=1, level="other"), 409) == "id_taken"
    taken = stranger.post("/games", json={"variant": "giza", "id": game_id})
    assert code_of(taken, 409) == "id_taken"
    assert code_of(put(player, "A" * 20, deal=1, level="other"), 422) == "malformed_request"
    assert code_of(put(player, level="other"), 422) == "malformed_request"


def test_a_deal_sent_twice_with_an_id_is_dealt_once(player):
    request = {"variant": "giza", "difficulty": "easy", "id": secrets.token_hex(10)}
    first, again = (player.post("/games", json=request) for _ in range(2))
    assert (first.status_code, again.status_code) == (201, 200)
    assert first.json() == again.json()
    assert first.json()["id"] == request["id"]
    daily = player.deal(daily=DAY)
    assert player.deal(daily=DAY, id=secrets.token_hex(10)) == daily


def test_another_origin_may_store_a_game(player):
    asking = {"Origin": "https://client.example", "Access-Control-Request-Method": "PUT"}
    assert player.options(f"/games/{'0' * 20}", headers=asking).status_code == 200


def test_the_service_worker_gets_the_page_s_files_unchanged(server, player):
    response = httpx.get(f"{server.url}/service-worker.js")
    assert response.headers["content-type"].startswith("text/javascript")
    assert response.headers["cache-control"] == "no-cache"
    assert "worker-src 'self'; child-src 'self'" in response.headers["content-security-policy"]
    listed = re.findall(r'^  "(.+)":', response.text, re.MULTILINE)
    assert {"./", "static/js/main.js", "languages/de.json"} < set(listed)
    for name in ("service-worker.js", *listed):
        file = site.PAGE / name.replace("./", "index.html")
        assert player.get(f"{server.url}/{name}?copy").content == file.read_bytes(), name
    unchanged = {"If-None-Match": response.headers["etag"]}
    assert httpx.get(response.url, headers=unchanged).status_code == 304


def test_the_release_changes_with_any_file_of_the_page(tmp_path, monkeypatch):
    page = shutil.copytree(site.PAGE, tmp_path / "page")
    monkeypatch.setattr(site, "PAGE", page)
    write_lists(page)
    before = site.release()
    (page / "static/css/cards.css").write_text("new")
    assert write_lists(page) == ["service-worker.js"]
    assert site.release() != before


def test_the_large_answers_of_a_first_visit_are_compressed(server, player):
    for response in (
        player.get(f"{server.url}/"),
        player.get(f"{server.url}/service-worker.js"),
        player.get("/variants"),
        player.post("/me/hand", json={"wanted": [wanted("random", 5)]}),
    ):
        assert response.headers["content-encoding"] == "gzip"
    assert "content-encoding" not in player.try_move(player.deal(deal=1), "draw").headers
