"""Every language file says all that the English one does, and both readers say it alike."""

from collections import Counter

import pytest

from solitaire_api.core.words.languages import ENGLISH, languages, spoken
from solitaire_api.core.words.phrases import PART, card_terms, rank_term, translate
from solitaire_engine import VARIANTS, numbered_deck
from solitaire_engine.rules.cards import RANKS
from tests.page.running import node
from tests.support.languages import page_messages, written

SECTIONS = ("shared", "page", "server")
RANK_PARTS = {"rank", "ranks", "partner"}
CARD_PARTS = {"card", "cards", "cover", "first", "second", "others", "partners"}
every_language = pytest.mark.parametrize("tag", languages())


def messages(tag):
    """All but the ranks, suits and cards, whose forms are each language's own."""
    entries = page_messages(tag) | languages()[tag].messages
    return {k: v for k, v in entries.items() if k != "card" and k[:5] not in ("rank.", "suit.")}


def texts(entry):
    return [entry] if isinstance(entry, str) else [v for k, v in entry.items() if k != "by"]


def parts_of(entry):
    """A choice that shows no part, such as "it" or "them all", still needs its count."""
    shown = {name.lower() for text in texts(entry) for name, _ in PART.findall(text)}
    return shown if shown or isinstance(entry, str) else {"count"}


def fillings(names):
    """Each rank and each card once, then two cards, with counts from nought."""
    deck = numbered_deck(1)
    for count, cards in enumerate([*([card] for card in deck), deck[:2]]):
        kinds = dict.fromkeys(RANK_PARTS, ("rank", RANKS[count % 13]))
        kinds |= dict.fromkeys(CARD_PARTS, ("cards", cards))
        yield {name: kinds.get(name, ("number", count)) for name in {*names, "count"}}


def said(tag, key, filling):
    makers = {"rank": rank_term, "cards": card_terms, "number": int}
    token = spoken.set(languages()[tag])
    try:
        return translate(
            key, **{name: makers[kind](value) for name, (kind, value) in filling.items()}
        )
    finally:
        spoken.reset(token)


@every_language
def test_a_language_file_has_every_message_with_the_same_parts(tag):
    english = messages("en")
    for section in SECTIONS:
        assert set(written(tag)[section]) == set(written("en")[section])
    for key, entry in messages(tag).items():
        assert parts_of(entry) == parts_of(english[key]), key
        assert all(text.strip() for text in texts(entry)), key
        if not isinstance(entry, str):
            assert "other" in entry, key
            assert entry.get("by", "count") in parts_of(english[key]), key


@every_language
def test_the_server_can_say_each_message_of_every_card(tag):
    for key in messages(tag).keys() & ENGLISH.messages.keys():
        for filling in fillings(parts_of(messages("en")[key])):
            assert "{" not in said(tag, key, filling), key


@every_language
def test_the_page_can_too_and_says_the_shared_ones_as_the_server_does(tag):
    english = messages("en")
    asked = [
        (key, filling)
        for key in english.keys() & page_messages("en").keys()
        for filling in (fillings(parts_of(english[key])) if parts_of(english[key]) else [{}])
    ]
    answers = node("words.js", {"tag": tag, "asked": asked})
    for (key, filling), words in zip(asked, answers, strict=True):
        assert "{" not in words, key
        assert key not in ENGLISH.messages or words == said(tag, key, filling)


def test_each_sentence_stands_once():
    assert not Counter(k for section in SECTIONS for k in written("en")[section]) - Counter(
        page_messages("en").keys() | ENGLISH.messages.keys()
    )
    whole = Counter(text for text in messages("en").values() if str(text).endswith("."))
    assert [text for text, count in whole.items() if count > 1] == []


@pytest.mark.parametrize("tag", sorted(languages().keys() - {"en"}))
def test_no_sentence_is_left_in_english(tag):
    for key, entry in messages("en").items():
        if len(PART.sub("", str(entry)).split()) > 3:
            assert messages(tag)[key] != entry, key


def test_the_library_and_the_language_file_name_the_games_alike():
    assert [translate(f"game.{id}") for id in VARIANTS] == [each.name for each in VARIANTS.values()]


@pytest.mark.parametrize(
    ("tag", "words"),
    [
        ("en", ["the Queen of spades", "with the Jack of hearts"]),
        ("es", ["la reina de picas", "con la jota de corazones"]),
        ("de", ["die Pikdame", "mit dem Herzbuben"]),
        ("fr", ["la dame de pique", "le valet de cœur"]),
        ("pt", ["a dama de espadas", "com o valete de copas"]),
    ],
)
def test_cards_take_their_gender_and_case(tag, words):
    sentence = said(tag, "do.pair", {"first": ("cards", ["QS"]), "second": ("cards", ["JH"])})
    assert all(each in sentence for each in words), sentence
