"""Starting a game."""

import secrets
from datetime import date
from typing import NamedTuple

from solitaire_api.core import clock, keys
from solitaire_api.core.game_state import GameState, Level
from solitaire_api.core.house_rules import has_changed_rules, with_house_rules
from solitaire_api.core.words.decks import typed_deck
from solitaire_api.schemas.games import DealRequest, DealtGame, Original
from solitaire_api.solver_pool.searches import winnable_number
from solitaire_api.storage.database import Transaction
from solitaire_api.storage.games import StoredGame, find_game, games_of_deal
from solitaire_api.storage.players import Player, make_current
from solitaire_api.usecases.access import Caller, own_game
from solitaire_api.usecases.coach.advising import rate_limited_asker, search
from solitaire_api.usecases.games import adding, graded
from solitaire_engine.deals.graded import graded_daily
from solitaire_engine.deals.levels import Grade
from solitaire_engine.deals.numbers import LAST_DEAL, numbered_deck
from solitaire_engine.deals.winnable import daily_deal
from solitaire_engine.journey.tables import journey_tables
from solitaire_engine.rules.cards import Deck
from solitaire_engine.rules.playing import status
from solitaire_engine.rules.position import opening
from solitaire_engine.rules.variants import VARIANTS, Variant
from solitaire_engine.solver import solve


class _Deal(NamedTuple):
    number: int | None
    deck: Deck
    level: Level
    winnable: bool | None
    daily: date | None = None
    journey: str | None = None


async def deal(caller: Caller, request: DealRequest) -> tuple[StoredGame, bool]:
    """The game, and whether it is new."""
    if request.variant is None:
        return await _start_journey_table(caller, request.journey, request.id)
    variant, level = with_house_rules(request.variant, request.house_rules), request.difficulty
    graded.require_standard_rules(variant, level, request.daily)
    resuming = request.daily or (request.resume and request.deal)
    # A retry should not wait for the solver again.
    if request.id and not resuming and (game := await _stored(caller, request.id)):
        return game, False
    chosen: _Deal | Grade
    if level is None:
        chosen = await _deal_from_solver(caller, variant, request)
    elif level == "random":
        chosen = _numbered(variant, secrets.randbelow(LAST_DEAL) + 1, level, winnable=None)
    elif request.daily:
        chosen = _daily_at_level(variant, level, request.daily)
    else:
        chosen = level

    def work(db: Transaction, player: Player) -> tuple[StoredGame, bool]:
        if resuming and isinstance(chosen, _Deal) and chosen.number:
            earlier = games_of_deal(
                db,
                player.id,
                variant.id,
                chosen.number,
                chosen.daily,
                house=has_changed_rules(variant),
            )
            if game := next(
                (each for each in earlier if each.state.variant_with_rules == variant), None
            ):
                make_current(db, player, game.id)
                return game, False
        return _start_unless_stored(db, caller, player, variant, chosen, request.id)

    return await caller.write(work)


async def store(caller: Caller, game_id: str, request: DealtGame) -> tuple[StoredGame, bool]:
    """Takes in a game that the client dealt. Gives the game, and whether it is new."""
    if game := await _stored(caller, game_id):
        return game, False
    if request.variant is None:
        return await _start_journey_table(caller, request.journey, game_id, request.original)
    original = await _stored(caller, request.original.id) if request.original else None
    if original and original.state.variant == request.variant and _has_earlier_table(original):
        # The request can't name that table, and the copy's moves were made on it.
        variant, chosen = original.state.variant_with_rules, _deal_of(original)
    else:
        variant = with_house_rules(request.variant, request.house_rules)
        graded.require_standard_rules(variant, None, request.daily)
        chosen = await _checked_deal(caller, variant, request)
    return await caller.write(
        lambda db, player: _start_unless_stored(
            db, caller, player, variant, chosen, game_id, request.original
        )
    )


async def deal_again(caller: Caller, game_id: str) -> StoredGame:
    def work(db: Transaction, player: Player) -> StoredGame:
        old = own_game(db, player, game_id)
        variant = old.state.variant_with_rules
        return _start_unless_stored(db, caller, player, variant, _deal_of(old))[0]

    return await caller.write(work)


async def _start_journey_table(
    caller: Caller, table_id: str | None, game_id: str | None, original: Original | None = None
) -> tuple[StoredGame, bool]:
    assert table_id, "A request that names no variant names a table."
    table = journey_tables()[table_id]
    variant = VARIANTS[table.variant]._replace(rules=table.start.rules)
    chosen = _Deal(None, table.start.deck, "journey", winnable=True, journey=table.id)
    return await caller.write(
        lambda db, player: _start_unless_stored(
            db, caller, player, variant, chosen, game_id, original
        )
    )


def _has_earlier_table(game: StoredGame) -> bool:
    kept, named = game.state.rules, VARIANTS[game.state.variant].rules
    return (kept.total, kept.layout) != (named.total, named.layout)


async def _stored(caller: Caller, game_id: str) -> StoredGame | None:
    return await caller.read(lambda db, player: find_game(db, player.id, game_id))


async def _deal_from_solver(caller: Caller, variant: Variant, request: DealRequest) -> _Deal:
    """Any deal that needs the solver, which runs outside the transaction."""
    player = await caller.player()
    if request.daily:
        return await _daily(caller, player, variant, request.daily)
    if daily := await _daily_by_number(caller, variant, request):
        return daily
    if daily := _shared_daily(variant, request):
        return daily
    if request.deal is not None or request.deck is not None:
        return await _solved(caller, player, variant, request)
    solver, asker = caller.services.solver, rate_limited_asker(caller, player)
    number = await solver.run(asker, winnable_number, variant.rules)
    return _numbered(variant, number, "other", winnable=True)


async def _checked_deal(caller: Caller, variant: Variant, request: DealtGame) -> _Deal:
    """Verifies the level that the client claims, since statistics are counted by it."""
    if daily := await _daily_by_number(caller, variant, request):
        return daily
    number, level = request.deal, request.level or "other"
    if number and level == "random":
        return _numbered(variant, number, level, winnable=None)
    if (
        number
        and not has_changed_rules(variant)
        and graded.ever_had_level(variant.id, number, level)
    ):
        day = request.daily
        is_daily = day and graded.level_on_day(variant.id, number, day) == level
        return _numbered(variant, number, level, winnable=True)._replace(
            daily=day if is_daily else None
        )
    player = await caller.player()
    if number and level == "daily" and request.daily:
        daily = await _daily(caller, player, variant, request.daily)
        if daily.number == number:
            return daily
    return await _solved(caller, player, variant, request)


async def _daily_by_number(
    caller: Caller, variant: Variant, request: DealRequest | DealtGame
) -> _Deal | None:
    """The daily deal with this number, if its day has come. A shared link has only the number."""
    day = _day_in(request.deal) if request.deal and not has_changed_rules(variant) else None
    if day is None or not _has_come(day, request):
        return None
    daily = await _daily(caller, await caller.player(), variant, day)
    return daily if daily.number == request.deal else None


def _shared_daily(variant: Variant, request: DealRequest) -> _Deal | None:
    """A level's daily has an ordinary number, so a link to it names the day as well."""
    number, day = request.deal, request.as_daily
    if not number or not day or has_changed_rules(variant) or not _has_come(day, request):
        return None
    level = graded.level_on_day(variant.id, number, day)
    return _daily_at_level(variant, level, day) if level else None


def _has_come(day: date, request: DealRequest | DealtGame) -> bool:
    return day <= (request.today or clock.latest_date_on_earth())


def _day_in(number: int) -> date | None:
    """A daily deal's number is YYYYMMDD and three more digits."""
    digits = str(number // 1000)
    try:
        return date.fromisoformat(digits) if len(digits) == len("YYYYMMDD") else None
    except ValueError:
        return None


async def _daily(caller: Caller, player: Player, variant: Variant, day: date) -> _Deal:
    number = await search(caller, player, daily_deal, variant.rules, day)
    return _numbered(variant, number, "daily", winnable=True)._replace(daily=day)


def _daily_at_level(variant: Variant, level: Grade, day: date) -> _Deal:
    number = graded_daily(variant.id, level, day)
    return _numbered(variant, number, level, winnable=True)._replace(daily=day)


async def _solved(
    caller: Caller, player: Player, variant: Variant, request: DealRequest | DealtGame
) -> _Deal:
    rules = variant.rules
    deck = numbered_deck(request.deal, rules) if request.deal else typed_deck(request.deck, variant)
    verdict, _ = await search(caller, player, solve, opening(rules, deck))
    winnable = None if verdict == "unknown" else verdict == "winnable"
    return _Deal(request.deal, deck, _counted_as(variant, "other"), winnable)


def _numbered(variant: Variant, number: int, level: Level, winnable: bool | None) -> _Deal:
    return _Deal(
        number, numbered_deck(number, variant.rules), _counted_as(variant, level), winnable
    )


def _counted_as(variant: Variant, level: Level) -> Level:
    return "house" if has_changed_rules(variant) else level


def _deal_of(game: StoredGame) -> _Deal:
    return _Deal(game.deal, game.state.deck, game.level, game.winnable, game.daily, game.journey)


def _start_unless_stored(
    db: Transaction,
    caller: Caller,
    player: Player,
    variant: Variant,
    chosen: _Deal | Grade,
    game_id: str | None = None,
    original: Original | None = None,
) -> tuple[StoredGame, bool]:
    """The game, and whether it is new."""
    if game_id and (game := find_game(db, player.id, game_id)):
        return game, False
    if not isinstance(chosen, _Deal):
        (number,) = graded.pick_unmet(db, player, variant.id, chosen, 1)
        chosen = _numbered(variant, number, chosen, winnable=True)
    game = _unplayed(game_id or keys.new_id(), variant, chosen)
    game = adding.add(db, caller, player, game, original)
    if chosen.number and game.level != "house":
        graded.note_as_met(db, player, variant.id, [chosen.number])
    make_current(db, player, game.id)
    return game, True


def _unplayed(game_id: str, variant: Variant, chosen: _Deal) -> StoredGame:
    now, start = clock.now(), opening(variant.rules, chosen.deck)
    return StoredGame(
        id=game_id,
        family=game_id,
        deal=chosen.number,
        daily=chosen.daily,
        journey=chosen.journey,
        level=chosen.level,
        winnable=chosen.winnable,
        created_at=now,
        played_at=now,
        status=status(start),
        state=GameState.of(variant.id, start, [], 0),
    )
