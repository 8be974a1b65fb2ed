"""Reads a deck that may have the court letters of the player's language."""

from solitaire_api.core.problems import problem_of
from solitaire_api.core.words.phrases import card_label
from solitaire_engine import Deck, DeckError, Variant, read_deck


def typed_deck(text: str | None, variant: Variant) -> Deck:
    courts = "".join(map(card_label, "JQK"))
    try:
        return read_deck(text or "", variant.rules, courts)
    except DeckError as error:
        raise problem_of(error, variant) from None
