"""The `rasklad` command: its options, its static files, and a restart in place."""

import os
import re
import signal
import socket
import subprocess
import sys
import time
import urllib.request
from datetime import timedelta
from pathlib import Path

import pytest
from gunicorn.asgi.protocol import ASGIResponseInfo

from calculators import serve
from calculators.server import static

DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


@pytest.mark.parametrize(
    ("options", "bind", "workers"),
    [
        ([], ["127.0.0.1:8000"], 2),
        (["-b", "127.0.0.1:8123", "-w", "3"], ["127.0.0.1:8123"], 3),
        (["--bind=[::1]:81"], ["[::1]:81"], 2),
    ],
)
def test_options_replace_the_defaults(monkeypatch, options, bind, workers):
    monkeypatch.setattr(sys, "argv", ["rasklad", *options])
    chosen = serve.Server().cfg

    assert (chosen.bind, chosen.workers) == (bind, workers)


def test_static_folders_go_only_when_no_server_holds_them(tmp_path, monkeypatch):
    collected = []
    monkeypatch.setattr(static, "collect", lambda: collected.append(True))
    (tmp_path / "left over").mkdir()
    static.collect_once(tmp_path / "running")
    (tmp_path / "upgrade").mkdir()
    (tmp_path / "upgrade" / static.MANIFEST).touch()
    static.collect_once(tmp_path / "upgrade")

    assert {folder.name for folder in tmp_path.iterdir()} == {"running", "upgrade"}
    assert len(collected) == 1


def test_health_notices_lost_static_files(client, settings, tmp_path):
    settings.STATIC_ROOT = tmp_path
    (tmp_path / static.MANIFEST).touch()
    assert client.get("/healthz").status_code == 200

    (tmp_path / static.MANIFEST).unlink()
    assert client.get("/healthz").status_code == 503


@pytest.mark.parametrize(("sent", "logged"), [(0, "499"), (900, "500")])
def test_a_client_that_left_is_not_logged_as_a_fault(monkeypatch, tmp_path, sent, logged):
    monkeypatch.setattr(sys, "argv", ["rasklad", "--access-logfile", str(tmp_path / "log")])
    chosen = serve.Server().cfg
    log = chosen.logger_class(chosen)
    environ = {"REQUEST_METHOD": "GET", "RAW_URI": "/?p=AsKs", "PATH_INFO": "/", "SERVER_PROTOCOL": "HTTP/1.1"}
    log.access(ASGIResponseInfo(500, [], sent), {}, environ, timedelta(0))
    for handler in log.access_log.handlers:
        handler.close()

    assert (tmp_path / "log").read_text().endswith(f'"GET /" {logged} {sent} 0ms\n')


def until(found):
    for _ in range(3000):
        try:
            return found()
        except (OSError, ValueError):
            time.sleep(0.1)
    pytest.fail("It never happened.")


def style_sheet(address):
    with DIRECT.open(address, timeout=120) as page:
        path = re.search(r"/static/css/base\.\w+\.css", page.read().decode())[0]
    with DIRECT.open(address + path) as sheet:
        return sheet.read()


@pytest.mark.slow
def test_static_files_outlive_a_restart_in_place_and_a_cleaned_temporary_folder(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        host = f"127.0.0.1:{probe.getsockname()[1]}"
    (temporary := tmp_path / "temporary").mkdir()
    command = [Path(sys.executable).with_name("rasklad"), "-b", host, "-w", "1", "--pid", tmp_path / "pid"]
    with subprocess.Popen(command, env=os.environ | {"TMPDIR": str(temporary)}) as old:
        new = None
        try:
            before = until(lambda: style_sheet(f"http://{host}"))
            old.send_signal(signal.SIGUSR2)
            new = until(lambda: int((tmp_path / "pid.2").read_text()))
            old.terminate()
            old.wait()

            assert style_sheet(f"http://{host}") == before
            assert list(temporary.iterdir()) == []
        finally:
            old.terminate()
            if new:
                os.kill(new, signal.SIGTERM)
