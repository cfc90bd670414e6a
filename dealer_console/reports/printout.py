"""Making a report's PDF, in the venue's language, and saving it."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from dealer_console.output import whole_file
from dealer_console.reports.document import Document, Link
from dealer_console.reports.source import Source
from dealer_console.service import queries
from dealer_console.service.progress import Progress
from dealer_console.service.service import Service
from dealer_console.text.language import speaking

Build = Callable[[Source], Document]

PAPERS = ("A4", "Letter")

_WHOLE, _GATHERING = 1000, 500


class Spot(NamedTuple):
    """Where a linked figure lies on its page, in points from the top left."""

    left: float
    top: float
    width: float
    height: float
    text: str
    link: Link


class Printout(NamedTuple):
    """`spots` has a list for each page, and `size` is that of the paper in points."""

    name: str
    title: str
    pdf: bytes
    size: tuple[float, float]
    spots: Sequence[Sequence[Spot]]

    @property
    def file_name(self) -> str:
        return re.sub(r"[^\w-]+", "-", self.name)[:100] + ".pdf"

    def save(self, path: Path) -> None:
        with whole_file(path) as partial:
            partial.write_bytes(self.pdf)


def print_out(
    service: Service, build: Build, paper: str | None = None, progress: Progress | None = None
) -> Printout:
    """`paper` is `A4` or `Letter`, by default the venue's."""
    from dealer_console.reports.pdf.pages import render  # ReportLab is slow to import.

    reached = 0

    def stage(start: int, end: int) -> Progress:
        def tell(done: int, total: int) -> None:
            nonlocal reached
            reached = max(reached, start + (end - start) * done // total)
            if progress:
                progress(reached, _WHOLE)

        return tell

    with service.reading() as books:
        venue = queries.venue(books)
        with speaking(venue.language):
            document = build(Source(books, service.now(), stage(0, _GATHERING)))
    with speaking(venue.language):
        return render(document, paper or venue.paper, stage(_GATHERING, _WHOLE))
