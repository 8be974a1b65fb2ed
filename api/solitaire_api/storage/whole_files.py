"""Writes a file so that it has its name only once it is whole and on disk."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from glob import escape
from pathlib import Path

from solitaire_api.core import keys
from solitaire_api.core.setup_error import SetupError


@contextmanager
def written_whole(target: Path) -> Iterator[Path]:
    """Gives an empty, private file to write, which then replaces `target`."""
    partial = Path(f"{target}.{keys.new_id()}.partial")
    try:
        _remove_partial_files(target)  # Those of an earlier try that was killed.
        partial.touch(mode=0o600)
        yield partial
        with partial.open("r+b") as file:
            os.fsync(file.fileno())
        partial.replace(target)
        _sync_folder(target.parent)
    except OSError as error:
        raise SetupError(f"Can't write {target}: {error.strerror}.") from None
    finally:
        _remove_partial_files(target)


def _remove_partial_files(target: Path) -> None:
    """With the journals that SQLite keeps beside them."""
    for file in target.parent.glob(f"{escape(target.name)}.*.partial*"):
        file.unlink(missing_ok=True)


def _sync_folder(folder: Path) -> None:
    """Until then, a power cut could undo the renaming. Windows can't open a folder."""
    if sys.platform != "win32":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
