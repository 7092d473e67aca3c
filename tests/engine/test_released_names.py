"""Every public function and class of the released engine still imports from its old path, and takes its old calls."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.engine.interface import accepts_old_calls, breaches, describe, imported_every_way

FILE = Path(__file__).parent / "released" / "names.json"
RELEASED = json.loads(FILE.read_text())
FRESH_PROCESS = """
import json, pathlib, sys

sys.modules["django"] = None  # so that importing it fails
from tests.engine.interface import imported_every_way

for path in json.loads(pathlib.Path(sys.argv[1]).read_text()):
    imported_every_way(path)
"""


@pytest.mark.parametrize("path", RELEASED)
def test_a_released_name_works_as_it_did(path):
    assert list(breaches(RELEASED[path], describe(imported_every_way(path)))) == []


def test_the_old_paths_import_in_a_fresh_process_without_django():
    command = [sys.executable, "-W", "error", "-c", FRESH_PROCESS, FILE]
    process = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, check=False)

    assert process.returncode == 0, process.stderr


@pytest.mark.parametrize(
    ("now", "is_accepted"),
    [
        ("pot call=", True),
        ("pot call= rake=", True),
        ("pot call= rake:keyword_only=", True),
        ("pot= call=", True),
        ("pot", False),
        ("pot call", False),
        ("pot bet=", False),
        ("pot rake= call=", False),
        ("pot call:keyword_only=", False),
        ("pot call= rake:keyword_only", False),
    ],
)
def test_only_what_a_caller_may_leave_out_can_be_added(now, is_accepted):
    assert accepts_old_calls(["pot", "call="], now.split()) == is_accepted


@pytest.mark.parametrize("part", ["class", "parameters", "attributes", "methods", "members"])
def test_a_loss_from_a_class_is_noticed(part):
    old = {"class": True, "parameters": ["a"], "attributes": ["a"], "methods": {"b": ["self"]}, "members": {"C": 1}}

    assert len(list(breaches(old, {key: each for key, each in old.items() if key != part}))) == 1
