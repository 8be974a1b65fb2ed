import json

import pytest

from solitaire_engine import DeckError, Why, numbered_deck, read_deck, read_decks

DECK = numbered_deck(1)
LINE = " ".join(DECK)
ROWS = [" ".join(DECK[n * (n + 1) // 2 : (n + 1) * (n + 2) // 2]).center(22) for n in range(7)]
SHAPED = "\n".join([*ROWS, "", " ".join(DECK[28:])])


@pytest.mark.parametrize(
    "text",
    [
        LINE.lower(),
        SHAPED,
        "\ufeff# from the kitchen table, KD first\r\n\r\n" + SHAPED.replace("\n", " # row\r\n"),
        SHAPED.replace("\n", "\r"),
        "".join(DECK).replace("T", "10"),
        ";\t".join(DECK) + ",",
        "\u00a0".join(DECK),
        json.dumps(DECK),
        LINE.translate(str.maketrans({"C": "♣\ufe0f", "D": "♦", "H": "♡", "S": "♠"})),
    ],
)
def test_a_deck_reads_the_same_however_it_is_written(text):
    assert read_deck(text) == DECK
    assert read_decks(f"{text}\n{text}") == [DECK, DECK]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (
            LINE.replace("7D", "7H"),
            Why("cards_repeated", ("7H",) * 2, ("7D",), count=52, lines=(1,)),
        ),
        (
            SHAPED.replace("8S", "4D"),
            Why("cards_repeated", ("4D",) * 2, ("8S",), count=52, lines=(1, 2)),
        ),
        (LINE.replace("TC ", ""), Why("cards_missing", ("TC",), count=51, lines=(1,))),
        (LINE + " 4D", Why("cards_repeated", ("4D",) * 2, count=53, lines=(1,))),
        (SHAPED.replace("JH", "11H"), Why("not_a_card", text="11H", lines=(3,))),
        ("# nothing", Why("no_cards")),
    ],
)
@pytest.mark.parametrize("read", [read_deck, read_decks])
def test_anything_else_names_the_line_and_the_cause(read, text, why):
    with pytest.raises(DeckError) as error:
        read(text)
    assert error.value.why == why


@pytest.mark.parametrize(("second", "count"), [(LINE[3:], 51), (LINE[:29], 10), (LINE + " 2H", 53)])
def test_a_miscounted_deck_is_blamed_and_not_the_next_one(second, count):
    with pytest.raises(DeckError) as error:
        read_decks("\n".join([LINE, second, " ".join(numbered_deck(2))]))
    assert (error.value.why.lines, error.value.why.count) == ((2,), count)
