"""From a key to the repainted felt while a camera checks a 1080p video, and with no camera."""

import random
from itertools import cycle
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import cv2
from PySide6.QtWidgets import QApplication

from dealer_console.camera.pixels import as_png, shrunk
from dealer_console.camera.plan import plan_for
from dealer_console.camera.setup import CameraSetup, first_regions, save_setup
from dealer_console.floor.hands.pictures import PicturedHand
from tests.benchmarks.keys import Stopwatch, rest
from tests.benchmarks.result import Result, percentile
from tests.benchmarks.tables import PLAYS, seated
from tests.camera import drawn

ROUNDS, ENTRIES = 10, 40
"""In each round so many entries are timed with the camera, and as many without."""

_RATE, _SECONDS = 30, 1
_CARDS = {"1": "4h", "2": "Jc", "3": "10d"}
"""Those that `PLAYS` keys in every hand, so the camera never disagrees."""


def filmed(path):
    """Red Dog's set-up, with a deck taught. Its video lays a card each second, and sweeps."""
    regions, bare = first_regions(plan_for("red-dog")), drawn.printed_table("RED DOG")
    frames = [bare]
    for place, card in _CARDS.items():
        x = 1920 * (regions[place].x + regions[place].width / 2)
        frames.append(drawn.lay(frames[-1].copy(), card, x, 540, 220, 3))
    video = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), _RATE, (1920, 1080))
    for frame in [*map(drawn.photographed, frames)] * 4:
        for _ in range(_RATE * _SECONDS):
            video.write(frame)
    video.release()
    deck = {str(card): as_png(face) for card, face in drawn.faces().items()}
    return CameraSetup("check", str(path), regions, as_png(shrunk(bare)), deck)


def timed(dealer, watch, keys, rng):
    """The keys come several a second, at no fixed moment of the camera's frames."""
    times = []
    while len(times) < ENTRIES:
        rest(rng, 0.05, 0.15)
        times += watch.time(dealer, next(keys))
    return times


def key_results():
    app, rng = QApplication([]), random.Random(1)
    with seated("red-dog") as dealer, TemporaryDirectory() as folder:
        save_setup(dealer.table, filmed(Path(folder, "table.avi")))
        camera, keys = dealer.screen.camera, cycle(PLAYS["red-dog"].hand.split())
        watch, watched, plain = Stopwatch(dealer.screen), [], []
        for _ in range(ROUNDS):
            plain += timed(dealer, watch, keys, rng)
            camera.start()
            dealer.until(lambda: camera.running.follower.sight.places)
            watched += timed(dealer, watch, keys, rng)
            assert camera.running.follower.sight.places, "the video ended before the keys"
            camera.stop()
        assert dealer.casino.find(PicturedHand)
    app.shutdown()
    what = "key to repainted felt under a camera, against none"
    yield Result(f"{what}: median", "ms", median(watched), median(plain), at_most=1.25)
    slow = (percentile(times, 99) for times in (watched, plain))
    yield Result(f"{what}: 99th percentile", "ms", *slow, at_most=2)
