"""The installed Chromium, or else Playwright's own."""

import shutil

from playwright.sync_api import Browser, Playwright

# Plain http under a host name lacks what browsers grant to localhost.
HOST_NAME = "solitaire.test"
FLAGS = [
    f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1",
    "--no-proxy-server",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def launch(playwright: Playwright, *more_flags: str) -> Browser:
    # The headless shell has no windows to draw, which halves the tests' time.
    names = ("chromium-headless-shell", "chromium", "google-chrome")
    installed = next(filter(None, map(shutil.which, names)), None)
    return playwright.chromium.launch(executable_path=installed, args=[*FLAGS, *more_flags])
