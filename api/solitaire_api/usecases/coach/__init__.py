"""Questions to the solver: hints, reviews and solutions."""
