"""The error that stops the server from starting, or a command from running."""


class SetupError(Exception):
    """Something that the host must put right. The message is one clear line."""
