"""A win has one result, which stars and statistics follow, and which nothing later takes from."""

from itertools import permutations
from secrets import token_hex

import pytest

from solitaire_api.core import clock
from solitaire_engine import deal, graded_daily, journey_tables, solve
from tests.api.test_linking import link
from tests.api.test_tokens import token_of
from tests.support.servers import code_of

TABLE = "thirteen-4"
WIN = solve(journey_tables()[TABLE].start).moves
CLEAN = {"without_hints": True, "without_undo": True}
MINUTE = 60_000


def take(player, game, steps, **more):
    game = player.read(f"/games/{game['id']}")
    steps = [{"move" if isinstance(step, str) else "to": step} for step in steps]
    body = {"steps": steps, "revision": game["revision"]} | more
    return player.ok("POST", f"/games/{game['id']}/steps", body)


def report(player, game, **record):
    player.ok("POST", f"/games/{game['id']}/record", record)


def table(player, table_id=TABLE):
    chapters = player.read("/journey")["chapters"]
    return next(it for chapter in chapters for it in chapter["tables"] if it["id"] == table_id)


def earned(player):
    counted = player.read("/me/stats")["variants"]["pyramid"]["journey"]
    return table(player)["stars"], counted["won"], counted["won_without_hints"]


@pytest.fixture
def game(player):
    return player.ok("POST", "/games", {"journey": TABLE})


@pytest.fixture
def tablet(server, player):
    link(player, other := server.player())
    return other


def test_what_is_done_after_a_win_takes_nothing_from_it(player, game):
    take(player, game, [*WIN, 0])
    player.read(f"/games/{game['id']}/hint")
    again = take(player, game, [len(WIN)])
    assert (again["result"], again["hinted"], again["undone"]) == (CLEAN, True, True)
    assert player.read("/me/export")["games"][0]["result"] == CLEAN
    player.ok("DELETE", f"/games/{game['id']}")
    assert earned(player) == (3, 1, 1)


@pytest.mark.parametrize(("undone", "stars"), [(None, 2), (True, 2), (False, 3)])
def test_a_step_back_is_no_undo_if_the_client_says_that_it_only_synced(player, game, undone, stars):
    take(player, game, WIN[:1])
    take(player, game, [0, *WIN], undone=undone)
    assert earned(player) == (stars, 1, 1)


@pytest.mark.parametrize("order", list(permutations(range(3))), ids=str)
def test_a_result_that_was_shown_stands_in_any_order_of_syncing(player, tablet, game, order):
    reports = [
        lambda: report(tablet, game, help_ms_ago=MINUTE, undone=True),
        lambda: take(player, game, [0, *WIN], undone=False),
        lambda: report(player, game, win={"moves": WIN}, result=CLEAN),
    ]
    for index in order:
        reports[index]()
    assert earned(player) == (3, 1, 1)
    assert tablet.read(f"/games/{game['id']}")["result"] == CLEAN


def test_only_the_device_that_won_can_add_help_from_before_the_win(player, tablet, game):
    take(player, game, WIN)
    report(tablet, game, help_ms_ago=MINUTE)
    assert earned(player) == (3, 1, 1)
    report(player, game, help_ms_ago=MINUTE)
    assert earned(player) == (2, 1, 0)


@pytest.mark.parametrize("token_wins", [False, True])
def test_a_named_token_can_t_spoil_a_result(server, player, game, token_wins):
    bot = token_of(server, player)
    take(bot if token_wins else player, game, WIN)
    report(bot, game, hinted_at=0, undone=True, win={"moves": WIN}, won_at=0)
    report(bot, game, result={"without_hints": False, "without_undo": None})
    assert earned(player) == (3, 1, 1)
    assert code_of(bot.post("/me/stars", json={"stars": {}}), 403) == "play_only"


def test_a_named_token_can_t_erase_a_win_however_often_it_tries(server, player, monkeypatch):
    monkeypatch.setattr("solitaire_api.core.quotas.GAMES_IN_A_FAMILY", 4)
    player.win(player.deal(deal=1))
    bot, statuses = token_of(server, player), []
    for _ in range(5):
        (won,) = player.read("/games?status=won")["items"]
        body = {"steps": [{"to": 0}, {"move": "draw"}, {"to": 0}]}
        body["revision"] = player.read(f"/games/{won['id']}")["revision"]
        statuses.append(bot.post(f"/games/{won['id']}/steps", json=body).status_code)
    assert statuses == [200, 200, 200, 403, 403]
    assert player.read("/me/stats")["variants"]["pyramid"]["won"] == 1


def test_a_copy_of_other_cards_does_not_inherit_a_win(player):
    won = player.win(player.deal(deal=1))
    assert solve(deal(3)).verdict == "unwinnable"
    original = {"id": won["id"], "ever_won": True}
    body = {"variant": "pyramid", "deal": 3, "level": "other", "original": original}
    assert code_of(player.put(f"/games/{token_hex(10)}", json=body), 422) == "malformed_request"
    player.ok("DELETE", f"/games/{won['id']}")
    player.ok("PUT", f"/games/{token_hex(10)}", body)
    assert [game["ever_won"] for game in player.read("/me/export")["games"]] == [False]


def test_stars_that_are_sent_again_only_add_and_follow_a_merge(server, player, game):
    take(player, game, WIN)
    player.ok("POST", "/me/stars", {"stars": {TABLE: 1, "thirteen-1": 2}})
    link(heir := server.player(), player)
    assert heir.read("/me/export")["stars"] == {"thirteen-1": 2, TABLE: 3}


def test_every_device_is_told_one_place_on_the_journey(player, tablet, game):
    take(player, game, WIN[:1])
    player.ok("POST", "/games", {"journey": "dealing-1"})
    assert tablet.read("/journey")["last_table"] == TABLE
    assert [table(tablet, id)["game_id"] for id in (TABLE, "dealing-1")] == [game["id"], None]
    take(player, game, WIN[1:])
    assert table(tablet)["game_id"] is None


def test_a_mistyped_game_counts_only_if_it_was_won(player):
    player.ok("DELETE", f"/games/{player.begin(deal=2)['id']}?mistyped=true")
    player.ok("DELETE", f"/games/{player.win(player.deal(deal=1))['id']}?mistyped=true")
    stats = player.read("/me/stats")
    assert (stats["variants"]["pyramid"]["played"], stats["recent"]["last"]) == (1, [True])


def test_a_level_s_deals_keep_away_from_its_dailies(player):
    today = clock.latest_date_on_earth()
    days = [today.fromordinal(today.toordinal() + ahead) for ahead in range(-60, 200)]
    dailies = {graded_daily("giza", "easy", day) for day in days}
    assert not dailies & {player.deal("giza", difficulty="easy")["deal"] for _ in range(40)}


def test_a_browser_with_only_settings_is_asked_whose_they_are(server, player):
    browser = server.client()
    browser.ok("POST", "/session", {})
    browser.ok("PATCH", "/me/settings", {"larger_cards": True})
    joining = {"recovery_key": player.ok("POST", "/me/recovery-key", {})["key"]}
    asked = browser.post("/session", json=joining)
    assert (code_of(asked, 409), asked.json()["present"]["has_settings"]) == ("whose_games", True)
    assert player.read("/me")["settings"]["larger_cards"] is False
