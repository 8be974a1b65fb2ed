"""What the generator is asked for: each chapter's tables, and the tests that they must pass."""

from typing import NamedTuple

from solitaire_engine.deals.habits import any_pair, most_in_the_way
from solitaire_engine.journey.ideas import Idea, Player, looks_ahead, waste_first


class Recipe(NamedTuple):
    shape: str
    cards: int  # In the whole deck.
    of_a_rank: int = 4
    columns: int = 0  # With columns, it is a table of Dozen.
    passes: int | None = None
    ranks: str = ""  # The lower rank of each pair that may be used; if empty, any.


class Syllabus(NamedTuple):
    """`wins` is the least and the most share that the six sensible habits may win between them."""

    wins: tuple[float, float]
    recipes: tuple[Recipe, ...]
    lacks: Player | None = None  # Must mostly lose.
    has: Player = Player()  # Must mostly win.
    mistakes: tuple[Idea, ...] = ()  # What the reviews of those losses must mostly name.


def _recipes(*shapes_and_cards: tuple[str, int], of_a_rank: int = 4) -> tuple[Recipe, ...]:
    return tuple(Recipe(shape, cards, of_a_rank) for shape, cards in shapes_and_cards)


# fmt: off
COURSE: dict[Idea, Syllabus] = {
    "thirteen": Syllabus((1, 1), (
        Recipe("pyramid-2", 3, 1, ranks="6"),
        Recipe("two-tents", 6, 1, ranks="345"),
        Recipe("pyramid-3", 6, 1, ranks="A2"),
        Recipe("small-hourglass", 8, 1),
        Recipe("pyramid-4", 10, 1, ranks="A356"),
        Recipe("small-peaks", 12, 1),
        *_recipes(
            ("stairs", 10), ("wall", 14), ("three-peaks", 16), ("pyramid-5", 15), of_a_rank=2
        ),
    )),
    "dealing": Syllabus((0.9, 1), _recipes(
        ("pyramid-3", 9), ("small-diamond", 14), ("pyramid-4", 17), ("obelisk", 17),
        ("small-peaks", 20), ("stairs", 18), ("wall", 22), ("diamond", 26), ("pyramid-5", 25),
        ("steps", 27), of_a_rank=2,
    )),
    "pyramid-first": Syllabus((0.7, 0.9), _recipes(
        ("pyramid-4", 16), ("small-peaks", 20), ("wall", 20), ("pyramid-5", 28),
        ("three-peaks", 24), ("steps", 28), ("gate", 28), ("twin-peaks", 28), ("hourglass", 36),
        ("pyramid-6", 36),
    ), lacks=Player(waste_first)),
    "two-partners": Syllabus((0.45, 0.7), _recipes(
        ("wall", 20), ("pyramid-5", 20), ("three-peaks", 20), ("steps", 24), ("gate", 24),
        ("twin-peaks", 28), ("hourglass", 28), ("temple", 32), ("sphinx", 32), ("pyramid-6", 32),
    ), lacks=Player(), has=Player(most_in_the_way), mistakes=("two-partners",)),
    "last-partner": Syllabus((0.3, 0.45), _recipes(
        ("obelisk", 16), ("pyramid-5", 24), ("diamond", 28), ("steps", 28), ("lotus", 32),
        ("twin-peaks", 32), ("boat", 36), ("temple", 40), ("pyramid-6", 36), ("pyramid-7", 44),
    ), lacks=Player(), has=Player(traps_known=1), mistakes=("last-partner",)),
    "counting": Syllabus((0.22, 0.36), _recipes(
        ("pyramid-5", 24), ("diamond", 24), ("wall", 20), ("hourglass", 32), ("lotus", 32),
        ("boat", 36), ("sphinx", 32), ("pyramid-6", 36), ("temple", 32), ("pyramid-7", 52),
    ), lacks=Player(traps_known=1), has=Player(traps_known=2), mistakes=("counting",)),
    "waiting": Syllabus((0.1, 0.2), _recipes(
        ("pyramid-6", 28), ("steps", 24), ("twin-peaks", 28), ("gate", 24), ("lotus", 28),
        ("hourglass", 32), ("boat", 32), ("temple", 36), ("sphinx", 36), ("pyramid-7", 44),
    ), lacks=Player(traps_known=2), has=Player(traps_known=3), mistakes=("waiting",)),
    "open-tables": Syllabus((0.08, 0.2), tuple(
        Recipe(shape, cards, columns=columns) for shape, cards, columns in (
            ("small-hourglass", 20, 4), ("pyramid-4", 20, 5), ("small-peaks", 24, 6),
            ("stairs", 28, 6), ("wall", 32, 6), ("three-peaks", 28, 6), ("pyramid-5", 36, 7),
            ("steps", 36, 6), ("twin-peaks", 40, 7), ("pyramid-6", 36, 5),
        )
    ), lacks=Player(traps_known=3), has=Player(looks_ahead, 3), mistakes=("open-tables",)),
    "few-passes": Syllabus((0.03, 0.17), tuple(
        Recipe(shape, cards, passes=2) for shape, cards in (
            ("twin-peaks", 44), ("hourglass", 40), ("boat", 40), ("hourglass", 44), ("boat", 44),
            ("sphinx", 44), ("temple", 48), ("pyramid-6", 48), ("hourglass", 52), ("pyramid-7", 52),
        )
    ), lacks=Player(traps_known=3), has=Player(waste_first, 3), mistakes=("few-passes",)),
    "masters": Syllabus((0, 0.03), _recipes(
        ("hourglass", 36), ("lotus", 32), ("pyramid-6", 36), ("boat", 36), ("temple", 44),
        ("sphinx", 44), ("pyramid-7", 44), ("temple", 36), ("pyramid-7", 52), ("pyramid-7", 52),
    ), lacks=Player(any_pair, 1), has=Player(traps_known=3), mistakes=("counting", "waiting")),
}
# fmt: on
