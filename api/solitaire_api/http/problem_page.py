"""What a player sees after mistyping the address, or on being asked to wait."""

from html import escape

from solitaire_api.core.words.languages import spoken
from solitaire_api.core.words.phrases import translate


def problem_page(path: str, detail: str) -> str:
    # Relative, so that the link is right under a sub-path too.
    home = "../" * (path.count("/") - 1) or "./"
    # The words are a heading, so that they are large even if the stylesheet is refused too.
    return f"""<!doctype html>
<html lang="{spoken.get().tag}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(translate("screen.name"))}</title>
<link rel="stylesheet" href="{home}static/css/theme.css">
<main class="too-old">
  <h1>{escape(detail)}</h1>
  <p><a href="{home}">{escape(translate("site.to-the-game"))}</a></p>
</main>
"""
