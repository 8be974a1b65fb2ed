"""Links that give settings to another device."""

import pytest
import segno

from tests.support.servers import code_of, running

ASKED = {"setup": "speech:true,text_size:largest", "page": "http://family.example/cards/"}


def test_a_setup_link_holds_the_settings_and_nothing_of_the_player(player):
    link = player.ok("POST", "/setup-links", ASKED)
    assert link["url"] == "http://family.example/cards/?setup=speech:true,text_size:largest"
    assert link["qr"] == segno.make_qr(link["url"]).svg_data_uri(light="#fff", omitsize=True)


def test_the_host_s_own_address_comes_first(database_url):
    with running(database_url, public_url="https://cards.example/solitaire") as hosted:
        url = hosted.player().ok("POST", "/setup-links", ASKED)["url"]
    assert url == f"https://cards.example/solitaire/?setup={ASKED['setup']}"


@pytest.mark.parametrize(
    "wrong",
    [
        {"setup": "a&b=c"},
        {"setup": "a:b," * 200},
        {"page": "javascript:1"},
        {"page": "http://a/?b"},
    ],
)
def test_what_would_not_be_such_a_link_is_refused(player, wrong):
    assert code_of(player.post("/setup-links", json=ASKED | wrong), 422)
