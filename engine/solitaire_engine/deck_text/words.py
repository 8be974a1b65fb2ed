"""Splits text into words, and says what each looks like by itself."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from solitaire_engine.why import DeckError, Why

SUIT = "[CDHS♣♦♥♠♧♢♡♤]"
SUITED_CARD = re.compile(rf"(1[0-3]|[0-9ATJQK])({SUIT})", re.ASCII | re.IGNORECASE)
_SUITED = re.compile(f"(?:{SUITED_CARD.pattern})+", SUITED_CARD.flags)
# No deck has a longer run of ones, and each one more multiplies the ways to read it.
_CARDS = re.compile(rf"{_SUITED.pattern}|(?!.*1{{14}})[0-9ATJQK]+", SUITED_CARD.flags)
# Punctuation and spaces of any kind only separate words.
WORD = re.compile(r"((?:[^\W_]|[♠-♧])+)")
_LOOSE_SUIT = re.compile(r"(?<=\w) (?=[♠-♧](?!\w))")
_DATE = re.compile(
    r"(?<![\w/.-])(?:(?:19|20)\d\d[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](?:19|20)\d\d)"
    r"(?:,?[ T]\d\d?(?::\d\d){1,2}Z?)?(?![\w/-])|^\d\d?([-/.])\d\d?\1(?:1[4-9]|[2-9]\d)$"
)
# A count that stands to the side of a row, such as `Score: 0`.
_SIDE_NOTE = re.compile(r"(?<=[\w♠-♧])(?:(?: {2,99}|\t)[A-Z]?[a-z]{3}[^\d\t]{0,30}\d[\d:/.,%]*)+$")
_COUNT = re.compile(r"(?<=[^\W\d]{3}) ?\(\d\d?\)|\b\d\d?(?= cards?\b)|(?<=\()\d\d(?= [^\W\d]{4})")
_MISTYPED = re.compile(
    r"(?i:[ATJQK\d]\w?|1[0-3]\w|\w[CDHS]|[CDHS]\d\d?|[IL1][O0]\w|ace|ten|jack|queen|king|joker)"
    r"|[A-Za-zА-я]|[A-ZА-Я]{2}|.*[♠-♧].*"  # noqa: RUF001
)
_ORDINAL = re.compile(r"\d\d?(?:st|nd|rd|th|er|re)")


@lru_cache(1024)
def is_suited(text: str) -> bool:
    return bool(_SUITED.fullmatch(text))


@dataclass
class Word:
    text: str
    before: str  # The spaces and punctuation on each side.
    after: str
    is_card: bool  # It looks like one or more cards. `mark_labels` may correct this.

    @property
    def suited(self) -> bool:
        return is_suited(self.text)

    @property
    def is_number(self) -> bool:
        return self.text.isdecimal()

    @property
    def has_colon(self) -> bool:
        return ":" in self.after or "=" in self.after

    @property
    def is_marked(self) -> bool:
        around = self.before[-1:] + self.after[:1]
        return self.text.islower() or around in ("<>", "[]", "()", "{}") or "*" in around

    @property
    def may_be_mistyped(self) -> bool:
        """Whether it is one typo away from a card, or from packed cards."""
        text = self.text.upper()
        if _MISTYPED.fullmatch(self.text):
            return True
        if text[0] not in "0123456789ATJQK" or _ORDINAL.fullmatch(self.text):
            return False
        slips = len(re.findall("[^0-9ATJQKCDHS]", text))
        return slips <= 1 + len(text) // 10 and not (text.isalpha() and 3 < len(text) < 8)


def words_by_line(text: str) -> list[list[Word]]:
    """The words of each line, without comments, dates and side notes."""
    lines = []
    for number, whole in enumerate(_plain(text).splitlines(), 1):
        line = _SIDE_NOTE.sub("", whole.partition("#")[0].strip())
        if "\ufffd" in line or "\x00" in line:
            raise DeckError(Why("not_utf8", lines=(number,)))
        parts = WORD.split(_LOOSE_SUIT.sub("", _COUNT.sub(" ", _DATE.sub(" ", line))))
        words = zip(parts[1::2], parts[::2], parts[2::2], strict=False)
        lines.append([Word(*each, bool(_CARDS.fullmatch(each[0]))) for each in words])
    return lines


def _plain(text: str) -> str:
    # A character at a time: normalising a long run of combining marks takes quadratic time.
    forms = {ord(each): unicodedata.normalize("NFKC", each) for each in set(text)}
    short = {code: form for code, form in forms.items() if len(form) <= 2}
    return text.translate(short | dict.fromkeys(map(ord, "\ufe0e\ufe0f\ufeff"), ""))
