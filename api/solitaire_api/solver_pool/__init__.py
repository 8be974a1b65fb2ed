"""Runs searches in other processes, and holds the list of graded deals."""
