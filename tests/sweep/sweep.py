"""Checks and photographs each stop of a walk at each size, and makes contact sheets."""

from base64 import b64encode
from html import escape
from itertools import product
from pathlib import Path
from typing import NamedTuple

from tests.support.languages import page_messages
from tests.sweep.stops import Walk

FIND_FAULTS = Path(__file__).with_name("faults.js").read_text()
SIZES = {
    "small phone": (360, 640),
    "phone": (390, 844),
    "small sideways": (640, 360),
    "sideways": (844, 390),
    "zoomed": (195, 360),
    "zoomed sideways": (360, 170),
    "tablet": (820, 1180),
    "window": (780, 640),
    "square window": (810, 700),
    "small laptop": (1024, 640),
    "laptop 1280": (1280, 800),
    "laptop 1366": (1366, 650),
    "laptop 1440": (1440, 900),
    "desktop": (1920, 1080),
}
# A language and a size of text. German has the longest words.
LOOKS = [("en", "standard"), ("de", "standard"), ("en", "largest"), ("de", "largest")]
ON_A_SHEET = 15


class Sight(NamedTuple):
    size: str
    stop: str
    faults: list[str]
    picture: bytes | None


def sweep(screen, walk, language, text_size, sizes=tuple(SIZES), photograph=False):
    steps = Walk(screen, page_messages(language).get)
    screen.sent()
    steps.set(language=language, text_size=text_size)
    screen.page.reload()
    for stop in walk(steps):
        for size in sizes:
            width, height = SIZES[size]
            screen.page.set_viewport_size({"width": width, "height": height})
            script = f"zoomed => {{ {FIND_FAULTS}; return findFaults(zoomed) }}"
            faults = screen.page.evaluate(script, size.startswith("zoomed"))
            picture = screen.page.screenshot(type="jpeg", quality=70) if photograph else None
            yield Sight(size, stop, faults, picture)
        # The close-up of a small screen has no covered cards, which a script may go on to uncover.
        screen.page.set_viewport_size({"width": 1024, "height": 640})


def write_sheets(chromium, sights, stem):
    """Sheets for each size, named from `stem`."""
    for size, start in product(SIZES, range(0, len(sights) // len(SIZES), ON_A_SHEET)):
        group = [each for each in sights if each.size == size][start : start + ON_A_SHEET]
        width, height = SIZES[size]
        shown = min(width, 640 if width > height else 400)
        figures = "".join(
            f'<figure style="margin:0;width:{shown}px">'
            f'<img width={shown} src="data:image/jpeg;base64,{b64encode(sight.picture).decode()}">'
            f'<div>{escape(sight.stop)} <b style="color:#f66">{escape("; ".join(sight.faults))}</b>'
            "</div></figure>"
            for sight in group
        )
        with chromium.new_page(viewport={"width": 1980, "height": 200}) as page:
            style = "display:flex;flex-wrap:wrap;gap:8px;background:#222;color:#fff;font:15px serif"
            page.set_content(f'<body style="{style}">{figures}')
            page.screenshot(
                path=f"{stem}-{size.replace(' ', '-')}-{start // ON_A_SHEET + 1}.png",
                full_page=True,
            )
