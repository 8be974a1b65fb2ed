"""Where deals come from: their numbers, their levels, and the search for winnable ones."""
