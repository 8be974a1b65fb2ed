"""Everything that the service can refuse."""

from enum import Enum

from solitaire_api.core import quotas
from solitaire_api.core.words.causes import cause
from solitaire_engine import (
    DeckError,
    IllegalMoveError,
    MalformedMoveError,
    RulesError,
    SolitaireError,
)


class ProblemKind(Enum):
    """Each name, in lower case, is a stable `code`. The value is the status and a usual detail."""

    NO_TOKEN = 401, "Send a token, as Authorization: Bearer TOKEN."
    BAD_TOKEN = 401, "This server does not know that token."
    UNKNOWN_BROWSER = 401, "This server does not know this browser."
    CROSS_SITE = 403, "Another site can't use the browser's cookie. Send a bearer token."
    NOT_FOUND = 404, "There is nothing at this address."
    UNKNOWN_GAME = 404, "You have no such game."
    UNKNOWN_DEVICE = 404, "You have no such device."
    UNKNOWN_CODE = 404, "That code is wrong, used or over ten minutes old. Please make a new one."
    UNKNOWN_KEY = 404, "That recovery key is not known here. Please check it and try again."
    METHOD_NOT_ALLOWED = 405, "This address does not take that method."
    STALE_REVISION = 409, "The game has changed since you last saw it."
    NOTHING_TO_UNDO = 409, "There is nothing to undo."
    NOTHING_TO_REDO = 409, "There is nothing to redo."
    ID_TAKEN = 409, "Another player's game has that id. Choose a new one."
    WHOSE_GAMES = 409, "This browser already has a player. Say whether its games are yours too."
    ALREADY_LINKED = 409, "This browser already has these games. Use the code on the other device."
    TOO_LARGE = 413, f"A request can hold at most {quotas.BODY_BYTES // 1024} KB."
    MALFORMED_REQUEST = 422, "revision: Field required."
    MALFORMED_MOVE = 422, "'6H+' is not a move."
    ILLEGAL_MOVE = 422, "6 and 9 make 15, not 13. A 6 needs a 7."
    MALFORMED_DECK = 422, "Line 1: 7H appears twice and 7D is missing."
    IMPOSSIBLE_RULES = 422, "Daily deals keep the standard rules. Leave out daily or house_rules."
    MALFORMED_CODE = 422, "A link code has 10 letters and digits, and this has 9."
    OUT_OF_RANGE = 422, "This game has only 3 moves."
    LAST_DEVICE = 422, "This is the only way into these games, so it can't be unlinked."
    MOVE_LIMIT = (
        422,
        f"A game can hold {quotas.MOVES_IN_A_GAME:,} moves. You can still undo, or deal again.",
    )
    GAME_LIMIT = (
        422,
        f"A player can keep {quotas.GAMES_FOR_A_PLAYER:,} games. Delete one to make room.",
    )
    KEY_LIMIT = (
        422,
        f"A player can keep {quotas.KEYS_FOR_A_PLAYER} recovery keys. Replace the earlier ones.",
    )
    RATE_LIMITED = 429, "That is too many at once. Please wait a little and try again."
    TOO_MANY_GUESSES = 429, "There have been too many wrong tries. Please wait ten minutes."
    INTERNAL_ERROR = 500, "Something went wrong on the server."
    DATABASE_UNAVAILABLE = 503, "The server can't reach its games just now. Please try again soon."
    SOLVER_BUSY = 503, "The solver is busy. Please try again in a moment."
    SOLVER_UNAVAILABLE = 503, "The solver is restarting. Please try again in a moment."

    def __init__(self, status: int, detail: str) -> None:
        self.status = status
        self.detail = detail

    @property
    def code(self) -> str:
        return self.name.lower()


class ProblemError(Exception):
    """A refusal on its way to the client. It undoes the transaction that raises it."""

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


def problem_of(error: SolitaireError, game: str | None = None) -> ProblemError:
    """The engine's refusal, in words and as data. `game` is the name of the one being played."""
    return ProblemError(_ENGINE_ERRORS[type(error)], cause(error.why, game), why=error.why)
