"""Every error that the API can answer with, as RFC 9457 problem documents name them."""

from dataclasses import dataclass
from enum import Enum

from solitaire_api.core import quotas
from solitaire_api.core.words.causes import cause
from solitaire_api.core.words.phrases import translate
from solitaire_engine import (
    DeckError,
    IllegalMoveError,
    MalformedMoveError,
    RulesError,
    SolitaireError,
    Variant,
)


@dataclass(frozen=True, eq=False)  # An enum would merge members that are equal.
class _Kind:
    status: int
    limit: int | None = None


class ProblemKind(Enum):
    """Each name, in lower case, is a stable `code`."""

    NO_TOKEN = _Kind(401)
    BAD_TOKEN = _Kind(401)
    UNKNOWN_BROWSER = _Kind(401)
    CROSS_SITE = _Kind(403)
    PLAY_ONLY = _Kind(403)
    NOT_FOUND = _Kind(404)
    UNKNOWN_GAME = _Kind(404)
    UNKNOWN_PUZZLE = _Kind(404)
    UNKNOWN_DEVICE = _Kind(404)
    UNKNOWN_CODE = _Kind(404)
    UNKNOWN_KEY = _Kind(404)
    METHOD_NOT_ALLOWED = _Kind(405)
    STALE_REVISION = _Kind(409)
    NOTHING_TO_UNDO = _Kind(409)
    NOTHING_TO_REDO = _Kind(409)
    ID_TAKEN = _Kind(409)
    WHOSE_GAMES = _Kind(409)
    ALREADY_LINKED = _Kind(409)
    TOO_LARGE = _Kind(413, quotas.BODY_BYTES // 1024)
    MALFORMED_REQUEST = _Kind(422)
    MALFORMED_MOVE = _Kind(422)
    ILLEGAL_MOVE = _Kind(422)
    MALFORMED_DECK = _Kind(422)
    IMPOSSIBLE_RULES = _Kind(422)
    MALFORMED_CODE = _Kind(422)
    OUT_OF_RANGE = _Kind(422)
    LAST_DEVICE = _Kind(422)
    MOVE_LIMIT = _Kind(422, quotas.MOVES_IN_A_GAME)
    GAME_LIMIT = _Kind(422, quotas.GAMES_FOR_A_PLAYER)
    KEY_LIMIT = _Kind(422, quotas.KEYS_FOR_A_PLAYER)
    TOKEN_LIMIT = _Kind(422, quotas.TOKENS_FOR_A_PLAYER)
    DEVICE_LIMIT = _Kind(422, quotas.CREDENTIALS_FOR_A_PLAYER)
    NOT_A_WIN = _Kind(422)
    RATE_LIMITED = _Kind(429)
    TOO_MANY_GUESSES = _Kind(429)
    HEADERS_TOO_LARGE = _Kind(431, quotas.HEADER_BYTES // 1024)
    INTERNAL_ERROR = _Kind(500)
    DATABASE_UNAVAILABLE = _Kind(503)
    SOLVER_BUSY = _Kind(503)
    SOLVER_UNAVAILABLE = _Kind(503)

    @property
    def status(self) -> int:
        return self.value.status

    @property
    def detail(self) -> str:
        """The default message. A kind that has none is always raised with a `detail`."""
        return translate(f"problem.{self.code}", count=self.value.limit)

    @property
    def code(self) -> str:
        return self.name.lower()


class ProblemError(Exception):
    """An error to send to the client. Raising it rolls back the current transaction."""

    def __init__(
        self,
        kind: ProblemKind,
        detail: str | None = None,
        *,
        retry_after: int = 1,
        **members: object,
    ) -> None:
        self.kind = kind
        self.detail = detail or kind.detail
        self.members = members  # More fields of the problem document.
        self.retry_after = retry_after
        super().__init__(self.detail)


_ENGINE_ERRORS: dict[type[SolitaireError], ProblemKind] = {
    DeckError: ProblemKind.MALFORMED_DECK,
    MalformedMoveError: ProblemKind.MALFORMED_MOVE,
    IllegalMoveError: ProblemKind.ILLEGAL_MOVE,
    RulesError: ProblemKind.IMPOSSIBLE_RULES,
}


def problem_of(error: SolitaireError, variant: Variant | None = None) -> ProblemError:
    """The engine's refusal, in words and as data. `variant` is the game being played."""
    return ProblemError(_ENGINE_ERRORS[type(error)], cause(error.why, variant), why=error.why)
