"""The card reader on real photographs, in the folder `PHOTOS`, and its times at a table.

The folder holds `deck/` (named like `10c.jpg`), `webcam/` (`10c-2.jpg`) and `clutter/`, whose
`labels.csv` gives each card's `filename`, rank (`class`) and box (`xmin`, `ymin`, `xmax`, `ymax`).
"""

import csv
import os
import time
from collections import Counter, defaultdict
from pathlib import Path
from statistics import median

import cv2
import sqlmodel  # noqa: F401  PySide6's import hook breaks it if only a part of pydantic is loaded.

from dealer_console.camera.deck import TaughtDeck
from dealer_console.camera.feeds import CameraFrame
from dealer_console.camera.photographs import read_photograph, teach_deck
from dealer_console.camera.pixels import as_png, shrunk
from dealer_console.camera.plan import plan_for
from dealer_console.camera.reader import CardReader
from dealer_console.camera.setup import CameraSetup, first_regions
from dealer_console.camera.watching import PlaceWatcher
from dealer_console.engine.cards import packs, read_card
from tests.benchmarks.camera_keys import key_results
from tests.benchmarks.result import Result
from tests.camera import drawn

RANKS = {"nine": 9, "ten": 10, "jack": 11, "queen": 12, "king": 13, "ace": 14}


def webcam(reader, folder, scale):
    tally = Counter()
    for path in sorted(folder.glob("*.jpg")):
        shrunk = cv2.resize(
            read_photograph(path), None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA
        )
        card, readings = read_card(path.stem.partition("-")[0]), reader.read(shrunk)
        wrong = [one for one in readings if one.rank not in (None, card.rank)]
        wrong += [one for one in readings if one.card not in (None, card)]
        right = any(one.card == card for one in readings)
        tally["wrong" if wrong else "right" if right else "unread"] += 1
    return tally


def clutter(reader, folder):
    """A reading is of the labelled card whose box has its middle nearest."""
    labels, tally = defaultdict(list), Counter()
    with (folder / "labels.csv").open(newline="") as file:
        for row in csv.DictReader(file):
            x, y = (sum(int(row[f"{axis}{end}"]) for end in ("min", "max")) / 2 for axis in "xy")
            labels[row["filename"]].append((RANKS[row["class"]], complex(x, y)))
    for name, cards in labels.items():
        for one in reader.read(read_photograph(folder / name)):
            middle = complex(*one.outline.mean(axis=0))
            rank, _ = min(cards, key=lambda card, middle=middle: abs(card[1] - middle))
            if one.rank:
                tally["right" if one.rank == rank else "wrong"] += 1
                if one.rank != rank:
                    print(f"{name}: read as {one.rank}, labelled {rank}")
    tally["unread"] = sum(map(len, labels.values())) - tally.total()
    return tally


def results(what, tally, *, least_right=None, most_wrong=None):
    share = 100 * tally["right"] / tally.total()
    yield Result(f"{what}: right, of {tally.total()}", "%", share, at_least=least_right)
    yield Result(f"{what}: wrong", "cards", tally["wrong"], at_most=most_wrong)
    yield Result(f"{what}: unread", "cards", tally["unread"])


def frame_time():
    """Six cards in a drawn 1080p frame, with a whole deck taught."""
    reader = CardReader(TaughtDeck(drawn.faces()))
    frame = drawn.table(1920, 1080)
    for index, name in enumerate(("4h", "Jc", "9s", "10d", "As", "7c")):
        drawn.lay(frame, name, 250 + 280 * index, 540, 220, 7 * index)
    frame, times = drawn.photographed(frame), []
    for _ in range(15):
        began = time.process_time()
        assert len(reader.read(frame)) == 6
        times.append(1000 * (time.process_time() - began))
    return median(times)


def table_times():
    """With a whole deck taught: a frame with nothing to read, and one with a new card."""
    regions, frame = first_regions(plan_for("punto-banco")), drawn.printed_table("PUNTO BANCO")
    deck = {str(card): as_png(face) for card, face in drawn.faces().items()}
    watcher = PlaceWatcher(CameraSetup("enter", "", regions, as_png(shrunk(frame)), deck))
    quiet, reading = [], []
    for index, (name, region) in enumerate(regions.items()):
        card = packs(1)[9 * index]
        drawn.lay(frame, str(card), 1920 * (region.x + region.width / 2), 540, 220, 4 * index)
        pixels = drawn.photographed(frame)
        for step, times in enumerate((quiet, reading, quiet)):
            began = time.process_time()
            sight = watcher.look(CameraFrame(3 * index + step, pixels))
            times.append(1000 * (time.process_time() - began))
        assert sight.places[name].cards == (card,)
    return median(quiet), median(reading)


def measure():
    cv2.setNumThreads(1)
    yield Result("a 1080p frame of six cards, on one core", "ms", frame_time(), at_most=100)
    quiet, reading = table_times()
    yield Result("at a table, a 1080p frame with nothing to read", "ms", quiet, at_most=100)
    yield Result("at a table, a 1080p frame with a new card", "ms", reading, at_most=100)
    yield from key_results()
    if photos := os.environ.get("PHOTOS"):
        folder = Path(photos)
        plain, taught = CardReader(), CardReader(teach_deck(folder / "deck"))
        tally = webcam(taught, folder / "webcam", 0.34)
        yield from results("webcam at 34%, deck taught", tally, least_right=98, most_wrong=0)
        yield from results("webcam at 22%, deck taught", webcam(taught, folder / "webcam", 0.22))
        yield from results("webcam at 34%, not taught", webcam(plain, folder / "webcam", 0.34))
        yield from results("ranks in clutter", clutter(plain, folder / "clutter"), most_wrong=1)
