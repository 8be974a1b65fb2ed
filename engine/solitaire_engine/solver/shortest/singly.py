"""Shortest wins where the pile is dealt one card at a time.

A pair that a shortest win uses costs no more at its first chance, so the pass search's take or
refuse still holds. A lone card in the pile is paid for only when it is met: once it is `armed`,
having been playable, the next meeting costs the one move that would have taken it then.

This is the hot loop of the shortest search, and is written flat for speed.
"""

from math import inf

from solitaire_engine.rules.layouts import PYRAMID_SIZE
from solitaire_engine.solver.shortest.bounded import BoundedSearch

_FIRST_CARD = 1 << PYRAMID_SIZE


class SinglyDealt(BoundedSearch):
    """Cards are single bits, and `gap` is as in the pass search."""

    def _search(self, table: int, free: int, ways: int, moves: int, owed: int) -> None:
        position, pairings, offers = self._position, self._pairings, self._offers
        rules, fewest, spend = position.rules, self._fewest, self._budget.spend
        lone, goal, known_tables = pairings.lone, rules.goal, offers.known_tables
        # A face-down card must be dealt before it can be taken.
        dealing = 0 if rules.pile_top_plays else 1
        last_pass = inf if position.redeals_left is None else position.redeals_left
        in_pile = offers.pairs_in_pile
        seen: dict[int, tuple[int, int]] = {}
        best = self.best

        def search(
            table: int, free: int, pile: int, armed: int, matched: int,
            gap: int, redeals: int, ways: int, moves: int, owed: int,
        ) -> None:  # fmt: skip
            """`matched` is the pile cards that can pair with the one before."""
            nonlocal best
            if not table and not pile & goal & ~lone:
                self._won(pile, ways, moves + (pile & goal).bit_count())
                best = self.best
                return
            # The same cards were no worse earlier, if dealing up to here cost no more.
            waste = pile & gap - 1
            time = redeals * (pile.bit_count() + 1) + waste.bit_count()
            key = table | pile | armed << 24
            earlier = seen.get(key)
            if earlier and earlier[0] <= time and earlier[1] <= moves - time:
                return
            seen[key] = time, moves - time
            spend()

            steps, wanted, with_card = known_tables.get(table) or offers.steps(table, free)
            top = 1 << (waste & ~lone).bit_length() >> 1 & wanted
            offering = wanted & pile | matched
            ahead = offering & -gap
            behind = offering ^ ahead if redeals < last_pass else 0
            # Each of `steps` takes `taken` from the pile, for `price` moves.
            taken, price, needed, neighbour = 0, 1, 1, 0
            while True:
                for pair, left, freed in steps:
                    using = ways & pair.using
                    if not using:
                        continue
                    family = ways & pair.family
                    owed -= fewest[family]
                    owing = owed + fewest[using] - needed
                    if moves + price + owing < best:
                        rest, rematched = pile ^ taken, matched
                        if taken and in_pile:
                            solid = rest & ~lone
                            later = solid & -taken
                            later &= -later
                            rematched &= ~(taken | later)
                            if (1 << (solid & taken - 1).bit_length() >> 1 | later) in in_pile:
                                rematched |= later
                        search(
                            left, freed, rest, armed & rest, rematched, gap, redeals,
                            ways & pair.taken, moves + price, owing,
                        )  # fmt: skip
                    # Digging past a lone card can cost more than waiting for the next pass.
                    if not taken & lone or price <= 1 + dealing:
                        if family == using:
                            return
                        ways ^= using
                        family ^= using
                    owed += fewest[family]

                if top:
                    steps, taken, top = with_card[top], waste & -top, 0
                    price = taken.bit_count()
                elif neighbour:
                    before = 1 << (pile & gap - 1 & ~lone).bit_length() - 1
                    taken = pile & (neighbour << 1) - before
                    steps = [(in_pile[taken & ~lone], table, free)]
                    price, needed, neighbour = taken.bit_count() - 1, int(rules.clear_all), 0
                else:
                    if not ahead:
                        passed = pile & -gap
                        moves += passed.bit_count() + 1
                        if not behind or moves + owed >= best:
                            return
                        pile, armed = pile ^ passed & armed, armed ^ passed & lone
                        ahead, behind, gap, redeals = behind, 0, _FIRST_CARD, redeals + 1
                    taken = ahead & -ahead
                    passed, gap = pile & taken - gap, taken
                    ahead ^= taken
                    moves += passed.bit_count()
                    if moves + owed + dealing >= best:
                        return
                    if passed & lone:
                        pile, armed = pile ^ passed & armed, armed ^ passed & lone
                    steps, neighbour = with_card.get(taken, ()), taken & matched
                    price, needed = 1 + dealing, 1

        pile = position.pile | position.waste
        armed = lone & (position.waste if dealing else pile)
        matched = offers.of_pile(pile & ~lone)[0]
        gap = 1 << position.turned
        search(table, free, pile, armed, matched, gap, 0, ways, moves, owed)

    def _won(self, pile: int, ways: int, moves: int) -> None:
        gone = self._position.remaining & ~pile
        pairs = (pair for _, pairs in self._pairings.families for pair in pairs)
        removals = [p.places for p in pairs if p.cards & gone and ways & p.using]
        self._found(moves, [*removals], gone & self._pairings.lone)
