"""The page works out each table for itself, and must never differ from the engine."""

from itertools import cycle
from random import Random

import pytest

from solitaire_api.schemas import views
from solitaire_api.schemas.rulebook import describe
from solitaire_engine import DOZEN, GIZA, MAKE_TEN, PYRAMID, TRIANGLE, legal_moves, play, solve
from tests.page.running import node
from tests.support.positions import start_of

TABLE = {"status", "cards", "pile", "legal_moves"}


def in_order(table):
    return table | {"legal_moves": sorted(table["legal_moves"])}


def random_game(rules, number):
    """Moves, undos and redos. Every third game follows a win, if it has one."""
    luck, start = Random(number), start_of(rules, number)
    positions, cursor = [start], 0
    win = (solve(start).moves or []) if number % 3 == 1 else []
    for count in range(110):
        moves = legal_moves(positions[cursor])
        if count < len(win) or (moves and luck.random() < 0.95):
            step = {"move": win[count] if count < len(win) else luck.choice(moves)}
            positions[cursor + 1 :] = [play(positions[cursor], step["move"])]
            cursor += 1
        else:
            cursor = luck.randrange(max(0, cursor - 6), len(positions))
            step = {"to": cursor}
        yield step, views.frame("draw", positions[cursor]).model_dump(mode="json", include=TABLE)


@pytest.mark.parametrize(
    "variant",
    [
        PYRAMID,
        DOZEN,
        *(pytest.param(each, marks=pytest.mark.slow) for each in (GIZA, MAKE_TEN, TRIANGLE)),
    ],
    ids=lambda variant: variant.id,
)
def test_random_steps_give_the_engine_s_tables_under_every_rule_set(variant):
    rule_sets = variant.rules.rule_sets()
    played = {
        (rules, number): list(random_game(rules, number))
        for number, rules in zip(range(1, max(12, len(rule_sets)) + 1), cycle(rule_sets))
    }
    games = [
        {
            "variant": variant.id,
            "house_rules": rules.house_rules,
            "deck": start_of(rules, number).deck,
            "steps": [step for step, _ in game],
        }
        for (rules, number), game in played.items()
    ]
    record = describe(variant).model_dump(mode="json")
    shown = node("tables.js", {"variants": [record], "games": games})
    for (deal, game), tables in zip(played.items(), shown, strict=True):
        for count, ((_, expected), table) in enumerate(zip(game, tables, strict=True)):
            assert in_order(table) == in_order(expected), (deal, count)
    assert {table["status"] for tables in shown for table in tables} == {"playing", "stuck", "won"}
