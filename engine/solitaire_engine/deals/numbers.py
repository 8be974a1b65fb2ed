"""Numbered deals. They never change: a shared number is the same deal in every release."""

from hashlib import sha256
from typing import Unpack

from solitaire_engine.deck_text import read_deck
from solitaire_engine.rules.cards import ALL_CARDS, Deck
from solitaire_engine.rules.position import Position, opening
from solitaire_engine.rules.rule_set import HouseRules, Rules
from solitaire_engine.rules.variants import Variant, variant_named

LAST_DEAL = 999_999_999_999


def numbered_deck(number: int, rules: Rules | None = None) -> Deck:
    """The cards sorted by the SHA-256 digest of `N:CARD`. Deal 1 begins 4D 8S TC.

    They are all 52, unless `rules` have a short deck. Those that it has keep their order.
    """
    cards = rules.layout.cards if rules else ALL_CARDS
    if not 1 <= number <= LAST_DEAL:
        raise ValueError(f"Deals are numbered from 1 to {LAST_DEAL:,}.")
    return tuple(sorted(cards, key=lambda card: sha256(f"{number}:{card}".encode()).digest()))


def deal(
    cards: int | str, variant: str | Variant | Rules = "pyramid", **house_rules: Unpack[HouseRules]
) -> Position:
    """The opening of a deal number, or of a deck as text: `deal(7, "giza", cover_pairs=True)`.

    `variant` is a game or its id, or rules of your own.
    """
    game = variant_named(variant) if isinstance(variant, str) else variant
    rules = (game if isinstance(game, Rules) else game.rules).changed(**house_rules)
    deck = read_deck(cards, rules) if isinstance(cards, str) else numbered_deck(cards, rules)
    return opening(rules, deck)
