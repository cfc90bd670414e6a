"""The morning pack: one gaming day's shift report, master game sheet, cage sheet and exceptions."""

from dealer_console.reports.cage import CageReport
from dealer_console.reports.cells import span_name
from dealer_console.reports.day import DayReport
from dealer_console.reports.days import chosen_day
from dealer_console.reports.document import Document
from dealer_console.reports.exceptions import ExceptionsReport
from dealer_console.reports.shift import ShiftReport
from dealer_console.reports.source import Json, Report, ReportOptions, Source
from dealer_console.service.inbox import MOST_LISTED
from dealer_console.text.say import tr


class MorningPack:
    """Four reports of one day, bound as one."""

    def __init__(self, source: Source, choice: ReportOptions) -> None:
        self._source, self._day = source, chosen_day(source, choice)
        that_day = ReportOptions(self._day, self._day)
        self._parts: dict[str, Report] = {
            "shift": ShiftReport.chosen(source, that_day),
            "day": DayReport(source, that_day),
            "cage": CageReport(source, that_day),
            "exceptions": ExceptionsReport(source, that_day, MOST_LISTED),
        }

    def json(self) -> Json:
        parts = {name: part.json() for name, part in self._parts.items()}
        return {"gaming_day": self._day.isoformat(), **parts}

    def document(self) -> Document:
        sections = [one for part in self._parts.values() for one in part.document().sections]
        name = span_name("morning-pack", (self._day, self._day))
        return self._source.document(name, sections, tr("Morning pack"))
