#!/usr/bin/env python
import os
import sys
from pathlib import Path

from django.core.management import execute_from_command_line

from calculators.catalogues import compile_catalogues

if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "calculators.settings")
    compile_catalogues(Path(__file__).parent / "locale")
    execute_from_command_line(sys.argv)
