"""The page checks a link's settings by itself, so it must know just what the server takes."""

from solitaire_api.schemas.players import Preferences
from tests.page.running import node


def test_the_page_knows_each_setting_s_values_and_default():
    page, server = node("settings.js", None), Preferences.model_json_schema()["properties"]
    for name in ("variant", "difficulty", "house_rules", "language"):
        del server[name]
    assert page["switches"] == {k: v["default"] for k, v in server.items() if "enum" not in v}
    assert page["choices"] == {k: v["enum"] for k, v in server.items() if "enum" in v}
    assert all(values[0] == server[name]["default"] for name, values in page["choices"].items())
