"""The page works out each table for itself, and must never differ from the engine."""

from random import Random

import pytest

from solitaire_api.wire import views
from solitaire_api.wire.rulebook import describe
from solitaire_engine.rules import legal_moves, play
from solitaire_engine.solver import solve
from solitaire_engine.variants import VARIANTS
from tests.page.running import node
from tests.support.positions import start_of

TABLE = {"status", "cards", "pile", "legal_moves"}


def random_game(variant, number):
    """Moves, undos and redos. Every third game follows a win, if it has one."""
    luck, start = Random(number), start_of(variant, number)
    positions, cursor = [start], 0
    win = (solve(start).moves or []) if number % 3 == 1 else []
    for count in range(140):
        moves = legal_moves(positions[cursor])
        if count < len(win) or (moves and luck.random() < 0.95):
            step = {"move": win[count] if count < len(win) else luck.choice(moves)}
            positions[cursor + 1 :] = [play(positions[cursor], step["move"])]
            cursor += 1
        else:
            cursor = luck.randrange(max(0, cursor - 6), len(positions))
            step = {"to": cursor}
        yield step, views.frame("draw", positions[cursor]).model_dump(mode="json", include=TABLE)


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_thousands_of_random_steps_give_the_engine_s_tables(variant):
    record = describe(variant).model_dump(mode="json")
    played = {number: list(random_game(variant, number)) for number in range(1, 21)}
    games = [
        {
            "variant": variant.id,
            "house_rules": record["house_rules"],
            "deck": start_of(variant, number).deck,
            "steps": [step for step, _ in game],
        }
        for number, game in played.items()
    ]
    shown = node("tables.js", {"variants": [record], "games": games})
    for (number, game), tables in zip(played.items(), shown, strict=True):
        for count, ((_, expected), table) in enumerate(zip(game, tables, strict=True)):
            assert table == expected, (number, count)
    assert {table["status"] for tables in shown for table in tables} == {"playing", "stuck", "won"}
