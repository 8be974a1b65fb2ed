"""A bare HTTP client for loopback. httpx costs more per request than the server under test."""

import asyncio
import gzip
import json
import re
from typing import Any, Self

_LENGTH = re.compile(rb"content-length: (\d+)")


class BareClient:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer
        self.token = ""
        self.prefix = "/api/v1"
        self.more_headers = ""  # Whole lines, sent with every request.
        self.stall_seconds: float = 10
        self._is_closing = False

    @classmethod
    async def connect(cls, port: int, address: str = "127.0.0.1") -> Self:
        """The server takes each loopback `address` for another household's."""
        return cls(*await asyncio.open_connection("127.0.0.1", port, local_addr=(address, 0)))

    @classmethod
    async def new_player(cls, port: int, address: str = "127.0.0.1") -> Self:
        client = await cls.connect(port, address)
        client.token = (await client.json("POST", "/players", {}))["token"]
        return client

    async def send(self, method: str, path: str, body: object = None) -> bytes:
        """The answer's body. An error or a stall ends the benchmark."""
        status, answer = await self.ask(method, path, "" if body is None else json.dumps(body))
        if status >= 300:
            raise RuntimeError(f"{method} {path}: {answer!r}")
        return answer

    async def ask(self, method: str, path: str, content: str = "") -> tuple[int, bytes]:
        """The answer's status and body."""
        bearer = f"authorization: Bearer {self.token}\r\n" if self.token else ""
        self._writer.write(
            f"{method} {self.prefix}{path} HTTP/1.1\r\nhost: 127.0.0.1\r\n"
            f"{bearer}content-type: application/json\r\n"
            f"{self.more_headers}content-length: {len(content)}\r\n\r\n{content}".encode()
        )
        async with asyncio.timeout(self.stall_seconds):
            head = await self._reader.readuntil(b"\r\n\r\n")
            length = _LENGTH.search(head)
            answer = await self._reader.readexactly(int(length[1])) if length else b""
        self._is_closing = b"connection: close" in head
        is_packed = self.prefix and b"content-encoding: gzip" in head
        return int(head.split()[1]), gzip.decompress(answer) if is_packed else answer

    @property
    def is_closed(self) -> bool:
        """By the server."""
        return self._is_closing or self._reader.at_eof()

    async def json(self, method: str, path: str, body: object = None) -> Any:
        return json.loads(await self.send(method, path, body))

    def close(self) -> None:
        self._writer.close()


async def move(client: BareClient, game: Any, played: str) -> Any:
    body = {"move": played, "revision": game["revision"]}
    return await client.json("POST", f"/games/{game['id']}/moves", body)
