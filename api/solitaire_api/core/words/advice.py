"""Moves, hints and reviews, in words."""

from solitaire_api.core.words.phrases import Either, card_terms, rank_term, translate
from solitaire_engine import DRAW, Hint, Idea, Move, Review, Rules, Why, cards_of


def instruction(move: Move, rules: Rules) -> str:
    return _about("do", move, rules)


def hint_message(hint: Hint, rules: Rules) -> str:
    if hint.verdict == "winnable" and hint.move:
        step, reason = instruction(hint.move, rules), hint_reason(hint)
        # A warning comes first, so that the last thing said is the thing to do.
        warning = hint.why.code in ("keep_for", "leave")
        return " ".join(filter(None, (reason, step) if warning else (step, reason)))
    unproved = hint.verdict == "unknown"
    lead = translate("undecided.hint" if unproved else hint.why.code)
    advice = "do" if unproved else "play_on"
    return f"{lead} {_about(advice, hint.move, rules)}" if hint.move else lead


def hint_reason(hint: Hint) -> str | None:
    """Why this is the move, where there is more to say than that it is safe."""
    why = hint.why
    if hint.verdict != "winnable" or why.code in ("safe", "won"):
        return None
    alike = why.code == "last_pair" and why.cards[0][0] == why.cards[1][0]
    return _reason(f"{why.code}.alike" if alike else why.code, why)


def review_advice(review: Review, rules: Rules) -> str | None:
    """What to keep for what, or else which move lost; and then what to play instead."""
    if review.better is None:
        return None
    if review.keep:
        partners = Either(card_terms(review.keep_for))
        lead = translate("keep_for", cards=card_terms([review.keep]), partners=partners)
    else:
        lead = _blame(review, rules)
    return f"{lead} {_about('instead', review.better, rules)}"


def review_message(review: Review, rules: Rules, idea: Idea | None = None) -> str:
    if review.played is None:
        return translate(review.why.code)
    lesson = idea and translate(f"chapter.{idea}.lesson")
    return " ".join(filter(None, (_blame(review, rules), review_reason(review), lesson)))


def _blame(review: Review, rules: Rules) -> str:
    assert review.played is not None and review.rewind_to is not None
    return _about("lost_by", review.played, rules, number=review.rewind_to + 1)


def review_reason(review: Review) -> str | None:
    """Why the move lost, if one did."""
    why = review.why
    if review.played is None:
        return None
    key: str = why.code
    if key == "too_few_partners":
        key = f"{key}.{len(why.others)}"
    elif key == "dealt_past" and not why.partners:
        key = f"{key}.lone"
    more, cards = (
        ("deadlock.partners", why.others) if key == "deadlock" else ("trapped", why.trapped)
    )
    if not cards:
        return _reason(key, why)
    return f"{_reason(key, why)} {translate(more, cards=card_terms(cards))}"


def _reason(key: str, why: Why) -> str:
    if key.startswith("last_pair"):
        return translate(key, rank=rank_term(why.cards[0][0]), partner=rank_term(why.cards[1][0]))
    return translate(
        key,
        cards=card_terms(why.cards),
        partners=Either(card_terms(why.partners)),
        rank=why.rank and rank_term(why.rank),
    )


def _about(topic: str, move: Move, rules: Rules, **parts: object) -> str:
    match card_terms(cards_of(move)):
        case [first, second]:
            return translate(f"{topic}.pair", first=first, second=second, **parts)
        case [card]:
            return translate(f"{topic}.lone", card=card, **parts)
    kind = "draw_three" if move == DRAW and rules.draw == 3 else move
    return translate(f"{topic}.{kind}", count=rules.draw, **parts)
