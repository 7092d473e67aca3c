"""A small engine of its own, with the real cache, in processes of its own."""

import os
import shutil
import subprocess
import sys

import pytest

from calculators.engine.kernel_cache import ENGINE

HELPER = "from calculators.engine.jit import inline\n@inline\ndef factor():\n    return {}\n"
KERNEL = """
from calculators.engine.helper import factor
from calculators.engine.jit import kernel

@kernel
def scaled(number):
    return number * factor()
"""
CALL = "from calculators.engine.own import scaled; print(scaled(10), len(scaled.stats.cache_hits))"


@pytest.fixture
def engine(tmp_path):
    (folder := tmp_path / "calculators" / "engine").mkdir(parents=True)
    for name in "jit.py", "kernel_cache.py":
        shutil.copy(ENGINE / name, folder)
    (folder.parent / "__init__.py").touch()
    (folder / "helper.py").write_text(HELPER.format(2))
    (folder / "own.py").write_text(KERNEL)
    return folder


def call(engine, **settings):
    environment = os.environ | {"NUMBA_CACHE_DIR": "", "PYTHONDONTWRITEBYTECODE": "1"} | settings
    return subprocess.run(
        [sys.executable, "-c", CALL], cwd=engine.parents[1], env=environment, capture_output=True, text=True
    )


@pytest.mark.slow
def test_a_changed_helper_gives_the_new_answer(engine):
    assert [call(engine).stdout for _ in range(2)] == ["20 0\n", "20 1\n"]
    (engine / "helper.py").write_text(HELPER.format(3))
    assert call(engine).stdout == "30 0\n"


def test_with_nowhere_to_write_the_message_names_the_setting(engine):
    (blocked := engine / "__pycache__").touch()  # a file where a folder should be stops even root
    refused = call(engine, NUMBA_CACHE_DIR=str(blocked), XDG_CACHE_HOME=str(blocked), HOME=str(blocked))

    assert "Set NUMBA_CACHE_DIR to a writable folder" in refused.stderr
