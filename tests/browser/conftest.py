"""The real server, as `make run` starts it, and Chromium from the system."""

import os
import shutil
import socket
import subprocess
import sys
import threading
import urllib.request
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

NO_BROWSER = "Browser tests need Chromium: install it (apt install chromium), or set RASKLAD_BROWSER to its path."
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


@pytest.fixture(scope="session")
def browser():
    path = os.environ.get("RASKLAD_BROWSER") or next(filter(None, map(shutil.which, BROWSERS)), None)
    if not path:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_BROWSER)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(scope="session")
def site(browser, tmp_path_factory):
    log = tmp_path_factory.mktemp("server") / "log"
    with socket.create_server(("127.0.0.1", 0)) as listener, log.open("w") as output:
        address = f"http://127.0.0.1:{listener.getsockname()[1]}"
        command = [
            Path(sys.executable).with_name("rasklad"),
            "--bind",
            f"fd://{listener.fileno()}",
            "--graceful-timeout=1",
        ]
        server = subprocess.Popen(command, pass_fds=[listener.fileno()], stdout=output, stderr=output)
    with server:
        try:
            urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{address}/healthz", timeout=300).close()
            yield address
        except OSError:
            pytest.fail(f"The server did not start:\n{log.read_text()}")
        finally:
            server.terminate()


@pytest.fixture
def open_page(browser, site):
    """Opens pages, each in a browser profile of its own. A script error in any of them fails the test."""
    contexts, errors = [], []

    def opener(address, **options):
        contexts.append(browser.new_context(base_url=site, **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(10_000)
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(address)
        return page

    yield opener
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def other_site():
    """Serves the given HTML from another origin, and returns its address."""
    pages = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.end_headers()
            self.wfile.write(pages[-1].encode())

        def log_message(self, *args):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02]).start()
        yield lambda html: pages.append(html) or f"http://localhost:{server.server_port}/"
        server.shutdown()
