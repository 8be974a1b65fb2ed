from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solitaire_engine import RULE_SETS, TUTS_TOMB, Layout, Rules, RulesError, Why, deal
from solitaire_engine.deals.numbers import LAST_DEAL, numbered_deck
from solitaire_engine.rules.bits import places
from solitaire_engine.rules.moves import MalformedMoveError, cards_of, parse_move
from solitaire_engine.rules.playing import (
    IllegalMoveError,
    after,
    legal_moves,
    play,
    retrace,
    status,
)
from solitaire_engine.rules.position import opening
from solitaire_engine.rules.variants import DOZEN, GIZA, PYRAMID, THREE_PASS
from tests.support.positions import deck_with, hasty_line, start_of

ROW = "6H 7S 9D KC QD 6C 4S"
any_rules = st.sampled_from(RULE_SETS)


def refusal(position, move):
    with pytest.raises(IllegalMoveError) as error:
        play(position, move)
    return error.value.why


def test_deal_one_never_changes():
    deck = " ".join(numbered_deck(1))
    assert deck.startswith("4D 8S TC AC JH TD QD")
    assert deck.endswith("3H QC 2H")


@pytest.mark.parametrize("number", [0, LAST_DEAL + 1])
def test_a_deal_number_out_of_range_is_refused(number):
    with pytest.raises(ValueError, match="numbered from 1"):
        numbered_deck(number)


@pytest.mark.parametrize("typed", ["3S+TD", "TD+3S", "10d + 3s", "3s 10d", " 10♦\ufe0f+3♠ "])
def test_a_pair_reads_the_same_however_it_is_typed(typed):
    assert parse_move(typed) == "3S+TD"


@pytest.mark.parametrize("typed", ["", "6H+", "1H", "6H+7S+KD", "6X"])
def test_other_text_is_malformed(typed):
    with pytest.raises(MalformedMoveError):
        parse_move(typed)


def test_pyramid_pairs_to_thirteen_and_takes_a_king_alone():
    moves = legal_moves(opening(PYRAMID.rules, deck_with(ROW)))
    assert sorted(moves) == ["4S+9D", "6C+7S", "6H+7S", "KC", "draw"]


def test_dozen_pairs_two_sixes_and_king_with_queen():
    position = opening(DOZEN.rules, deck_with(ROW))
    assert {"6C+6H", "QD+KC"} <= set(legal_moves(position))
    assert refusal(position, "KC") == Why("needs_partner", ("KC",), rank="Q")
    assert refusal(position, "draw") == Why("no_pile")


def test_only_the_last_row_dealt_to_the_columns_is_available():
    assert start_of(DOZEN.rules, 1).available() == [*range(21, 28), *range(46, 52)]
    assert start_of(GIZA.rules, 1).available() == [*range(21, 28), *range(44, 52)]


def test_a_wrong_pair_is_explained():
    position = opening(PYRAMID.rules, deck_with(ROW))
    assert refusal(position, "6H+9D") == Why("wrong_total", ("6H", "9D"), rank="7", count=13)
    assert refusal(position, "6H+KC") == Why("goes_alone", ("KC",))
    assert refusal(position, "6H+6H") == Why("same_card", ("6H",))


def test_a_card_that_a_short_deck_lacks_is_refused():
    assert refusal(deal(1, "make-ten"), "AC+QD") == Why("not_in_game", ("QD",))


def test_make_ten_pairs_two_fives_and_takes_a_ten_alone():
    rules = Rules(10, Layout("row", "# # # # #", cards=(deck := ("5C", "5D", "TH", "AS", "9S"))))
    assert sorted(legal_moves(opening(rules, deck))) == ["5C+5D", "AS+9S", "TH"]


def test_a_card_plays_with_its_only_cover_where_the_rules_say_so():
    deck = list(deck_with(ROW))
    seven = deck.index("7C")
    deck[15], deck[seven] = deck[seven], deck[15]
    position = play(opening(PYRAMID.rules, tuple(deck)), "6C+7S")
    assert refusal(position, "6H+7C") == Why("covered", ("7C",), ("6H",))
    start = opening(PYRAMID.rules.changed(cover_pairs=True), tuple(deck))
    assert refusal(start, "6H+7C") == Why("covered", ("7C",), ("6H", "7S"))
    assert "6H+7C" in legal_moves(play(start, "6C+7S"))


def test_in_threes_the_last_card_turned_is_on_top_and_a_short_deal_takes_the_rest():
    position = play(opening(TUTS_TOMB.rules, deck_with(ROW, "5D 8H 7D")), "draw")
    assert position.cards(position.waste) == ("5D", "8H", "7D")
    position = retrace(position, ["6H+7D", *["draw"] * 7, "redeal", *["draw"] * 7])[-1]
    assert position.pile.bit_count() == 2
    assert not play(position, "draw").pile


@pytest.mark.parametrize(
    ("variant", "house_rules", "code"),
    [
        ("pyramid", {"passes": 4}, "no_such_choice"),
        ("pyramid", {"redeals": 1}, "no_such_rule"),
        ("giza", {"passes": None}, "rule_needs_pile"),
        ("three-pass", {"draw": 3}, "threes_need_face_down"),
        ("tuts-tomb", {"passes": 2}, "threes_need_passes"),
        ("classic", {"pile_top_plays": False}, "clear_all_needs_pile_top"),
        ("klondike", {}, "no_such_game"),
    ],
)
def test_rules_that_do_not_exist_are_refused_with_the_cause(variant, house_rules, code):
    with pytest.raises(RulesError) as error:
        deal(1, variant, **house_rules)
    assert error.value.why.code == code


def test_three_pass_pairs_the_pile_with_the_waste():
    deck = deck_with(ROW, "5D 8H")
    assert "5D+8H" in legal_moves(play(opening(THREE_PASS.rules, deck), "draw"))
    assert refusal(play(opening(PYRAMID.rules, deck), "deal"), "5D+8H") == Why("in_pile", ("8H",))


def test_the_pile_comes_round_in_the_same_order():
    start = start_of(PYRAMID.rules, 1)
    assert retrace(start, ["draw"] * 24 + ["redeal"])[-1] == start


def test_three_pass_allows_two_redeals():
    position = start_of(THREE_PASS.rules, 1)
    for move in (["draw"] * 24 + ["redeal"]) * 2 + ["draw"] * 24:
        position = play(position, move)
    assert refusal(position, "redeal") == Why("no_passes_left")


@given(any_rules, st.integers(1, LAST_DEAL))
def test_table_pile_waste_and_removed_cards_are_always_the_deck(rules, number):
    luck, position, removed = Random(number), start_of(rules, number), []
    for _ in range(80):
        if moves := legal_moves(position):
            move = luck.choice(moves)
            position, removed = play(position, move), removed + cards_of(move)
        parts = (position.table, position.pile, position.waste)
        lying = [position.deck[place] for part in parts for place in places(part)]
        assert sorted(lying + removed) == sorted(position.deck)


@given(any_rules, st.integers(1, LAST_DEAL))
def test_stuck_agrees_with_turning_the_pile_for_ever(rules, number):
    start = start_of(rules, number)
    for position in retrace(start, hasty_line(start))[-30:]:
        seen, turned, can_remove = set(), position, False
        while turned not in seen and (moves := legal_moves(turned)):
            seen.add(turned)
            if can_remove := any(map(cards_of, moves)):
                break
            turned = after(turned, moves[0])
        assert (status(position) == "stuck") == (not can_remove and not position.won)
