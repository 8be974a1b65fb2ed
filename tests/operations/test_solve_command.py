import json

import pytest

from solitaire_engine import deal, numbered_deck, solve
from solitaire_engine.deals.graded import graded_deals
from tests.support.commands import command, complaint


def test_a_deal_is_solved_in_readable_steps():
    lines = command("solve", "--deal", 1).stdout.splitlines()
    assert lines[0] == "Deal 1 of Pyramid can be won:"
    assert lines[1].startswith("  1. Pair the ")
    assert command("solve", "--deal", 3).stdout == "Deal 3 of Pyramid can't be won.\n"


def test_a_shortest_win_has_its_length():
    lines = command("solve", "--deal", 4, "--shortest").stdout.splitlines()
    assert lines[0] == "Deal 4 of Pyramid can be won in 57 moves, and in no fewer:"


def test_a_numbered_deal_has_its_game_s_own_deck():
    printed = command("solve", "--variant", "make-ten", "--deal", 1, "--json").stdout
    table = json.loads(printed)["table"]
    assert (len(table["pyramid"]), len(table["pile"])) == (6, 19)


@pytest.mark.parametrize(
    ("variant", "note"),
    [
        ("pyramid", "2D is on top"),
        ("giza", "in front"),
        ("make-ten", "\n           4D\n"),
        ("triangle", "\n 4D  8S 10C"),
    ],
)
def test_a_deck_from_a_file_is_shown_as_it_was_read(variant, note):
    typed = " ".join(deal(1, variant).deck).encode()
    printed = command("solve", "--variant", variant, "-", stdin=typed).stdout
    table = printed.partition("Deck 1 of")[0]
    assert note in table
    assert deal(table, variant) == deal(1, variant)


def test_json_lines_are_what_the_api_answers(server, tmp_path):
    decks = [" ".join(numbered_deck(number)) for number in range(1, 26)]
    saved = tmp_path / "decks.txt"
    saved.write_bytes("\r\n".join(["# café", *decks]).encode("utf-8-sig"))
    done = command("solve", "--variant", "giza", "--json", saved)
    anyone = server.client()
    answers = [anyone.ok("POST", "/solve", {"variant": "giza", "deck": deck}) for deck in decks]
    assert [json.loads(line) for line in done.stdout.splitlines()] == answers
    assert done.stderr == "Solved 25 of 25\n"


@pytest.mark.parametrize(
    ("arguments", "stdin", "cause"),
    [
        (["-"], b"\n4D 4D", "Line 2: 4D appears twice"),
        (["-"], "4D 8S".encode("utf-16"), "Save the file as UTF-8"),
        (["--variant", "make-ten", "-"], b"4D 8S", "A deck has 40 cards"),
        (["no-such-file"], b"", "Can't read no-such-file"),
        ([], b"", "Give one thing to solve"),
        (["--variant", "golf", "--deal", 1], b"", "no game called 'golf'"),
        (["--deal", 1, "--draw", 3, "--passes", 1], b"", "at least three passes"),
        (["--variant", "giza", "--deal", 1, "--passes", 2], b"", "games with a deal pile"),
    ],
)
def test_bad_input_gets_one_clear_line(arguments, stdin, cause):
    assert cause in complaint("solve", *arguments, stdin=stdin)


@pytest.mark.parametrize(
    ("variant", "options", "rules"),
    [
        ("pyramid", "--passes 2 --cover-pairs", {"passes": 2, "cover_pairs": True}),
        ("pyramid", "--pile-top-plays --clear-all", {"pile_top_plays": True, "clear_all": True}),
        ("classic", "--passes unlimited --no-clear-all", {"passes": None, "clear_all": False}),
        ("three-pass", "--draw 3 --no-pile-top-plays", {"draw": 3, "pile_top_plays": False}),
        ("tuts-tomb", "--no-cover-pairs", {"cover_pairs": False}),
    ],
)
def test_each_house_rule_has_an_option(variant, options, rules):
    numbers = range(1, 11)
    decks = "\n".join(" ".join(numbered_deck(number)) for number in numbers).encode()
    done = command("solve", "-", "--json", "--variant", variant, *options.split(), stdin=decks)
    wins = [json.loads(line)["solution"] for line in done.stdout.splitlines()]
    assert wins == [solve(deal(number, variant, **rules)).moves for number in numbers]
    assert wins != [solve(deal(number, variant)).moves for number in numbers]


@pytest.mark.slow
def test_the_graded_deals_are_rebuilt_the_same(tmp_path):
    assert command("build-catalogue", "--size", 1, tmp_path / "c.json").returncode == 0
    for variant, levels in json.loads((tmp_path / "c.json").read_text()).items():
        assert levels == {level: [min(graded_deals(variant, level))] for level in levels}
