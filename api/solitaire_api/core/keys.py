"""Makes and reads credentials: tokens, link codes and recovery keys. Only hashes are stored."""

import re
import secrets
import unicodedata
from hashlib import sha256
from textwrap import wrap
from typing import Literal, NamedTuple

from solitaire_api.core.problems import ProblemError, ProblemKind
from solitaire_api.core.words.phrases import translate

Ending = Literal["unlinked", "deleted"]  # How another device can end a token.

# No two of these look alike: 0 O Q, 1 I L, 2 Z, 5 S, 6 G, 8 B and U V are all left out.
ALPHABET = "ACDEFHJKMNPRTWXY3479"
# A code that is too long by no more than this was mistyped, not pasted with other text.
_MOST_EXTRA_CHARACTERS = 2


def new_id() -> str:
    return secrets.token_hex(10)


def new_token() -> str:
    return secrets.token_hex(32)


def digest(secret: str) -> str:
    # A secret that is random and long needs no slow hash.
    return sha256(secret.encode()).hexdigest()


class CodeFormat(NamedTuple):
    """A secret that people read out and type."""

    name: str
    length: int
    group: int

    def new(self) -> str:
        return self._grouped("".join(secrets.choice(ALPHABET) for _ in range(self.length)))

    def read(self, typed: str) -> str:
        """The code as it was issued, whatever the case, spaces, dashes and surrounding text."""
        code = _bare(self._found_in(unicodedata.normalize("NFKC", typed).upper()))
        if len(code) != self.length:
            detail = translate(f"{self.name}.length", count=self.length, typed=len(code))
        elif stray := next((sign for sign in code if sign not in ALPHABET), None):
            detail = translate(f"{self.name}.stray", text=stray)
        else:
            return self._grouped(code)
        raise ProblemError(ProblemKind.MALFORMED_CODE, detail)

    def _found_in(self, text: str) -> str:
        """The part of a pasted link or key file that is the code. Other text stays whole."""
        if link := re.search(r"#LINK=([\w-]*)", text):
            return link[1]
        if len(_bare(text)) <= self.length + _MOST_EXTRA_CHARACTERS:
            return text
        # Its dashes identify the code, even where pasting has joined it to the text around it.
        for sign in (f"[{ALPHABET}]", "[A-Z0-9]"):
            groups = [f"{sign}{{{self.group}}}"] * (self.length // self.group)
            if found := re.search("-".join(groups), text):
                return found[0]
        return text

    def _grouped(self, code: str) -> str:
        return "-".join(wrap(code, self.group))


def _bare(text: str) -> str:
    return re.sub(r"[\W_]", "", text)


LINK_CODE = CodeFormat("link_code", length=10, group=5)  # 43 bits
RECOVERY_KEY = CodeFormat("recovery_key", length=24, group=4)  # 103 bits
