"""The JSON API, its storage and the command line."""
