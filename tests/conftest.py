import gc
import socket
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest
from django.template import Template
from django.utils import translation
from hypothesis import HealthCheck, settings

PLAIN_RENDER = Template._render

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_runtest_setup():
    gc.collect()
    gc.freeze()  # as the server does: what is loaded by now stays out of the collection after each heavy request


@pytest.fixture(scope="session", autouse=True)
def unrecorded_templates(django_test_environment):
    """Django's client copies the context of every template rendered, for `response.context`, which no test reads."""
    Template._render = PLAIN_RENDER


@pytest.fixture
def english():
    with translation.override("en"):
        yield


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The address of the real server, as `make run` starts it. One worker is enough for one test at a time."""
    log = tmp_path_factory.mktemp("server") / "log"
    with socket.create_server(("127.0.0.1", 0)) as listener, log.open("w") as output:
        address = f"http://127.0.0.1:{listener.getsockname()[1]}"
        options = [f"--bind=fd://{listener.fileno()}", "--workers=1", "--graceful-timeout=1"]
        command = [Path(sys.executable).with_name("rasklad"), *options]
        server = subprocess.Popen(command, pass_fds=[listener.fileno()], stdout=output, stderr=output)
    with server:
        try:
            urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{address}/healthz", timeout=300).close()
            yield address
        except OSError:
            pytest.fail(f"The server did not start:\n{log.read_text()}")
        finally:
            server.terminate()
