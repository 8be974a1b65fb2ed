import doctest
import pickle
from pathlib import Path

import pytest

import solitaire_engine
from solitaire_engine import RULE_SETS, IllegalMoveError, deal, hint

MANUAL = Path(__file__).parents[2] / "docs" / "library.md"


def test_the_manual_runs_as_printed():
    failed, tried = doctest.testfile(str(MANUAL), module_relative=False)
    assert tried > 10
    assert not failed


def test_the_example_in_the_package_runs():
    assert doctest.testmod(solitaire_engine) == (0, 2)


def test_rules_and_errors_reach_another_process_unchanged():
    assert pickle.loads(pickle.dumps(RULE_SETS)) == RULE_SETS
    with pytest.raises(IllegalMoveError) as error:
        hint(deal(1), ["deal", "4D 9H"])
    why = pickle.loads(pickle.dumps(error.value)).why
    assert (why.code, why.cards, why.others, why.step) == ("covered", ("4D",), ("8S", "TC"), 2)
