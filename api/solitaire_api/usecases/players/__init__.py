"""Players: their devices, keys, settings, statistics and data."""
