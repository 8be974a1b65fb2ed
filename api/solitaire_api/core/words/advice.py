"""Moves, hints and reviews, in words."""

from solitaire_api.core.words.phrases import (
    rank_name,
    say,
    the_card,
    the_cards,
)
from solitaire_engine import DRAW, Hint, Move, Review, Rules, cards_of


def instruction(move: Move, rules: Rules) -> str:
    return _about("do", move, rules)


def hint_message(hint: Hint, rules: Rules) -> str:
    match hint.why.code:
        case "safe":
            lead, advice = "", "do"
        case "undecided":
            lead, advice = say("undecided.hint"), "do"
        case code:
            lead, advice = say(code), "play_on"
    return f"{lead} {_about(advice, hint.move, rules)}".strip() if hint.move else lead


def review_message(review: Review, rules: Rules) -> str:
    if review.played is None or review.rewind_to is None:
        return say(review.why.code)
    blame = _about("lost_by", review.played, rules, number=review.rewind_to + 1)
    return f"{blame} {review_reason(review) or ''}".strip()


def review_reason(review: Review) -> str | None:
    """Why the move lost, where that is proved."""
    why = review.why
    if review.played is None or why.code == "lost":
        return None
    key = f"{why.code}.{len(why.others)}" if why.code == "too_few_partners" else why.code
    return say(key, cards=the_cards(why.cards), rank=why.rank and rank_name(why.rank))


def _about(topic: str, move: Move, rules: Rules, **parts: object) -> str:
    match [the_card(card) for card in cards_of(move)]:
        case [first, second]:
            return say(f"{topic}.pair", first=first, second=second, **parts)
        case [card]:
            return say(f"{topic}.lone", card=card, **parts)
    return say(f"{topic}.{'draw_three' if move == DRAW and rules.draw == 3 else move}", **parts)
