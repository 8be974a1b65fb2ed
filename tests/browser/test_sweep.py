"""Every mode and page, at every size: nothing is cut, overlapping or off the screen.

`make sweep` runs all of it, and leaves contact sheets to look at in `sweep/`."""

import os
import re
from pathlib import Path

import pytest

from solitaire_api.core.words.languages import languages
from solitaire_api.http.site import PAGE
from tests.sweep.stops import PAGES, WALKS, modes
from tests.sweep.sweep import LOOKS, sweep, write_sheets


def faults_in(sights):
    return "\n".join(f"{each.stop}, {each.size}: {each.faults}" for each in sights if each.faults)


def test_the_modes_hold_the_longest_words_on_the_tightest_screens(visit):
    sizes = ["small phone", "small sideways", "laptop 1366"]
    faults = faults_in(sweep(visit(), modes, "de", "largest", sizes))
    assert not faults, faults


def test_the_sweep_knows_every_page():
    listed = re.findall(
        r'^  "?([a-z-]+)"?: ', (PAGE / "static/js/pages/index.js").read_text(), re.M
    )
    met_on_the_way = {"steps", "waste", "under", "practice", "session"}
    assert set(listed) == {address.split("/")[0] for address in PAGES} | met_on_the_way


@pytest.mark.slow
@pytest.mark.parametrize("walk", WALKS)
@pytest.mark.parametrize(("language", "text_size"), LOOKS)
def test_every_stop_at_every_size(visit, chromium, walk, language, text_size):
    folder = os.environ.get("SWEEP_SHEETS")
    sights = list(sweep(visit(), walk, language, text_size, photograph=bool(folder)))
    if folder:
        write_sheets(chromium, sights, Path(folder, f"{language}-{text_size}-{walk.__name__}"))
    assert not faults_in(sights), faults_in(sights)


@pytest.mark.slow
@pytest.mark.parametrize("walk", WALKS)
@pytest.mark.parametrize("language", sorted(languages().keys() - {tag for tag, _ in LOOKS}))
@pytest.mark.parametrize("text_size", ["standard", "largest"])
def test_every_other_language_at_every_size(visit, walk, language, text_size):
    faults = faults_in(sweep(visit(), walk, language, text_size))
    assert not faults, faults
