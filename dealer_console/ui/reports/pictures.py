"""The pages of the real PDF as pictures, for the screen and for the printer."""

import threading

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPageSize, QPainter
from PySide6.QtPrintSupport import QPrinter

from dealer_console.engine.phrase import Refusal
from dealer_console.reports.pdf.printout import Printout
from dealer_console.service.progress import Progress

_PRINT_DPI, _POINTS_AN_INCH = 300, 72
_PDFIUM = threading.Lock()
"""PDFium must not be entered by two threads at once, even for different documents."""


def picture(printout: Printout, page: int, scale: float) -> QImage:
    """One page, at so many pixels to the point."""
    import pypdfium2  # type: ignore[import-untyped]

    with _PDFIUM, pypdfium2.PdfDocument(printout.pdf) as document:
        bitmap = document[page].render(scale, rev_byteorder=True, prefer_bgrx=True)
        shape = bitmap.width, bitmap.height, bitmap.stride, QImage.Format.Format_RGBX8888
        image = QImage(bitmap.buffer, *shape).copy()
        bitmap.close()
    return image


def printer_for(printout: Printout, name: str) -> QPrinter:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setPrinterName(name)
    if printer.outputFormat() != QPrinter.OutputFormat.NativeFormat:
        raise Refusal("report-print-failed")  # It has gone, and Qt would write a file instead.
    printer.setDocName(printout.name)
    printer.setPageSize(QPageSize(QRectF(0, 0, *printout.size).size(), QPageSize.Unit.Point))
    printer.setFullPage(True)
    return printer


def send(printout: Printout, printer: QPrinter, progress: Progress) -> None:
    """Print the pages asked for, each as large as the chosen paper allows."""
    chosen = printer.pageRanges()
    pages = [n for n in range(len(printout.spots)) if chosen.isEmpty() or chosen.contains(n + 1)]
    pages *= 1 if printer.supportsMultipleCopies() else printer.copyCount()
    painter = QPainter()
    if not painter.begin(printer):
        raise Refusal("report-print-failed")
    try:
        paper, (width, height) = printer.paperRect(QPrinter.Unit.DevicePixel), printout.size
        scale = min(paper.width() / width, paper.height() / height)
        target = QRectF(0, 0, width * scale, height * scale)
        target.moveCenter(QPointF(paper.width() / 2, paper.height() / 2))
        for done, page in enumerate(pages):
            progress(done, len(pages))
            if done and not printer.newPage():
                raise Refusal("report-print-failed")
            painter.drawImage(target, picture(printout, page, _PRINT_DPI / _POINTS_AN_INCH))
    finally:
        painter.end()
    if printer.printerState() == QPrinter.PrinterState.Error:
        raise Refusal("report-print-failed")
