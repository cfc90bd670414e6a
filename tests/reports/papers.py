"""Making reports, and reading them back from the PDF."""

from datetime import date
from itertools import combinations

import pypdfium2

from dealer_console.reports.catalogue import REPORTS
from dealer_console.reports.document import Beside, Facts, Grid, as_cell
from dealer_console.reports.printing import print_out
from dealer_console.reports.source import ReportOptions, Source

DAY = date(2026, 10, 24)
THAT_DAY = ReportOptions(DAY, DAY)
WEEK = ReportOptions(date(2026, 3, 26), date(2026, 4, 1))
MARGIN = 28
"""In points: about the centimetre that an office printer cannot reach."""


def build(name, choice=THAT_DAY):
    return lambda source: REPORTS[name].gather(source, choice).document()


def figures(service, name, choice=THAT_DAY):
    return service.query(lambda b: REPORTS[name].gather(Source(b, service.now()), choice).json())


def document(service, make):
    return service.query(lambda repository: make(Source(repository, service.now())))


def pages(pdf):
    """Each page's text, on one line."""
    with pypdfium2.PdfDocument(pdf) as read:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in read]


def printed(service, make):
    return pages(print_out(service, make).pdf)


def text(service, make):
    return " ".join(printed(service, make))


def blocks(paper, kind):
    def within(some):
        for block in some:
            yield from within([*block.left, *block.right]) if isinstance(block, Beside) else [block]

    every = within(block for section in paper.sections for block in section.blocks)
    return [block for block in every if isinstance(block, kind)]


def rows(paper, title):
    """The first table of that title, a row's cells under their headings."""
    grid = next(grid for grid in blocks(paper, Grid) if grid.title == title)
    headings = [column.heading for column in grid.columns]
    return [dict(zip(headings, map(as_cell, row.cells), strict=True)) for row in grid.rows]


def tiles(paper):
    first = next(facts for facts in blocks(paper, Facts) if facts.large)
    return {label: as_cell(value) for label, value in first.pairs}


def flaws(pdf):
    """Text that lies in a margin or on other text."""
    found = []
    with pypdfium2.PdfDocument(pdf) as read:
        for number, page in enumerate(read, start=1):
            (width, height), words = page.get_size(), page.get_textpage()
            boxes = [words.get_rect(index) for index in range(words.count_rects())]
            bad = [b for b in boxes if min(b[0], b[1], width - b[2], height - b[3]) < MARGIN]
            bad += [one for one, other in combinations(boxes, 2) if _overlap(one, other)]
            found += [(number, words.get_text_bounded(*box)) for box in bad]
    return found


def _overlap(a, b):
    return a[1] + 1 < b[3] and b[1] + 1 < a[3] and a[0] + 1 < b[2] and b[0] + 1 < a[2]
