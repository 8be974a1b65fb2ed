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


def launch(playwright: Playwright) -> Browser:
    installed = shutil.which("chromium") or shutil.which("google-chrome")
    return playwright.chromium.launch(executable_path=installed, args=FLAGS)
