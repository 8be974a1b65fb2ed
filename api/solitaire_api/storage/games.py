"""Reading and writing games. A move uses only statements that were built in advance."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import Any, NamedTuple

from pydantic import TypeAdapter
from sqlalchemy import Connection, bindparam, func, select, true, tuple_
from sqlalchemy.exc import IntegrityError

from solitaire_api.core.state import GameState
from solitaire_api.core.terms import Level
from solitaire_api.storage.prebuilt import Prebuilt
from solitaire_api.storage.tables import games


class StoredGame(NamedTuple):
    id: str
    deal: int | None
    daily: date | None
    level: Level
    winnable: bool | None
    revision: int
    change_id: str | None
    ever_won: bool
    hinted: bool | None
    undone: bool | None
    created_at: int
    played_at: int
    state: GameState


class Outcome(NamedTuple):
    variant: str
    level: Level
    ever_won: bool


_SELECT_GAMES = select(*(games.c[name] for name in StoredGame._fields))

_CHANGING = (
    "revision",
    "change_id",
    "listed",
    "ever_won",
    "hinted",
    "undone",
    "played_at",
    "state",
)
_THIS_GAME = (games.c.id == bindparam("game"), games.c.player_id == bindparam("owner"))
_FIND = Prebuilt(_SELECT_GAMES.where(*_THIS_GAME))
_SAVE = Prebuilt(
    games.update()
    .where(games.c.id == bindparam("game"))
    .values({name: bindparam(name) for name in _CHANGING})
)
_AS_GAME = TypeAdapter(StoredGame)


def _stored_game(row: Sequence[Any]) -> StoredGame:
    """The game in a row of _SELECT_GAMES."""
    return _AS_GAME.validate_python((*row[:-1], GameState.model_validate_json(row[-1])))


def find_game(db: Connection, player_id: str, game_id: str) -> StoredGame | None:
    row = _FIND.run(db, game=game_id, owner=player_id).fetchone()
    return _stored_game(row) if row else None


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
        hinted=game.hinted,
        undone=game.undone,
        played_at=game.played_at,
        state=game.state.model_dump_json(),
    )


def mark_hinted(db: Connection, player_id: str, game_id: str) -> None:
    db.execute(games.update().filter_by(id=game_id, player_id=player_id).values(hinted=True))


def games_of_deal(
    db: Connection, player_id: str, variant_id: str, deal: int, day: date | None
) -> Iterator[StoredGame]:
    """Last played first. With a day, only those dealt as that day's."""
    query = _SELECT_GAMES.filter_by(player_id=player_id, variant=variant_id, deal=deal)
    if day:
        query = query.filter_by(daily=day)
    # An untouched copy, as from a linked device, must not hide the game in progress.
    rows = db.execute(query.order_by(games.c.listed.desc(), games.c.played_at.desc())).all()
    return map(_stored_game, rows)


def listed_games(
    db: Connection, player_id: str, limit: int, before: tuple[int, str] | None = None
) -> list[StoredGame]:
    """Last played first. `before` is the `played_at` and id of the game to go on from."""
    query = _SELECT_GAMES.where(games.c.player_id == player_id, games.c.listed == true())
    if before:
        query = query.where(tuple_(games.c.played_at, games.c.id) < before)
    rows = db.execute(query.order_by(games.c.played_at.desc(), games.c.id.desc()).limit(limit))
    return [_stored_game(row) for row in rows]


def last_outcomes(db: Connection, player_id: str, limit: int) -> list[Outcome]:
    """Of the listed games, last played first."""
    rows = db.execute(
        select(*(games.c[name] for name in Outcome._fields))
        .where(games.c.player_id == player_id, games.c.listed == true())
        .order_by(games.c.played_at.desc(), games.c.id.desc())
        .limit(limit)
    )
    return list(map(Outcome._make, rows))


def all_games(db: Connection, player_id: str) -> Iterator[StoredGame]:
    """Oldest first. They are read now, and can be unpacked after the transaction."""
    query = _SELECT_GAMES.filter_by(player_id=player_id).order_by(games.c.created_at)
    return map(_stored_game, db.execute(query).all())


def count_games(db: Connection, player_id: str) -> int:
    return db.execute(select(func.count()).where(games.c.player_id == player_id)).scalar_one()


def count_listed(db: Connection, player_id: str) -> int:
    query = select(func.count()).where(games.c.player_id == player_id, games.c.listed)
    return db.execute(query).scalar_one()


def remove_game(db: Connection, game_id: str) -> None:
    db.execute(games.delete().filter_by(id=game_id))


def remove_unlisted(db: Connection, player_id: str) -> int:
    """Gives how many there were."""
    unlisted = games.delete().where(games.c.player_id == player_id, ~games.c.listed)
    return db.execute(unlisted).rowcount


def _is_listed(game: StoredGame) -> bool:
    # Typing a deck is work, so that game is listed before its first move.
    return game.deal is None or bool(game.state.line)
