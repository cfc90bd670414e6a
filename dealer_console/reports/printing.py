"""Making a report's PDF, in the venue's language, and saving it."""

from collections.abc import Callable

from dealer_console.reports.document import Document
from dealer_console.reports.pdf.printout import Printout
from dealer_console.reports.source import Source
from dealer_console.service import queries
from dealer_console.service.progress import Progress, quietly
from dealer_console.service.service import Service
from dealer_console.text.language import speaking
from dealer_console.text.local import counting_in

Build = Callable[[Source], Document]

PAPERS = ("A4", "Letter")

_WHOLE, _GATHERING = 1000, 500


def print_out(
    service: Service, build: Build, paper: str | None = None, progress: Progress = quietly
) -> Printout:
    """Make a report's PDF. `paper` is `A4` or `Letter`, by default the venue's."""
    from dealer_console.reports.pdf.pages import render  # ReportLab is slow to import.
    from dealer_console.reports.pdf.scripts import printable

    reached = 0

    def stage(start: int, end: int) -> Progress:
        def tell(done: int, total: int) -> None:
            nonlocal reached
            reached = max(reached, start + (end - start) * done // total)
            progress(reached, _WHOLE)

        return tell

    with service.reading() as repository:
        venue = queries.venue(repository)
        with speaking(venue.language), counting_in(venue.currency):
            source = Source(repository, service.now(), stage(0, _GATHERING))
            source.printable = printable
            document = build(source)
    with speaking(venue.language), counting_in(venue.currency):
        return render(document, paper or venue.paper, stage(_GATHERING, _WHOLE))
