from hashlib import sha256
from itertools import pairwise
from statistics import mean

import pytest

from benchmarks.journey import measure
from solitaire_engine import DRAW, journey_tables, play_all, solve
from solitaire_engine.journey.course import COURSE
from solitaire_engine.journey.generator import make_table
from solitaire_engine.journey.tables import opening_of

TABLES = list(journey_tables().values())


def test_no_released_table_has_changed():
    facts = [(t.id, t.variant, str(t.start), t.start.rules.passes) for t in TABLES[:100]]
    assert sha256(repr(facts).encode()).hexdigest()[:16] == "d7700e42f9a53c65"


def test_there_are_a_hundred_tables_in_many_shapes_that_fit_a_phone():
    layouts = [table.start.rules.layout for table in TABLES]
    assert len({table.start.deck for table in TABLES}) >= 100
    assert len({layout.id.rstrip("-234567").removeprefix("small-") for layout in layouts}) >= 12
    assert max(slot.x for layout in layouts for slot in layout.slots) <= 6


def test_every_table_can_be_won_after_looking_through_its_whole_pile():
    for table in TABLES:
        looked = play_all(table.start, [DRAW] * len(table.start.pile_cards))
        assert play_all(looked, solve(looked).moves).won, table.id


@pytest.mark.parametrize("idea", ["thirteen", "dealing", "pyramid-first"])
def test_the_seed_makes_the_same_tables_again(idea):
    released = [table.start for table in TABLES if table.chapter == idea]
    assert [opening_of(make_table(idea, at, seed=1)) for at in range(3)] == released[:3]


def test_the_chapters_grow_harder_and_from_the_fourth_their_ideas_decide():
    shares = [measure(idea, games=6) for idea in COURSE]
    won = [mean(each.strangers) for each in shares]
    assert won[0] >= 0.9
    assert won[-1] <= 0.2
    # So few games leave some points to chance.
    assert all(later < earlier + 0.07 for earlier, later in pairwise(won))
    for idea, chapter in list(zip(COURSE, shares, strict=True))[3:]:
        assert chapter.lacks < 0.4 < 0.6 < chapter.has, idea
        assert chapter.named > 0.6, idea
