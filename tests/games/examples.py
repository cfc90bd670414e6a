"""Each game's example hands. Their results lie beside them, as `.jsonl`."""

from pathlib import Path

RECORDS = sorted(Path(__file__).parent.glob("*/examples.txt"))
