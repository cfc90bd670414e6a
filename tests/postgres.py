"""A throw-away PostgreSQL server on a free loopback port.

Wine cannot run one, so `python -m tests.postgres COMMAND...` lends one to a command's tests.
"""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import uuid
from pathlib import Path

import psycopg
import pytest

from tests.systems import WINDOWS

LENT_PORT = "DEALER_CONSOLE_TEST_PORT"


def _programs():
    if LENT_PORT in os.environ:
        pytest.skip("a lent server cannot be stopped or started")
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    found = debian[-1] if debian else shutil.which("initdb")
    assert found, "PostgreSQL is not installed; `make test` installs it"
    return Path(found).resolve().parent


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    """It has PostgreSQL's default limits. With `standby_of` it follows another server."""

    def __init__(self, standby_of=None):
        self.folder = Path(tempfile.mkdtemp(prefix="dealer-console-pg-"))
        # PostgreSQL refuses to run as root.
        self.user = "nobody" if not WINDOWS and os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        self.port = free_port()
        if standby_of:
            source = f"{standby_of.url('postgres')}?application_name=standby"
            self._run("pg_basebackup", "-d", source, "-R", "-N", "--checkpoint=fast")
        else:
            self._run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--locale=C", "-N")
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.remove()

    def _run(self, program, *arguments, check=True):
        command = [_programs() / program, "-D", self.folder / "data", *arguments]
        subprocess.run(command, user=self.user, cwd="/", check=check, stdout=subprocess.DEVNULL)

    def start(self, more=""):
        """Without fsync, which only a power cut would miss, unless `more` turns it on."""
        options = f"-p {self.port} -h 127.0.0.1 -k {self.folder} -F {more}"
        self._run("pg_ctl", "start", "-w", "-l", self.folder / "log", "-o", options)

    def promote(self):
        self._run("pg_ctl", "promote", "-w")

    def sql(self, statement, *values):
        """The rows of one statement, given as the administrator."""
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            cursor = connection.execute(statement, values or None)
            return cursor.fetchall() if cursor.description else []

    def stop(self, mode="immediate"):
        self._run("pg_ctl", "stop", "-w", "-m", mode, check=False)

    def remove(self):
        self.stop()
        shutil.rmtree(self.folder)

    def url(self, database, user="postgres"):
        return f"postgresql://{user}@127.0.0.1:{self.port}/{database}"

    def new_database(self, copy_of="/template1"):
        """The URL of a new database: empty, or a copy of the one at another URL."""
        name = f"test_{uuid.uuid4().hex}"
        self.sql(f"CREATE DATABASE {name} TEMPLATE {copy_of.rpartition('/')[2]}")
        return self.url(name)


class LentServer(Server):
    def __init__(self):
        self.port = int(os.environ[LENT_PORT])

    def remove(self):
        """Its lender does."""


if __name__ == "__main__":
    with Server() as lent:
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | {LENT_PORT: str(lent.port)}))
