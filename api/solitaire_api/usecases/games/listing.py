"""Listing, opening and deleting a player's games."""

import re
from datetime import date

from solitaire_api.core.problems import ProblemError, ProblemKind
from solitaire_api.core.words.phrases import translate
from solitaire_api.schemas import views
from solitaire_api.schemas.games import GamePage
from solitaire_api.storage.database import Transaction
from solitaire_api.storage.games import StoredGame, listed_games, remove_game
from solitaire_api.storage.players import Player, make_current
from solitaire_api.usecases.access import Caller, own_game
from solitaire_api.usecases.games import records

_CURSOR = re.compile(r"([0-9]{1,18})-([0-9a-z]+)")


async def list_games(
    caller: Caller, cursor: str | None, limit: int, **filters: str | date | None
) -> GamePage:
    only = {name: wanted for name, wanted in filters.items() if wanted}
    found = await caller.read(
        lambda db, player: listed_games(
            db, player.id, limit + 1, place_of(cursor) if cursor else None, **only
        )
    )
    page = found[:limit]
    return GamePage(
        items=[views.summary(game) for game in page],
        next=f"{page[-1].played_at}-{page[-1].id}" if len(found) > limit else None,
    )


async def open_game(caller: Caller, game_id: str) -> StoredGame:
    def work(db: Transaction, player: Player) -> StoredGame:
        game = own_game(db, player, game_id)
        make_current(db, player, game.id)
        return game

    return await caller.write(work)


async def delete_game(caller: Caller, game_id: str, *, mistyped: bool) -> None:
    def work(db: Transaction, player: Player) -> None:
        remove_game(db, player.id, own_game(db, player, game_id))
        if mistyped:
            records.uncount(db, player, game_id)
        if player.current_game_id == game_id:
            last_played = listed_games(db, player.id, 1)
            make_current(db, player, last_played[0].id if last_played else None)

    await caller.write(work)


def place_of(cursor: str) -> tuple[int, str]:
    place = _CURSOR.fullmatch(cursor)
    if not place:
        detail = translate("invalid.field", field="cursor", cause=translate("invalid.cursor"))
        raise ProblemError(ProblemKind.MALFORMED_REQUEST, detail)
    return int(place[1]), place[2]
