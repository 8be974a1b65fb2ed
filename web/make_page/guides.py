"""Makes How to play as a page of its own for each game and language, from the game's own words.

The pages need no script, so that search engines, chats and printers can all read them.
"""

from html import escape
from pathlib import Path

from solitaire_api.core.words.languages import read_language, spoken
from solitaire_api.core.words.phrases import rank_term, translate
from solitaire_api.schemas.games import Variant
from solitaire_api.schemas.rulebook import describe
from solitaire_engine import VARIANTS
from solitaire_engine.rules.cards import value

FOLDER = "how-to-play"
_SUITS = ('<span class="card red">{}<i>♥︎</i></span>', '<span class="card">{}<i>♠︎</i></span>')


def guides(page: Path, names: dict[str, str]) -> dict[str, str]:
    """Each page's text, by its path. `names` has each language's own name, by its tag."""
    found, listed = {}, []
    for tag in names:
        text = (page / "languages" / f"{tag}.json").read_text("utf-8")
        before = spoken.set(read_language(tag, text, ("shared", "page", "server")))
        for variant in VARIANTS.values():
            found[f"{FOLDER}/{tag}/{variant.id}.html"] = _guide(describe(variant), tag, names)
        listed += _list_of_guides(tag)
        spoken.reset(before)
    head = ['<html lang="en">', *_head("How to play · Pyramid Solitaire", "../"), "<body><main>"]
    found[f"{FOLDER}/index.html"] = _document([*head, *listed, "</main></body>"])
    return found


def _document(lines: list[str]) -> str:
    return "\n".join(["<!doctype html>", "<!-- Written by make page -->", *lines, "</html>\n"])


def _head(title: str, home: str, *more: str) -> list[str]:
    return [
        "<head>",
        '<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{title}</title>",
        *more,
        f'<link rel="icon" href="{home}static/art/icon.svg">',
        f'<link rel="stylesheet" href="{home}static/css/how-to-play.css">',
        "</head>",
    ]


def _list_of_guides(tag: str) -> list[str]:
    links = (f'<a href="{tag}/{id}.html">{_words(f"game.{id}")}</a>' for id in VARIANTS)
    return [f'<section lang="{tag}"><h2>{_words("help.title")}</h2>', *links, "</section>"]


def _with_real_cards(game: Variant) -> str:
    rows = VARIANTS[game.id].rules.layout.rows("pyramid")
    sentences = [
        _words("help.real.no-courts") if not any(card[0] == "K" for card in game.cards) else "",
        _words("help.real.rows", sizes=", ".join(str(len(row)) for row in rows)),
        _words("help.real.pile") if game.pile else _words("help.real.columns", count=game.columns),
    ]
    return " ".join(filter(None, sentences))


def preview_tags(title: str, description: str, home: str = "") -> list[str]:
    """What search engines and chats show of a page. `home` leads from it to the game's folder."""
    return [
        f'<meta name="description" content="{escape(description)}">',
        f'<meta property="og:title" content="{escape(title)}">',
        f'<meta property="og:description" content="{escape(description)}">',
        '<meta property="og:type" content="website">',
        f'<meta property="og:image" content="{home}static/art/preview.png">',
        '<meta name="twitter:card" content="summary_large_image">',
    ]


def _words(key: str, /, **parts: object) -> str:
    return escape(translate(key, **parts))


def _sign(rank: str) -> str:
    return escape(rank_term(rank).form("sign"))


def _pair(ranks: list[str], total: int) -> str:
    cards = "".join(suit.format(_sign(rank)) for suit, rank in zip(_SUITS, ranks, strict=False))
    # In Dozen the King goes with the Queen, though they do not add up.
    adds_up = sum(map(value, ranks)) == total
    terms = " + ".join(str(value(rank)) if adds_up else _sign(rank) for rank in ranks)
    caption = terms if ranks[1:] else _words("help.alone")
    return f'<li><span class="cards">{cards}</span> <b>{caption}</b></li>'


def _guide(game: Variant, tag: str, names: dict[str, str]) -> str:
    title = translate("help.title-of", game=game.name)
    description = " ".join((*game.rules[:2], translate("help.free")))
    rules = [translate("help.tap"), *game.rules, *([translate("help.deal")] if game.pile else [])]
    # Dealt in threes, taking a card from the waste changes which cards turn up.
    at_once = [] if game.house_rules.get("draw") == 3 else game.alone
    tips = [_words("help.tip.alone", rank=rank_term(rank)) for rank in at_once]
    tips += map(_words, ["help.tip.pyramid"] if game.pile else ["help.tip.base", "help.tip.hold"])
    covered = _SUITS[1].format(_sign("9")) + _SUITS[0].format("2") + _SUITS[1].format("4")
    other_games = {f"{id}.html": translate(f"game.{id}") for id in VARIANTS if id != game.id}
    translations = {other: f"../{other}/{game.id}.html" for other in names if other != tag}
    lines = [
        f'<html lang="{tag}">',
        *_head(
            f"{escape(title)} · {_words('screen.name')}",
            "../../",
            *preview_tags(title, description, "../../"),
            f'<link rel="canonical" href="{game.id}.html">',
            *(
                f'<link rel="alternate" hreflang="{each}" href="../{each}/{game.id}.html">'
                for each in names
            ),
            '<script type="module" src="../../static/js/sheet.js"></script>',
        ),
        "<body><main>",
        f"<h1>{escape(title)}</h1>",
        f'<p><a class="play" href="../../?variant={game.id}&amp;language={tag}">'
        f"{_words('help.start', game=game.name)}</a></p>",
        f"<h2>{_words('help.pairs', game=game.name)}</h2>",
        '<ul class="pairs">',
        *(_pair(ranks, game.total) for ranks in (*game.pairs, *([rank] for rank in game.alone))),
        "</ul>",
        f"<h2>{_words('help.rules')}</h2>",
        f'<p class="covering"><span class="cards" aria-hidden="true">{covered}</span>'
        f"{_words('help.white')}</p>",
        "<ul>",
        *(f"<li>{escape(rule)}</li>" for rule in rules),
        "</ul>",
        f"<h2>{_words('help.tips')}</h2>",
        "<ul>",
        *(f"<li>{tip}</li>" for tip in tips),
        "</ul>",
        f"<p><b>{_words('help.real')}.</b> {_with_real_cards(game)}</p>",
        f'<p><b>{_words("help.free")}</b> <span id="address"></span></p>',
        "</main><nav><p>",
        *(f'<a href="{link}">{escape(name)}</a>' for link, name in other_games.items()),
        "</p><p>",
        *(
            f'<a href="{link}" lang="{other}" hreflang="{other}">{escape(names[other])}</a>'
            for other, link in translations.items()
        ),
        "</p></nav></body>",
    ]
    return _document(lines)
