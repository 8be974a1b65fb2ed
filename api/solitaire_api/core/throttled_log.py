"""Log lines about a fault that may be met thousands of times a second."""

import logging
import time
from math import inf

_log = logging.getLogger("uvicorn.error")
_SECONDS_BETWEEN = 10
_last_logged: dict[str, float] = {}


def log_throttled(fault: str, cause: str = "") -> None:
    if time.monotonic() - _last_logged.get(fault, -inf) > _SECONDS_BETWEEN:
        _last_logged[fault] = time.monotonic()
        _log.error("%s", f"{fault} {cause}".strip())
