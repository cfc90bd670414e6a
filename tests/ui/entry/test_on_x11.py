"""Layouts and readers need real key events, so their cases run in a process on an X server."""

import subprocess
import sys
from pathlib import Path

import pytest

from dealer_console.paths import bundled
from tests.x11 import x_server


@pytest.mark.posix("X server")
def test_layouts_and_readers_with_real_key_events():
    cases = Path(__file__).with_name("x11_cases.py")
    with x_server() as display:
        command = (sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", cases)
        run = subprocess.run(command, env=display, cwd=bundled(), capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
