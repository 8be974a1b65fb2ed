"""The one shape of every error."""

from pydantic import BaseModel, ConfigDict

from solitaire_api.core.keys import Ending
from solitaire_api.schemas.common import Answer, Why
from solitaire_api.schemas.games import Game


class PresentPlayer(Answer):
    """What a browser's present player would bring to a merge."""

    games: int
    """How many are listed."""
    played: int
    """How many its statistics count, deleted ones included."""
    devices: list[str]
    """The names of its other devices."""
    has_key: bool
    has_settings: bool
    """Whether it has chosen any setting."""


class Problem(BaseModel):
    """An RFC 9457 problem document."""

    model_config = ConfigDict(use_attribute_docstrings=True)

    type: str
    title: str
    status: int
    code: str
    """Stable, for programs."""
    detail: str
    """The cause, in words that a player can read."""
    why: Why | None = None
    """With a 422 for a move, a deck or a set of rules that does not exist."""
    game: Game | None = None
    """With a 409 about a game: the game as it stands."""
    present: PresentPlayer | None = None
    """With `whose_games`."""
    deleted: bool | None = None
    """With `unknown_game`: true if the player deleted it."""
    ended: Ending | None = None
    """With a 401, if another device ended this token: how."""
