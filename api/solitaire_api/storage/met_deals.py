"""The graded deals that each player has already been dealt, or "met"."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from sqlalchemy import Connection, bindparam, select, text

from solitaire_api.storage.prebuilt import Prebuilt
from solitaire_api.storage.tables import met_deals
from solitaire_engine import VariantId

# A first visit runs these for every game and level.
_IN_VARIANT = Prebuilt(
    select(met_deals.c.deal).filter_by(
        player_id=bindparam("player_id"), variant=bindparam("variant")
    )
)
_ADD = Prebuilt(
    text("""
        INSERT INTO met_deals (player_id, variant, deal) VALUES (:player_id, :variant, :deal)
        ON CONFLICT DO NOTHING
    """)
)


def of_player(db: Connection, player_id: str) -> dict[str, list[int]]:
    """By variant."""
    met = defaultdict(list)
    for row in db.execute(select(met_deals).filter_by(player_id=player_id).order_by("deal")):
        met[row.variant].append(row.deal)
    return met


def in_variant(db: Connection, player_id: str, variant_id: VariantId) -> Sequence[int]:
    return [deal for (deal,) in _IN_VARIANT.run(db, player_id=player_id, variant=variant_id)]


def add(db: Connection, player_id: str, variant_id: VariantId, numbers: Collection[int]) -> None:
    for number in numbers:
        _ADD.run(db, player_id=player_id, variant=variant_id, deal=number)


def forget(db: Connection, player_id: str, variant_id: VariantId, numbers: Collection[int]) -> None:
    theirs = met_deals.delete().filter_by(player_id=player_id, variant=variant_id)
    db.execute(theirs.where(met_deals.c.deal.in_(numbers)))
