"""Every report that can be chosen, by the name of its subcommand."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from dealer_console.reports.shift import ShiftReport
from dealer_console.reports.source import Choice, Report, Source
from dealer_console.text.language import N_


class Kind(NamedTuple):
    """`covers` says what may be chosen: a period of a day, one gaming day, or a range of them."""

    title: str
    about: str
    covers: Literal["period", "day", "range"]
    gather: Callable[[Source, Choice], Report]


REPORTS = {
    "shift": Kind(
        N_("Shift report"),
        N_("A summary over all tables, then each table in detail"),
        "period",
        ShiftReport.chosen,
    ),
}
