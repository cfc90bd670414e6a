"""A finished PDF, with the places of its linked figures."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from dealer_console.output import whole_file
from dealer_console.reports.document import Link


class LinkArea(NamedTuple):
    """Where a linked figure lies on its page, in points from the top left."""

    left: float
    top: float
    width: float
    height: float
    text: str
    link: Link


class Printout(NamedTuple):
    """A report's PDF.

    `spots` has a list for each page, and `size` is that of the paper in points.
    """

    name: str
    title: str
    pdf: bytes
    size: tuple[float, float]
    spots: Sequence[Sequence[LinkArea]]

    @property
    def file_name(self) -> str:
        return re.sub(r"[^\w-]+", "-", self.name)[:100] + ".pdf"

    def save(self, path: Path) -> None:
        with whole_file(path) as partial:
            partial.write_bytes(self.pdf)
