"""A device's name is stored in English, and translated as it is shown."""

from solitaire_api.core.words.phrases import translate

_PROGRAM = "A program"


def stored_name(browser: str | None, system: str | None) -> str:
    return f"{browser} on {system}" if browser and system else browser or _PROGRAM


def shown_name(stored: str, made_by: str | None) -> str:
    if made_by:
        return stored  # A token, in the player's own words.
    browser, _, system = stored.partition(" on ")
    if system:
        return translate("device.browser", browser=browser, system=system)
    return translate("device.program") if stored == _PROGRAM else stored
