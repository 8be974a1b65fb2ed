"""Picking from the catalogue, so that no deal comes twice while others are unmet."""

from collections.abc import Collection
from secrets import SystemRandom

from sqlalchemy import ColumnElement, Connection, select

from solitaire_api.solving.catalogue import graded_deals
from solitaire_api.storage.tables import met_deals
from solitaire_api.usecases.access import Player
from solitaire_engine.grading import GRADES, Grade


def level_of(variant_id: str, number: int | None) -> Grade | None:
    return next((level for level in GRADES if number in graded_deals(variant_id, level)), None)


def pick_unmet(
    db: Connection, player: Player, variant_id: str, level: Grade, count: int
) -> list[int]:
    """Different deals. When the player has met them all, the level begins again."""
    catalogue = graded_deals(variant_id, level)
    met = db.scalars(select(met_deals.c.deal).where(_met_by(player, variant_id))).all()
    picked = _some_of(catalogue.difference(met), count)
    if len(picked) < count:
        forget(db, player, variant_id, catalogue)
        picked += _some_of(catalogue.difference(picked), count - len(picked))
    return picked


def note_as_met(db: Connection, player: Player, variant_id: str, numbers: Collection[int]) -> None:
    if graded := [number for number in numbers if level_of(variant_id, number)]:
        forget(db, player, variant_id, graded)
        row = {"player_id": player.id, "variant": variant_id}
        db.execute(met_deals.insert(), [row | {"deal": number} for number in graded])


def forget(db: Connection, player: Player, variant_id: str, numbers: Collection[int]) -> None:
    db.execute(met_deals.delete().where(_met_by(player, variant_id), met_deals.c.deal.in_(numbers)))


def _met_by(player: Player, variant_id: str) -> ColumnElement[bool]:
    return (met_deals.c.player_id == player.id) & (met_deals.c.variant == variant_id)


def _some_of(numbers: frozenset[int], most: int) -> list[int]:
    return SystemRandom().sample(list(numbers), min(most, len(numbers)))
