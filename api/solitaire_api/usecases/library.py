"""The player's kept games."""

import re

from sqlalchemy import Connection, true, tuple_

from solitaire_api.core.problems import ProblemError, ProblemKind
from solitaire_api.storage.games import SELECT_GAMES, StoredGame, stored_game
from solitaire_api.storage.tables import games
from solitaire_api.usecases.access import Caller, Player, make_current, own_game
from solitaire_api.wire import views
from solitaire_api.wire.schemas.games import Game, GamePage

_CURSOR = re.compile(r"([0-9]{1,18})-([0-9a-z]+)")


async def list_games(caller: Caller, cursor: str | None, limit: int) -> GamePage:
    found = await caller.read(lambda db, player: _listed(db, player, cursor, limit + 1))
    page = found[:limit]
    return GamePage(
        items=[views.summary(game) for game in page],
        next=f"{page[-1].played_at}-{page[-1].id}" if len(found) > limit else None,
    )


async def open_game(caller: Caller, game_id: str) -> Game:
    def work(db: Connection, player: Player) -> StoredGame:
        game = own_game(db, player, game_id)
        make_current(db, player, game.id)
        return game

    return views.game(await caller.write(work))


async def delete_game(caller: Caller, game_id: str) -> None:
    def work(db: Connection, player: Player) -> None:
        db.execute(games.delete().where(games.c.id == own_game(db, player, game_id).id))
        if player.current_game_id == game_id:
            make_current(db, player, next((game.id for game in _listed(db, player, None, 1)), None))

    await caller.write(work)


def _listed(db: Connection, player: Player, cursor: str | None, limit: int) -> list[StoredGame]:
    query = SELECT_GAMES.where(games.c.player_id == player.id, games.c.listed == true())
    if cursor:
        place = _CURSOR.fullmatch(cursor)
        if not place:
            raise ProblemError(
                ProblemKind.MALFORMED_REQUEST, "cursor: give the last page's `next`."
            )
        query = query.where(tuple_(games.c.played_at, games.c.id) < (int(place[1]), place[2]))
    rows = db.execute(query.order_by(games.c.played_at.desc(), games.c.id.desc()).limit(limit))
    return [stored_game(row) for row in rows]
