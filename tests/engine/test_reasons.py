"""Each kind of claim that the coach makes, checked by search with no insight at all."""

from collections import Counter
from itertools import count

import pytest

from solitaire_engine import RULE_SETS, Why, deal, review
from solitaire_engine.deals.winnable import any_winnable
from tests.support.claims import TooLargeError, check_claim, claims_at
from tests.support.positions import late_position


@pytest.mark.parametrize("deals", [2, pytest.param(40, marks=pytest.mark.slow)])
def test_every_claim_holds_by_unpruned_search(deals):
    checked = Counter()
    for rules in RULE_SETS:
        for run in range(1, deals + 1):
            number = any_winnable(rules, count(1000 * run))
            position = late_position(rules, number, cards_left=12 if rules.has_pile else 30)
            try:
                for move, why in claims_at(position):
                    check_claim(position, move, why)
                    checked[why.code] += 1
            except TooLargeError:
                continue
    print(checked)
    common = {"must_go_with", "no_partner_left", "dealt_past", "keep_for", "last_pair"}
    rare = {"too_few_partners", "deadlock", "needed_elsewhere", "too_soon", "leave", "only_partner"}
    assert set(checked) >= (common | rare if deals > 2 else common)


def test_a_pair_that_no_win_takes_names_the_right_partner():
    found = review(deal(165304, "dozen"), ["4D+8C"])
    assert found.why == Why("must_go_with", ("8C",), partners=("4H",))
