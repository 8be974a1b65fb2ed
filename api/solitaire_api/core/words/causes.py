"""Why the engine refused a move, a deck or a set of rules, in words."""

from collections import Counter

from solitaire_api.core.words.phrases import (
    a_rank,
    and_list,
    card_label,
    phrase,
    rank_name,
    say,
    the_cards,
)
from solitaire_engine import VARIANTS, Card, Why
from solitaire_engine.cards import value

_MOST_NAMED = 8


def cause(why: Why, game: str | None = None) -> str:
    """`game` is the name of the game that was being played, where there is one."""
    words = _cause(why, game or phrase("this_game"))
    return say("at_move", number=why.step, cause=words) if why.step else words


def _cause(why: Why, game: str) -> str:
    ranks = [card[0] for card in why.cards]
    match why.code:
        case "goes_alone":
            return say(why.code, a_rank=a_rank(ranks[0]))
        case "needs_partner":
            return _needs(why)
        case "not_partners" | "wrong_total":
            named, added = and_list(map(rank_name, ranks)), sum(map(value, ranks))
            return f"{say(why.code, ranks=named, sum=added, total=why.count)} {_needs(why)}"
        case "not_utf8" | "not_a_card":
            return say(why.code, line=why.lines[0], text=why.text)
        case "row_length":
            wanted = phrase("deck.one_card" if why.count == 1 else "deck.cards", count=why.count)
            row = " ".join(map(card_label, why.cards))
            return say(why.code, where=_each(why.lines), wanted=wanted, size=len(ranks), cards=row)
        case "cards_missing" | "ranks_missing":
            return _wrong_cards(_span(why.lines), _missing(why.cards), why.count)
        case "cards_repeated" | "ranks_repeated":
            faults = _repeated(why.cards) + _missing(why.others)
            return _wrong_cards(_each(why.lines), faults, why.count)
        case "no_such_game":
            return say(why.code, text=why.text, games=", ".join(VARIANTS))
    if why.lines:
        return say(why.code, where=_span(why.lines), count=why.count, text=why.text)
    cards, others = the_cards(why.cards), the_cards(why.others)
    return say(why.code, cards=cards, others=others, text=why.text, game=game)


def _needs(why: Why) -> str:
    return say("needs_partner", a_rank=a_rank(why.cards[0][0]), a_partner=a_rank(why.rank or ""))


def _wrong_cards(where: str, faults: list[str], count: int | None) -> str:
    listed = say("deck.faults", where=where, faults=and_list(faults))
    return listed if count == 52 else f"{listed} {say('deck.size', count=count)}"


def _repeated(cards: tuple[Card, ...]) -> list[str]:
    return [
        phrase("deck.twice" if count == 2 else "deck.times", card=card_label(card), count=count)
        for card, count in Counter(cards).items()
    ][:_MOST_NAMED]


def _missing(cards: tuple[Card, ...]) -> list[str]:
    if len(cards) > _MOST_NAMED:
        return [phrase("deck.many_missing", count=len(cards))]
    key = "deck.one_missing" if len(cards) == 1 else "deck.some_missing"
    names = [card_label(card) if card[1:] else a_rank(card) for card in cards]
    return [phrase(key, cards=and_list(names))] if cards else []


def _span(lines: tuple[int, ...]) -> str:
    return phrase("deck.span", first=lines[0], last=lines[1]) if lines[1:] else _each(lines)


def _each(lines: tuple[int, ...]) -> str:
    if len(lines) == 1:
        return phrase("deck.line", line=lines[0])
    return phrase("deck.lines", lines=and_list(map(str, lines[:_MOST_NAMED])))
