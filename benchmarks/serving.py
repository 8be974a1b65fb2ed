"""A real server process on loopback, with a database of its own."""

import os
import subprocess
import sysconfig
import tempfile
from pathlib import Path
from typing import Self

import httpx

COMMAND = str(Path(sysconfig.get_path("scripts")) / "pyramid-solitaire")


def clean_environment(**settings: str) -> dict[str, str]:
    """The caller's own SOLITAIRE_* settings must never lead to their real games."""
    kept = {name: text for name, text in os.environ.items() if not name.startswith("SOLITAIRE_")}
    return kept | {f"SOLITAIRE_{name.upper()}": text for name, text in settings.items()}


class ServerProcess:
    def __init__(
        self,
        database_url: str,
        *options: str,
        port: int = 0,
        environment: dict[str, str] | None = None,
        **settings: str,
    ) -> None:
        self._errors = tempfile.TemporaryFile("a+")  # noqa: SIM115 - closed by __exit__
        self.process = subprocess.Popen(
            [COMMAND, "serve", "--port", str(port), "--database-url", database_url, *options],
            env=clean_environment(**{"rate_limits": "false"} | settings) | (environment or {}),
            stdout=subprocess.PIPE,
            stderr=self._errors,
            text=True,
        )
        self.url = ""

    def __enter__(self) -> Self:
        assert self.process.stdout
        for line in self.process.stdout:
            if line.startswith("Play at "):
                self.url = line.removeprefix("Play at ").strip().rstrip("/")
                httpx.get(f"{self.url}/healthz", timeout=60).raise_for_status()
                return self
        raise RuntimeError(f"The server did not start: {self.errors()}")

    def __exit__(self, *_: object) -> None:
        self.stop()
        self._errors.close()
        assert self.process.stdout
        self.process.stdout.close()

    @property
    def port(self) -> int:
        return int(self.url.rpartition(":")[2])

    def stop(self) -> None:
        self.process.terminate()
        self.process.wait(timeout=20)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def errors(self) -> str:
        self._errors.seek(0)
        return self._errors.read()
