"""The rules of a game, as one value: it compares, hashes and pickles by what it says."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import astuple, dataclass, replace
from functools import cached_property
from itertools import product
from typing import Self, TypedDict, Unpack

from solitaire_engine.rules.cards import RANKS, value
from solitaire_engine.rules.layouts import (
    PYRAMID_CARDS,
    PYRAMID_SIZE,
    WHOLE_DECK,
    Layout,
    layout_with,
)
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
_CHOICES = {"total": (13, 12), "columns": (0, 6, 8), **_PILE_CHOICES, **_TABLE_CHOICES}


@dataclass(frozen=True)
class Rules:
    """A set that does not exist can't be made: that is a RulesError."""

    total: int = 13  # What a pair adds up to.
    columns: int = 0  # With none, the other 24 cards are a pile.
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
        """Every set that house rules can make of these."""
        found = []
        for chosen in product(_PASSES, _DRAWS, _OFF_ON, _OFF_ON, _OFF_ON):
            with suppress(RulesError):
                found.append(type(self)(self.total, self.columns, *chosen))
        return found

    @property
    def has_pile(self) -> bool:
        return not self.columns

    @cached_property
    def layout(self) -> Layout:
        return layout_with(self.columns)

    @cached_property
    def goal(self) -> int:
        """The places of the cards that must go."""
        return WHOLE_DECK if self.clear_all else PYRAMID_CARDS

    @cached_property
    def partners(self) -> Mapping[str, str]:
        """The rank that each goes with. A rank with no partner leaves alone."""
        total = self.total
        partners = {rank: RANKS[total - value(rank) - 1] for rank in RANKS if value(rank) < total}
        return partners | ({"Q": "K", "K": "Q"} if total == 12 else {})

    def before_pairing(self, one: int, other: int) -> int:
        """The table places that must empty before these two can pair. If that takes in one of
        the two, they never can."""
        low, high = (one, other) if one < other else (other, one)
        layout = self.layout
        blockers = layout.blockers[low] | layout.blockers[high]
        if self.cover_pairs and high < PYRAMID_SIZE and layout.covers[low] >> high & 1:
            return blockers ^ 1 << high
        return blockers

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        # Without what has been worked out from them.
        return type(self), astuple(self)
