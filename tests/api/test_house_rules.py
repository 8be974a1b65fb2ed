import pytest

from solitaire_api.core import keys
from solitaire_engine import DOZEN, GIZA, PYRAMID, deal, solve
from solitaire_engine.deals.graded import graded_deals
from tests.support.servers import code_of

COVER = {"cover_pairs": True}
NONE_PLAYED = {"played": 0, "won": 0, "won_without_hints": 0}
EVERY_SET = [
    pytest.param(
        variant.id,
        rules.house_rules,
        id="-".join(map(str, [variant.id, *rules.house_rules.values()])),
    )
    for variant in (PYRAMID, DOZEN, GIZA)
    for rules in variant.rules.rule_sets()
]


def take_steps(player, game, moves):
    body = {"steps": [{"move": move} for move in moves], "revision": game["revision"]}
    return player.ok("POST", f"/games/{game['id']}/steps", body)


def test_each_variant_lists_its_rule_sets_and_describes_its_own(server):
    variants = {variant["id"]: variant for variant in server.client().read("/variants")}
    for variant in variants.values():
        assert len(variant["rule_sets"]) == (28 if variant["pile"] else 4)
        assert variant["house_rules"] in variant["rule_sets"]
    tomb, classic = (" ".join(variants[name]["rules"]) for name in ("tuts-tomb", "classic"))
    assert "three at a time" in tomb
    assert "its only cover" in tomb
    assert "the pile once" in classic
    assert "Clear all the cards" in classic
    assert "Microsoft Solitaire Collection's Pyramid" in variants["three-pass"]["origin"]
    assert variants["pyramid"]["origin"] is None


@pytest.mark.parametrize(("variant", "rules"), EVERY_SET)
def test_a_deal_of_every_rule_set_can_be_won(player, variant, rules):
    game = player.deal(variant, house_rules=rules)
    assert (game["house_rules"], game["winnable"]) == (rules, True)
    hint = player.read(f"/games/{game['id']}/hint")
    assert hint["message"].endswith(".")
    game = player.play(game, hint["move"])
    win = player.read(f"/games/{game['id']}/solution")["solution"]
    assert take_steps(player, game, win)["status"] == "won"


def test_a_rule_left_out_is_the_variant_s_own_and_null_passes_is_no_limit(player):
    own = player.deal("three-pass", deal=1, house_rules={"passes": 3})
    assert (own["level"], own["pile"]["redeals_left"]) == ("other", 2)
    game = player.deal("three-pass", deal=1, house_rules={"passes": None})
    assert (game["level"], game["pile"]["redeals_left"]) == ("house", None)
    assert game["house_rules"] == own["house_rules"] | {"passes": None}
    assert player.read(f"/games/{game['id']}") == game


def test_a_draw_of_three_turns_three_cards(player):
    game = player.play(player.deal(deal=1, house_rules={"draw": 3}), "draw")
    assert (game["pile"]["count"], game["pile"]["waste_count"]) == (21, 3)
    assert player.step(player.step(game, "undo"), "redo")["cards"] == game["cards"]


@pytest.mark.parametrize(
    ("variant", "rules", "code", "cause"),
    [
        ("giza", {"passes": 2}, "rule_needs_pile", "only for games with a deal pile"),
        ("pyramid", {"passes": 4}, "no_such_choice", "'passes' can't have that value"),
        ("three-pass", {"draw": 3}, "threes_need_face_down", "face-down pile"),
        ("tuts-tomb", {"passes": 2}, "threes_need_passes", "at least three passes"),
        ("pyramid", {"clear_all": True}, "clear_all_needs_pile_top", "could never pair"),
    ],
)
def test_a_set_that_does_not_exist_is_refused_everywhere(player, variant, rules, code, cause):
    asked = {"variant": variant, "house_rules": rules}
    for response in (
        player.post("/games", json=asked),
        player.put(f"/games/{keys.new_id()}", json=asked | {"deal": 1, "level": "house"}),
        player.post("/solve", json=asked | {"deal": 1}),
        player.post("/me/hand", json={"wanted": [asked | {"count": 1}]}),
        player.patch("/me/settings", json={"house_rules": {variant: rules}}),
    ):
        assert code_of(response, 422) == "impossible_rules"
        assert response.json()["why"]["code"] == code
        assert cause in response.json()["detail"]


@pytest.mark.parametrize("rules", [{"cover": True}, {"cover_pairs": 1}, {"draw": None}])
def test_a_misspelt_rule_is_refused(player, rules):
    response = player.post("/games", json={"variant": "pyramid", "house_rules": rules})
    assert code_of(response, 422) == "malformed_request"
    assert response.json()["detail"].startswith("house_rules.")


def test_daily_and_graded_deals_keep_the_standard_rules(player):
    asked, day = {"variant": "pyramid", "house_rules": COVER}, {"daily": "2027-01-01"}
    stored = asked | day | {"deal": 1, "level": "daily"}
    wanted = asked | {"difficulty": "hard", "count": 1}
    for response, cause in (
        (player.post("/games", json=asked | day), "Daily deals"),
        (player.put(f"/games/{keys.new_id()}", json=stored), "Daily deals"),
        (player.post("/games", json=asked | {"difficulty": "easy"}), "not graded"),
        (player.post("/me/hand", json={"wanted": [wanted]}), "not graded"),
    ):
        assert code_of(response, 422) == "impossible_rules"
        assert cause in response.json()["detail"]


def test_a_random_deal_is_unscreened(player):
    game = player.deal(difficulty="random", house_rules=COVER)
    assert (game["level"], game["winnable"]) == ("house", None)


def test_house_games_count_apart_and_meet_no_graded_deal(player):
    easy = min(graded_deals("pyramid", "easy"))
    player.win(player.deal(deal=easy, house_rules=COVER))
    stats = player.read("/me/stats")["variants"]["pyramid"]
    assert stats["house"] == {"played": 1, "won": 1, "won_without_hints": 0}
    assert (stats["played"], stats["won"]) == (0, 0)
    assert "house" not in stats["levels"]
    assert all(tally == NONE_PLAYED for tally in stats["levels"].values())
    export = player.read("/me/export")
    assert export["graded_deals_met"] == {}
    assert export["games"][0]["house_rules"] == PYRAMID.rules.house_rules | COVER


def test_resuming_and_dealing_again_keep_to_the_rules(player):
    house, plain = player.begin(deal=1, house_rules=COVER), player.begin(deal=1)
    assert player.deal(deal=1, resume=True, house_rules=COVER) == house
    assert player.deal(deal=1, resume=True) == plain
    assert player.deal(deal=1, resume=True, house_rules={"passes": 2})["moves"] == []
    again = player.ok("POST", f"/games/{house['id']}/again")
    assert (again["house_rules"], again["level"]) == (house["house_rules"], "house")


def test_a_hand_holds_house_deals_that_can_be_stored_and_won(player):
    wanted = [
        {"variant": "pyramid", "house_rules": {"passes": 2}, "count": 2},
        {"variant": "pyramid", "difficulty": "easy", "count": 1},
    ]
    deals = player.ok("POST", "/me/hand", {"wanted": wanted})["deals"]
    assert [held["level"] for held in deals] == ["house", "house", "easy"]
    for held in deals:
        dealt = {name: held[name] for name in ("variant", "house_rules", "deal", "level")}
        game = player.ok("PUT", f"/games/{keys.new_id()}", dealt)
        assert (game["level"], game["house_rules"]) == (held["level"], held["house_rules"])
        assert take_steps(player, game, held["solution"])["status"] == "won"


def test_a_hand_under_the_standard_rules_needs_a_difficulty(player):
    response = player.post("/me/hand", json={"wanted": [{"variant": "giza", "count": 1}]})
    assert code_of(response, 422) == "malformed_request"


def test_a_stored_game_s_level_follows_its_rules_and_not_its_claim(player):
    dealt = {"variant": "pyramid", "deal": min(graded_deals("pyramid", "easy"))}
    strict = dealt | {"level": "easy", "house_rules": {"passes": 1}}
    game = player.ok("PUT", f"/games/{keys.new_id()}", strict)
    winnable = solve(deal(dealt["deal"], passes=1)).verdict == "winnable"
    assert (game["level"], game["winnable"]) == ("house", winnable)
    plain = player.ok("PUT", f"/games/{keys.new_id()}", dealt | {"level": "house"})
    assert plain["level"] == "other"


def test_the_rules_reach_the_solver(server):
    asked = {"variant": "pyramid", "deal": 1}
    assert server.client().ok("POST", "/solve", asked)["verdict"] == "winnable"
    verdict, moves = solve(deal(1, passes=3, draw=3))
    threes = server.client().ok("POST", "/solve", asked | {"house_rules": {"passes": 3, "draw": 3}})
    assert (threes["verdict"], threes["solution"]) == (verdict, moves)


def test_the_setting_is_replaced_whole_and_keeps_no_limit(player):
    assert player.read("/me")["settings"]["house_rules"] == {}
    chosen = {"three-pass": {"passes": None}, "giza": COVER}
    player.ok("PATCH", "/me/settings", {"house_rules": chosen})
    assert player.ok("PATCH", "/me/settings", {"sounds": True})["house_rules"] == chosen
    player.ok("PATCH", "/me/settings", {"house_rules": {"dozen": COVER}})
    assert player.read("/me")["settings"]["house_rules"] == {"dozen": COVER}
    unknown = player.patch("/me/settings", json={"house_rules": {"golf": COVER}})
    assert code_of(unknown, 422) == "malformed_request"


def test_house_rules_change_and_merge_by_game(server, player):
    other, twice = server.player(), {"passes": 2}
    player.ok("PATCH", "/me/settings", {"house_rules": {"giza": COVER, "dozen": COVER}})
    other.ok("PATCH", "/me/settings", {"house_rules": {"pyramid": twice}})
    other.ok("POST", "/links/redeem", {"code": player.ok("POST", "/links", {})["code"]})
    changed = other.ok("PATCH", "/me/settings", {"house_rules_by_game": {"dozen": {}}})
    assert changed["house_rules"] == {"giza": COVER, "pyramid": twice}


def test_a_choice_that_is_sent_again_replaces_no_later_one(player):
    player.ok("PATCH", "/me/settings", {"theme": "dark"})
    earlier = player.read("/me")["chosen_at"]["theme"] - 1
    times = {"theme": earlier, "sounds": earlier}
    again = {"theme": "light", "sounds": True, "first_chosen_at": times}
    settings = player.ok("PATCH", "/me/settings", again)
    assert (settings["theme"], settings["sounds"]) == ("dark", True)
