from random import Random

from solitaire_engine import legal_moves, numbered_deck, opening, play_all
from solitaire_engine.coach.choices import choices
from solitaire_engine.coach.rank_exchange import rank_exchange
from tests.support.rule_sets import each_game


@each_game
def test_each_turn_deals_the_same_deck_in_a_new_way_and_partners_stay_partners(rules):
    start = opening(rules, numbered_deck(1, rules))
    last = rank_exchange(rules, 0).position(start)
    assert last == start
    for turn in range(1, 14):
        exchange = rank_exchange(rules, turn)
        new, ranks = exchange.position(start), exchange.ranks
        assert new != last
        assert sorted(new.deck) == sorted(start.deck)
        assert {ranks[one]: ranks[other] for one, other in rules.partners.items()} == rules.partners
        last = new


@each_game
def test_every_verdict_stays_the_same(rules):
    luck = Random(1)
    for number in range(1, 5):
        start, moves = opening(rules, numbered_deck(number, rules)), []
        while len(moves) < 8 and (legal := legal_moves(play_all(start, moves))):
            moves.append(luck.choice(legal))
        exchange = rank_exchange(rules, luck.randrange(1, 14))
        new = play_all(exchange.position(start), list(map(exchange.move, moves)))
        before = choices(play_all(start, moves))
        assert dict(choices(new)) == {exchange.move(move): verdict for move, verdict in before}
