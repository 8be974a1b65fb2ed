"""Serves the page's files, and the API's reference page.

A page is over a hundred files, and a school opens a thousand pages in a minute. So each file is
read and compressed once, and served without going through the API's routes.
"""

import gzip
import re
from functools import cache, lru_cache
from hashlib import sha256
from html import escape
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urljoin

from starlette.datastructures import URL
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from solitaire_api.core.problems import ProblemError, ProblemKind
from solitaire_api.http.errors import problem_response
from solitaire_api.http.headers import FOR_SAFETY

PAGE = Path(str(files("solitaire_web")))
_REFERENCE = Path(__file__).with_name("reference")
_SWAGGER = Path(str(files("fastapi_swagger"))) / "resources"
# Python would ask the system, and some systems give a type that browsers refuse.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
# Search engines and chats take only whole addresses in these, and the files can't know their host.
_FOR_CRAWLERS = re.compile(
    r'((?:"og:image" content|"canonical" href|hreflang="[\w-]+" href)=")([^"]+)'
)


def release() -> str:
    """Tells an open tab of an upgrade. The service worker holds a digest of the whole page."""
    return sha256((PAGE / "service-worker.js").read_bytes()).hexdigest()[:12]


def files_by_address() -> dict[str, Path]:
    found = {"/": PAGE / "index.html", "/docs": _REFERENCE / "index.html"}
    found["/how-to-play/"] = PAGE / "how-to-play/index.html"
    for address, folder in {"": PAGE, "/reference": _REFERENCE, "/swagger": _SWAGGER}.items():
        paths = (path for path in folder.rglob("*") if path.suffix in _MEDIA_TYPES)
        found |= {f"{address}/{path.relative_to(folder).as_posix()}": path for path in paths}
    return found


class Site:
    """An application of its own, for the addresses in `paths`."""

    def __init__(self) -> None:
        self.paths = files_by_address()
        self._file_at = cache(lambda address: _read(self.paths[address]))
        self._page_at = lru_cache(256)(lambda address, url: _read(self.paths[address], url))

    def _file_for(self, scope: Scope) -> "_File":
        address = scope["path"]
        # The service worker checks its copy of each page against a digest of the file.
        if self.paths[address].suffix != ".html" or scope["query_string"] == b"copy":
            return self._file_at(address)
        public_url = scope["app"].state.services.settings.public_url
        home = str(public_url or URL(scope=scope).replace(path="/", query=""))
        return self._page_at(address, urljoin(home, f".{address}"))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        file, asked = self._file_for(scope), dict(scope["headers"])
        if scope["method"] not in ("GET", "HEAD"):
            answer = problem_response(ProblemError(ProblemKind.METHOD_NOT_ALLOWED))
            answer.headers["Allow"] = "GET"
        elif file.etag in asked.get(b"if-none-match", b""):
            answer = file.unchanged
        else:
            answer = (
                file.compressed if b"gzip" in asked.get(b"accept-encoding", b"") else file.plain
            )
        await answer(scope, receive, send)


class _File(NamedTuple):
    etag: bytes
    unchanged: Response
    plain: Response
    compressed: Response


def _read(path: Path, url: str | None = None) -> _File:
    """Browsers ask each time whether a file has changed. Its content decides, and not its date,
    which an install may set to anything."""
    content, kind = path.read_bytes(), _MEDIA_TYPES[path.suffix]
    if url:
        absolute = _FOR_CRAWLERS.sub(
            lambda it: it[1] + escape(urljoin(url, it[2])), content.decode()
        )
        content = absolute.encode()
    etag = f'"{sha256(content).hexdigest()[:20]}"'
    headers = {"etag": etag, "cache-control": "no-cache", "vary": "Accept-Encoding"} | FOR_SAFETY
    return _File(
        etag.encode(),
        Response(None, 304, headers),
        Response(content, 200, headers, kind),
        Response(gzip.compress(content, 6), 200, headers | {"content-encoding": "gzip"}, kind),
    )
