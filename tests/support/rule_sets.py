"""Runs a test for each game, or for each set of house rules."""

import pytest

from solitaire_engine import RULE_SETS, VARIANTS


def _label(rules):
    return "-".join(map(str, [rules.layout.id, *rules.house_rules.values()]))


each_game = pytest.mark.parametrize("rules", [v.rules for v in VARIANTS.values()], ids=VARIANTS)
each_rule_set = pytest.mark.parametrize("rules", RULE_SETS, ids=_label)
