"""`read-cards`: say which cards lie in photographs."""

import argparse
import json
from pathlib import Path
from typing import TYPE_CHECKING

from dealer_console.camera import require_camera_extra
from dealer_console.cli import COULD_NOT_RUN, OK
from dealer_console.cli.terminal import complain
from dealer_console.engine.cards import Card
from dealer_console.engine.phrase import Unreadable
from dealer_console.text.say import say

if TYPE_CHECKING:
    from dealer_console.camera.reader import CardReading


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("photos", metavar="PHOTO", nargs="+", help="a JPEG or PNG file")
    teaches = "teach a deck first: one photograph a card, named like 10c.jpg"
    parser.add_argument("--deck", metavar="FOLDER", type=Path, help=teaches)
    parser.add_argument("--json", action="store_true", help="print one JSON object a photograph")


def run(args: argparse.Namespace) -> int:
    require_camera_extra()
    from dealer_console.camera.photographs import read_photograph, teach_deck
    from dealer_console.camera.reader import CardReader

    reader, status = CardReader(teach_deck(args.deck) if args.deck else None), OK
    for photo in args.photos:
        try:
            cards, error = reader.read(read_photograph(Path(photo))), {}
        except Unreadable as refusal:
            cards, error, status = [], {"error": say(refusal.phrase)}, COULD_NOT_RUN
            complain(error["error"])
        if args.json:
            print(json.dumps({"photo": photo, "cards": [*map(_json, cards)], **error}), flush=True)
        elif not error:
            print(f"{photo}: {' '.join(map(_word, cards)) or 'no card'}", flush=True)
    return status


def _rank(reading: "CardReading") -> str | None:
    return Card(reading.rank).rank_name if reading.rank else None


def _word(reading: "CardReading") -> str:
    """`10c`; or `10?` if the suit is unsure, and `??` if the rank is."""
    return (_rank(reading) or "?") + (reading.suit or "?")


def _json(reading: "CardReading") -> dict[str, object]:
    return {
        "card": str(reading.card) if reading.card else None,
        "rank": _rank(reading),
        "corners": [[round(x), round(y)] for x, y in reading.outline.tolist()],
    }
