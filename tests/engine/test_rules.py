from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solitaire_engine.bits import places
from solitaire_engine.deals import LAST_DEAL, numbered_deck
from solitaire_engine.moves import MalformedMoveError, cards_of, parse_move
from solitaire_engine.position import opening
from solitaire_engine.rules import IllegalMoveError, after, legal_moves, play, retrace, status
from solitaire_engine.variants import DOZEN, GIZA, PYRAMID, THREE_PASS, VARIANTS
from tests.support.positions import deck_with, hasty_line, start_of

ROW = "6H 7S 9D KC QD 6C 4S"
any_variant = st.sampled_from(list(VARIANTS.values()))


def refusal(position, move):
    with pytest.raises(IllegalMoveError) as error:
        play(position, parse_move(move))
    return str(error.value)


def test_deal_one_never_changes():
    deck = " ".join(numbered_deck(1))
    assert deck.startswith("4D 8S TC AC JH TD QD")
    assert deck.endswith("3H QC 2H")


@pytest.mark.parametrize("number", [0, LAST_DEAL + 1])
def test_a_deal_number_out_of_range_is_refused(number):
    with pytest.raises(ValueError, match="numbered from 1"):
        numbered_deck(number)


@pytest.mark.parametrize("typed", ["3S+TD", "TD+3S", "10d + 3s", " 10♦\ufe0f+3♠ "])
def test_a_pair_reads_the_same_however_it_is_typed(typed):
    assert parse_move(typed) == "3S+TD"


@pytest.mark.parametrize("typed", ["", "6H+", "1H", "6H+7S+KD", "6X", "deal"])
def test_other_text_is_malformed(typed):
    with pytest.raises(MalformedMoveError):
        parse_move(typed)


def test_pyramid_pairs_to_thirteen_and_takes_a_king_alone():
    moves = legal_moves(opening(PYRAMID, deck_with(ROW)))
    assert sorted(moves) == ["4S+9D", "6C+7S", "6H+7S", "KC", "draw"]


def test_dozen_pairs_two_sixes_and_king_with_queen():
    position = opening(DOZEN, deck_with(ROW))
    assert {"6C+6H", "QD+KC"} <= set(legal_moves(position))
    assert refusal(position, "KC") == "A King needs a Queen."
    assert refusal(position, "draw") == "Pyramid Dozen has no deal pile."


def test_only_the_last_row_dealt_to_the_columns_is_available():
    assert start_of(DOZEN, 1).available() == [*range(21, 28), *range(46, 52)]
    assert start_of(GIZA, 1).available() == [*range(21, 28), *range(44, 52)]


def test_a_wrong_pair_is_explained():
    position = opening(PYRAMID, deck_with(ROW))
    assert refusal(position, "6H+9D") == "6 and 9 make 15, not 13. A 6 needs a 7."
    assert refusal(position, "6H+KC") == "A King needs no partner: it goes by itself."
    assert refusal(position, "6H+6H") == "A card can't pair with itself."


def test_a_card_does_not_play_even_with_its_only_cover():
    deck = list(deck_with(ROW))
    seven = deck.index("7C")
    deck[15], deck[seven] = deck[seven], deck[15]
    position = play(opening(PYRAMID, tuple(deck)), "6C+7S")
    assert refusal(position, "6H+7C") == "The 7 of clubs is covered by the 6 of hearts."


def test_three_pass_pairs_the_pile_with_the_waste():
    deck = deck_with(ROW, "5D 8H")
    assert "5D+8H" in legal_moves(play(opening(THREE_PASS, deck), "draw"))
    assert "in the deal pile" in refusal(play(opening(PYRAMID, deck), "draw"), "5D+8H")


def test_the_pile_comes_round_in_the_same_order():
    start = start_of(PYRAMID, 1)
    assert retrace(start, ["draw"] * 24 + ["redeal"])[-1] == start


def test_three_pass_allows_two_redeals():
    position = start_of(THREE_PASS, 1)
    for move in (["draw"] * 24 + ["redeal"]) * 2 + ["draw"] * 24:
        position = play(position, move)
    assert "last pass" in refusal(position, "redeal")


@given(any_variant, st.integers(1, LAST_DEAL))
def test_table_pile_waste_and_removed_cards_are_always_the_52(variant, number):
    luck, position, removed = Random(number), start_of(variant, number), []
    for _ in range(80):
        if moves := legal_moves(position):
            move = luck.choice(moves)
            position, removed = play(position, move), removed + cards_of(move)
        parts = (position.remaining & variant.table, position.pile, position.waste)
        lying = [position.deck[place] for part in parts for place in places(part)]
        assert sorted(lying + removed) == sorted(position.deck)


@given(any_variant, st.integers(1, LAST_DEAL))
def test_stuck_agrees_with_turning_the_pile_for_ever(variant, number):
    start = start_of(variant, number)
    for position in retrace(start, hasty_line(start))[-30:]:
        seen, turned, can_remove = set(), position, False
        while turned not in seen and (moves := legal_moves(turned)):
            seen.add(turned)
            if can_remove := any(map(cards_of, moves)):
                break
            turned = after(turned, moves[0])
        assert (status(position) == "stuck") == (not can_remove and not position.won)
