from datetime import date
from itertools import count

import pytest

from benchmarks.unpruned import unpruned_search
from solitaire_engine import HouseRules, deal
from solitaire_engine.deals.winnable import any_winnable, daily_deal
from solitaire_engine.rules.playing import play
from solitaire_engine.rules.variants import DOZEN, THREE_PASS, VARIANTS
from solitaire_engine.solver import Solver, solve
from tests.support.positions import hard_case_methods, late_position, rows_of, start_of
from tests.support.rule_sets import each_game, each_rule_set


def rules_in(row):
    given = {name: row[name] for name in HouseRules.__annotations__ if row[name] != "-"}
    changes = {name: None if text == "unlimited" else int(text) for name, text in given.items()}
    return VARIANTS[row["variant"]].rules.changed(**changes)


def proves_winnable(position):
    verdict, moves = solve(position)
    assert verdict != "unknown"
    for move in moves or []:
        position = play(position, move)
    assert position.won == (verdict == "winnable")
    return position.won


@pytest.mark.parametrize("variant", ["pyramid", "dozen", "giza", "three-pass"])
def test_verdicts_agree_with_an_independent_solver_and_solutions_replay(variant):
    for row in rows_of("verdicts.tsv"):
        assert proves_winnable(deal(int(row["deal"]), variant)) == (row[variant] == "1"), row


@pytest.mark.parametrize(
    "row",
    rows_of("house-verdicts.tsv") + rows_of("shape-verdicts.tsv"),
    ids=lambda row: "-".join(list(row.values())[:-1]),
)
@pytest.mark.parametrize("deals", [8, pytest.param(100, marks=pytest.mark.slow)])
def test_house_rules_agree_with_an_independent_solver(row, deals):
    rules = rules_in(row)
    for number, verdict in enumerate(row["verdicts"][:deals], 1):
        assert proves_winnable(start_of(rules, number)) == (verdict == "1"), number


@each_rule_set
@pytest.mark.parametrize("deals", [8, pytest.param(100, marks=pytest.mark.slow)])
def test_late_positions_agree_with_unpruned_search(rules, deals):
    verdicts = []
    winnable = (any_winnable(rules, count(1000 * run)) for run in range(2, 2 + deals // 4))
    for number in (*range(1000, 1000 + deals), *winnable):
        position = late_position(rules, number, cards_left=10 if rules.has_pile else 30)
        expected = unpruned_search(position, most_positions=2000)
        if expected is not None:
            assert proves_winnable(position) == expected, number
            with hard_case_methods():
                assert proves_winnable(position) == expected, number
            verdicts.append(expected)
    assert len(verdicts) >= deals // 4
    assert deals < 100 or set(verdicts) == {True, False}


def test_a_plan_that_does_not_win_fails_loudly(monkeypatch):
    monkeypatch.setattr(Solver, "plan", lambda *_: ["5H+8C"])
    with pytest.raises(RuntimeError, match="does not win"):
        solve(deal(1))


def test_the_hardest_known_three_pass_deal_needs_little_search():
    assert solve(deal(1_035_808, "three-pass"), budget=25_000).verdict == "unwinnable"


def test_a_deal_in_threes_that_is_lost_in_its_first_cards_needs_little_search():
    assert solve(deal(5481, "tuts-tomb"), budget=50_000).verdict == "unwinnable"


def test_the_pass_limit_agrees_with_unpruned_search():
    lost_to_the_limit = 0
    for number in range(2000, 2300):
        position = late_position(THREE_PASS.rules, number, cards_left=14)._replace(
            redeals_left=number % 2
        )
        expected = unpruned_search(position, most_positions=8000)
        if expected is not None:
            assert proves_winnable(position) == expected, number
            lost_to_the_limit += not expected and proves_winnable(
                position._replace(redeals_left=None)
            )
    assert lost_to_the_limit >= 30


def test_a_spent_budget_is_unknown():
    assert solve(start_of(THREE_PASS.rules, 756), budget=50) == ("unknown", None)


@each_game
def test_screening_gives_only_deals_that_can_be_won(rules):
    for first in range(1, 1000, 200):
        assert proves_winnable(start_of(rules, any_winnable(rules, count(first))))


def test_the_daily_deal_is_the_first_winnable_number_of_its_day():
    number = daily_deal(DOZEN.rules, date(2027, 1, 2))
    assert number > 20270102000
    wins = [proves_winnable(start_of(DOZEN.rules, each)) for each in range(20270102000, number + 1)]
    assert wins == [False] * (len(wins) - 1) + [True]
