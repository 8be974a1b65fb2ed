"""Why the engine refused a move, a deck or a set of rules, in words."""

from collections import Counter

from solitaire_api.core.words.phrases import card_label, card_terms, rank_term, translate
from solitaire_engine import VARIANTS, Card, Layout, Rules, Variant, Why
from solitaire_engine.rules.cards import value

_MOST_NAMED = 8


def cause(why: Why, variant: Variant | None = None) -> str:
    """`variant` is the game that was being played or read, where there is one."""
    game = translate(f"game.{variant.id}" if variant else "this_game")
    words = _cause(why, game, (variant.rules if variant else Rules()).layout)
    return translate("at_move", number=why.step, cause=words) if why.step else words


def _cause(why: Why, game: str, layout: Layout) -> str:
    ranks, text = [card[0] for card in why.cards], repr(why.text)
    match why.code:
        case "goes_alone":
            return translate(why.code, rank=rank_term(ranks[0]))
        case "needs_partner":
            return _needs(why)
        case "not_partners" | "wrong_total":
            (rank, partner), added = map(rank_term, ranks), sum(map(value, ranks))
            fault = translate(why.code, rank=rank, partner=partner, sum=added, total=why.count)
            return f"{fault} {_needs(why)}"
        case "not_utf8" | "not_a_card":
            return translate(why.code, line=why.lines[0], text=text)
        case "row_length":
            wanted, row = (
                translate("deck.cards", count=why.count),
                " ".join(map(card_label, why.cards)),
            )
            return translate(
                why.code, where=_each(why.lines), wanted=wanted, size=len(ranks), labels=row
            )
        case "cards_missing" | "ranks_missing":
            return _wrong_cards(_span(why.lines), _missing(why.cards), why.count, layout)
        case "cards_repeated" | "ranks_repeated":
            faults = _repeated(why.cards) + _missing(why.others)
            return _wrong_cards(_each(why.lines), faults, why.count, layout)
        case "not_in_deck":
            labels = list(dict.fromkeys(map(card_label, why.cards)))[:_MOST_NAMED]
            return translate(why.code, where=_each(why.lines), labels=labels, game=game)
        case "no_such_game":
            return translate(why.code, text=text, games=", ".join(VARIANTS))
    sizes = _sizes(layout)
    if why.lines:
        return translate(why.code, where=_span(why.lines), count=why.count, text=text, **sizes)
    cards, others = card_terms(why.cards), card_terms(why.others)
    return translate(
        why.code, card=cards, cards=cards, others=others, text=text, game=game, **sizes
    )


def _sizes(layout: Layout) -> dict[str, object]:
    return {
        "deck_size": len(layout.cards),
        "pyramid_size": layout.pyramid_size,
        "rest_size": len(layout.cards) - layout.pyramid_size,
        "row_sizes": layout.row_sizes,
    }


def _needs(why: Why) -> str:
    return translate(
        "needs_partner", rank=rank_term(why.cards[0][0]), partner=rank_term(why.rank or "")
    )


def _wrong_cards(where: str, faults: list[str], count: int | None, layout: Layout) -> str:
    listed = translate("deck.faults", where=where, faults=faults)
    if count == len(layout.cards):
        return listed
    return f"{listed} {translate('deck.size', count=count, **_sizes(layout))}"


def _repeated(cards: tuple[Card, ...]) -> list[str]:
    return [
        translate("deck.twice" if count == 2 else "deck.times", label=card_label(card), count=count)
        for card, count in Counter(cards).items()
    ][:_MOST_NAMED]


def _missing(cards: tuple[Card, ...]) -> list[str]:
    if len(cards) > _MOST_NAMED:
        return [translate("deck.many_missing", count=len(cards))]
    names = [card_label(card) if card[1:] else rank_term(card) for card in cards]
    return [translate("deck.missing", ranks=names)] if cards else []


def _span(lines: tuple[int, ...]) -> str:
    return translate("deck.span", start=lines[0], end=lines[1]) if lines[1:] else _each(lines)


def _each(lines: tuple[int, ...]) -> str:
    return translate("deck.lines", lines=list(lines[:_MOST_NAMED]))
