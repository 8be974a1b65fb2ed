from concurrent.futures import ThreadPoolExecutor

import pytest

from solitaire_api.core import quotas
from solitaire_api.usecases.games import graded, playing
from solitaire_engine.deals.graded import graded_deals
from solitaire_engine.deals.numbers import numbered_deck
from solitaire_engine.rules.variants import DOZEN, VARIANTS
from tests.support.positions import hasty_line, start_of
from tests.support.servers import code_of

each_variant = pytest.mark.parametrize("variant", VARIANTS)


def table_of(game):
    return {name: game[name] for name in ("cards", "pile", "moves", "legal_moves", "status")}


def test_the_variants_need_no_token_and_state_their_rules(server):
    variants = {variant["id"]: variant for variant in server.client().read("/variants")}
    assert list(variants) == list(VARIANTS)
    assert "King goes with Queen." in " ".join(variants["dozen"]["rules"])
    assert (variants["giza"]["columns"], variants["giza"]["alone"]) == (8, ["K"])


@each_variant
def test_a_new_deal_is_won_by_following_hints(player, variant):
    game = player.deal(variant)
    while move := player.read(f"/games/{game['id']}/hint")["move"]:
        game = player.play(game, move)
    assert (game["status"], game["legal_moves"]) == ("won", [])
    assert code_of(player.try_move(game, "draw"), 422) == "illegal_move"
    assert player.step(game, "undo")["status"] == "playing"


@pytest.mark.parametrize(("variant", "showing"), [("pyramid", 29), ("three-pass", 30)])
def test_no_card_shows_before_it_is_turned_up(player, variant, showing):
    text = player.try_move(player.deal(variant, deal=1), "draw").text
    assert [card for card in numbered_deck(1) if card in text] == list(numbered_deck(1)[:showing])


def test_a_pair_plays_in_either_order_and_any_spelling(player):
    game = player.deal("dozen", deal=1)
    first, second = game["legal_moves"][0].split("+")
    played = player.play(game, f" {second.lower()} + {first} ".replace("T", "10"))
    assert played["moves"] == [f"{first}+{second}"]


@pytest.mark.parametrize(
    ("move", "code", "reason"),
    [
        ("draw", "illegal_move", "has no deal pile"),
        ("4D+8S", "illegal_move", "covered by"),
        ("six", "malformed_move", "not a move"),
    ],
)
def test_a_bad_move_gives_its_reason_and_changes_nothing(player, move, code, reason):
    game = player.deal("dozen", deal=1)
    response = player.try_move(game, move)
    assert code_of(response, 422) == code
    assert reason in response.json()["detail"]
    assert player.read(f"/games/{game['id']}") == game


def test_a_retry_gets_409_with_the_game_and_its_own_label(player):
    game = player.deal(deal=1)
    body = {"move": "draw", "revision": 0, "change_id": "tap-1"}
    first, retry = (player.post(f"/games/{game['id']}/moves", json=body) for _ in range(2))
    assert code_of(retry, 409) == "stale_revision"
    assert retry.json()["game"] == first.json()
    assert first.json()["change_id"] == "tap-1"


def test_of_fifty_clients_racing_on_one_revision_exactly_one_wins(server, player):
    game = player.deal(deal=1)
    with ThreadPoolExecutor(50) as pool:
        racers = [server.client(player.token) for _ in range(50)]
        statuses = list(pool.map(lambda racer: racer.try_move(game, "draw").status_code, racers))
    assert sorted(statuses) == [200] + [409] * 49
    assert player.read(f"/games/{game['id']}")["moves"] == ["draw"]
    assert player.read("/me/stats")["variants"]["pyramid"]["played"] == 1


def test_undo_and_redo_restore_every_position_across_a_redeal(player):
    line = [player.deal("three-pass", deal=1)]
    for _ in range(36):
        line.append(player.play(line[-1], line[-1]["legal_moves"][0]))
    game = line[-1]
    assert "redeal" in game["moves"]
    for expected in reversed(line[:-1]):
        game = player.step(game, "undo")
        assert table_of(game) == table_of(expected)
    assert game["revision"] == 72
    assert table_of(player.read(f"/games/{game['id']}?at=7")) == table_of(line[7])
    assert table_of(player.step(game, "redo", to=36)) == table_of(line[-1])


def test_restart_keeps_the_line_until_a_new_move(player):
    game = player.step(player.play(player.deal(deal=1), "draw", "draw"), "undo", to=0)
    assert game["redo_moves"] == ["draw", "draw"]
    assert player.play(game, "draw")["redo_moves"] == []


@pytest.mark.parametrize(
    ("direction", "body", "status", "code"),
    [
        ("undo", {}, 409, "nothing_to_undo"),
        ("redo", {}, 409, "nothing_to_redo"),
        ("redo", {"to": 5}, 422, "out_of_range"),
        ("undo", {"to": -1}, 422, "malformed_request"),
    ],
)
def test_a_step_off_the_line_is_refused(player, direction, body, status, code):
    response = player.post(f"/games/{player.deal()['id']}/{direction}", json={"revision": 0} | body)
    assert code_of(response, status) == code


def test_a_named_or_typed_deal_says_whether_it_can_be_won(player):
    typed = player.deal(deck="\r\n".join(numbered_deck(3)).lower())
    assert (typed["deal"], typed["winnable"]) == (None, False)
    assert typed["cards"] == player.deal(deal=3)["cards"]
    assert player.deal(deal=1)["winnable"] is True
    assert player.deal(difficulty="random")["winnable"] is None


def test_the_daily_deal_is_one_game_for_each_day(player):
    body = {"variant": "giza", "daily": "2027-03-04"}
    first, again = (player.post("/games", json=body) for _ in range(2))
    assert (first.status_code, again.status_code) == (201, 200)
    assert first.json() == again.json()
    assert first.json()["deal"] // 1000 == 20270304


def test_a_deal_is_resumed_only_when_asked(player):
    game = player.begin(deal=5)
    assert player.deal(deal=5, resume=True) == game
    assert player.deal(deal=5)["id"] != game["id"]


def test_no_graded_deal_comes_twice_while_others_are_unplayed(player, monkeypatch):
    few = frozenset(sorted(graded_deals("giza", "hard"))[:6])
    monkeypatch.setattr(graded, "dailies_from", lambda *_: [*few])
    for _ in range(2):
        dealt = [player.deal("giza", difficulty="hard") for _ in few]
        assert {game["deal"] for game in dealt} == few
        player.delete(f"/games/{dealt[0]['id']}")


def test_the_list_pages_through_played_games_and_leaves_out_untouched_ones(player):
    played = [player.begin(deal=number) for number in range(1, 6)]
    player.deal(deal=9)
    player.step(played[0], "undo")
    pages = [player.read("/games?limit=2")]
    while pages[-1]["next"]:
        pages.append(player.read(f"/games?limit=2&cursor={pages[-1]['next']}"))
    assert [game["deal"] for page in pages for game in page["items"]] == [1, 5, 4, 3, 2]
    assert code_of(player.get("/games?cursor=x"), 422) == "malformed_request"


def test_playing_a_deal_again_keeps_the_old_game(player):
    old = player.begin(deck=" ".join(numbered_deck(1)))
    new = player.ok("POST", f"/games/{old['id']}/again")
    assert table_of(new) == table_of(player.read(f"/games/{old['id']}?at=0"))
    assert player.game_ids() == [new["id"], old["id"]]


def test_deleting_the_current_game_falls_back_to_the_last_played(player):
    older, newer = player.begin(deal=1), player.begin(deal=2)
    assert player.delete(f"/games/{newer['id']}").status_code == 204
    assert code_of(player.get(f"/games/{newer['id']}"), 404) == "unknown_game"
    assert player.read("/me")["current_game_id"] == older["id"]


def test_at_the_move_limit_undo_still_works(player, monkeypatch):
    monkeypatch.setattr(quotas, "MOVES_IN_A_GAME", 3)
    game = player.play(player.deal(deal=1), "draw", "draw", "draw")
    assert code_of(player.try_move(game, "draw"), 422) == "move_limit"
    assert len(player.play(player.step(game, "undo"), "draw")["moves"]) == 3


def test_at_the_game_limit_only_untouched_deals_make_room(player, monkeypatch):
    monkeypatch.setattr(quotas, "GAMES_FOR_A_PLAYER", 2)
    first = player.begin(deal=1)
    player.deal(deal=2)
    second = player.begin(deal=4)
    assert code_of(player.post("/games", json={"variant": "giza"}), 422) == "game_limit"
    assert player.game_ids() == [second["id"], first["id"]]


def test_the_list_is_filtered_by_game_and_status_on_every_page(player):
    won, giza = player.win(player.deal("dozen", deal=1)), player.begin("giza", deal=2)
    stuck = player.play(player.deal("dozen", deal=1), *hasty_line(start_of(DOZEN.rules, 1)))
    undone = player.step(player.win(player.deal("dozen", deal=1)), "undo")

    def listed(query):
        page = player.read(f"/games?limit=1&{query}")
        more = (
            listed(f"{query.partition('&cursor')[0]}&cursor={page['next']}") if page["next"] else []
        )
        return [game["id"] for game in page["items"]] + more

    assert listed("variant=dozen") == [undone["id"], stuck["id"], won["id"]]
    assert listed("status=playing") == [undone["id"], giza["id"]]
    assert listed("status=stuck") == [stuck["id"]]
    assert listed("variant=dozen&status=won") == [won["id"]]
    assert listed("variant=giza&status=won") == []
    for query in ("variant=hearts", "status=lost"):
        assert code_of(player.get(f"/games?{query}"), 422) == "malformed_request"


@pytest.mark.parametrize("media_type", ["application/json", "application/json; charset=utf-8"])
def test_a_move_is_answered_as_a_read_of_the_game_is(player, media_type):
    game = player.deal(deal=1)
    at, label = f"/games/{game['id']}", "2027-01-01T00:00:00+01:00 · move 1"
    headers = {"Content-Type": media_type, "Origin": "https://client.example"}
    for revision, move in enumerate(["6S 7H", "deal"]):
        body = {"move": move, "revision": revision, "change_id": label}
        answer, read = player.post(f"{at}/moves", json=body, headers=headers), player.get(at)
        assert answer.json() == read.json()
        for name in (
            "content-type",
            "cache-control",
            "content-security-policy",
            "content-language",
        ):
            assert answer.headers[name] == read.headers[name]
        assert answer.headers["access-control-allow-origin"] == "*"
    assert (read.json()["moves"], read.json()["change_id"]) == (["6S+7H", "draw"], label)


def test_each_change_gives_a_short_answer_if_asked_but_a_conflict_gives_the_game(player):
    game_id = player.deal(deal=1)["id"]
    at, minimal = f"/games/{game_id}", {"Prefer": "return=minimal"}
    changes = {"moves": {"move": "draw"}, "undo": {}, "redo": {}, "steps": {"steps": [{"to": 0}]}}
    for revision, (route, body) in enumerate(changes.items()):
        answer = player.post(f"{at}/{route}", json=body | {"revision": revision}, headers=minimal)
        assert answer.json() == {"id": game_id, "revision": revision + 1, "status": "playing"}
        assert answer.headers["preference-applied"] == "return=minimal"
    stale = player.post(f"{at}/redo", json={"revision": 0}, headers=minimal)
    assert stale.json()["game"] == player.read(at)
    assert "preference-applied" not in stale.headers


@pytest.mark.parametrize(
    ("preferences", "short"),
    [
        (["wait=5, RETURN=Minimal"], True),
        (["respond-async", 'return = "minimal"; why=speed'], True),
        (["return=representation, return=minimal"], False),
        (['note="a, return=minimal, b"'], False),
        (["return=minimalist"], False),
        ([""], False),
    ],
)
def test_the_prefer_header_is_read_as_its_standard_says(player, preferences, short):
    answer = player.post(
        f"/games/{player.deal(deal=1)['id']}/moves",
        json={"move": "draw", "revision": 0},
        headers=[("Prefer", each) for each in preferences],
    )
    assert ("cards" not in answer.json()) == ("preference-applied" in answer.headers) == short


def test_a_game_comes_with_its_deck_only_if_asked(player):
    game = player.ok("POST", "/games?with_deck=true", {"variant": "pyramid", "deal": 1})
    at = f"/games/{game['id']}"
    assert game["dealt"] == player.read(f"{at}/deck")
    assert player.read(f"{at}?with_deck=true") == game
    assert player.read(at)["dealt"] is player.deal(deal=1)["dealt"] is None


def test_a_session_answers_with_the_player_if_asked(server):
    browser = server.client()
    for _ in ("new", "returning"):
        answer = browser.post("/session", json={}, headers={"Prefer": "return=representation"})
        assert (answer.status_code, answer.json()) == (200, browser.read("/me"))
        assert answer.headers["preference-applied"] == "return=representation"
        assert "set-cookie" in answer.headers
    plain = browser.post("/session", json={})
    assert (plain.status_code, plain.content) == (204, b"")


def test_a_fault_of_ours_in_a_move_is_a_problem_document(player, monkeypatch):
    game = player.deal(deal=1)
    monkeypatch.setattr(playing, "save_change", None)
    assert code_of(player.try_move(game, "draw"), 500) == "internal_error"
