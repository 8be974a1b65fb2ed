"""The language files, as they are written."""

import json
from functools import cache
from importlib.resources import files


@cache
def written(tag):
    return json.loads((files("solitaire_web") / f"languages/{tag}.json").read_text("utf-8"))


def page_messages(tag):
    return written(tag)["shared"] | written(tag)["page"]
