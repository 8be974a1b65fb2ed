from itertools import count

import pytest

from benchmarks.unpruned import unpruned_shortest
from solitaire_engine import deal, play_all, shortest_win, solve
from solitaire_engine.deals.winnable import any_winnable
from tests.support.positions import late_position, may_bury_a_lone_card, rows_of, start_of
from tests.support.rule_sets import each_game, each_rule_set


def proved_length(position):
    found = shortest_win(position)
    assert found.proved
    assert play_all(position, found.moves).won
    return len(found.moves)


def test_lengths_agree_with_an_independent_search():
    for row in rows_of("shortest.tsv"):
        assert proved_length(deal(int(row["deal"]), row["variant"])) == int(row["shortest"]), row


@each_rule_set
@pytest.mark.parametrize("deals", [2, pytest.param(40, marks=pytest.mark.slow)])
def test_late_positions_agree_with_breadth_first_search(rules, deals):
    checked = 0
    for run in count(1):
        number = any_winnable(rules, count(1000 * run))
        position = late_position(rules, number, cards_left=13 if rules.has_pile else 34)
        if expected := unpruned_shortest(position, most_positions=3000):
            found = shortest_win(position)
            assert play_all(position, found.moves).won
            buried = may_bury_a_lone_card(position)
            assert len(found.moves) == expected if found.proved else buried, number
            if (checked := checked + found.proved) == deals:
                return
        assert run < 60 * deals


@each_game
def test_a_spent_budget_gives_a_win_that_is_not_proved_shortest(rules):
    if rules.clear_all and not rules.has_pile:
        rules = rules.changed(clear_all=False)
    start = start_of(rules, any_winnable(rules, count(1)))
    found = shortest_win(start, budget=3)
    assert (found.verdict, found.proved) == ("winnable", False)
    assert play_all(start, found.moves).won
    assert len(found.moves) <= len(solve(start).moves)


def test_a_lost_position_has_no_shortest_win_and_a_won_one_needs_no_move():
    assert shortest_win(deal(3)) == ("unwinnable", None, False)
    assert shortest_win(play_all(deal(1), solve(deal(1)).moves)) == ("winnable", [], True)
