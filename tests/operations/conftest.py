import pytest


@pytest.fixture
def file(tmp_path):
    return tmp_path / "data" / "games.db"


@pytest.fixture
def url(file):
    return f"sqlite:///{file}"
