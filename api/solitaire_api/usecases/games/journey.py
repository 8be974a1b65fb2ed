"""Describes the Journey. Its tables are dealt and played like any other game."""

from functools import cache
from itertools import groupby

from solitaire_api.core.words.phrases import translate
from solitaire_api.schemas import journey as schema
from solitaire_api.schemas.rulebook import house_rules, layout
from solitaire_api.storage.database import Transaction
from solitaire_api.storage.journey import Place, hold_stars, place_of, stars_of
from solitaire_api.storage.players import Player, update_player
from solitaire_api.usecases.access import Caller
from solitaire_engine import Idea, JourneyTable, journey_tables, solve


async def course(caller: Caller | None) -> schema.Journey:
    stars, place = None, Place(None, {})
    if caller:
        stars, place = await caller.read(lambda db, it: (stars_of(db, it.id), place_of(db, it.id)))

    def listed(table: JourneyTable) -> schema.JourneyTable:
        earned = None if stars is None else stars.get(table.id, 0)
        return schema.JourneyTable(
            id=table.id, variant=table.variant, stars=earned, game_id=place.in_play.get(table.id)
        )

    chapters = [
        schema.Chapter(
            id=idea,
            name=translate(f"chapter.{idea}"),
            lesson=translate(f"chapter.{idea}.lesson"),
            tables=list(map(listed, tables)),
        )
        for idea, tables in groupby(journey_tables().values(), lambda table: table.chapter)
    ]
    return schema.Journey(chapters=chapters, last_table=place.last_table)


async def keep_stars(caller: Caller, request: schema.HeldStars) -> None:
    def work(db: Transaction, player: Player) -> None:
        known = stars_of(db, player.id)
        lost = {id: count for id, count in request.stars.items() if count > known.get(id, 0)}
        if lost:
            hold_stars(db, player.id, lost)
            update_player(db, player.id, has_moved=True)

    await caller.write(work)


# A chapter is solved in a few milliseconds, and only once, so it needs no solver process.
@cache
def held_chapter(idea: Idea) -> schema.HeldChapter:
    tables = (table for table in journey_tables().values() if table.chapter == idea)
    return schema.HeldChapter(tables=list(map(_held, tables)))


def _held(table: JourneyTable) -> schema.HeldTable:
    return schema.HeldTable(
        id=table.id,
        variant=table.variant,
        house_rules=house_rules(table.start.rules),
        layout=layout(table.start.rules.layout),
        deck=list(table.start.deck),
        solution=solve(table.start).moves or [],
    )
