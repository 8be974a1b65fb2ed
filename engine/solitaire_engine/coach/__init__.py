"""Hints and reviews, with the reasons that the solver has proved."""
