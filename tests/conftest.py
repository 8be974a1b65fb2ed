import os

import pytest
from hypothesis import settings

from tests.support.servers import fresh_database, running

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def away_from_real_games(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("SOLITAIRE_")]:
            patch.delenv(name)
        patch.setenv("SOLITAIRE_DATABASE_URL", f"sqlite:///{tmp_path_factory.mktemp('x')}/stray.db")
        yield


@pytest.fixture
def database_url(tmp_path):
    with fresh_database(tmp_path) as url:
        yield url


@pytest.fixture(scope="session")
def server(tmp_path_factory, away_from_real_games):
    """Shared by most tests: each makes players of its own."""
    with (
        fresh_database(tmp_path_factory.mktemp("shared")) as url,
        running(url, rate_limits=False) as shared,
    ):
        yield shared


@pytest.fixture
def player(server):
    return server.player()
