"""Fills in the table's phrases, and names cards."""

from collections.abc import Iterable

from solitaire_api.core.words.english import PHRASES
from solitaire_engine import Card


def phrase(key: str, **parts: object) -> str:
    return PHRASES[key].format(**parts)


def say(key: str, **parts: object) -> str:
    """A sentence. It may begin with a part, so it gets its capital here."""
    return capital(phrase(key, **parts))


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def rank_name(rank: str) -> str:
    return phrase(f"rank.{rank}")


def a_rank(rank: str) -> str:
    return phrase(f"a_rank.{rank}", rank=rank_name(rank))


def the_card(card: Card) -> str:
    return phrase(f"card.{card[1]}", rank=rank_name(card[0]))


def the_cards(cards: Iterable[Card]) -> str:
    return and_list(map(the_card, cards))


def one_of(cards: Iterable[Card]) -> str:
    return and_list(map(the_card, cards), "either")


def card_label(card: Card) -> str:
    """The short form that players see: `10D`, never `TD`."""
    return card.replace("T", "10")


def and_list(items: Iterable[str], joint: str = "list") -> str:
    *most, last = list(items) or [""]
    return phrase(joint, most=", ".join(most), last=last) if most else last
