"""Runs the installed command."""

import subprocess

from benchmarks.serving import COMMAND, clean_environment


def command(*arguments, stdin=b"", **settings):
    done = subprocess.run(
        [COMMAND, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        env=clean_environment(**settings),
        timeout=240,
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    return done


def complaint(*arguments, **options):
    """The one line with which the command fails."""
    done = command(*arguments, **options)
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    return line
