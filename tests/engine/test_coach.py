from itertools import cycle

import pytest

from solitaire_engine import VARIANTS, deal, journey_tables, play_all
from solitaire_engine.coach.advice import hint, review
from solitaire_engine.coach.loss_reasons import proof_from_covering
from solitaire_engine.deals.graded import graded_deals
from solitaire_engine.deals.winnable import any_winnable
from solitaire_engine.rules.moves import cards_of
from solitaire_engine.rules.playing import after, legal_moves, play, removals, retrace, status
from solitaire_engine.rules.variants import DOZEN, PYRAMID, THREE_PASS
from solitaire_engine.solver import Solver, solve
from tests.support.positions import hasty_line, start_of
from tests.support.rule_sets import each_game, each_rule_set


def winnable(position):
    return solve(position).verdict == "winnable"


def lost_games(rules, count):
    """Winnable deals, and lines that lose them."""
    games = []
    for number in range(1, 2000):
        start = start_of(rules, number)
        moves = hasty_line(start)
        if not retrace(start, moves)[-1].won and solve(start, 500).moves:
            games.append((start, moves))
        if len(games) == count:
            return games
    raise AssertionError("too few lost games")


@each_rule_set
def test_following_hints_ends_and_wins_whatever_can_be_won(rules):
    for number in (3, 7, any_winnable(rules, range(8, 999))):
        start = start_of(rules, number)
        moves = hasty_line(start, number)[:2]
        position = retrace(start, moves)[-1]
        could_win = winnable(position)
        while move := hint(start, moves).move:
            position, moves = play(position, move), [*moves, move]
            assert len(moves) < 500
        assert status(position) == ("won" if could_win else "stuck")


@each_game
def test_a_hint_is_the_safe_removal_with_the_most_pyramid_cards(rules):
    for start, moves in lost_games(rules, 2):

        def from_pyramid(move, deck=start.deck):
            return sum(deck.index(card) < rules.layout.pyramid_size for card in cards_of(move))

        for count, position in enumerate(retrace(start, moves)):
            given = hint(start, moves[:count])
            if safe := [move for move in removals(position) if winnable(after(position, move))]:
                assert given.move in safe
                assert from_pyramid(given.move) == max(map(from_pyramid, safe))
            elif given.verdict == "winnable":
                assert given.move in ("draw", "redeal")


@each_game
def test_review_names_the_move_that_lost_and_one_that_wins(rules):
    for start, moves in lost_games(rules, 5):
        found, line = review(start, moves), retrace(start, moves)
        before = line[found.rewind_to]
        assert found.played == moves[found.rewind_to]
        assert winnable(play(before, found.better))
        assert not winnable(play(before, found.played))
        assert hint(start, moves).rewind_to == found.rewind_to


@each_rule_set
def test_no_reason_is_ever_found_in_a_position_that_can_be_won(rules):
    checked = 0
    for start, _ in lost_games(rules, 2):
        moves = solve(start).moves
        for move, position in zip(moves, retrace(start, moves), strict=False):
            assert proof_from_covering(position, move) is None
            checked += 1
    assert checked > 25


def test_a_stranded_card_is_named():
    reasons = [review(start, moves).why for start, moves in lost_games(DOZEN.rules, 10)]
    assert any(why.code == "no_partner_left" and why.cards for why in reasons)


def test_dealing_past_the_last_chance_names_the_card():
    moves = (["draw"] * 24 + ["redeal"]) * 2 + ["draw"] * 24
    found = review(start_of(THREE_PASS.rules, 1), moves)
    assert found.played == "draw"
    assert found.why.code == "dealt_past"


def test_a_deal_that_never_could_be_won_is_called_that():
    start = start_of(PYRAMID.rules, 3)
    for answer in (hint(start, ["draw"]), review(start, ["draw"])):
        assert (answer.verdict, answer.rewind_to) == ("unwinnable", None)
        assert answer.why.code == "never_winnable"


def test_an_undecided_hint_says_that_it_is_unproved():
    start = start_of(THREE_PASS.rules, 756)
    given = hint(start, [], budget=50)
    assert (given.verdict, given.rewind_to) == ("unknown", None)
    assert given.move in legal_moves(start)
    assert given.why.code == "undecided"


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
@pytest.mark.parametrize("losses", [12, pytest.param(200, marks=pytest.mark.slow)])
def test_a_review_s_move_keeps_the_win_and_its_kept_card_is_used_as_it_says(variant, losses):
    reviewed = kept = 0
    for number in cycle(sorted(graded_deals(variant.id, "hard"))):
        start = start_of(variant.rules, number)
        line = hasty_line(start, seed=reviewed)
        found = review(start, line)
        if found.played is None:
            continue
        then = play_all(start, [*line[: found.rewind_to], found.better])
        win = solve(then).moves
        assert play_all(then, win).won
        if found.keep:
            kept += 1
            assert found.keep in cards_of(found.played)
            assert Solver(then).requiring(found.keep, *found.keep_for).winnable(then)
            assert {found.keep, *found.keep_for}.isdisjoint(cards_of(found.better))
        if (reviewed := reviewed + 1) == losses:
            break
    assert kept


def test_a_review_says_what_to_keep_for_what():
    found = review(deal(5514, "dozen"), ["5S+7H", "AH+JH", "4H+8D", "3H+9S", "5C+7D", "5H+7C"])
    assert (found.keep, found.keep_for, found.better) == ("5H", ("7S",), "5D+7C")


def test_a_hint_never_says_to_keep_a_card_for_the_very_move_that_it_advises():
    for number in sorted(graded_deals("giza", "hard"))[:20]:
        given = hint(deal(number, "giza"))
        assert given.why.code != "keep_for" or given.why.cards[0] not in cards_of(given.move)


def test_a_review_names_no_partner_that_later_moves_could_make_the_wrong_one():
    start, lost = deal(59842, "dozen"), ["2S+TC", "3D+9D", "6C+6D", "3S+9H", "5H+7S", "QC+KC"]
    found = review(start, lost)
    assert (found.why.partners, found.keep, found.keep_for) == (("KD", "KH"), None, ())


def test_a_deadlock_names_the_partners_that_are_left():
    found = review(journey_tables()["waiting-2"].start, ["TS+3D", "5D+8S"])
    assert (found.why.cards, found.why.others) == (("8H", "8D"), ("5S", "5C", "5H"))
