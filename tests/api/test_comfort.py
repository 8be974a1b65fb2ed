"""The settings for comfort follow the player."""

import pytest

SETTINGS = [
    ("text_size", "standard", "largest"),
    ("card_face", "suit", "pips"),
    ("scene", "dunes", "felt"),
    ("one_tap_pairs", False, True),
    ("deal_to_match", False, True),
    ("look_through_waste", False, True),
    ("buttons_left", False, True),
    ("stay_awake", True, False),
    ("speech", False, True),
    ("simple", False, True),
    ("name_partners", True, False),
]


@pytest.mark.parametrize(("name", "usual", "chosen"), SETTINGS)
def test_a_setting_is_kept_and_changes_no_other(player, name, usual, chosen):
    before = player.read("/me")["settings"]
    assert before[name] == usual
    player.ok("PATCH", "/me/settings", {name: chosen})
    assert player.patch("/me/settings", json={name: "huge"}).status_code == 422
    assert player.read("/me")["settings"] == before | {name: chosen}
