import pickle

import pytest

from solitaire_engine import MAKE_TEN, TRIANGLE, VARIANTS, Layout, RulesError, Slot, deal
from solitaire_engine.rules.bits import places
from solitaire_engine.rules.cards import ALL_CARDS, cards_up_to


def test_a_drawing_gives_each_slot_its_position_and_its_covers():
    drawing = """
         #   #
        # #  #
    """
    assert Layout("two-peaks", drawing).slots == (
        Slot("pyramid", 0, 0, 0.5, 0, (2, 3)),
        Slot("pyramid", 0, 1, 2.5, 0, (4,)),
        Slot("pyramid", 1, 0, 0, 1, ()),
        Slot("pyramid", 1, 1, 1, 1, ()),
        Slot("pyramid", 1, 2, 2.5, 1, ()),
    )


def test_cards_that_only_touch_do_not_cover():
    assert [slot.covered_by for slot in Layout("steps", "#\n  #").slots] == [(), ()]


def test_columns_may_be_ragged_and_are_dealt_after_the_pyramid():
    layout = Layout("ragged", "#", columns="# #\n#", cards=cards_up_to("A"))
    assert (layout.rows("pyramid"), layout.rows("column")) == ([[0]], [[1, 2], [3]])
    assert layout.uncovered(layout.table) == (0, 2, 3)
    assert not layout.pile


def test_blockers_are_all_the_cards_that_must_go_first():
    layout = Layout("small", "  #\n # #\n# # #")
    assert [places(mask) for mask in layout.blockers[:4]] == [[1, 2, 3, 4, 5], [3, 4], [4, 5], []]
    assert layout.beneath[3:7] == [[1], [1, 2], [2], []]


def test_make_ten_has_six_rows_and_a_pile_of_19():
    layout = MAKE_TEN.rules.layout
    assert list(map(len, layout.rows("pyramid"))) == [1, 2, 3, 4, 5, 6]
    assert layout.pile.bit_count() == 19
    assert deal(1, "make-ten").deck == tuple(c for c in deal(1).deck if c[0] not in "JQK")


def test_only_the_last_card_of_triangle_is_free():
    layout = TRIANGLE.rules.layout
    assert layout.uncovered(layout.table) == (27,)
    assert [len(slot.covered_by) for slot in layout.slots[:7]] == [1, 2, 2, 2, 2, 2, 1]


def test_indentation_and_the_order_of_the_cards_make_no_difference():
    one, other = Layout("a", " #\n# #"), Layout("a", "\n    #  \n   # #\n", cards=ALL_CARDS[::-1])
    assert (one, hash(one)) == (other, hash(other))


@pytest.mark.parametrize(
    ("given", "code", "text"),
    [
        ({"pyramid": "# x"}, "bad_layout", "drawing"),
        ({"pyramid": "##"}, "bad_layout", "drawing"),
        ({"cards": ("AC", "AC")}, "bad_layout", "cards"),
        ({"cards": ("AC", "1X")}, "bad_layout", "cards"),
        ({"columns": "#\n# #", "cards": cards_up_to("A")}, "bad_layout", "columns"),
        ({"columns": "# #\n #", "cards": cards_up_to("A")}, "bad_layout", "columns"),
        ({"pyramid": " \n"}, "layout_does_not_fit", None),
        ({"pyramid": "# #", "cards": ("AC",)}, "layout_does_not_fit", None),
        ({"columns": "# #"}, "layout_does_not_fit", None),
    ],
)
def test_a_table_that_cannot_be_dealt_is_refused_with_the_cause(given, code, text):
    with pytest.raises(RulesError) as error:
        Layout("bad", **{"pyramid": "#", **given})
    assert (error.value.why.code, error.value.why.text) == (code, text)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_position_pickles_and_its_copies_share_one_layout(variant):
    position = deal(1, variant)
    position.available()  # Fills a cache that cannot be pickled.
    one, other = (pickle.loads(pickle.dumps(position)) for _ in range(2))
    assert one == position
    assert one.rules.layout is other.rules.layout
