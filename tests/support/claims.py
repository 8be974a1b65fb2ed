"""Checks each kind of claim that the coach makes, by search with no insight at all."""

from solitaire_engine import cards_of, hint, legal_moves, review
from solitaire_engine.rules.playing import after

MOST_POSITIONS = 2500


class TooLargeError(Exception):
    pass


def can_win(start, allowed=lambda position, move: True):
    """Whether a win can be made of the allowed moves."""
    seen, stack = {start[2:]}, [start]
    while stack:
        position = stack.pop()
        if position.won:
            return True
        if len(seen) > MOST_POSITIONS:
            raise TooLargeError
        for move in reversed(legal_moves(position)):
            if allowed(position, move) and (reached := after(position, move))[2:] not in seen:
                seen.add(reached[2:])
                stack.append(reached)
    return False


def only_with(card, partners):
    return lambda _, move: card not in cards_of(move) or any(p in move for p in partners)


def partners_in_wins(position, card):
    """Those with which a win can pair a card that has to go."""
    wanted = position.rules.partners[card[0]]
    others = [c for c in position.cards(position.remaining) if c[0] == wanted and c != card]
    return {other for other in others if can_win(position, only_with(card, [other]))}


def ever_meet(position, card, other):
    """Whether the two could pair with every card gone that lies on neither's way."""
    places = [position.deck.index(each) for each in (card, other)]
    layout = position.rules.layout
    over, under = max(places), min(places)
    directly = layout.covers[under] >> over & 1 and over < layout.pyramid_size
    return not layout.blockers[under] >> over & 1 or bool(directly and position.rules.cover_pairs)


def check_claim(before, move, why):
    card, played = why.cards[0], cards_of(move)
    match why.code:
        case "must_go_with":
            assert card in played
            assert partners_in_wins(before, card) == set(why.partners)
            assert not set(why.partners) & set(played)
        case "no_partner_left":
            assert partners_in_wins(before, card) <= set(why.partners) <= set(played)
            assert not any(ever_meet(before, card, other) for other in why.trapped)
        case "too_few_partners":
            found = {other for needy in why.cards for other in partners_in_wins(before, needy)}
            assert found <= {*why.partners, *why.others}
            assert len(why.others) < len(why.cards)
        case "deadlock":
            lost = after(before, move)
            for each in why.cards:
                assert not can_reach(lost, each)
        case "needed_elsewhere":
            assert not can_win_with(before, move)
            assert can_win_with(before, "+".join((card, *why.partners)))
        case "too_soon":
            assert before.rules.draw == 3
            assert len(played) == 1 or can_win_with(before, move)
        case "dealt_past":
            bit = 1 << before.deck.index(card)
            dealing = {"draw", "redeal"}
            assert can_win(before, lambda at, m: not (m in dealing and at.remaining & bit))
            # With the card still there, every table on which one might deal is lost.
            for at in explore(before, lambda m: m not in dealing and card not in m):
                assert not at.won
                assert not any(can_win(after(at, m)) for m in dealing & set(legal_moves(at)))
            assert can_win(before, only_with(card, why.partners or [card]))
        case "keep_for":
            assert not can_win(
                before, lambda _, m: not (card in m and any(p in m for p in why.partners))
            )
        case "leave":
            assert not can_win(after(before, "+".join(why.cards)))
        case "last_pair":
            ranks = {each[0] for each in why.cards}
            assert {c for c in before.cards(before.remaining) if c[0] in ranks} == set(played)
        case "only_partner":
            assert partners_in_wins(before, card) == set(why.partners)
        case code:
            assert code == "safe"


def explore(start, allowed=lambda move: True):
    """Every position that can be reached, with the moves that lead on from it."""
    ways_on, stack = {}, [start]
    while stack:
        if (position := stack.pop()) not in ways_on:
            ways_on[position] = {
                move: after(position, move) for move in filter(allowed, legal_moves(position))
            }
            stack += ways_on[position].values()
        if len(ways_on) > MOST_POSITIONS:
            raise TooLargeError
    return ways_on


def can_reach(start, card):
    return any(card in move for moves in explore(start).values() for move in moves)


def can_win_with(start, wanted):
    ends = (
        reached
        for moves in explore(start).values()
        for move, reached in moves.items()
        if set(cards_of(move)) == set(cards_of(wanted))
    )
    return any(map(can_win, ends))


def claims_at(position):
    """The reasons given with the hint and with the review of each losing move."""
    given = hint(position)
    if not given.move or given.verdict != "winnable":
        return
    assert can_win(after(position, given.move))
    if given.why.cards:
        yield given.move, given.why
    for move in legal_moves(position):
        if (found := review(position, [move])).played:
            assert not can_win(after(position, move))
            then = after(position, found.better)
            assert can_win(then, only_with(found.keep, found.keep_for))
            if found.keep:
                kept = {found.keep, *found.keep_for}
                assert not can_win(position, lambda _, m, kept=kept: set(cards_of(m)) != kept)
            yield move, found.why
