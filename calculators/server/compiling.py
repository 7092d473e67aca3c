"""Compile the kernels on every core, in processes that then exit, so that no worker inherits the compiler's memory."""

import hashlib
import multiprocessing
import os
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, wait
from pathlib import Path

import numba
from llvmlite import binding

from calculators.engine.kernel_cache import cache_folder, engine_stamp
from calculators.web.core.registry import subjects

REPORT_EVERY = 10  # seconds
MOST_PROCESSES = 6  # each may hold some 400 MB


def _steps() -> list[Callable[[], object]]:
    return [step for subject in subjects() for step in subject.warm_up_steps()]


def _run_step(place: int) -> None:
    _steps()[place]()


def _receipt() -> Path:
    """A file whose name covers all that Numba would compile anew for."""
    machine = binding.get_host_cpu_name(), binding.get_host_cpu_features().flatten()
    facts = engine_stamp(), numba.__version__, sys.version, machine, [subject.name for subject in subjects()]
    return cache_folder() / f"compiled-{hashlib.sha256(repr(facts).encode()).hexdigest()[:20]}"


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def compile_kernels() -> None:
    if _receipt().exists():
        return
    total, start = len(_steps()), time.monotonic()
    processes = min(_cores(), total, MOST_PROCESSES)
    _say(f"Compiling the kernels in {processes} processes. This is needed once for each version.")
    with ProcessPoolExecutor(processes, multiprocessing.get_context("fork")) as pool:
        waiting = {pool.submit(_run_step, place) for place in range(total)}
        while waiting:
            done, waiting = wait(waiting, REPORT_EVERY)
            for step in done:
                step.result()
            _say(f"  {total - len(waiting)} of {total} steps done, {time.monotonic() - start:.0f} s")
    for old in cache_folder().glob("compiled-*"):
        old.unlink(missing_ok=True)
    _receipt().touch()


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
