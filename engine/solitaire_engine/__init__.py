"""Rules, solver and coach for the Pyramid games: immutable values, and pure functions.

>>> position = deal(1)
>>> legal_moves(play(position, "8c 5h"))
['6S+7H', 'draw']
"""

from solitaire_engine.coach.advice import Hint, Review, hint, review
from solitaire_engine.coach.choices import Choice, choices
from solitaire_engine.coach.timeline import Timeline, TurningPoint, timeline
from solitaire_engine.deals.graded import graded_daily, graded_deals
from solitaire_engine.deals.levels import Grade
from solitaire_engine.deals.numbers import LAST_DEAL, deal, numbered_deck
from solitaire_engine.deals.strategies import Outcome, Strategy, model_player, play_out
from solitaire_engine.deals.winnable import daily_deal
from solitaire_engine.deck_text import read_deck, read_decks
from solitaire_engine.journey.ideas import Idea
from solitaire_engine.journey.tables import JourneyTable, journey_tables
from solitaire_engine.rules.cards import Card, Deck, cards_up_to
from solitaire_engine.rules.layouts import Layout, Slot
from solitaire_engine.rules.moves import DRAW, REDEAL, Move, cards_of, parse_move
from solitaire_engine.rules.playing import Status, legal_moves, play, play_all, status
from solitaire_engine.rules.position import Position, opening
from solitaire_engine.rules.rule_set import HouseRules, Rules
from solitaire_engine.rules.variants import (
    CLASSIC,
    DOZEN,
    GIZA,
    MAKE_TEN,
    PYRAMID,
    RULE_SETS,
    THREE_PASS,
    TRIANGLE,
    TUTS_TOMB,
    VARIANTS,
    Variant,
    VariantId,
)
from solitaire_engine.rules.view import TableCard, View, view
from solitaire_engine.solver import Solution, Verdict, solve
from solitaire_engine.solver.shortest import ShortestWin, shortest_win
from solitaire_engine.why import (
    DeckError,
    IllegalMoveError,
    MalformedMoveError,
    ReasonCode,
    RulesError,
    SolitaireError,
    Why,
)

__all__ = [
    "CLASSIC",
    "DOZEN",
    "DRAW",
    "GIZA",
    "LAST_DEAL",
    "MAKE_TEN",
    "PYRAMID",
    "REDEAL",
    "RULE_SETS",
    "THREE_PASS",
    "TRIANGLE",
    "TUTS_TOMB",
    "VARIANTS",
    "Card",
    "Choice",
    "Deck",
    "DeckError",
    "Grade",
    "Hint",
    "HouseRules",
    "Idea",
    "IllegalMoveError",
    "JourneyTable",
    "Layout",
    "MalformedMoveError",
    "Move",
    "Outcome",
    "Position",
    "ReasonCode",
    "Review",
    "Rules",
    "RulesError",
    "ShortestWin",
    "Slot",
    "SolitaireError",
    "Solution",
    "Status",
    "Strategy",
    "TableCard",
    "Timeline",
    "TurningPoint",
    "Variant",
    "VariantId",
    "Verdict",
    "View",
    "Why",
    "cards_of",
    "cards_up_to",
    "choices",
    "daily_deal",
    "deal",
    "graded_daily",
    "graded_deals",
    "hint",
    "journey_tables",
    "legal_moves",
    "model_player",
    "numbered_deck",
    "opening",
    "parse_move",
    "play",
    "play_all",
    "play_out",
    "read_deck",
    "read_decks",
    "review",
    "shortest_win",
    "solve",
    "status",
    "timeline",
    "view",
]
