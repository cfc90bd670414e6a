"""Frames from a camera, a stream or a video file, about ten a second."""

import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Protocol

import cv2
from cv2.typing import MatLike

from dealer_console.engine.phrase import Refusal

FRAME_SECONDS = 0.1
SILENT_SECONDS = 1.5
"""A camera that gives no frame for so long is said to be lost."""

_OPENING_SECONDS, _RETRY_SECONDS = 6, 1.0
_SCHEMES = ("rtsp://", "rtsps://", "http://", "https://")
_TIMEOUTS = (cv2.CAP_PROP_OPEN_TIMEOUT_MSEC, 5_000, cv2.CAP_PROP_READ_TIMEOUT_MSEC, 3_000)
_ONE_CORE = (cv2.CAP_PROP_N_THREADS, 1)
"""Left alone, FFmpeg would decode on the core that the keys need too."""

_FULL_HD = {
    cv2.CAP_PROP_FOURCC: cv2.VideoWriter.fourcc(*"MJPG"),
    cv2.CAP_PROP_FRAME_WIDTH: 1920,
    cv2.CAP_PROP_FRAME_HEIGHT: 1080,
}


class CameraFrame(NamedTuple):
    """A BGR picture, at so many seconds by its source's own clock."""

    at: float
    pixels: MatLike


class Feed(Protocol):
    """One thread reads it, and any may `close` it."""

    def read(self) -> CameraFrame:
        """Wait for the next frame. A `Refusal` says why there is none, though one may yet come."""

    def close(self) -> None: ...


def open_feed(source: str, *, loop: bool = False) -> Feed:
    """With `loop`, a video starts again when it ends."""
    if source.isascii() and source.isdecimal() and 0 < len(source) < 3 and int(source):
        return LiveFeed(int(source) - 1)
    if source.lower().startswith(_SCHEMES):
        return LiveFeed(source)
    return VideoFeed(source, loop=loop)


class VideoFeed:
    """A file, at its own pace or slower. What is read does not depend on the computer's speed."""

    def __init__(self, path: str, *, loop: bool) -> None:
        self._path, self._loop = path, loop
        self._capture: cv2.VideoCapture | None = None
        self._closed = threading.Event()
        self._at, self._due = 0.0, 0.0

    def close(self) -> None:
        self._closed.set()

    def _wait(self, seconds: float) -> None:
        self._closed.wait(self._due - time.monotonic())
        self._due = time.monotonic() + seconds

    def read(self) -> CameraFrame:
        capture = self._capture = self._capture or self._open()
        rate = min(max(capture.get(cv2.CAP_PROP_FPS), 1), 240)
        step = max(round(rate * FRAME_SECONDS), 1)
        self._wait(step / rate)
        for _ in range(step - 1):
            capture.grab()
        found, pixels = capture.read()
        if not found and self._loop:
            self._capture = self._open()
            found, pixels = self._capture.read()
        if not found:
            raise Refusal("camera-video-ended")
        self._at += step / rate
        return CameraFrame(self._at, pixels)

    def _open(self) -> cv2.VideoCapture:
        path = Path(self._path).absolute()
        with suppress(OSError):
            if path.is_file():
                capture = cv2.VideoCapture(str(path), cv2.CAP_FFMPEG, _ONE_CORE)
                if capture.isOpened():
                    return capture
        self._closed.wait(_RETRY_SECONDS)
        raise Refusal("camera-no-video", source=path.name)


class LiveFeed:
    """A camera or a stream. Its own thread keeps up with it, and opens it again if it is lost."""

    def __init__(self, source: int | str) -> None:
        self._source = source
        self._closed, self._wanted, self._come = (threading.Event() for _ in range(3))
        self._frame: CameraFrame | None = None
        self._patience: float = _OPENING_SECONDS
        self._thread = threading.Thread(target=self._grab, name="camera-feed", daemon=True)
        self._thread.start()

    def close(self) -> None:
        """It waits a moment, so that the camera is free to be opened again."""
        self._closed.set()
        self._come.set()
        self._thread.join(0.3)

    def read(self) -> CameraFrame:
        if self._frame:
            self._closed.wait(self._frame.at + FRAME_SECONDS - time.monotonic())
        self._frame = None
        self._come.clear()
        self._wanted.set()
        if not self._closed.is_set():
            self._come.wait(self._patience)
        self._patience = SILENT_SECONDS
        if self._frame is None:
            raise Refusal("camera-lost")
        return self._frame

    def _open(self) -> cv2.VideoCapture:
        if isinstance(self._source, str):
            return cv2.VideoCapture(self._source, cv2.CAP_FFMPEG, (*_TIMEOUTS, *_ONE_CORE))
        capture = cv2.VideoCapture(self._source)
        for setting, value in _FULL_HD.items():
            capture.set(setting, value)
        return capture

    def _grab(self) -> None:
        """Frames that nobody waits for are dropped, so a reading is never of the past."""
        while not self._closed.is_set():
            capture = self._open()
            while not self._closed.is_set() and capture.grab():
                if self._wanted.is_set() and (got := capture.retrieve())[0]:
                    self._wanted.clear()
                    self._frame = CameraFrame(time.monotonic(), got[1])
                    self._come.set()
            capture.release()
            self._closed.wait(_RETRY_SECONDS)
