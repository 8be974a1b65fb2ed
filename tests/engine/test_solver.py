import csv
from datetime import date
from itertools import count
from pathlib import Path

import pytest

from benchmarks.unpruned import unpruned_search
from solitaire_engine.rules import play
from solitaire_engine.screening import any_winnable, daily_deal
from solitaire_engine.solver import solve
from solitaire_engine.variants import DOZEN, THREE_PASS, VARIANTS
from tests.support.positions import late_position, start_of

VERDICTS = Path(__file__).parents[1] / "data" / "verdicts.tsv"
each_variant = pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)


def proves_winnable(position):
    verdict, moves = solve(position)
    assert verdict != "unknown"
    for move in moves or []:
        position = play(position, move)
    assert position.won == (verdict == "winnable")
    return position.won


@each_variant
def test_verdicts_agree_with_an_independent_solver_and_solutions_replay(variant):
    for row in csv.DictReader(VERDICTS.read_text().splitlines(), delimiter="\t"):
        assert proves_winnable(start_of(variant, int(row["deal"]))) == (row[variant.id] == "1"), row


@each_variant
def test_late_positions_agree_with_unpruned_search(variant):
    verdicts = []
    for number in range(1000, 1400):
        position = late_position(variant, number, cards_left=12 if variant.pile else 34)
        expected = unpruned_search(position, most_positions=8000)
        if expected is not None:
            assert proves_winnable(position) == expected, number
            verdicts.append(expected)
    assert min(verdicts.count(True), verdicts.count(False)) >= 15


def test_the_pass_limit_agrees_with_unpruned_search():
    lost_to_the_limit = 0
    for number in range(2000, 2300):
        position = late_position(THREE_PASS, number, cards_left=14)._replace(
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
    assert solve(start_of(THREE_PASS, 756), budget=50) == ("unknown", None)


@each_variant
def test_screening_gives_only_deals_that_can_be_won(variant):
    for first in range(1, 1000, 50):
        assert proves_winnable(start_of(variant, any_winnable(variant, count(first))))


def test_the_daily_deal_is_the_first_winnable_number_of_its_day():
    number = daily_deal(DOZEN, date(2027, 1, 2))
    assert number > 20270102000
    wins = [proves_winnable(start_of(DOZEN, each)) for each in range(20270102000, number + 1)]
    assert wins == [False] * (len(wins) - 1) + [True]
