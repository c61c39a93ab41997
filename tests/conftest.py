import shutil
import signal

import pytest
from hypothesis import HealthCheck, settings

from tests.support.server import Server, self_signed

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

# A background job ignores Ctrl-C, and the processes under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def _isolated(tmp_path, monkeypatch):
    """No test sees the project's config.ini, and none can reach past loopback."""
    monkeypatch.chdir(tmp_path)
    for scheme in ("http", "https"):
        monkeypatch.setenv(f"{scheme}_proxy", "http://127.0.0.1:1")
    monkeypatch.setenv("no_proxy", "127.0.0.1")


@pytest.fixture
def server():
    with Server() as running:
        yield running


@pytest.fixture
def other():
    with Server() as running:
        yield running


@pytest.fixture
def bundle(monkeypatch):
    if not shutil.which("openssl"):
        pytest.skip("needs openssl")
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", "trusted.pem")
    return "trusted.pem"


@pytest.fixture
def tls_server(bundle):
    with Server(self_signed(bundle)) as running:
        yield running
