import pytest

from tests.support import experiments


@pytest.fixture
def judges(monkeypatch, tmp_path):
    """Runs the test in a folder of its own, with scripted embedding and NLI models."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(experiments, "ASKED", [])
    monkeypatch.setattr(experiments, "FAIL_AT", {})
    return experiments.use_scripted_encoders(monkeypatch)
