"""Rules and solver for the Pyramid games: immutable values, pure functions, no I/O."""
