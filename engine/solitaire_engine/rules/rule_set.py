"""The rules of a game, as an immutable value that can be compared, hashed and pickled."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from functools import cached_property
from itertools import product
from typing import Self, TypedDict, Unpack

from solitaire_engine.rules.cards import RANKS, value
from solitaire_engine.rules.layouts import WITH_A_PILE, Layout
from solitaire_engine.why import RulesError, Why


class HouseRules(TypedDict, total=False):
    """The rules that a player may change. The first three are only for games with a pile."""

    passes: int | None
    draw: int
    pile_top_plays: bool
    cover_pairs: bool
    clear_all: bool


_PASSES, _DRAWS, _OFF_ON = (None, 3, 2, 1), (1, 3), (False, True)
# The values that each rule may have. A game with no pile must keep the first value of a pile rule.
_PILE_CHOICES = {"passes": _PASSES, "draw": _DRAWS, "pile_top_plays": _OFF_ON}
_TABLE_CHOICES = {"cover_pairs": _OFF_ON, "clear_all": _OFF_ON}
_CHOICES = {"total": range(2, 14), **_PILE_CHOICES, **_TABLE_CHOICES}


@dataclass(frozen=True)
class Rules:
    """Raises RulesError for a value or a combination of rules that is not supported."""

    total: int = 13  # What a pair adds up to.
    layout: Layout = WITH_A_PILE
    passes: int | None = None  # Times through the pile; None for no limit.
    draw: int = 1
    pile_top_plays: bool = False
    cover_pairs: bool = False
    clear_all: bool = False

    def __post_init__(self) -> None:
        for name, choices in _CHOICES.items():
            if getattr(self, name) not in choices:
                raise RulesError(Why("no_such_choice", text=name))
        for name, choices in _PILE_CHOICES.items():
            if not self.has_pile and getattr(self, name) != choices[0]:
                raise RulesError(Why("rule_needs_pile", text=name))
        if self.draw == 3 and self.pile_top_plays:
            raise RulesError(Why("threes_need_face_down"))
        if self.draw == 3 and self.passes in (1, 2):
            raise RulesError(Why("threes_need_passes"))
        if self.has_pile and self.clear_all and not self.pile_top_plays:
            raise RulesError(Why("clear_all_needs_pile_top"))

    def changed(self, **house_rules: Unpack[HouseRules]) -> Self:
        """These rules with some changed: `PYRAMID.rules.changed(passes=2)`."""
        for name in house_rules:
            if name in _PILE_CHOICES and not self.has_pile:
                raise RulesError(Why("rule_needs_pile", text=name))
            if name not in HouseRules.__optional_keys__:
                raise RulesError(Why("no_such_rule", text=name))
        return replace(self, **house_rules) if house_rules else self

    @property
    def house_rules(self) -> HouseRules:
        """Every house rule that applies."""
        pile = HouseRules(passes=self.passes, draw=self.draw, pile_top_plays=self.pile_top_plays)
        table = HouseRules(cover_pairs=self.cover_pairs, clear_all=self.clear_all)
        return pile | table if self.has_pile else table

    def rule_sets(self) -> list[Self]:
        """Every valid set of rules that differs from this one only in house rules."""
        found = []
        for chosen in product(_PASSES, _DRAWS, _OFF_ON, _OFF_ON, _OFF_ON):
            with suppress(RulesError):
                found.append(type(self)(self.total, self.layout, *chosen))
        return found

    @cached_property
    def has_pile(self) -> bool:
        return bool(self.layout.pile)

    @property
    def columns(self) -> int:
        return sum(slot.area == "column" and slot.row == 0 for slot in self.layout.slots)

    @cached_property
    def goal(self) -> int:
        """The places of the cards that must go."""
        return self.layout.whole_deck if self.clear_all else (1 << self.layout.pyramid_size) - 1

    @cached_property
    def partners(self) -> Mapping[str, str]:
        """The partner rank of each rank. A rank that is not listed is removed by itself."""
        total = self.total
        partners = {rank: RANKS[total - value(rank) - 1] for rank in RANKS if value(rank) < total}
        return partners | ({"Q": "K", "K": "Q"} if total == 12 else {})

    def pair_blockers(self, one: int, other: int) -> int:
        """The table cards that must be removed before these two can pair. If the result includes
        either of the two, they can never pair."""
        low, high = (one, other) if one < other else (other, one)
        layout = self.layout
        blockers = layout.blockers[low] | layout.blockers[high]
        if self.cover_pairs and high < layout.pyramid_size and layout.covers[low] >> high & 1:
            return blockers ^ 1 << high
        return blockers

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        # Pickle only the fields, not the cached properties.
        return type(self), tuple(getattr(self, field.name) for field in fields(self))
