"""Starting a game."""

import secrets
from datetime import date
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, func, select

from solitaire_api import clock, keys, limits, views
from solitaire_api.catalogue import graded_deals
from solitaire_api.problems import ProblemError, Refusal
from solitaire_api.schemas.common import Level
from solitaire_api.schemas.games import DealRequest, Game
from solitaire_api.state import GameState
from solitaire_api.storage.games import SELECT_GAMES, StoredGame, add_game, stored_game
from solitaire_api.storage.tables import games, met_deals
from solitaire_api.usecases.access import Caller, Player, make_current, own_game
from solitaire_api.usecases.coaching import search
from solitaire_engine.cards import Deck
from solitaire_engine.deals import LAST_DEAL, numbered_deck
from solitaire_engine.deck_text import read_deck
from solitaire_engine.grading import GRADES, Grade
from solitaire_engine.position import opening
from solitaire_engine.screening import any_winnable, daily_deal
from solitaire_engine.solver import solve
from solitaire_engine.variants import VARIANTS, Variant

_SCREENING_RUN = 100_000


class _Deal(NamedTuple):
    number: int | None
    deck: Deck
    level: Level
    winnable: bool | None
    daily: date | None = None


async def deal(caller: Caller, request: DealRequest) -> tuple[Game, bool]:
    """The game, and whether it is new."""
    variant, level = VARIANTS[request.variant], request.difficulty
    chosen: _Deal | Grade
    if level is None:
        chosen = await _decided_deal(caller, variant, request)
    elif level == "random":
        chosen = _numbered(secrets.randbelow(LAST_DEAL) + 1, level, winnable=None)
    else:
        chosen = level

    def work(db: Connection, player: Player) -> tuple[StoredGame, bool]:
        picked = chosen if isinstance(chosen, _Deal) else _unmet_deal(db, player, variant, chosen)
        if request.daily or (request.resume and request.deal):
            same = [games.c.daily == request.daily] if request.daily else []
            if game := _last_played(db, player, variant, games.c.deal == picked.number, *same):
                make_current(db, player, game.id)
                return game, False
        return _start(db, player, variant, picked), True

    game, new = await caller.write(work)
    return views.game(game), new


async def deal_again(caller: Caller, game_id: str) -> Game:
    def work(db: Connection, player: Player) -> StoredGame:
        old = own_game(db, player, game_id)
        same = _Deal(old.deal, old.state.deck, old.level, old.winnable, old.daily)
        return _start(db, player, VARIANTS[old.state.variant], same)

    return views.game(await caller.write(work))


async def _decided_deal(caller: Caller, variant: Variant, request: DealRequest) -> _Deal:
    """Any deal that needs the solver, which runs outside the transaction."""
    player = await caller.player()
    if request.daily:
        number = await search(caller, player, daily_deal, variant, request.daily)
        return _numbered(number, "daily", winnable=True)._replace(daily=request.daily)
    if request.deal is not None:
        deck = numbered_deck(request.deal)
    elif request.deck is not None:
        deck = read_deck(request.deck)
    else:
        first = secrets.randbelow(LAST_DEAL - _SCREENING_RUN) + 1
        run = range(first, first + _SCREENING_RUN)
        return _numbered(await search(caller, player, any_winnable, variant, run), "other", True)
    verdict, _ = await search(caller, player, solve, opening(variant, deck))
    winnable = None if verdict == "unknown" else verdict == "winnable"
    return _Deal(request.deal, deck, "other", winnable)


def _numbered(number: int, level: Level, winnable: bool | None) -> _Deal:
    return _Deal(number, numbered_deck(number), level, winnable)


def _met_by(player: Player, variant: Variant) -> ColumnElement[bool]:
    return (met_deals.c.player_id == player.id) & (met_deals.c.variant == variant.id)


def _unmet_deal(db: Connection, player: Player, variant: Variant, level: Grade) -> _Deal:
    catalogue = graded_deals(variant.id, level)
    met = db.scalars(select(met_deals.c.deal).where(_met_by(player, variant))).all()
    unmet = catalogue.difference(met)
    if not unmet:
        db.execute(
            met_deals.delete().where(_met_by(player, variant), met_deals.c.deal.in_(catalogue))
        )
    return _numbered(secrets.choice(list(unmet or catalogue)), level, winnable=True)


def _note_as_met(db: Connection, player: Player, variant: Variant, number: int | None) -> None:
    if any(number in graded_deals(variant.id, level) for level in GRADES):
        db.execute(met_deals.delete().where(_met_by(player, variant), met_deals.c.deal == number))
        db.execute(
            met_deals.insert(), {"player_id": player.id, "variant": variant.id, "deal": number}
        )


def _last_played(
    db: Connection, player: Player, variant: Variant, *matching: ColumnElement[bool]
) -> StoredGame | None:
    row = db.execute(
        SELECT_GAMES.where(games.c.player_id == player.id, games.c.variant == variant.id, *matching)
        # An untouched copy, as from a linked device, must not hide the game in progress.
        .order_by(games.c.listed.desc(), games.c.played_at.desc())
        .limit(1)
    ).first()
    return stored_game(row) if row else None


def _start(db: Connection, player: Player, variant: Variant, chosen: _Deal) -> StoredGame:
    _make_room(db, player)
    now = clock.now()
    game = StoredGame(
        id=keys.new_id(),
        deal=chosen.number,
        daily=chosen.daily,
        level=chosen.level,
        winnable=chosen.winnable,
        revision=0,
        change_id=None,
        ever_won=False,
        created_at=now,
        played_at=now,
        state=GameState.of(opening(variant, chosen.deck), [], 0),
    )
    add_game(db, player.id, game)
    _note_as_met(db, player, variant, chosen.number)
    make_current(db, player, game.id)
    return game


def _make_room(db: Connection, player: Player) -> None:
    theirs = games.c.player_id == player.id
    count = db.execute(select(func.count()).where(theirs)).scalar_one()
    if count >= limits.GAMES_FOR_A_PLAYER:
        # Untouched deals are in no list, so the player could not delete them.
        count -= db.execute(games.delete().where(theirs, ~games.c.listed)).rowcount
    if count >= limits.GAMES_FOR_A_PLAYER:
        raise ProblemError(Refusal.GAME_LIMIT)
