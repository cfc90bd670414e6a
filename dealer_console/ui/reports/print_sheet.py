"""Choosing a printer and the pages.

It is a sheet, because Windows' own dialog holds up the window, and with it the idle lock.
"""

from collections.abc import Callable

from PySide6.QtGui import QPageRanges
from PySide6.QtPrintSupport import QPrinter, QPrinterInfo

from dealer_console.engine.phrase import Refusal
from dealer_console.reports.pdf.printout import Printout
from dealer_console.text.say import tr, trc
from dealer_console.ui.reports.pictures import printer_for
from dealer_console.ui.widgets.basic import row
from dealer_console.ui.widgets.fields import DigitsField
from dealer_console.ui.widgets.form import DropDown, captioned
from dealer_console.ui.widgets.sheet import Sheet


def printer_names() -> list[str]:
    """This computer's printers, the usual one first."""
    usual = QPrinterInfo.defaultPrinterName()
    return sorted(QPrinterInfo.availablePrinterNames(), key=lambda name: name != usual)


class PrintSheet(Sheet):
    """The form that asks for a printer, pages and copies.

    Enter prints every page once, on the first of `printers`.
    """

    def __init__(
        self, printout: Printout, printers: list[str], chosen: Callable[[QPrinter], object]
    ) -> None:
        super().__init__(tr("Print"), tr("Print"))
        self._printout, self._chosen = printout, chosen
        self._printer = self.field(DropDown(tr("Printer"), {name: name for name in printers}))
        self._first, self._last = DigitsField(tr("From page")), DigitsField(tr("To page"))
        self._copies = DigitsField(trc("printing", "Copies"), limit=2)
        starts = {self._first: 1, self._last: len(printout.spots), self._copies: 1}
        for field, number in starts.items():
            field.setText(str(number))
        self.add(row(*map(captioned, starts)))

    def focus_first(self) -> None:
        self.submit_button.setFocus()

    def submit(self) -> None:
        fields, pages = (self._first, self._last, self._copies), len(self._printout.spots)
        first, last, copies = (one.optional_number() or 0 for one in fields)
        if not (1 <= first <= last <= pages and copies):
            raise Refusal("report-print-range", pages=pages)
        printer = printer_for(self._printout, self._printer.value)
        printer.setPageRanges(QPageRanges.fromString(f"{first}-{last}"))
        printer.setCopyCount(copies)
        self.dismiss()
        self._chosen(printer)
