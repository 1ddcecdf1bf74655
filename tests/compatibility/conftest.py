import shutil
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def fixture_directory(tmp_path, monkeypatch):
    """Run each test in a copy of `fixtures/`, because stored runs hold relative paths."""
    directory = shutil.copytree(Path(__file__).with_name("fixtures"), tmp_path / "fixtures")
    monkeypatch.chdir(directory)
    return directory
