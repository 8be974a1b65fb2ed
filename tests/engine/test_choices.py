from solitaire_engine import deal, legal_moves, play, play_all, solve
from solitaire_engine.coach.choices import choices
from solitaire_engine.rules.playing import retrace
from solitaire_engine.solver import Solver
from tests.support.positions import hasty_line, start_of
from tests.support.rule_sets import each_game


@each_game
def test_each_legal_move_has_the_verdict_of_the_position_after_it(rules):
    start = start_of(rules, 2)
    for position in retrace(start, hasty_line(start))[::9]:
        expected = [(move, solve(play(position, move)).verdict) for move in legal_moves(position)]
        assert choices(position) == expected


def test_a_won_game_has_no_choices():
    assert choices(play_all(deal(1), solve(deal(1)).moves)) == []


def test_a_lost_position_and_a_move_of_the_plan_need_no_search_of_their_own(monkeypatch):
    monkeypatch.delattr(Solver, "winnable")
    assert {verdict for _, verdict in choices(deal(3))} == {"unwinnable"}
    line = retrace(deal(1), solve(deal(1)).moves)
    forced = next(position for position in line if legal_moves(position) == ["draw"])
    assert choices(forced) == [("draw", "winnable")]


def test_a_spent_budget_leaves_moves_unknown_and_never_wrong():
    start = deal(1, "dozen")
    exact, unknown = choices(start), set()
    for budget in range(0, 200, 5):
        found = choices(start, budget)
        for choice, right in zip(found, exact, strict=True):
            assert choice in (right, (right.move, "unknown"))
        unknown.add(sum(verdict == "unknown" for _, verdict in found))
    assert len(exact) in unknown
    assert any(0 < count < len(exact) for count in unknown)
