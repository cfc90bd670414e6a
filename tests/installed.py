"""Tries an installed copy from a folder of its own: `python -m tests.installed PROGRAM`."""

import json
import os
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import cv2
from pypdf import PdfReader

from tests.camera.drawn import lay, photographed, table
from tests.waiting import until


def try_out(program, folder):
    environment = {**os.environ, "DEALER_CONSOLE_HOME": str(folder), "QT_QPA_PLATFORM": "offscreen"}
    environment.pop("PYTHONPATH", None)
    there = {"cwd": folder, "env": environment}

    def run(words):
        return subprocess.check_output([program, *words.split(), "--db", "demo.db"], **there)

    run("demo")
    assert json.loads(run("report shift --last --json"))["tables"][0]["win"] == "-375.00"
    run("report shift --last -o shift.pdf")
    assert "375.00" in PdfReader(folder / "shift.pdf").pages[0].extract_text()
    run("export shifts -o shifts.xlsx")
    run("backup -o copy.db")
    felt = table()
    lay(felt, "Qh", 150, 180, 160)
    (folder / "card.jpg").write_bytes(cv2.imencode(".jpg", photographed(felt))[1].tobytes())
    read = subprocess.check_output([program, "read-cards", "card.jpg"], **there)
    assert read.split() == [b"card.jpg:", b"Qh"]

    with subprocess.Popen([program, "--db", "demo.db", "--table", "RD1"], **there) as console:
        try:
            until(lambda: console.poll() is not None or _at_a_table(folder / "demo.db"), 180)
            assert console.poll() is None
        finally:
            console.terminate()
    assert not list(folder.glob("log/*")), "the program logged an unexpected error"


def _at_a_table(db):
    with closing(sqlite3.connect(db)) as connection:
        return connection.execute("SELECT 1 FROM lease").fetchone()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        try_out(Path(sys.argv[1]).resolve(), Path(scratch))
    print(f"{sys.argv[1]} plays the demo, prints its report, reads a card and opens its table.")
