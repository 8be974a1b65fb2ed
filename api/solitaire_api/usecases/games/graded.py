"""Picks graded deals, so that a player gets none twice before they have had the whole level."""

from collections.abc import Collection
from datetime import date, timedelta
from secrets import SystemRandom

from solitaire_api.core import clock
from solitaire_api.core.house_rules import has_changed_rules
from solitaire_api.core.problems import ProblemError, ProblemKind
from solitaire_api.core.words.phrases import translate
from solitaire_api.storage import met_deals
from solitaire_api.storage.database import Transaction
from solitaire_api.storage.players import Player
from solitaire_engine import Variant, VariantId
from solitaire_engine.deals.graded import dailies_from, graded_daily, graded_deals
from solitaire_engine.deals.levels import GRADES, Grade
from solitaire_migrations.earlier_grades import earlier_deals

_DAILIES_STILL_PLAYED = timedelta(days=62)  # This month and the last.
_CHOSEN_AMONG = 30


def require_standard_rules(variant: Variant, level: str | None, day: date | None = None) -> None:
    """Only a game's own rules have graded and daily deals."""
    if has_changed_rules(variant) and (day or level in GRADES):
        detail = translate("house.no_daily" if day else "house.not_graded")
        raise ProblemError(ProblemKind.IMPOSSIBLE_RULES, detail)


def level_of(variant_id: VariantId, number: int | None) -> Grade | None:
    return next((level for level in GRADES if number in graded_deals(variant_id, level)), None)


def ever_had_level(variant_id: VariantId, number: int, level: str) -> bool:
    """In this release or an earlier one, since a browser may hold a deal from either."""
    return level in GRADES and (
        number in graded_deals(variant_id, level) or number in earlier_deals(variant_id, level)
    )


def level_on_day(variant_id: VariantId, number: int, day: date) -> Grade | None:
    """The level at which this is the day's deal, if there is one."""
    level = level_of(variant_id, number)
    return level if level and graded_daily(variant_id, level, day) == number else None


def pick_unmet(
    db: Transaction, player: Player, variant_id: VariantId, level: Grade, count: int
) -> list[int]:
    """Distinct deals that the player has not had. Once all are used, the level starts over."""
    # Every deal is some day's daily too. So begin with those that were one a while ago, and end
    # with those that will be one soon, or that the calendar has just shown.
    a_while_ago = clock.latest_date_on_earth() - _DAILIES_STILL_PLAYED
    all_deals = dailies_from(variant_id, level, a_while_ago)[::-1]
    picked = _some_of(all_deals, set(met_deals.in_variant(db, player.id, variant_id)), count)
    if len(picked) < count:
        met_deals.forget(db, player.id, variant_id, all_deals)
        picked += _some_of(all_deals, set(picked), count - len(picked))
    return picked


def note_as_met(
    db: Transaction, player: Player, variant_id: VariantId, numbers: Collection[int]
) -> None:
    if graded := [number for number in numbers if level_of(variant_id, number)]:
        met_deals.add(db, player.id, variant_id, graded)


def _some_of(numbers: list[int], left_out: set[int], most: int) -> list[int]:
    first = [number for number in numbers if number not in left_out][: max(most, _CHOSEN_AMONG)]
    return SystemRandom().sample(first, min(most, len(first)))
