"""A table's camera as it was set up, which its own computer keeps. It needs no OpenCV."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pydantic import ConfigDict, TypeAdapter, ValidationError, with_config

from dealer_console.camera.plan import CameraPlan
from dealer_console.engine.phrase import Refusal
from dealer_console.floor.tables.camera import CameraMode
from dealer_console.output import made_folder, whole_file
from dealer_console.paths import user_folder
from dealer_console.privacy import keep_private

_SMALLEST = 0.04


class Region(NamedTuple):
    """A part of the picture, in shares of its width and its height."""

    x: float
    y: float
    width: float
    height: float

    def within_picture(self) -> "Region":
        width, height = (min(max(side, _SMALLEST), 1) for side in self[2:])
        x, y = min(max(self.x, 0), 1 - width), min(max(self.y, 0), 1 - height)
        return Region(x, y, width, height)

    def holds(self, x: float, y: float) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height

    def meets(self, other: "Region") -> bool:
        across = min(self.x + self.width, other.x + other.width) - max(self.x, other.x)
        down = min(self.y + self.height, other.y + other.height) - max(self.y, other.y)
        return min(across, down) > 0.005


@with_config(ConfigDict(ser_json_bytes="base64", val_json_bytes="base64"))
@dataclass(frozen=True)
class CameraSetup:
    """`source` is a camera's number from 1, a stream's address or a video's path.

    `bare` is a small PNG of the empty table, and `deck` has one of each card that was taught.
    """

    mode: CameraMode = "off"
    source: str = "1"
    regions: dict[str, Region] = field(default_factory=dict)
    bare: bytes = b""
    deck: dict[str, bytes] = field(default_factory=dict)


def first_regions(plan: CameraPlan) -> dict[str, Region]:
    """The places in one row or two, to be dragged from there. A third card is under its hand."""
    count, sizes = len(plan.places), {place.cards for place in plan.places}
    across = count if sizes == {1} else (count + 1) // 2
    pitch = min(0.96 / across, 0.26 if sizes == {1} else 1)
    top, height = (0.25, 0.5) if across == count else (0.06, 0.42)
    left, regions = (1 - pitch * across) / 2 + 0.005, {}
    for at, place in enumerate(plan.places):
        row, column = divmod(at, across) if len(sizes) == 1 else divmod(at, 2)[::-1]
        regions[place.name] = Region(left + column * pitch, top + row * 0.46, pitch - 0.01, height)
    return regions


def setup_path(table_id: str) -> Path:
    return user_folder("config") / "cameras" / f"{table_id}.json"


def load_setup(table_id: str) -> CameraSetup:
    try:
        saved = setup_path(table_id).read_bytes()
        return TypeAdapter(CameraSetup).validate_json(saved)
    except FileNotFoundError:
        return CameraSetup()
    except (OSError, ValidationError):
        raise Refusal("camera-setup-unreadable") from None


def save_setup(table_id: str, setup: CameraSetup) -> None:
    """A stream's address can hold a password, so only the file's owner may read it."""
    path = setup_path(table_id)
    made_folder(path.parent)
    with whole_file(path) as partial:
        keep_private(partial)
        partial.write_bytes(TypeAdapter(CameraSetup).dump_json(setup))
