"""Every report that can be chosen, by the name of its subcommand."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from dealer_console.reports.ageing import AgeingReport
from dealer_console.reports.barred import BarredReport
from dealer_console.reports.cage import CageReport
from dealer_console.reports.day import DayReport
from dealer_console.reports.dealers import DealersReport
from dealer_console.reports.disputes import DisputesReport
from dealer_console.reports.exceptions import ExceptionsReport
from dealer_console.reports.pack import MorningPack
from dealer_console.reports.players import PlayersReport
from dealer_console.reports.reportable import ReportableReport
from dealer_console.reports.shift import ShiftReport
from dealer_console.reports.source import Report, ReportOptions, Source
from dealer_console.reports.statement import StatementReport
from dealer_console.reports.trend import TrendReport
from dealer_console.text.language import N_


class ReportKind(NamedTuple):
    """A report that can be chosen.

    `covers` says what may be chosen: a period of a day, one gaming day, or a range of them.
    With `now` the window shows today, and only the command line offers another day.
    """

    title: str
    about: str
    covers: Literal["period", "day", "range", "now"]
    gather: Callable[[Source, ReportOptions], Report]


REPORTS = {
    "pack": ReportKind(
        N_("Morning pack"),
        N_("A day's shift report, master game sheet, cage sheet and exceptions in one"),
        "day",
        MorningPack,
    ),
    "shift": ReportKind(
        N_("Shift report"),
        N_("A summary over all tables, then each table in detail"),
        "period",
        ShiftReport.chosen,
    ),
    "day": ReportKind(
        N_("Master game sheet"),
        N_("A day's drop, win and hold, with the month and year to date"),
        "day",
        DayReport,
    ),
    "cage": ReportKind(
        N_("Cage sheet"),
        N_("Each cage shift's cash and chips, and every transaction"),
        "day",
        CageReport,
    ),
    "ageing": ReportKind(
        N_("Credit ageing"), N_("What players owe on markers, and since when"), "day", AgeingReport
    ),
    "statement": ReportKind(
        N_("Statements"), N_("Each player's markers and front money"), "range", StatementReport
    ),
    "trend": ReportKind(
        N_("Trend"),
        N_("Win, drop and pace, and actual against theoretical win"),
        "range",
        TrendReport,
    ),
    "dealers": ReportKind(
        N_("Dealers"),
        N_("Hours, pace, mistakes and shares of the tip pool"),
        "range",
        DealersReport,
    ),
    "exceptions": ReportKind(
        N_("Exceptions"),
        N_("Everything out of the ordinary, and the alerts"),
        "range",
        ExceptionsReport,
    ),
    "players": ReportKind(
        N_("Players"), N_("Ratings, and each day's cash log"), "range", PlayersReport
    ),
    "reportable": ReportKind(
        N_("Reportable cash"),
        N_("A sheet for each reportable player, with their details and every payment"),
        "day",
        ReportableReport,
    ),
    "barred": ReportKind(
        N_("Barred players"),
        N_("Who is barred or self-excluded, by whom and why"),
        "now",
        BarredReport,
    ),
    "disputes": ReportKind(N_("Disputes"), N_("The register of disputes"), "range", DisputesReport),
}
