"""Reading and writing one game. A move uses only statements that were built in advance."""

from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import Connection, bindparam, select
from sqlalchemy.exc import IntegrityError

from solitaire_api.core.state import GameState
from solitaire_api.storage.prebuilt import Prebuilt
from solitaire_api.storage.tables import games
from solitaire_api.wire.schemas.common import Level


class StoredGame(NamedTuple):
    id: str
    deal: int | None
    daily: date | None
    level: Level
    winnable: bool | None
    revision: int
    change_id: str | None
    ever_won: bool
    created_at: int
    played_at: int
    state: GameState


SELECT_GAMES = select(*(games.c[name] for name in StoredGame._fields))

_CHANGING = ("revision", "change_id", "listed", "ever_won", "played_at", "state")
_THIS_GAME = (games.c.id == bindparam("game"), games.c.player_id == bindparam("owner"))
_FIND = Prebuilt(SELECT_GAMES.where(*_THIS_GAME))
_SAVE = Prebuilt(
    games.update()
    .where(games.c.id == bindparam("game"))
    .values({name: bindparam(name) for name in _CHANGING})
)
_AS_GAME = TypeAdapter(StoredGame)


def stored_game(row: Sequence[Any]) -> StoredGame:
    """The game in a row of SELECT_GAMES."""
    return _AS_GAME.validate_python((*row[:-1], GameState.model_validate_json(row[-1])))


def find_game(db: Connection, player_id: str, game_id: str) -> StoredGame | None:
    row = _FIND.run(db, game=game_id, owner=player_id).fetchone()
    return stored_game(row) if row else None


def add_game(db: Connection, player_id: str, game: StoredGame) -> bool:
    """False if its id is taken, and then the transaction must be undone."""
    extra = {"player_id": player_id, "variant": game.state.variant, "listed": _is_listed(game)}
    try:
        db.execute(games.insert(), game._asdict() | extra | {"state": game.state.model_dump_json()})
    except IntegrityError:
        return False
    return True


def save_change(db: Connection, game: StoredGame) -> None:
    _SAVE.run(
        db,
        game=game.id,
        revision=game.revision,
        change_id=game.change_id,
        listed=_is_listed(game),
        ever_won=game.ever_won,
        played_at=game.played_at,
        state=game.state.model_dump_json(),
    )


def _is_listed(game: StoredGame) -> bool:
    # Typing a deck is work, so that game is listed before its first move.
    return game.deal is None or bool(game.state.line)
