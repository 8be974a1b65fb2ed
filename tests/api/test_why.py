"""Reasons, as the data that the API passes on and as the sentences made from it."""

import pytest

from solitaire_api.core.words.advice import hint_message, review_message
from solitaire_api.core.words.causes import cause
from solitaire_engine import (
    DOZEN,
    PYRAMID,
    TUTS_TOMB,
    Hint,
    Review,
    SolitaireError,
    Why,
    cards_of,
    deal,
    numbered_deck,
    play_all,
    read_deck,
)
from tests.support.positions import hasty_line, start_of

LINE = " ".join(numbered_deck(1))


def test_a_hint_and_a_review_carry_their_reason(player):
    game = player.deal("dozen", deal=1)
    hint = player.read(f"/games/{game['id']}/hint")
    assert (hint["why"]["code"], hint["why"]["cards"]) == ("safe", cards_of(hint["move"]))
    assert player.read(f"/games/{game['id']}/review")["why"]["code"] == "still_winnable"
    player.play(game, *hasty_line(start_of(DOZEN.rules, 1)))
    assert player.read(f"/games/{game['id']}/hint")["why"]["code"] == "lost"


def test_a_refused_move_names_its_cards_and_its_place_in_a_run(player):
    game = player.deal(deal=1)
    alone = player.try_move(game, "4D").json()
    assert (
        alone["why"].items()
        >= {"code": "covered", "cards": ["4D"], "others": ["8S", "TC"], "step": None}.items()
    )
    assert alone["detail"] == "The 4 of diamonds is covered by the 8 of spades and the 10 of clubs."
    steps = {"steps": [{"move": "draw"}, {"move": "4D"}], "revision": 0}
    asked = {"variant": "pyramid", "deal": 1, "moves": ["draw", "4D"]}
    for response, unit in (
        (player.post(f"/games/{game['id']}/steps", json=steps), "Step"),
        (player.post("/solve", json=asked), "Move"),
    ):
        assert response.json()["why"] == alone["why"] | {"step": 2}
        assert response.json()["detail"] == f"{unit} 2: {alone['detail']}"


def test_a_refused_deck_names_its_cards_and_lines(player):
    asked = {"variant": "giza", "deck": "\n" + LINE.replace("7D", "7H")}
    why = player.post("/games", json=asked).json()["why"]
    assert (why["code"], why["others"], why["lines"]) == ("cards_repeated", ["7D"], [2])


def test_a_game_with_no_pile_is_named(player):
    refused = player.try_move(player.deal("giza", deal=1), "draw")
    assert refused.json()["detail"] == "Giza has no deal pile."


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (LINE.replace("7D", "7H"), "Line 1: 7H appears twice and 7D is missing."),
        (LINE.replace("8S", "\n4D"), "Lines 1 and 2: 4D appears twice and 8S is missing."),
        (LINE.replace("TC ", ""), "Line 1: 10C is missing. A deck has 52 cards, and this has 51."),
        (LINE + " 4D 4D", "Line 1: 4D appears 3 times. A deck has 52 cards, and this has 54."),
        ("AS\n\n2S", "Lines 1 to 3: 50 cards are missing."),
        (f"{LINE}\n{LINE}", "Lines 1 to 2: there are 104 cards. Give one deck of 52."),
        ("AS\n14H", "Line 2: '14H' is not a card."),
        (LINE.replace("7D", "8"), "Line 1: 8 appears 5 times and a 7 is missing."),
        (LINE.replace("7D 7S", "7"), "Line 1: a 7 is missing. A deck has 52 cards, and this has"),
        ("A\n2 2\n3 3\n4 4 4 4\n5 5 5 5 T", "Line 3: this row should have 3 cards, and it has 2"),
        (f"{LINE[:71]}\n{LINE[72:]}", "Lines 1 to 2: the pyramid could be the first 28 cards"),
        (f"{LINE[:80]}\nPile: {LINE[81:]}", "Line 1: the pyramid should have 28 cards, and it has"),
        (f"Bottom row first: {LINE}", "Line 1: the label says 'bottom row first'."),
        ("# nothing", "There are no cards here."),
    ],
)
def test_a_deck_s_fault_is_put_in_words(text, words):
    with pytest.raises(SolitaireError) as error:
        read_deck(text)
    assert cause(error.value.why).startswith(words)


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        (["8C"], "An 8 needs a 5."),
        (["6S+8C"], "6 and 8 make 14, not 13. A 6 needs a 7."),
        (["8C+8C"], "A card can't pair with itself."),
        (["8C+5H", "8C"], "The 8 of clubs has already been removed."),
        (["draw"] * 25, "The deal pile is empty. Redeal to turn the waste back over."),
    ],
)
def test_a_move_s_fault_is_put_in_words(moves, words):
    with pytest.raises(SolitaireError) as error:
        play_all(deal(1), moves)
    assert cause(error.value.why) == f"Move {len(moves)}: {words}"


@pytest.mark.parametrize(
    ("why", "words"),
    [
        (
            Why("must_go_with", ("7S",), partners=("6C", "6H")),
            " No way of winning uses that pair."
            " The 7 of spades must go with the 6 of clubs or the 6 of hearts.",
        ),
        (Why("dealt_past", ("KS",)), " The King of spades had to be taken first."),
        (
            Why("no_partner_left", ("7H",), trapped=("6D",), rank="6"),
            " That took the last 6 that could reach the 7 of hearts."
            " The 6 of diamonds can't be that partner,"
            " because one of the two blocks the other.",
        ),
        (
            Why("no_partner_left", ("7H",), rank="6"),
            " That took the last 6 that could reach the 7 of hearts.",
        ),
        (
            Why("too_few_partners", ("7H", "7C"), ("6D",), rank="6"),
            " That left only one 6 that could reach the 7 of hearts and the 7 of clubs.",
        ),
        (
            Why("deadlock", ("AH", "TC")),
            " After it, the Ace of hearts and the 10 of clubs each need the other to go first.",
        ),
    ],
)
def test_a_review_names_the_move_and_the_reason(why, words):
    blame = "Move 3 lost the game: taking the 6 of spades and the 7 of spades."
    review = Review("unwinnable", why, 2, "6S+7S", "draw")
    assert review_message(review, PYRAMID.rules) == blame + words


def test_a_hint_says_only_what_is_true_of_the_rules_and_the_verdict():
    safe = Hint("winnable", Why("safe"), "draw")
    assert hint_message(safe, PYRAMID.rules) == "Deal a card."
    assert hint_message(safe, TUTS_TOMB.rules) == "Deal from the pile."
    lost = hint_message(Hint("unwinnable", Why("lost"), "KD", 0), PYRAMID.rules)
    assert lost.endswith("where it could. To play on, take the King of diamonds by itself.")
    unproved = hint_message(Hint("unknown", Why("undecided"), "redeal"), PYRAMID.rules)
    assert unproved.endswith("this hint is unproved. Turn the waste back over.")
