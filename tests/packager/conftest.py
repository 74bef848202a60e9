import pytest

from packager.inputs.cache import CACHE_VARIABLE
from packager.site.building import current_bundle


@pytest.fixture(scope="session")
def bundle():
    return current_bundle()


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv(CACHE_VARIABLE, str(tmp_path / "cache"))
    return tmp_path / "cache"
