"""Dealing, playing, listing and deleting a player's games."""
