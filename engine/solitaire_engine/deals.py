"""Numbered deals. They never change: a shared number is the same deal in every release."""

from hashlib import sha256

from solitaire_engine.cards import ALL_CARDS, Deck

LAST_DEAL = 999_999_999_999


def numbered_deck(number: int) -> Deck:
    """The 52 cards sorted by the SHA-256 digest of `N:CARD`. Deal 1 begins 4D 8S TC."""
    if not 1 <= number <= LAST_DEAL:
        raise ValueError(f"Deals are numbered from 1 to {LAST_DEAL:,}.")
    return tuple(sorted(ALL_CARDS, key=lambda card: sha256(f"{number}:{card}".encode()).digest()))
