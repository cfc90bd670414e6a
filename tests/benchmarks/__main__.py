"""Runs the benchmarks named, or all, and prints a table. It exits 1 if a target is missed."""

import compileall
import os
import subprocess
import sys
import tempfile
from importlib import import_module

from dealer_console.paths import bundled

BENCHMARKS = (
    "keys",
    "presses",
    "launch",
    "engine",
    "history",
    "scaling",
    "memory",
    "reports",
    "pit",
    "leads",
    "outbox",
    "players",
    "crowd",
    "upkeep",
    "waits",
    "camera",
)


def run_here(name):
    missed = False
    for result in import_module(f"tests.benchmarks.{name}").measure():
        times = " ×" if result.baseline else f" {result.unit}"
        cells = [
            result.what,
            f"{result.measured:,.4g} {result.unit}",
            f"{result.baseline:,.4g} {result.unit}" if result.baseline else "",
            f"{result.figure:.2f} ×" if result.baseline else "",
            "" if result.at_most is None else f"≤ {result.at_most:g}{times}",
        ]
        cells[-1] += "" if result.at_least is None else f"≥ {result.at_least:g}{times}"
        cells[-1] += "" if result.holds else " MISSED"
        print(f"| {' | '.join(cells)} |", flush=True)
        missed |= not result.holds
    return missed


def run_each_in_its_own_process(names):
    # As pip does for an installed copy, and has done for the baselines' libraries.
    compileall.compile_dir(bundled("dealer_console"), quiet=1)
    print("| what | measured | baseline | ratio | target |\n|---|--:|--:|--:|---|", flush=True)
    with tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, "QT_QPA_PLATFORM": "xcb", "DEALER_CONSOLE_HOME": home}
        command = [sys.executable, "-m", "tests.benchmarks", "--here"]
        statuses = [subprocess.call([*command, name], env=environment) for name in names]
    return any(statuses)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--here"]:
        sys.exit(run_here(sys.argv[2]))
    sys.exit(run_each_in_its_own_process(sys.argv[1:] or BENCHMARKS))
