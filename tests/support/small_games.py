"""Random tables and decks that are small enough to search to the end."""

from random import Random

from solitaire_engine import Layout, Rules, opening
from solitaire_engine.rules.cards import ALL_CARDS, RANKS, SUITS


def small_games(seed, most_cards=14):
    """One random deal on a random table, under every set of rules that the table allows."""
    luck = Random(seed)
    total = luck.randint(2, 13)
    deck = _deck(luck, Rules(total).partners, luck.randint(most_cards // 2, most_cards))
    kind = luck.choice(["pile", "pile", "pile", "columns", "columns", "neither"])
    size = len(deck) if kind == "neither" else luck.randint(1, max(1, len(deck) * 2 // 3))
    columns = _columns(luck, len(deck) - size) if kind == "columns" else ""
    layout = Layout(f"random-{seed}", _shape(luck, size), columns, deck)
    return [opening(rules, deck) for rules in Rules(total, layout).rule_sets()]


def _deck(luck, partners, size):
    """A few families, so that cards have a choice of partners. Half of the decks can be paired off
    in full, or hardly any could be cleared."""
    even, cards = luck.random() < 0.5, {}
    for rank in luck.sample(RANKS, len(RANKS)):
        partner = partners.get(rank)
        if len(cards) < size and not {rank, partner} & {card[0] for card in cards}:
            count = luck.choice([1, 2, 3, 3, 4, 4] if partner else [0, 0, 1, 2])
            counts = {rank: count}
            if partner == rank and even:
                counts[rank] += count % 2
            elif partner:
                counts[partner] = count if even else luck.choice([0, 1, 2, 2, 3, 3, 4, 4])
            cards |= {r + suit: None for r, n in counts.items() for suit in luck.sample(SUITS, n)}
    chosen = list(cards)[: size + 2] or ALL_CARDS[:1]
    return tuple(luck.sample(chosen, len(chosen)))


def _shape(luck, size):
    rows, width = [], luck.randint(2, 6)
    while size:
        count = min(size, luck.randint(1, width))
        gaps = [luck.choice([0, 0, 0, 0, 1, 2]) for _ in range(count)]
        rows.append(" " * luck.randrange(3) + "".join(" " * gap + "# " for gap in gaps))
        size -= count
    return "\n".join(rows)


def _columns(luck, size):
    rows, width = [], luck.randint(2, 6)
    while size:
        width = min(size, luck.choice([width, width, max(1, width - 1)]))
        rows.append("# " * width)
        size -= width
    return "\n".join(rows)
