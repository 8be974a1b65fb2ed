"""Reads a deck that may have the court letters of the player's language."""

from solitaire_api.core.words.phrases import card_label
from solitaire_engine import Deck, Rules, read_deck


def typed_deck(text: str | None, rules: Rules) -> Deck:
    courts = "".join(map(card_label, "JQK"))
    return read_deck(text or "", rules, courts)
