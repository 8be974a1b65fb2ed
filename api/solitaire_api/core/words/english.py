"""Whole sentences with named parts, and the names that fill them. Each gets its capital later."""

_NAMES = {
    **{f"rank.{rank}": rank for rank in "23456789"},
    "rank.A": "Ace",
    "rank.T": "10",
    "rank.J": "Jack",
    "rank.Q": "Queen",
    "rank.K": "King",
    **{f"a_rank.{rank}": "a {rank}" for rank in "2345679TJQK"},
    "a_rank.A": "an {rank}",
    "a_rank.8": "an {rank}",
    "card.C": "the {rank} of clubs",
    "card.D": "the {rank} of diamonds",
    "card.H": "the {rank} of hearts",
    "card.S": "the {rank} of spades",
    "list": "{most} and {last}",
    "either": "{most} or {last}",
    "goal.pyramid": "the pyramid",
    "goal.all": "all 52 cards",
    "this_game": "this game",
}

# A move is a `pair`, a `lone` card, a `draw`, a `draw_three` or a `redeal`.
_COACHING = {
    "do.pair": "Pair {first} with {second}.",
    "do.lone": "Take {card} by itself.",
    "do.draw": "Deal a card.",
    "do.draw_three": "Deal from the pile.",
    "do.redeal": "Turn the waste back over.",
    "play_on.pair": "To play on, pair {first} with {second}.",
    "play_on.lone": "To play on, take {card} by itself.",
    "play_on.draw": "To play on, deal a card.",
    "play_on.draw_three": "To play on, deal from the pile.",
    "play_on.redeal": "To play on, turn the waste back over.",
    "lost_by.pair": "Move {number} lost the game: taking {first} and {second}.",
    "lost_by.lone": "Move {number} lost the game: taking {card}.",
    "lost_by.draw": "Move {number} lost the game: dealing a card.",
    "lost_by.draw_three": "Move {number} lost the game: dealing from the pile.",
    "lost_by.redeal": "Move {number} lost the game: turning the waste over.",
    "won": "You have won this game. Well played!",
    "still_winnable": "Nothing has gone wrong: this game can still be won.",
    "never_winnable": "This deal never could be won, so nothing you did was wrong.",
    "lost": "This game can't be won from here, but you can go back to where it could.",
    "undecided": "The solver could not decide this position.",
    "undecided.hint": "The solver could not decide this position, so this hint is unproved.",
    "no_partner_left": "That took the last {rank} that could reach {cards}.",
    "too_few_partners.0": "That left no {rank} that could reach {cards}.",
    "too_few_partners.1": "That left only one {rank} that could reach {cards}.",
    "too_few_partners.2": "That left only two {rank}s that could reach {cards}.",
    "deadlock": "After it, {cards} each need the other to go first.",
    "trapped.1": "{cards} is no use: it lies over or under a card that needs it.",
    "trapped.some": "{cards} are no use: each lies over or under a card that needs it.",
    "must_go_with": "No win pairs these two. {Cards} must go with {partners}.",
    "needed_elsewhere": "No win pairs these two. One win pairs {cards} with {partners} instead.",
    "too_soon": "That was too soon: it shifted the threes that the next pass turns up.",
    "dealt_past": "{cards} had to be played first. It can go with {partners}.",
    "dealt_past.lone": "{cards} had to be taken first.",
    "last_pair": "These are the last {ranks}.",
    "last_pair.alike": "These are the last two of their rank.",
    "only_partner": "No other {rank} can reach {cards}.",
    "keep_for": "Keep {cards} for {partners}.",
    "leave": "Leave {cards} for now: that move would lose.",
}

_MOVES = {
    "at_move": "Move {number}: {cause}",
    "at_step": "Step {number}: {cause}",
    "not_a_move": (
        "{text!r} is not a move. Write a pair as 6H+7S, a lone card as KD, or draw, or redeal."
    ),
    "already_won": "This game is won, so there is nothing left to play.",
    "same_card": "A card can't pair with itself.",
    "no_pile": "{game} has no deal pile.",
    "pile_not_empty": "The deal pile still has cards. The waste turns over once it is empty.",
    "nothing_to_deal": "The deal pile and the waste are both empty.",
    "pile_empty": "The deal pile is empty. Redeal to turn the waste back over.",
    "no_passes_left": "That was the last pass, so the waste can't be turned over again.",
    "already_removed": "{cards} has already been removed.",
    "in_pile": "{cards} is still in the deal pile.",
    "under_waste": "{cards} is not on top of the waste.",
    "covered": "{cards} is covered by {others}.",
    "goes_alone": "{a_rank} needs no partner: it goes by itself.",
    "needs_partner": "{a_rank} needs {a_partner}.",
    "not_partners": "{ranks} don't go together.",
    "wrong_total": "{ranks} make {sum}, not {total}.",
}

_DECKS = {
    "no_cards": "There are no cards here. A deck is 52 cards, such as 4D 8S 10C AC.",
    "not_utf8": "Line {line} is not UTF-8 text. Save the file as UTF-8.",
    "not_a_card": (
        "Line {line}: {text!r} is not a card. "
        "Write a rank (A, 2 to 10, J, Q, K), alone or with a suit (C, D, H, S), as in 10D."
    ),
    "several_decks": "{where}: there are {count} cards. Give one deck of 52.",
    "too_long": "This is far too long for one deck. Give its 52 cards alone.",
    "row_length": "{where}: this row should have {wanted}, and it has {size}: {cards}.",
    "pyramid_size": "{where}: the pyramid should have 28 cards, and it has {count}.",
    "pyramid_in_the_middle": (
        "{where}: there are cards both before and after the pyramid. Put all 24 on one side."
    ),
    "order_two_ways": (
        "{where}: the pyramid could be the first 28 cards or the last. "
        "Write each of its rows on a line of its own."
    ),
    "columns_two_ways": (
        "{where}: these could be a column on each line, or rows that run on. "
        "Write Column before each column, or write rows of {count}."
    ),
    "wrong_columns": "{where}: these {count} columns are not the ones that this game deals.",
    "ranks_two_ways": (
        "{where}: {text!r} can be read two ways, since 10, 11, 12 and 13 can each be one card "
        "or two. Put spaces between the cards, or write A for an Ace."
    ),
    "written_backwards": (
        "{where}: the label says {text!r}. Write the pyramid's rows on lines of their own, "
        "the pile from its top card, and columns from the back."
    ),
    "deck.one_card": "1 card",
    "deck.cards": "{count} cards",
    "deck.faults": "{where}: {faults}.",
    "deck.size": "A deck has 52 cards, and this has {count}.",
    "deck.line": "Line {line}",
    "deck.lines": "Lines {lines}",
    "deck.span": "Lines {first} to {last}",
    "deck.twice": "{card} appears twice",
    "deck.times": "{card} appears {count} times",
    "deck.one_missing": "{cards} is missing",
    "deck.some_missing": "{cards} are missing",
    "deck.many_missing": "{count} cards are missing",
}

_HOUSE_RULES = {
    "no_such_game": "There is no game called {text!r}. Choose from {games}.",
    "no_such_rule": "There is no house rule called {text!r}.",
    "no_such_choice": (
        "{text!r} can't have that value. Passes are 1, 2, 3 or no limit, and a draw is 1 or 3."
    ),
    "rule_needs_pile": "{text!r} is only for games with a deal pile.",
    "threes_need_face_down": "Dealing in threes needs a face-down pile, whose top can't play.",
    "threes_need_passes": (
        "Dealing in threes needs at least three passes: with fewer, almost no deal can be won."
    ),
    "clear_all_needs_pile_top": (
        "Clearing all 52 cards needs the pile's top card to play, "
        "or two pile cards could never pair."
    ),
    "house.no_daily": "Daily deals keep the standard rules. Leave out daily or house_rules.",
    "house.not_graded": "Deals under house rules are not graded. Leave out difficulty.",
    "standard.needs_difficulty": "Give a difficulty for deals under the standard rules.",
}

_RULEBOOK = {
    "rule.clear_pyramid": "Clear the pyramid by removing pairs that add up to {total}.",
    "rule.clear_all": "Clear all 52 cards by removing pairs that add up to {total}.",
    "rule.suits": "Suits never matter.",
    "rule.values.12": "An Ace counts 1 and a Jack 11.",
    "rule.values.13": "An Ace counts 1, a Jack 11 and a Queen 12.",
    "rule.goes_with": "{a_rank} goes with {a_partner}.",
    "rule.uncovered": "A card can be played only when no other card rests on it.",
    "rule.cover_pairs": (
        "There is one exception: a pyramid card can pair with a playable card that rests on it, "
        "if that is its only cover."
    ),
    "rule.columns": "The front card of each column can be played too. There is no deal pile.",
    "rule.draw.1": "Dealing turns one card from the pile onto the waste, a face-up heap beside it.",
    "rule.draw.3": (
        "Dealing turns three cards from the pile onto the waste, a face-up heap beside it."
    ),
    "rule.pile_top": (
        "The top card of the waste can be played, and so can the top card of the pile."
    ),
    "rule.waste_only": "The top card of the waste can be played. The cards in the pile can't.",
    "rule.any_passes": "When the pile is empty, turn the waste back over, as often as you like.",
    "rule.passes": "When the pile is empty, turn the waste back over, for {passes} passes in all.",
    "rule.one_pass": "You go through the pile only once: the waste is never turned back over.",
    "origin.three-pass": "These are the rules of Microsoft Solitaire Collection's Pyramid.",
    "origin.classic": "This is the traditional game, as Keller and Masten give it.",
    "origin.tuts-tomb": "These are the rules of Microsoft's older Pyramid game, Tut's Tomb.",
}

PHRASES = _NAMES | _COACHING | _MOVES | _DECKS | _HOUSE_RULES | _RULEBOOK
