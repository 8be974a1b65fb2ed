"""Reading and writing games. A move uses only statements that were built in advance."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import Any, NamedTuple, Self

from pydantic import TypeAdapter
from sqlalchemy import Connection, bindparam, false, func, select, true, tuple_
from sqlalchemy.exc import IntegrityError

from solitaire_api.core.state import GameState
from solitaire_api.core.terms import Level
from solitaire_api.storage.prebuilt import Prebuilt
from solitaire_api.storage.tables import departures, games
from solitaire_engine.playing import Status, status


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
    status: Status
    state: GameState

    def at(self, state: GameState) -> Self:
        return self._replace(state=state, status=status(state.position))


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
    "status",
)
_THIS_GAME = (games.c.id == bindparam("game"), games.c.player_id == bindparam("owner"))
_FIND = Prebuilt(_SELECT_GAMES.where(*_THIS_GAME))
_LEAVERS = select(departures.c.leaver).where(departures.c.player_id == bindparam("owner"))
_FIND_INHERITED = Prebuilt(_SELECT_GAMES.where(_THIS_GAME[0], games.c.player_id.in_(_LEAVERS)))
_SAVE = Prebuilt(
    games.update()
    .where(games.c.id == bindparam("game"))
    .values({name: bindparam(name) for name in _CHANGING})
)
_COUNT = Prebuilt(select(func.count()).where(games.c.player_id == bindparam("owner")))
_AS_GAME = TypeAdapter(StoredGame)


def _stored_game(row: Sequence[Any]) -> StoredGame:
    """The game in a row of _SELECT_GAMES."""
    return _AS_GAME.validate_python((*row[:-1], GameState.model_validate_json(row[-1])))


def find_game(db: Connection, player_id: str, game_id: str) -> StoredGame | None:
    """It may still be on its way from a player who has merged into this one."""
    row = _FIND.run(db, game=game_id, owner=player_id).fetchone()
    row = row or _FIND_INHERITED.run(db, game=game_id, owner=player_id).fetchone()
    return _stored_game(row) if row else None


def add_game(db: Connection, player_id: str, game: StoredGame) -> bool:
    """False if its id is taken, and then the transaction must be undone."""
    extra = {"player_id": player_id, "variant": game.state.variant}
    try:
        db.execute(games.insert(), game._asdict() | extra | _from_state(game))
    except IntegrityError:
        return False
    return True


def save_change(db: Connection, game: StoredGame) -> None:
    _SAVE.run(
        db,
        game=game.id,
        revision=game.revision,
        change_id=game.change_id,
        ever_won=game.ever_won,
        hinted=game.hinted,
        undone=game.undone,
        played_at=game.played_at,
        status=game.status,
        **_from_state(game),
    )


def mark_hinted(db: Connection, game_id: str) -> None:
    db.execute(games.update().filter_by(id=game_id).values(hinted=True))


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
    db: Connection, player_id: str, limit: int, before: tuple[int, str] | None = None, **only: str
) -> list[StoredGame]:
    """Last played first. `before` is the `played_at` and id of the game to go on from."""
    query = _SELECT_GAMES.filter_by(player_id=player_id, listed=true(), **only)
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


def games_by_age(
    db: Connection, player_id: str, limit: int, after: StoredGame | None
) -> list[StoredGame]:
    """Oldest first."""
    age = (games.c.created_at, games.c.id)
    query = _SELECT_GAMES.filter_by(player_id=player_id).order_by(*age).limit(limit)
    if after:
        query = query.where(tuple_(*age) > (after.created_at, after.id))
    return [_stored_game(row) for row in db.execute(query)]


def count_games(db: Connection, player_id: str) -> int:
    return int(_COUNT.run(db, owner=player_id).fetchone()[0])


def count_listed(db: Connection, player_id: str) -> int:
    query = select(func.count()).where(games.c.player_id == player_id, games.c.listed)
    return db.execute(query).scalar_one()


def remove_game(db: Connection, game_id: str) -> None:
    db.execute(games.delete().filter_by(id=game_id))


def remove_unlisted(db: Connection, player_id: str, most: int) -> int:
    """The oldest. Gives how many there were."""
    unlisted = select(games.c.id).filter_by(player_id=player_id, listed=false())
    oldest = unlisted.order_by(games.c.played_at).limit(most)
    return db.execute(games.delete().where(games.c.id.in_(oldest))).rowcount


def _from_state(game: StoredGame) -> dict[str, Any]:
    state = game.state
    return {
        # Typing a deck is work, so that game is listed before its first move.
        "listed": game.deal is None or bool(state.line),
        "state": state.model_dump_json(),
    }
