"""The solver and the coach on random small tables and decks, against unpruned search."""

from collections import Counter, defaultdict
from contextlib import suppress
from random import Random

import pytest

from benchmarks.unpruned import unpruned_shortest
from solitaire_engine import Layout, Rules, cards_of, opening, play_all, shortest_win, solve, status
from solitaire_engine.coach.choices import choices
from solitaire_engine.rules.cards import ALL_CARDS
from solitaire_engine.solver import pass_search
from tests.support.claims import TooLargeError, check_claim, claims_at, explore
from tests.support.positions import hard_case_methods, may_bury_a_lone_card, start_of
from tests.support.small_games import small_games


def moves_to_win(ways_on):
    """For each position that can be won, the length of a shortest win."""
    ways_in = defaultdict(list)
    for position, moves in ways_on.items():
        for reached in moves.values():
            ways_in[reached].append(position)
    queue = [position for position in ways_on if position.won]
    lengths = dict.fromkeys(queue, 0)
    for position in queue:
        for earlier in ways_in[position]:
            if earlier not in lengths:
                lengths[earlier] = lengths[position] + 1
                queue.append(earlier)
    return lengths


def check_position(position, ways_on, lengths):
    def verdict_of(at):
        return "winnable" if at in lengths else "unwinnable"

    with hard_case_methods():
        by_partners = solve(position)
    shortest = shortest_win(position)
    for found in (solve(position), by_partners, shortest):
        assert found.verdict == verdict_of(position)
        assert play_all(position, found.moves or []).won == (position in lengths)
    if shortest.proved:
        assert len(shortest.moves) == lengths[position]
    else:
        assert position not in lengths or may_bury_a_lone_card(position)
    assert choices(position) == [(move, verdict_of(at)) for move, at in ways_on[position].items()]
    by_dealing = explore(position, lambda move: not cards_of(move))
    can_remove = any(cards_of(move) for at in by_dealing for move in ways_on[at])
    assert (status(position) == "stuck") == (not can_remove and not position.won)


def check_game(start, luck, checked):
    """The opening, a few positions at random, and a few where some move loses."""
    ways_on = explore(start)
    lengths = moves_to_win(ways_on)
    at_risk = [at for at in lengths if any(to not in lengths for to in ways_on[at].values())]
    sampled = (
        at for pool in (list(ways_on), at_risk) for at in luck.sample(pool, min(2, len(pool)))
    )
    for position in (start, *sampled):
        check_position(position, ways_on, lengths)
        checked[position in lengths] += 1
        for move, why in claims_at(position):
            check_claim(position, move, why)
            checked[why.code] += 1


@pytest.mark.parametrize(
    ("seeds", "most_cards"), [(25, 10), pytest.param(150, 13, marks=pytest.mark.slow)]
)
def test_small_games_agree_with_unpruned_search_under_every_set_of_rules(seeds, most_cards):
    checked = Counter()
    for seed in range(seeds):
        for start in small_games(seed, most_cards):
            with suppress(TooLargeError):
                check_game(start, Random(seed), checked)
    assert min(checked[True], checked[False]) > 10 * seeds
    assert set(checked) >= {"no_partner_left", "must_go_with", "dealt_past", "only_partner"}


@pytest.mark.parametrize("deals", [2, pytest.param(30, marks=pytest.mark.slow)])
def test_a_pile_of_nearly_the_whole_deck_agrees_with_breadth_first_search(deals):
    checked = 0
    for rules in Rules(layout=Layout("three-cards", " #\n# #")).rule_sets():
        for number in range(1, deals + 1):
            start = start_of(rules, number)
            if expected := unpruned_shortest(start, most_positions=1500):
                found = shortest_win(start)
                assert (len(found.moves), found.proved) == (expected, True)
                checked += 1
    assert checked > 5 * deals


def test_the_longest_pile_is_dealt_through_to_its_last_card():
    deck = ("AC", *(card for card in ALL_CARDS if card[0] not in "AQ"), "AD", "AH", "AS", "QC")
    start = opening(Rules(layout=Layout("one-card", "#", cards=deck)), deck)
    assert shortest_win(start) == ("winnable", ["draw"] * 48 + ["AC+QC"], True)


def test_choosing_partners_can_leave_a_spare_card_over(monkeypatch):
    """The 5C is buried by the time that an 8 is free, so it must take neither."""
    monkeypatch.setattr(pass_search, "_HAND_OVER_AFTER", 1)
    deck = ("8C", "8D", "AC", "5C", "2C", "QC", "5D", "5H")
    rules = Rules(layout=Layout("stack", "#\n#\n#", cards=deck), passes=1, pile_top_plays=True)
    start = opening(rules, deck)
    assert play_all(start, solve(start).moves).won
