"""Rewrites another language's court letters, such as B D K or V D R, as J Q K."""

import re

_WORD = re.compile(r"(?:[^\W_]|[♠-♧])+")
_SUIT = "[CDHS♣♦♥♠♧♢♡♤]"
_A_SUIT = 13  # More cards than the letters of labels could pass for.


def with_english_courts(text: str, courts: str) -> str:
    """`courts` are the letters for Jack, Queen and King."""
    english = str.maketrans(courts.upper(), "JQK")
    rank = f"[0-9ATJQK{re.escape(courts)}]"
    card = re.compile(f"(1[0-3]|{rank})({_SUIT})", re.IGNORECASE)
    suited = re.compile(f"(?:{card.pattern})+", re.IGNORECASE)
    bare = re.compile(f"{rank}+", re.IGNORECASE)
    # 4D is a diamond among cards with suits, and otherwise a 4 and a Queen.
    has_suits = sum(not bare.fullmatch(each[0]) for each in card.finditer(text)) > _A_SUIT

    def rewritten(found: re.Match[str]) -> str:
        word = found[0]
        if word.isalpha() and len(word) > 2 and not word.isupper():
            return word  # A label.
        if has_suits and suited.fullmatch(word):
            return card.sub(lambda one: one[1].upper().translate(english) + one[2], word)
        return word.upper().translate(english) if bare.fullmatch(word) else word

    return _WORD.sub(rewritten, text)
