from random import Random
from statistics import mean

import pytest

from solitaire_engine.deals.graded import graded_deals
from solitaire_engine.deals.levels import GRADES, grade, win_rate
from solitaire_engine.deals.winnable import is_winnable
from solitaire_engine.rules.variants import VARIANTS

pytestmark = pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)


def test_the_levels_are_large_winnable_and_in_order(variant):
    luck, rates = Random(7), {}
    for level in GRADES:
        deals = sorted(graded_deals(variant.id, level))
        assert len(deals) >= 500
        sample = luck.sample(deals, 40)
        assert all(is_winnable(variant.rules, number) for number in sample)
        rates[level] = mean(win_rate(variant.rules, n, 10, luck) for n in sample)
    assert rates["easy"] >= 0.7 * variant.levels.easy[0]
    assert rates["easy"] > rates["medium"] > rates["hard"]
    assert rates["easy"] >= 4 * rates["hard"]


def test_the_catalogue_is_what_the_grader_gives_today(variant):
    for level in GRADES:
        for number in sorted(graded_deals(variant.id, level))[:2]:
            assert grade(variant, number, frozenset(GRADES)) == level
