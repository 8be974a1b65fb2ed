"""Positions and lines of play for tests."""

import csv
from contextlib import contextmanager
from pathlib import Path
from random import Random

import pytest

from solitaire_engine.deals.numbers import numbered_deck
from solitaire_engine.deals.strategies import model_player, play_out
from solitaire_engine.rules.cards import ALL_CARDS
from solitaire_engine.rules.playing import after, legal_moves
from solitaire_engine.rules.position import opening
from solitaire_engine.solver import pass_search, solve, threes_search


def rows_of(name):
    """A table in tests/data."""
    lines = (Path(__file__).parents[1] / "data" / name).read_text().splitlines()
    return list(csv.DictReader((line for line in lines if line[0] != "#"), delimiter="\t"))


def start_of(rules, number):
    return opening(rules, numbered_deck(number, rules))


def deck_with(bottom_row, rest=""):
    """A deck with the pyramid's bottom row, and the first cards after it, as given."""
    named = bottom_row.split() + rest.split()
    others = [card for card in ALL_CARDS if card not in named]
    return tuple(others[:21] + named + others[21:])


def hasty_line(start, seed=0):
    return play_out(start, model_player(Random(seed))).moves


def may_bury_a_lone_card(position):
    """Only a lone card in a face-down waste can leave a shortest win unproved within its budget."""
    rules, waste = position.rules, position.cards(position.waste)
    return not rules.pile_top_plays and any(card[0] not in rules.partners for card in waste)


def late_position(rules, number, cards_left):
    """Part of a win and then some random moves, which leaves a position small enough to exhaust."""
    luck, position = Random(number), start_of(rules, number)
    for move in solve(position, budget=1000).moves or hasty_line(position):
        if position.table.bit_count() <= cards_left:
            break
        position = after(position, move)
    for _ in range(luck.randrange(12)):
        if moves := legal_moves(position):
            position = after(position, luck.choice(moves))
    return position


@contextmanager
def hard_case_methods():
    """Makes the solver use at once the methods that it keeps for hard positions."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pass_search, "_HAND_OVER_AFTER", 1)
        patch.setattr(threes_search, "_EASIER_GAMES", ((1, -1), (3, -1), (5, -1), (8, -1)))
        yield
