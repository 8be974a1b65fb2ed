"""Makes a table of the Journey: a deal that passes all its chapter's tests.

Such deals are rare, but they lie close together. So once a shuffle looks promising, the next tries
only swap two of its cards.
"""

from collections.abc import Iterable
from itertools import cycle, islice
from random import Random

from solitaire_engine.coach.advice import review
from solitaire_engine.deals.habits import HABITS
from solitaire_engine.deals.shuffling import shuffled
from solitaire_engine.deals.strategies import Outcome
from solitaire_engine.journey.course import COURSE, Recipe, Syllabus
from solitaire_engine.journey.ideas import Idea, Player, idea_behind
from solitaire_engine.journey.shapes import SHAPES
from solitaire_engine.journey.tables import StoredTable, opening_of
from solitaire_engine.rules.cards import SUITS, Card
from solitaire_engine.rules.moves import DRAW, cards_of
from solitaire_engine.rules.playing import play_all, removals
from solitaire_engine.rules.position import Position
from solitaire_engine.rules.variants import DOZEN, PYRAMID
from solitaire_engine.solver import solve

_GAMES = 20  # By each of a chapter's two players.
_GAMES_BY_HABITS = 36
_MOSTLY = 0.7
_CHANCE_OF_A_FRESH_START = 0.01
_MOST_DEALS_FOR_A_REMOVAL = 2.5  # More than this makes a dull table.


def make_table(idea: Idea, index: int, seed: int) -> StoredTable:
    """The same seed gives the same table, whichever others are made."""
    syllabus, luck = COURSE[idea], Random(f"{seed} {idea} {index}")
    recipe = syllabus.recipes[index]
    drawing = SHAPES[recipe.shape]
    depth = recipe.columns and (recipe.cards - drawing.count("#")) // recipe.columns
    columns = ("# " * recipe.columns + "\n") * depth
    promising: list[Card] = []
    while True:
        if promising and luck.random() > _CHANCE_OF_A_FRESH_START:
            deck = _with_two_swapped(promising, luck)
        else:
            deck, promising = shuffled(_cards(recipe, luck), luck), []
        table = StoredTable(
            shape=recipe.shape,
            pyramid=drawing,
            columns=columns,
            passes=recipe.passes,
            deck=" ".join(deck),
        )
        start = opening_of(table)
        if _is_promising(start, syllabus, luck):
            promising = deck
            if _teaches(start, syllabus, luck):
                layout = start.rules.layout
                return table | {"pyramid": layout.pyramid, "columns": layout.columns}


def is_winnable_without_guessing(start: Position) -> bool:
    """Whether it can still be won after dealing through the whole pile, only to look at it."""
    return solve(play_all(start, [DRAW] * start.pile.bit_count())).verdict == "winnable"


def _cards(recipe: Recipe, luck: Random) -> list[Card]:
    """Ranks come with their partners. What is left over is Kings, or in Dozen, 6s."""
    rules = (DOZEN if recipe.columns else PYRAMID).rules
    lower, odd = ("A2345Q", "6") if recipe.columns else ("A23456", "K")
    ranks = shuffled(recipe.ranks or lower, luck)[: recipe.cards // (2 * recipe.of_a_rank)]
    counts = {odd: recipe.cards - 2 * recipe.of_a_rank * len(ranks)}
    for rank in ranks:
        counts |= dict.fromkeys((rank, rules.partners[rank]), recipe.of_a_rank)
    return [rank + suit for rank in counts for suit in shuffled(SUITS, luck)[: counts[rank]]]


def _with_two_swapped(deck: list[Card], luck: Random) -> list[Card]:
    one, other = shuffled(deck, luck)[:2]
    return [{one: other, other: one}.get(card, card) for card in deck]


def _is_promising(start: Position, syllabus: Syllabus, luck: Random) -> bool:
    """A first few games by the chapter's players go as they should."""
    return (
        _has_a_removal_soon(start)
        and is_winnable_without_guessing(start)
        and all(_falls_into_the_trap(start, syllabus, luck) for _ in range(2))
        and _is_brisk_win(syllabus.has.play(start, luck))
    )


def _teaches(start: Position, syllabus: Syllabus, luck: Random) -> bool:
    crowd = (Player(habit).play(start, luck).won for habit in cycle(HABITS))
    return (
        _share_is(crowd, _GAMES_BY_HABITS, *syllabus.wins)
        and _mostly(syllabus.has.play(start, luck).won for _ in range(_GAMES))
        and _mostly(_falls_into_the_trap(start, syllabus, luck) for _ in range(_GAMES))
    )


def _has_a_removal_soon(start: Position) -> bool:
    return any(removals(play_all(start, [DRAW] * count)) for count in range(1 + bool(start.pile)))


def _falls_into_the_trap(start: Position, syllabus: Syllabus, luck: Random) -> bool:
    """Whether the player who lacks the idea, if the chapter has one, loses for the lack of it."""
    if syllabus.lacks is None:
        return True
    game = syllabus.lacks.play(start, luck)
    if game.won or not syllabus.mistakes:
        return not game.won
    return idea_behind(start, game.moves, review(start, game.moves)) in syllabus.mistakes


def _is_brisk_win(game: Outcome) -> bool:
    removed = sum(bool(cards_of(move)) for move in game.moves)
    deals = len(game.moves) - removed
    needs_its_pile = deals > 1 or not game.position.rules.has_pile
    return game.won and needs_its_pile and deals <= removed * _MOST_DEALS_FOR_A_REMOVAL


def _mostly(trials: Iterable[bool]) -> bool:
    return _share_is(trials, _GAMES, _MOSTLY, 1)


def _share_is(trials: Iterable[bool], count: int, least: float, most: float) -> bool:
    """It stops at the first trial that settles a no."""
    passed = 0
    for tried, outcome in enumerate(islice(trials, count), 1):
        passed += outcome
        if passed > most * count or passed + count - tried < least * count:
            return False
    return True
