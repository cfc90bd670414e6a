"""Kills a writing process at random moments: `python -m tests.faults.kills --kills 1000`."""

import argparse
import itertools
import os
import random
import signal
import tempfile
import time
import traceback
from pathlib import Path

from dealer_console.service import upkeep
from dealer_console.service.service import Service
from tests.casino import Casino
from tests.faults.script import Script, stored_steps


def write_until_killed(db, script, first, pipe):
    """Says when it is ready, and then acknowledges each step that the service has accepted."""
    try:
        service = Service.open(db)
        os.write(pipe, b"r")
        for number in itertools.count(first):
            service.execute(*script.step(number))
            os.write(pipe, b".")
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(1)


def run(db, kills, seed):
    casino, rng = Casino(db), random.Random(seed)
    script = Script(casino, seed)
    casino.service.close()
    acknowledged = unacknowledged = 0
    for _ in range(kills):
        read_end, write_end = os.pipe()
        # Each writer begins by repeating the step that its predecessor never acknowledged.
        if (writer := os.fork()) == 0:
            write_until_killed(db, script, acknowledged, write_end)
        os.close(write_end)
        with os.fdopen(read_end, "rb", buffering=0) as pipe:
            pipe.read(1)
            acknowledged += len(pipe.read(1)) if rng.random() < 0.9 else 0
            time.sleep(rng.uniform(0, 0.02))
            os.kill(writer, signal.SIGKILL)
            acknowledged += len(pipe.read())
        assert os.waitpid(writer, 0)[1] == signal.SIGKILL, "the writer failed by itself"
        with Service.open(db) as service:
            stored = stored_steps(service)
        assert stored == list(range(len(stored))), "a step is missing in the middle"
        assert len(stored) - acknowledged in (0, 1), "an acknowledged step was lost"
        unacknowledged += len(stored) - acknowledged
    with Service.open(db) as service:
        findings = upkeep.verify(service.database)
    assert findings.faults == [], findings.faults
    return (
        f"{kills} kills, {acknowledged} commands acknowledged, none lost or doubled; "
        f"{unacknowledged} kills fell between a commit and its acknowledgement; "
        f"{findings.events} events verify"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--db", help="an empty database (default: a temporary SQLite file)")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        print(run(args.db or str(Path(folder, "kills.db")), args.kills, args.seed))
