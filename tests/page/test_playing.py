"""Runs playing.js, the Node tests of the page that need a server."""

import os
import subprocess
from pathlib import Path


def test_taps_deals_and_sessions(server):
    done = subprocess.run(
        ["node", "--test", Path(__file__).with_name("playing.js")],
        env=os.environ | {"SERVER_URL": server.url},
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.returncode == 0, done.stdout
