"""The shift report of 50 simulated tables, against ReportLab's plain tables and a tenth of it.

The databases are kept in `build/bench/`, since the larger takes a minute to write.
"""

import io
from functools import partial

from reportlab.lib.pagesizes import A4
from reportlab.platypus import PageBreak, SimpleDocTemplate, Table

from dealer_console.practice.simulation import FIRST_DAY
from dealer_console.reports.printing import print_out
from dealer_console.reports.shift import ShiftReport
from dealer_console.reports.source import ReportOptions
from dealer_console.service.service import Service
from tests.benchmarks.history import simulated
from tests.benchmarks.result import Result, medians, milliseconds

ROWS, COLUMNS = 37, 6
"""What fills a page in ReportLab's default style."""


def one_day(tables):
    return Service.open(simulated(f"{tables}-tables", tables=tables, days=1))


def shift_report(service):
    """From the database to the PDF's bytes. Returns the number of pages."""
    choice = ReportOptions(FIRST_DAY, FIRST_DAY)
    return len(print_out(service, lambda s: ShiftReport.chosen(s, choice).document()).spots)


def ten_times(service):
    """As long as the large report, so that a busy machine slows both alike."""
    for _ in range(10):
        shift_report(service)


def plain_tables(pages):
    """A table to a page, which is ReportLab's quickest way, in a font that is not embedded."""
    story = []
    for page in range(pages):
        cells = [[f"{page * r * c:,}.00" for c in range(COLUMNS)] for r in range(ROWS)]
        story += [Table(cells), PageBreak()]
    document = SimpleDocTemplate(io.BytesIO(), pagesize=A4)
    document.build(story[:-1])
    assert document.page == pages


def measure():
    with one_day(50) as large, one_day(5) as small:
        pages, few = shift_report(large), shift_report(small)
        works = ((shift_report, large), (plain_tables, pages), (ten_times, small))
        ours, plain, ten = medians(7, *(partial(milliseconds, *work) for work in works))
    what = f"the shift report of 50 tables, {pages} pages, against ReportLab's plain tables"
    yield Result(what, "ms", ours, plain, at_most=3)
    what = f"a page of it, against a page of the report of 5 tables, {few} pages"
    yield Result(what, "ms", ours / pages, ten / (10 * few), at_most=1.2)
