"""Searches in other processes, and the catalogue of graded deals."""
