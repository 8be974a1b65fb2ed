"""With `--check`, it fails if any file was out of date."""

import sys

from .lists import PAGE, write_lists

if (stale := write_lists(PAGE)) and "--check" in sys.argv:
    sys.exit(f"These were out of date, and have been written again: {', '.join(stale)}")
