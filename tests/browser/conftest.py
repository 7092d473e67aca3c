"""Chromium from the system, on the real server."""

import os
import shutil
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.helpers import PHONE

NO_BROWSER = "Browser tests need Chromium: install it (apt install chromium), or set RASKLAD_BROWSER to its path."
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


@pytest.fixture(scope="session", autouse=True)
def chromium():
    """Looked for first, so that no server starts for tests that will be skipped."""
    path = os.environ.get("RASKLAD_BROWSER") or next(filter(None, map(shutil.which, BROWSERS)), None)
    return path or (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_BROWSER)


@pytest.fixture(scope="package")
def browser(chromium):
    """Ends with this package, since no other test can start an event loop while Playwright's is running."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@contextmanager
def page_opener(browser, site):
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
def open_page(browser, site):
    """Opens pages, each in a browser profile of its own. A script error in any of them fails the test."""
    with page_opener(browser, site) as opener:
        yield opener


@pytest.fixture(scope="module")
def shared_phone(browser, site):
    """One tab for tests that only look. A page loads in it for a quarter of the work of a new profile."""
    with page_opener(browser, site) as opener:
        yield opener("about:blank", **PHONE)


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
