"""Cards, layouts, moves and positions: what is legal, and what a move does."""
