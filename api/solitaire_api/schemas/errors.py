"""The one shape of every error."""

from pydantic import BaseModel, ConfigDict

from solitaire_api.schemas.games import Game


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
    game: Game | None = None
    """With a 409: the game as it stands."""
