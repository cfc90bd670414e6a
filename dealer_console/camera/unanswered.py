"""The doubts that hold a payout back, in a file, so that a power cut does not release it."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from pydantic import TypeAdapter

from dealer_console.camera.doubts import CardDoubt
from dealer_console.camera.plan import CameraPlan
from dealer_console.camera.setup import setup_path
from dealer_console.engine.cards import read_card
from dealer_console.engine.phrase import Refusal
from dealer_console.output import whole_file

_FILE = TypeAdapter(list[tuple[int, str, list[str], list[str]]])
"""For each doubt: its hand, its place, the cards seen and the cards entered."""


def _path(table_id: str) -> Path:
    return setup_path(table_id).with_suffix(".unanswered")


def load_unanswered(table_id: str, plan: CameraPlan) -> list[CardDoubt]:
    """There are none if the file is missing or damaged."""
    places = {place.name: place for place in plan.places}
    try:
        doubts = [
            CardDoubt(hand, places[name], *(tuple(map(read_card, one)) for one in (seen, entered)))
            for hand, name, seen, entered in _FILE.validate_json(_path(table_id).read_bytes())
        ]
    except (OSError, KeyError, ValueError, Refusal):
        return []
    return [doubt for doubt in doubts if doubt.swaps]


def save_unanswered(table_id: str, doubts: Sequence[CardDoubt]) -> None:
    """If the file cannot be written, the payout is still held until the console stops."""
    rows = [
        (one.hand, one.place.name, [*map(str, one.seen)], [*map(str, one.entered)])
        for one in doubts
    ]
    with suppress(OSError, Refusal):
        if not rows:
            _path(table_id).unlink(missing_ok=True)
            return
        with whole_file(_path(table_id)) as partial:
            partial.write_bytes(_FILE.dump_json(rows))
