"""Every shape of table is served from its record, and a stored game keeps its own."""

import json
from dataclasses import replace
from secrets import token_hex

import pytest

from solitaire_api.core import house_rules
from solitaire_api.core.game_state import GameState
from solitaire_api.core.words.languages import languages
from solitaire_engine import MAKE_TEN, VARIANTS, Layout, deal, numbered_deck
from tests.support.formats import FORMATS, copy_of, holds
from tests.support.servers import code_of, running

SMALL = Layout("pyramid", " #\n# #", cards=MAKE_TEN.rules.layout.cards)


@pytest.fixture
def change_the_games(monkeypatch):
    """As a later release might: every game gets another table, deck and total."""

    def change():
        for id, variant in VARIANTS.items():
            rules = replace(MAKE_TEN.rules, layout=SMALL)
            monkeypatch.setitem(VARIANTS, id, variant._replace(rules=rules))
        house_rules._with_house_rules.cache_clear()

    yield change
    house_rules._with_house_rules.cache_clear()


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_slots_say_where_each_card_of_a_game_lies(player, variant):
    named = next(each for each in player.read("/variants") if each["id"] == variant)
    game = player.ok("POST", "/games?with_deck=true", {"variant": variant, "deal": 1})
    deck, layout = game["dealt"]["deck"], game["dealt"]["layout"]
    assert layout == named["layout"]
    assert deck == [card for card in numbered_deck(1) if card in named["cards"]]
    for card, slot, shown in zip(deck, layout["slots"], game["cards"], strict=False):
        place = {name: slot[name] for name in ("area", "row", "column")}
        covers = [deck[index] for index in slot["covered_by"]]
        assert holds(shown, place | {"card": card, "covered_by": covers})
    ranks = {*named["alone"], *(rank for pair in named["pairs"] for rank in pair)}
    assert ranks == {card[0] for card in deck}
    player.play(game, game["legal_moves"][0])
    assert player.read("/games")["items"][0]["layout"] == layout


@pytest.mark.parametrize("variant", ["make-ten", "triangle"])
def test_the_new_games_have_every_kind_of_deal_and_help(player, variant):
    for source in ({}, {"daily": "2026-05-01"}, {"house_rules": {"cover_pairs": True}}):
        game = player.deal(variant, **source)
        path = f"/games/{game['id']}"
        assert player.read(f"{path}/hint")["move"] in game["legal_moves"]
        assert player.read(f"{path}/review")["verdict"] == "winnable"
        assert player.win(game)["status"] == "won"
    shortest = player.read(f"{path}/solution?shortest=true&at=0")["solution"]
    assert player.play(player.ok("POST", f"{path}/again"), *shortest)["status"] == "won"
    stats = player.read("/me/stats?today=2026-05-01")["variants"][variant]
    assert (stats["won"], stats["house"]["won"], stats["daily"]["run"]) == (2, 2, 1)
    wanted = [{"variant": variant, "difficulty": level, "count": 1} for level in ("hard", "random")]
    for held in player.ok("POST", "/me/hand", {"wanted": wanted})["deals"]:
        assert tuple(held["deck"]) == deal(held["deal"], variant).deck
    chosen = {"variant": variant, "house_rules": {variant: {"cover_pairs": True}}}
    assert holds(player.ok("PATCH", "/me/settings", chosen), chosen)


@pytest.mark.parametrize("variant", ["pyramid", "giza", "triangle"])
def test_a_stored_game_outlives_a_change_to_its_variant(player, variant, change_the_games):
    game = player.begin(variant, daily="2026-05-01")
    path = f"/games/{game['id']}"
    player.read(f"{path}/hint")
    parts = ("", "?at=0", "/deck", "/hint", "/review", "/choices", "/walkthrough")
    paths = [*(path + part for part in parts), "/games", "/me/stats?today=2026-05-01"]

    def answers():
        return [*map(player.read, paths), player.read("/me/export")["games"]]

    before, dealt = answers(), player.read(f"{path}/deck")
    change_the_games()
    assert answers() == before
    copy = {"variant": variant, "deal": game["deal"], "level": "daily"}
    for same in (
        player.ok("POST", f"{path}/again"),
        player.ok("PUT", f"/games/{token_hex(10)}", copy | {"original": {"id": game["id"]}}),
    ):
        assert (same["level"], player.read(f"/games/{same['id']}/deck")) == ("daily", dealt)
        assert player.win(same)["status"] == "won"
    stats = player.read("/me/stats?today=2026-05-01")["variants"][variant]
    assert (stats["won"], stats["house"]["played"]) == (2, 0)
    new = player.deal(variant, deal=game["deal"], resume=True)
    assert (len(new["cards"]), new["level"] == "house") == (len(SMALL.slots), False)


@pytest.mark.parametrize("stored", FORMATS, ids=lambda stored: stored.stem)
def test_a_game_stored_with_no_layout_outlives_it_too(stored, tmp_path, change_the_games):
    expected = json.loads(stored.with_suffix(".json").read_text())
    change_the_games()
    with running(copy_of(stored, tmp_path / "games.db")) as server:
        player = server.client()
        player.cookies.update(expected["cookies"])
        for path, answer in expected["answers"].items():
            assert holds(player.read(path), answer), path
        game = player.read(f"/games/{player.read('/me')['current_game_id']}")
        assert player.win(game)["status"] == "won"
        assert player.ok("POST", f"/games/{game['id']}/again")["level"] == game["level"]
        assert player.read("/me/stats?today=2027-01-01")["variants"]["triangle"]["played"] == 0


def test_a_hand_has_room_for_every_game(player):
    wanted = [{"variant": id, "difficulty": "random", "count": 5} for id in VARIANTS]
    wanted += [{"variant": "pyramid", "difficulty": "easy", "count": 1}] * (60 - 5 * len(wanted))
    assert len(player.ok("POST", "/me/hand", {"wanted": wanted})["deals"]) == 60


def test_stored_games_share_what_their_rules_have_worked_out():
    one, other = (
        GameState.model_validate_json(
            GameState.of("make-ten", deal(number, "make-ten"), [], 0).model_dump_json()
        )
        for number in (1, 2)
    )
    assert one.rules is other.rules
    assert one.rules == MAKE_TEN.rules


def test_choices_judge_every_legal_move_and_count_as_help(server, player):
    game = player.deal("dozen", deal=165304)
    path = f"/games/{game['id']}"
    found = player.read(f"{path}/choices")["choices"]
    assert [choice["move"] for choice in found] == game["legal_moves"]
    assert {choice["verdict"] for choice in found} == {"winnable", "unwinnable"}
    for choice in found:
        asked = {"variant": "dozen", "deal": 165304, "moves": [choice["move"]]}
        assert player.ok("POST", "/solve", asked)["verdict"] == choice["verdict"]
    assert holds(player.read(path), {"hinted": True, "revision": 0})
    assert code_of(player.get(f"{path}/choices?at=1"), 422) == "out_of_range"
    player.win(game)
    assert player.read(f"{path}/choices") == {"choices": []}
    assert player.read(f"{path}/choices?at=0")["choices"] == found

    page = server.client()
    page.ok("POST", "/session", {})
    path = f"/games/{page.deal(deal=1)['id']}"
    page.read(f"{path}/choices")
    assert page.read(path)["hinted"] is False


@pytest.mark.parametrize("tag", languages())
def test_a_refused_deck_is_measured_against_its_own_game(player, tag):
    def refusal(cards):
        body = {"variant": "make-ten", "deck": " ".join(cards)}
        response = player.post("/decks/read", json=body, headers={"Accept-Language": tag})
        assert code_of(response, 422) == "malformed_deck"
        return response.json()

    deck = deal(1, "make-ten").deck
    for cards in ([], deck[:-1], deck * 2):
        detail = refusal(cards)["detail"]
        assert "40" in detail and "52" not in detail, detail
    stranger = refusal([*deck[:-1], "QH"])
    assert (stranger["why"]["code"], stranger["why"]["cards"]) == ("not_in_deck", ["QH"])
