"""Runs a script of this folder under Node."""

import json
import subprocess
from pathlib import Path


def node(script, given):
    done = subprocess.run(
        ["node", Path(__file__).with_name(script)],
        input=json.dumps(given),
        capture_output=True,
        text=True,
        timeout=240,
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)
