"""Runs the Node tests of the page that need a server."""

import os
import subprocess
from pathlib import Path

import pytest


@pytest.mark.parametrize("script", ["playing.js", "modes.js", "aids.js"])
def test_the_page_s_logic(server, script):
    done = subprocess.run(
        ["node", "--test", Path(__file__).with_name(script)],
        env=os.environ | {"SERVER_URL": server.url},
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.returncode == 0, done.stdout
