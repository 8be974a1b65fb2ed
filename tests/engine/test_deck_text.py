import json

import pytest

from solitaire_engine.deals import numbered_deck
from solitaire_engine.deck_text import DeckError, read_deck, read_decks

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
    ("text", "message"),
    [
        (LINE.replace("7D", "7H"), "Line 1: 7H appears twice and 7D is missing."),
        (SHAPED.replace("8S", "4D"), "Lines 1 and 2: 4D appears twice and 8S is missing."),
        (LINE.replace("TC ", ""), "Line 1: 10C is missing. A deck has 52 cards, and this has 51."),
        (LINE + " 4D", "Line 1: 4D appears twice. A deck has 52 cards, and this has 53."),
        (SHAPED.replace("JH", "11H"), "Line 3: '11H' is not a card."),
        ("# nothing", "There are no cards here."),
    ],
)
@pytest.mark.parametrize("read", [read_deck, read_decks])
def test_anything_else_names_the_line_and_the_cause(read, text, message):
    with pytest.raises(DeckError) as error:
        read(text)
    assert str(error.value).startswith(message)


@pytest.mark.parametrize(
    ("second", "cause"),
    [
        (LINE[3:], "4D is missing"),
        (LINE[:29], "42 cards are missing"),
        (LINE + " 2H", "2H appears twice"),
    ],
)
def test_a_miscounted_deck_is_blamed_and_not_the_next_one(second, cause):
    with pytest.raises(DeckError, match=f"^Line 2: {cause}\\."):
        read_decks("\n".join([LINE, second, " ".join(numbered_deck(2))]))
