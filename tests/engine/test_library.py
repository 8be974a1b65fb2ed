import doctest
import pickle
from pathlib import Path
from random import Random

import pytest

import solitaire_engine
from solitaire_engine import (
    MAKE_TEN,
    RULE_SETS,
    VARIANTS,
    DeckError,
    IllegalMoveError,
    RulesError,
    cards_of,
    deal,
    graded_deals,
    hint,
    legal_moves,
    model_player,
    numbered_deck,
    opening,
    play_all,
    play_out,
    view,
)

MANUAL = Path(__file__).parents[2] / "docs" / "library.md"


def test_the_manual_runs_as_printed():
    failed, tried = doctest.testfile(str(MANUAL), module_relative=False)
    assert tried > 10
    assert not failed


def test_the_example_in_the_package_runs():
    assert doctest.testmod(solitaire_engine) == (0, 2)


def test_rules_and_errors_reach_another_process_unchanged():
    assert pickle.loads(pickle.dumps(RULE_SETS)) == RULE_SETS
    with pytest.raises(IllegalMoveError) as error:
        hint(deal(1), ["deal", "4D 9H"])
    why = pickle.loads(pickle.dumps(error.value)).why
    assert (why.code, why.cards, why.others, why.step) == ("covered", ("4D",), ("8S", "TC"), 2)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_view_does_not_depend_on_the_unturned_cards(variant):
    start = deal(3, variant)
    moves = ["draw"] * 2 * start.rules.has_pile
    seen = len(start.deck) - len(play_all(start, moves).pile_cards) + start.rules.pile_top_plays
    other = opening(start.rules, start.deck[:seen] + start.deck[seen:][::-1])
    assert view(start, moves) == view(other, moves)


def test_a_strategy_knows_the_pile_once_it_has_been_dealt_through():
    views = []
    outcome = play_out(deal(1), lambda seen: views.append(seen) or seen.legal_moves[-1])
    assert outcome.moves == ["draw"] * 24 + ["redeal"] + ["draw"] * 24
    assert not any(each.known_pile for each in views[:25])
    assert views[25].known_pile == deal(1).pile_cards
    assert views == [view(deal(1), outcome.moves[:count]) for count in range(50)]


def test_a_strategy_may_give_up_but_not_cheat():
    assert play_out(deal(1), lambda _: None).moves == []
    assert play_out(deal(1), lambda seen: None if seen.waste else "Deal").moves == ["draw"]
    with pytest.raises(IllegalMoveError):
        play_out(deal(1), lambda _: "4D+9H")


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_model_player_deals_only_when_it_can_remove_nothing(variant):
    start = deal(5, variant)
    moves = play_out(start, model_player(Random(1))).moves
    for count, move in enumerate(moves):
        assert cards_of(move) or legal_moves(play_all(start, moves[:count])) == [move]


def test_a_table_is_printed_in_its_shape():
    lines = str(deal(1, "triangle")).splitlines()
    assert (lines[0], lines[6]) == ("  4D  8S  TC  AC  JH  TD  QD", " " * 14 + "AS")
    assert str(deal(1, "dozen")).splitlines()[7] == "    2D  KH  3C  8D  4H  7C"


def test_an_opening_needs_the_layout_s_own_cards():
    deck = numbered_deck(1, MAKE_TEN.rules)
    wrong = {
        "not_in_deck": numbered_deck(1),
        "cards_missing": deck[1:],
        "cards_repeated": (*deck[1:], deck[1]),
    }
    for code, cards in wrong.items():
        with pytest.raises(DeckError, match=code):
            opening(MAKE_TEN.rules, cards)


@pytest.mark.parametrize(("variant", "level"), [("golf", "easy"), ("giza", "daily")])
def test_there_are_no_graded_deals_for_an_unknown_game_or_level(variant, level):
    with pytest.raises(RulesError):
        graded_deals(variant, level)


def test_a_game_is_dealt_by_its_constant_as_by_its_id():
    assert solitaire_engine.deal(1, solitaire_engine.THREE_PASS) == solitaire_engine.deal(
        1, "three-pass"
    )
