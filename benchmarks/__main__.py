"""make bench ARGS="kernels requests": run the named benchmarks, or all of them. The output is Markdown."""

import argparse
import os
import platform
from importlib import import_module

PARTS = ("kernels", "solver", "release", "requests", "practice", "readers", "pressure", "server", "start")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of: {', '.join(PARTS)}")
    parser.add_argument("--only", default="", help="requests: only the pages whose address contains this")
    options = parser.parse_args()
    os.environ["OPENBLAS_NUM_THREADS"] = os.environ["RAYON_NUM_THREADS"] = "1"
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "calculators.settings")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    for part in options.parts or PARTS:
        print(f"\n## {part.capitalize()}\n")
        import_module(f"benchmarks.{part}").run(*[options.only] * (part == "requests"))


main()
