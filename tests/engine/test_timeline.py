from random import Random

from solitaire_engine import REDEAL, choices, deal, play, review, solve, timeline
from solitaire_engine.coach.timeline import foreseeable
from solitaire_engine.rules.playing import retrace
from tests.support.positions import hasty_line, start_of
from tests.support.rule_sets import each_game


def losing_moves(position):
    return [move for move, verdict in choices(position) if verdict == "unwinnable"]


def with_unseen_cards_shuffled(position, luck):
    hidden = position.cards(position.pile)[position.rules.pile_top_plays :]
    swapped = dict(zip(hidden, luck.sample(hidden, len(hidden)), strict=True))
    return position._replace(deck=tuple(swapped.get(card, card) for card in position.deck))


@each_game
def test_each_point_has_the_solver_s_verdicts_and_the_last_is_the_review_s(rules):
    start = start_of(rules, 2)
    moves = hasty_line(start)
    line, (points, complete) = retrace(start, moves), timeline(start, moves)
    assert complete
    for point in points:
        assert list(point.choices) == choices(line[point.at])
        assert {verdict for _, verdict in point.choices} == {"winnable", "unwinnable"}
        assert point.played == moves[point.at]
        assert point.lost == (solve(line[point.at + 1]).verdict == "unwinnable")
    found = review(start, moves)
    expected = [(found.rewind_to, found.foreseeable)] if found.played else []
    assert [(point.at, point.foreseeable) for point in points if point.lost] == expected


def test_every_trap_on_the_way_to_a_win_is_listed_once_where_it_was_first_met():
    start = deal(660075, "dozen")
    moves, first_met = solve(start).moves, {}
    for at, position in enumerate(retrace(start, moves)):
        for trap in losing_moves(position):
            first_met.setdefault(trap, at)
    listed = [(trap, point.at) for point in timeline(start, moves).points for trap in point.traps]
    assert listed == list(first_met.items())
    assert len(listed) == 3


def test_a_trap_that_is_passed_by_and_then_played_counts_where_it_was_played():
    start = deal(660075, "dozen")
    moves = solve(start).moves
    passed = timeline(start, moves).points[-1]
    points = timeline(start, [*moves[: passed.at + 1], *passed.traps]).points
    assert [(p.at, p.lost) for p in points if p.traps == passed.traps] == [(passed.at + 1, True)]


def test_a_deal_that_never_could_be_won_has_no_points():
    assert timeline(deal(3), hasty_line(deal(3))) == ((), True)


def test_a_spent_budget_gives_the_first_points_and_says_so():
    start = deal(165304, "dozen")
    moves = solve(start).moves
    whole = timeline(start, moves)
    for budget in (0, 30, 100, 300, 1000):
        points, complete = timeline(start, moves, budget)
        assert points == (whole.points if complete else whole.points[: len(points)])
    assert not timeline(start, moves, 0).complete


def test_a_foreseeable_loss_also_loses_with_the_unseen_cards_shuffled():
    luck, answers = Random(1), set()
    for game in ("pyramid", "dozen", "classic", "tuts-tomb"):
        for number in range(1, 13):
            start = deal(number, game)
            moves = solve(start, 2000).moves or []
            first_pass = moves[: moves.index(REDEAL)] if REDEAL in moves else moves
            for position in retrace(start, first_pass)[4::5]:
                for move in losing_moves(position)[:1] if position.pile.bit_count() > 2 else []:
                    answers.add(known := foreseeable(position, move, redealt=False))
                    for _ in range(3 if known else 0):
                        shuffled = with_unseen_cards_shuffled(position, luck)
                        assert solve(play(shuffled, move)).verdict == "unwinnable"
    assert answers == {True, False}
