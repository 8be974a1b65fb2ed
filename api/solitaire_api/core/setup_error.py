"""How a start, or a command, can fail."""


class SetupError(Exception):
    """Something that the host must put right. The message is one clear line."""
