import json
import random
import textwrap
from pathlib import Path

import pytest

from solitaire_engine import (
    DOZEN,
    GIZA,
    MAKE_TEN,
    PYRAMID,
    TRIANGLE,
    DeckError,
    Layout,
    Rules,
    Why,
    cards_up_to,
    numbered_deck,
    read_deck,
    read_decks,
)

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
        (SHAPED.replace("JH", "14H"), Why("not_a_card", text="14H", lines=(3,))),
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


FILES = Path(__file__).parents[1] / "data" / "decks"
NUMBERS = dict(zip("ATJQK", ["1", "10", "11", "12", "13"], strict=True))
SPELLINGS = {
    "suits": lambda cards: " ".join(cards),
    "lower": lambda cards: ", ".join(cards).lower(),
    "ranks": lambda cards: " ".join(card[0] for card in cards),
    "some suits": lambda cards: " ".join(card.rstrip("CD") for card in cards),
    "numbers": lambda cards: " ".join(NUMBERS.get(card[0], card[0]) for card in cards),
    "numbers and suits": lambda cards: " ".join(NUMBERS.get(r, r) + s for r, s in cards),
    "packed": lambda cards: ranks(cards).lower().replace("t", "0").replace("a", "1"),
}
ROW_LABELS = ["", "Row {}: ", "Row {} ", "{}. ", "{}) ", "{} ", "Reihe {} - ", "第{}行:", "R{} "]
PILE_LABELS = ["", "\n", "Stock: ", "Pile\n", "Pile ", "Прикуп: ", "Stock (24 cards): ", "Tas : "]
TITLES = [
    "",
    "Deal 8\n",
    "2026-12-31\n",
    "Partie 165304\n\n",
    "A hard one, 31 May 2026\n",
    "Tut's Tomb as dealt\nDeal: 12\n",
    "Daily challenge 12/31/2026 at 9:30\n",
]


def ranks(cards):
    return "".join(card[0] for card in cards)


def rows_of(deck):
    return [deck[n * (n + 1) // 2 :][: n + 1] for n in range(7)]


def refusal(text, rules=None, read=read_deck):
    with pytest.raises(DeckError) as error:
        read(text, rules)
    return error.value.why


@pytest.mark.parametrize("name", ["bottom-up", "pile-first", "one-ace", "labelled"])
def test_a_file_is_read_as_its_shape_says(name):
    assert read_decks((FILES / f"{name}.txt").read_text()) == [numbered_deck(8)]


@pytest.mark.parametrize("name", ["numbers", "ranks-packed"])
def test_ranks_are_given_suits(name):
    deck = read_deck((FILES / f"{name}.txt").read_text())
    assert (ranks(deck), len(set(deck))) == (ranks(numbered_deck(8)), 52)


@pytest.mark.parametrize("read", [read_deck, read_decks])
def test_a_file_s_fault_is_named_by_its_lines(read):
    short = refusal((FILES / "short-row.txt").read_text(), read=read)
    assert short == Why("row_length", ("7D", "6D", "6H"), count=4, lines=(4,))
    extra = refusal((FILES / "extra-card.txt").read_text(), read=read)
    assert extra == Why("cards_repeated", ("KD", "KD"), count=53, lines=(1, 8))


def test_an_extra_card_is_blamed_on_its_own_deck():
    why = refusal(f"{SHAPED} 4D\n{LINE}", read=read_decks)
    assert why == Why("cards_repeated", ("4D", "4D"), count=53, lines=(1, 9))


def test_a_pile_is_never_turned_round_by_guesswork():
    deck = numbered_deck(61)
    assert read_deck((FILES / "pile-reversed-deal61.txt").read_text()) == deck[:28] + deck[:27:-1]


def mixed(chance, spell, rows, pile):
    label, width = chance.choice(ROW_LABELS), chance.choice([24, 24, 12, 8])
    lines = [label.format(n) + spell(row) for n, row in enumerate(rows, 1)]
    rest = "\n".join(spell(pile[at : at + width]) for at in range(0, len(pile), width))
    parts = ["\n".join(lines[:: chance.choice([1, -1])]), chance.choice(PILE_LABELS) + rest]
    return chance.choice(TITLES) + "\n".join(parts[:: chance.choice([1, -1])])


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_any_mix_of_shape_labels_and_spelling_is_read(spelling):
    chance = random.Random(spelling)
    for number in range(1, 101):
        deck = numbered_deck(number)
        text = mixed(chance, SPELLINGS[spelling], rows_of(deck), deck[28:])
        assert ranks(read_deck(text, PYRAMID.rules)) == ranks(deck), text
        assert list(map(ranks, read_decks(f"{text}\n{text}"))) == [ranks(deck)] * 2, text


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_card_in_the_wrong_row_is_refused_in_any_mix(spelling):
    chance = random.Random(spelling)
    for number in range(1, 101):
        deck = numbered_deck(number)
        parts = [*map(list, rows_of(deck)), list(deck[28:])]
        source, target = chance.sample(parts[1:], 2)
        target.append(source.pop())
        refusal(mixed(chance, SPELLINGS[spelling], parts[:7], parts[7]))


TOP, REST = " ".join(DECK[:28]), " ".join(DECK[28:])
UPWARD = [row.strip() for row in reversed(ROWS)]


@pytest.mark.parametrize(
    "text",
    [
        f"Stock: {REST} Pyramid: {TOP}",
        f"Pile {REST} | {TOP}",
        f"Pile: {REST}\n{TOP}",
        f"{REST} (stock)\n{TOP}",
        f"Kupka: {REST}\nStół: {TOP}",
        f"Pyramid {TOP} Stock {REST}",
        f"Deal 8: {LINE}",
        " / ".join([*UPWARD, REST]),
        json.dumps({"stock": DECK[28:], "rows": rows_of(DECK)[::-1]}),
        "\n\n".join(row.replace(" ", "\n") for row in [*UPWARD, REST]),
        "\n".join(f"{number}. {card}" for number, card in enumerate(DECK, 1)),
        "\n".join([*ROWS[:6], f"{ROWS[6]} {REST}"]),
        "Top 4\n" + SHAPED.partition("\n")[2],
    ],
)
def test_other_shapes_are_read(text):
    assert read_deck(text) == DECK


def grid(cards, width, label=""):
    starts = enumerate(range(0, len(cards), width), 1)
    return "\n".join(label.format(n) + " ".join(cards[at : at + width]) for n, at in starts)


@pytest.mark.parametrize("game", [PYRAMID, DOZEN, GIZA])
def test_even_lines_of_any_length_are_in_deck_order(game):
    for width in range(1, 53):
        assert read_deck(grid(DECK, width), game.rules) == DECK


@pytest.mark.parametrize("game", [DOZEN, GIZA])
def test_columns_are_rows_unless_they_are_labelled(game):
    rules, width, top = game.rules, game.rules.columns, "\n".join(ROWS)
    down, depth = [card for n in range(width) for card in DECK[28 + n :: width]], 24 // width
    for rest in [
        grid(DECK[28:], width),
        "Columns:\n" + grid(DECK[28:], width),
        "Columns:\n" + grid(down, depth),
        grid(down, depth, "Column {}: "),
    ]:
        assert read_deck(f"{top}\n{rest}", rules) == read_deck(f"{rest}\n{top}", rules) == DECK
    assert refusal(f"{top}\n{grid(down, depth)}", rules).code == "columns_two_ways"
    assert refusal(f"{top}\n{grid(down, width, 'Col {}: ')}", rules).code == "wrong_columns"
    uneven = grid(DECK[28:], width).replace(f"\n{DECK[28 + width]} ", f" {DECK[28 + width]}\n")
    assert refusal(f"{top}\n{uneven}", rules).lines == (8,)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (f"{REST}\n{TOP}", "order_two_ways"),
        (f"Stock: {REST} {TOP}", "order_two_ways"),
        ("\n".join([REST[:35], *ROWS, REST[36:]]), "pyramid_in_the_middle"),
        ("\n".join([*ROWS, f"Pile (top card last): {REST}"]), "written_backwards"),
        ("\n".join([*ROWS[:3], *ROWS[4:], REST, ROWS[3]]), "row_length"),
        ("13 1 1 1 13 13 13 13 333 22224444555566667777888899990000jjjjqqqq", "ranks_two_ways"),
        ("Deal 4\n" + SPELLINGS["ranks"](DECK[1:]), "ranks_missing"),
    ],
)
def test_what_could_be_misread_is_refused(text, code):
    assert refusal(text).code == code


@pytest.mark.parametrize("word", ["4X", "XD", "1OH", "x", "D4", "44D", "4DD", "King", "♦"])
@pytest.mark.parametrize("card", ["4D", "8S", "JH", "2D", "2H"])
def test_a_word_that_may_be_a_mistyped_card_is_named(card, word):
    for label in ("", "Stock: "):
        why = refusal(SHAPED.replace("2D", label + "2D").replace(card, word))
        assert why.code == "not_a_card"
        assert word in why.text


@pytest.mark.parametrize("piece", ["\u0301\u0316", "1", "13", "1 ", "a:", "x 1\n", "ﷺ", "KD", " "])
def test_a_long_text_that_is_no_deck_is_refused(piece):
    refusal(piece * (20_000 // len(piece)))
    refusal(piece * (2000 // len(piece)), read=read_decks)


@pytest.mark.parametrize(
    ("name", "deals"),
    [
        ("json-one.json", [301]),
        ("json-numbered.json", [301, 302]),
        ("suit-first.txt", [304]),
        ("side-notes.txt", [305]),
        ("address.txt", [306]),
        ("card-glyphs.txt", [307]),
    ],
)
def test_other_notations_are_read(name, deals):
    assert read_decks((FILES / name).read_text()) == list(map(numbered_deck, deals))


SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
RANK_NAMES = {"A": "ace", "T": "10", "J": "Jack", "Q": "Queen", "K": "King"}


@pytest.mark.parametrize(
    "text",
    [
        json.dumps({"id": 3, "seed": 4711, "tags": ["easy"], "deck": LINE, "moves": ["KD", "KH"]}),
        json.dumps({"pile": REST, "pyramid": [row.strip() for row in ROWS], "made": "2026-01-02"}),
        json.dumps([{"rank": RANK_NAMES.get(r, r), "suit": SUIT_NAMES[s]} for r, s in DECK]),
        json.dumps({"id": 1, "cards": [card.replace("T", "10") for card in DECK]}, indent=1),
        " ".join(suit + rank for rank, suit in DECK).replace("T", "10").lower(),
        "".join(suit + rank for rank, suit in DECK).translate(str.maketrans("CDHS", "♣♦♥♠")),
        SHAPED.replace("T", "X"),
        f"https://example.org/play/{'%2C'.join(DECK)}?round=2",
        f"From https://example.org/deals/2026/13?page=4\n{SHAPED}",
        SHAPED.replace("8S TC", "8S TC\tMoves: 12  Time 1:05"),
        textwrap.fill("Deal 8: " + LINE.replace("T", "10"), 50),
    ],
)
def test_more_of_those_kinds_are_read(text):
    assert read_deck(text) == DECK


@pytest.mark.parametrize("sizes", [(3, 6, 9, 10), (2, 4, 6, 8, 8), (4, 5, 6, 7, 6), (4, 24)])
def test_the_picture_of_another_game_s_table_is_refused(sizes):
    rows = [" ".join(DECK[sum(sizes[:n]) :][:size]) for n, size in enumerate(sizes)]
    assert refusal("\n".join([*rows, REST])).code in ("uneven_lines", "row_length")
    assert refusal((FILES / "three-peaks.txt").read_text()).code == "uneven_lines"


def test_json_on_each_line_is_a_deck_on_each_line():
    lines = [json.dumps({"id": n, "deck": numbered_deck(n)}) for n in (7, 8)]
    assert read_decks("\n".join(lines)) == [numbered_deck(7), numbered_deck(8)]


def test_json_is_read_inside_a_fence_and_named_when_it_is_broken():
    cards = '", "'.join(numbered_deck(1))
    assert read_deck(f'```json\n{{"id": 7, "deck": ["{cards}"]}}\n```') == numbered_deck(1)
    with pytest.raises(DeckError, match="broken_json"):
        read_deck(f'{{"id": 7, "deck": ["{cards}",]}}')


def own(drawing, columns="", up_to="4"):
    return Rules(total=5, layout=Layout("own", drawing, columns, cards_up_to(up_to)))


DIAMOND = own("  #\n # #\n# # #\n # #\n  #")
RAGGED = own("  #\n # #\n# # #", columns="# # # #\n# # # #\n# #")
SHAPES = {
    "make-ten": MAKE_TEN.rules,
    "triangle": TRIANGLE.rules,
    "diamond": DIAMOND,
    "ragged columns": RAGGED,
    "wall": own("# # # #\n # # # #"),
    "two rows": own(" # #\n# # #", up_to="2"),
    "no pile": own("  #\n # #\n# # #\n # #", up_to="2"),
    "one row of columns": own("  #\n # #\n# # #", columns="# #", up_to="2"),
}


def parts(rules, number=1):
    deck = numbered_deck(number, rules)
    rows = [" ".join(deck[place] for place in row) for row in rules.layout.rows("pyramid")]
    return deck, rows, " ".join(deck[rules.layout.pyramid_size :])


@pytest.mark.parametrize("rules", SHAPES.values(), ids=SHAPES)
def test_a_deck_is_read_by_its_layout(rules):
    for number in range(1, 20):
        deck, rows, rest = parts(rules, number)
        table = "\n".join(rows)
        for text in (" ".join(deck), f"{table}\n{rest}", f"Pile: {rest}\nPyramid:\n{table}"):
            assert read_deck(text, rules) == deck, text
            assert read_decks(f"{text}\n{text}", rules) == [deck, deck]
        bare = read_deck(" ".join(card[0] for card in deck), rules)
        assert (ranks(bare), set(bare)) == (ranks(deck), set(deck))
    # A first line as long as the pile could be the pile.
    for width in set(range(1, 14)) - {rules.layout.rest_size}:
        assert read_deck(grid(deck, width), rules) == deck


@pytest.mark.parametrize("game", [MAKE_TEN, TRIANGLE], ids=lambda game: game.id)
def test_the_new_games_rows_may_be_reversed_but_not_uneven(game):
    deck, rows, rest = parts(game.rules)
    assert read_deck("\n".join([*rows[::-1], rest]), game.rules) == deck
    numbered = [f"{at} {row}" for at, row in enumerate(rows, 1)]
    assert read_deck("\n".join([*numbered, rest]), game.rules) == deck
    packed = [part.replace(" ", "")[::2] for part in (" ".join(rows), rest)]
    as_json = json.dumps(dict(zip(("pyramid", "pile"), packed, strict=True)))
    assert ranks(read_deck(as_json, game.rules)) == ranks(deck)
    rows[2:4] = rows[2][:-3], f"{rows[2][-2:]} {rows[3]}"
    why = refusal("\n".join([*rows, rest]), game.rules)
    assert (why.code, why.lines) == ("row_length", (3,))


def test_rows_that_read_the_same_both_ways_are_never_turned_round():
    _, rows, rest = parts(DIAMOND)
    text = "\n".join(["Bottom row first:", *rows[::-1], rest])
    assert refusal(text, DIAMOND).code == "written_backwards"


def test_columns_may_differ_in_length():
    deck, rows, _ = parts(RAGGED)
    columns = [f"Column {at + 1}: {' '.join(deck[6 + at :: 4])}" for at in range(4)]
    assert read_deck("\n".join([*rows, *columns]), RAGGED) == deck


@pytest.mark.parametrize("read", [read_deck, read_decks])
def test_cards_that_a_game_does_not_use_are_named(read):
    courts = tuple(card for card in DECK if card[0] in "JQK")
    why = refusal(SHAPED, MAKE_TEN.rules, read)
    assert why == Why("not_in_deck", courts, lines=(3, 4, 5, 6, 7, 9))


def test_bare_ranks_get_the_suits_that_the_deck_has():
    rules = Rules(total=3, layout=Layout("red", "# #", cards=("AH", "2D", "2H")))
    assert read_deck("2 A 2", rules) == ("2D", "AH", "2H")
    assert refusal("2D AS 2H", rules).code == "not_in_deck"
    assert refusal("2 A A", rules).code == "ranks_repeated"


def piles(hidden, label=""):
    rows = [row.split() for row in ROWS]
    lines = (
        " ".join([label.format(n), *map(hidden, row[:-1]), row[-1]])
        for n, row in enumerate(rows, 1)
    )
    return "\n".join([*lines, REST])


@pytest.mark.parametrize(
    "text",
    [
        (FILES / "klondike-piles.json").read_text(),
        (FILES / "klondike-piles.json").read_text().upper(),
        (FILES / "klondike-piles.json").read_text().replace("tableau piles", "table"),
        (FILES / "klondike-talon.txt").read_text(),
        piles("[{}]".format),
        piles("{}*".format),
        piles(str.lower),
        piles(str, "Column {}:"),
        f"Klondike\n{SHAPED}",
    ],
)
@pytest.mark.parametrize("rules", [None, PYRAMID.rules, DOZEN.rules, TRIANGLE.rules])
def test_klondike_s_piles_are_not_taken_for_a_pyramid_s_rows(text, rules):
    with pytest.raises(DeckError, match="another_game"):
        read_decks(text, rules)


def test_a_table_of_golf_is_refused_either_way_round():
    assert refusal((FILES / "seven-fives.txt").read_text()).code == "uneven_lines"
    five_sevens = [" ".join(DECK[at : at + 7]) for at in range(0, 35, 7)]
    assert refusal("\n".join([*five_sevens, " ".join(DECK[35:])])).code == "uneven_lines"


def test_cards_of_three_digits_are_read_and_a_slip_among_them_is_named():
    text = (FILES / "three-digit-cards.txt").read_text()
    assert read_deck(text) == read_deck(" ".join(textwrap.wrap(text, 3))) == DECK
    assert read_decks(text * 3) == [DECK] * 3
    assert refusal(text.replace("084", "085")) == Why("not_a_card", text="085", lines=(1,))
    assert refusal(text[:100] + text[101:]).code == "not_a_card"


def test_numbered_lines_of_packed_ranks_are_not_cards_of_three_digits():
    decks = [numbered_deck(number) for number in range(101, 135)]
    text = "\n".join(
        f"{n}. {''.join(card[0] for card in deck)}" for n, deck in enumerate(decks, 101)
    )
    assert len(read_decks(text)) == len(decks)
