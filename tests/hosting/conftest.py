import pytest

from benchmarks.caddy import behind_caddy


@pytest.fixture
def site(tmp_path):
    with behind_caddy(tmp_path) as running:
        yield running


@pytest.fixture
def browser(site):
    with site.client() as client:
        client.post("/session", json={}).raise_for_status()
        yield client
