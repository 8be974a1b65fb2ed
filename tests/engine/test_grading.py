from datetime import date, timedelta
from random import Random
from statistics import mean

import pytest

from benchmarks.strangers import STRANGERS, win_rate
from solitaire_engine.deals.graded import graded_daily, graded_deals
from solitaire_engine.deals.levels import GRADES, grade
from solitaire_engine.deals.numbers import deal
from solitaire_engine.deals.winnable import is_winnable
from solitaire_engine.rules.variants import VARIANTS

pytestmark = pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)


def test_players_that_the_grading_never_met_find_each_level_harder(variant):
    luck, rates = Random(7), {}
    for level in GRADES:
        deals = sorted(graded_deals(variant.id, level))
        assert len(deals) >= 300
        # With no pile the levels lie closer, which takes more games to show, and a game is short.
        sample = luck.sample(deals, 30 if variant.rules.has_pile else 200)
        assert all(is_winnable(variant.rules, number) for number in sample[:10])
        starts = [deal(number, variant.id) for number in sample]
        rates[level] = mean(win_rate(starts, each, luck) for each in STRANGERS)
    assert rates["easy"] >= 0.6
    assert rates["easy"] - 0.2 >= rates["medium"] >= rates["hard"] + 0.2


def test_the_graded_deals_are_what_the_grader_gives_today(variant):
    for level in GRADES:
        for number in Random(1).sample(sorted(graded_deals(variant.id, level)), 2):
            assert grade(variant.rules, number) == level


def test_a_level_s_daily_deals_do_not_repeat_within_a_year(variant):
    days = [date(2027, 1, 1) + timedelta(count) for count in range(366)]
    dailies = {graded_daily(variant.id, "medium", day) for day in days}
    assert len(dailies) == len(days)
    assert dailies <= graded_deals(variant.id, "medium")
