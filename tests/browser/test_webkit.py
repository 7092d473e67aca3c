"""The flows that differ most between browsers, in WebKitGTK: upload, download and Back."""

import os
import shutil
import subprocess

import pytest
from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver.support.wait import WebDriverWait

from tests.support import plain

# Selenium's class for this browser calls its own library in a way that it has deprecated.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")
NO_WEBKIT = "These tests need WebKitGTK's driver and Xvfb (apt install webkit2gtk-driver xvfb)."


@pytest.fixture(scope="module")
def downloads(tmp_path_factory):
    """The browser's home folder, where it saves files."""
    return tmp_path_factory.mktemp("webkit")


@pytest.fixture(scope="module")
def webkit(downloads):
    driver = shutil.which("WebKitWebDriver")
    if not (driver and shutil.which("Xvfb")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_WEBKIT)
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}", "HOME": str(downloads)}
            with webdriver.WebKitGTK(service=webdriver.WebKitGTKService(driver, env=environment)) as browser:
                yield browser
        finally:
            screen.terminate()


def find(webkit, selector):
    found = webkit.find_element("css selector", selector)
    webkit.execute_script("arguments[0].scrollIntoView({ block: 'center' })", found)
    return found


def wait_until(webkit, condition):
    WebDriverWait(webkit, 20, 0.1, [StaleElementReferenceException]).until(lambda _: condition())


def go_to(webkit, address):
    """The driver returns before the page's modules have run."""
    webkit.get(address)
    is_loaded = "return location.href === arguments[0] && document.readyState === 'complete'"
    wait_until(webkit, lambda: webkit.execute_script(is_loaded, address))


def expect_headline(webkit, text):
    shown = "return document.querySelector('[data-state=current] #answer .headline-value')?.textContent"
    wait_until(webkit, lambda: plain(webkit.execute_script(shown)) == text)


def retype(webkit, selector, text):
    field = find(webkit, selector)
    field.clear()
    field.send_keys(text)


def test_upload_download_and_go_on_typing(webkit, site, downloads, tmp_path):
    (table := tmp_path / "loot.csv").write_text("<i>Sword</i>;1\nShield;49")
    go_to(webkit, f"{site}/loot/table/")
    find(webkit, "#id_file").send_keys(str(table))
    expect_headline(webkit, "86,74 %")

    find(webkit, "[name=download]").click()
    saved = downloads / "loot-table.csv"
    wait_until(webkit, lambda: saved.exists() and "<i>Sword</i>;1;2%" in saved.read_text("utf-8-sig"))

    retype(webkit, "#id_tries", "1")
    expect_headline(webkit, "2 %")
    assert webkit.find_elements("css selector", "#answer i") == []


@pytest.mark.parametrize("is_answered", [True, False])
def test_back_and_reload_show_the_answer_for_the_form(webkit, site, is_answered):
    go_to(webkit, f"{site}/poker-math/pot-odds/")
    retype(webkit, "#id_call", "50")
    if is_answered:
        expect_headline(webkit, "50 %")
    go_to(webkit, f"{site}/holdem/")
    webkit.back()
    expect_headline(webkit, "50 %")
    assert find(webkit, "#id_call").get_property("value") == "50"

    webkit.refresh()
    expect_headline(webkit, "50 %")
    assert find(webkit, "#id_call").get_property("value") == "50"
