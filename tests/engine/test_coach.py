from random import Random

import pytest

from solitaire_engine.coach import hint, review
from solitaire_engine.moves import cards_of
from solitaire_engine.reasons import reason_for_loss
from solitaire_engine.rules import after, legal_moves, play, removals, retrace, status
from solitaire_engine.solver import Solver, solve
from solitaire_engine.variants import DOZEN, PYRAMID, THREE_PASS, VARIANTS
from tests.support.positions import hasty_line, start_of

each_variant = pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)


def winnable(position):
    return solve(position).verdict == "winnable"


def lost_games(variant, count):
    """Winnable deals, and lines that lose them."""
    games = []
    for number in range(1, 500):
        start = start_of(variant, number)
        moves = hasty_line(start)
        if not retrace(start, moves)[-1].won and winnable(start):
            games.append((start, moves))
        if len(games) == count:
            return games
    raise AssertionError("too few lost games")


@each_variant
def test_following_hints_ends_and_wins_whatever_can_be_won(variant):
    for number in range(1, 13):
        start = start_of(variant, number)
        moves = hasty_line(start, number)[: number % 4]
        position = retrace(start, moves)[-1]
        could_win = winnable(position)
        while move := hint(start, moves).move:
            position, moves = play(position, move), [*moves, move]
            assert len(moves) < 500
        assert status(position) == ("won" if could_win else "stuck")


@each_variant
def test_a_hint_is_the_safe_removal_with_the_most_pyramid_cards(variant):
    for start, moves in lost_games(variant, 3):

        def from_pyramid(move, deck=start.deck):
            return sum(deck.index(card) < 28 for card in cards_of(move))

        for count, position in enumerate(retrace(start, moves)):
            given = hint(start, moves[:count])
            if safe := [move for move in removals(position) if winnable(after(position, move))]:
                assert given.move in safe
                assert from_pyramid(given.move) == max(map(from_pyramid, safe))
            elif given.verdict == "winnable":
                assert given.move in ("draw", "redeal")


@each_variant
def test_review_names_the_move_that_lost_and_one_that_wins(variant):
    for start, moves in lost_games(variant, 10):
        found, line = review(start, moves), retrace(start, moves)
        before = line[found.rewind_to]
        assert found.played == moves[found.rewind_to]
        assert winnable(play(before, found.better))
        assert not winnable(play(before, found.played))
        assert hint(start, moves).rewind_to == found.rewind_to


@each_variant
def test_no_reason_is_ever_found_in_a_position_that_can_be_won(variant):
    checked = 0
    for start, _ in lost_games(variant, 8):
        luck, position, solver = Random(1), start, Solver(start)
        while safe := [m for m in legal_moves(position) if solver.winnable(after(position, m))]:
            move = luck.choice([m for m in safe if cards_of(m)] or safe)
            position = after(position, move)
            endless = position._replace(redeals_left=None)
            assert reason_for_loss(endless, move, solver) is None
            checked += 1
    assert checked > 100


def test_a_stranded_card_is_named():
    reasons = [review(start, moves).reason or "" for start, moves in lost_games(DOZEN, 10)]
    assert any(reason.startswith("That took the last ") for reason in reasons)


def test_dealing_past_the_last_chance_blames_the_passes():
    moves = (["draw"] * 24 + ["redeal"]) * 2 + ["draw"] * 24
    found = review(start_of(THREE_PASS, 1), moves)
    assert found.played == "draw"
    assert "too few passes" in found.message


def test_a_deal_that_never_could_be_won_is_called_that():
    start = start_of(PYRAMID, 3)
    for answer in (hint(start, ["draw"]), review(start, ["draw"])):
        assert (answer.verdict, answer.rewind_to) == ("unwinnable", None)
        assert "never could be won" in answer.message


def test_an_undecided_hint_says_that_it_is_unproved():
    start = start_of(THREE_PASS, 756)
    given = hint(start, [], budget=50)
    assert (given.verdict, given.rewind_to) == ("unknown", None)
    assert given.move in legal_moves(start)
    assert "unproved" in given.message
