"""Dealing strips onto pages, and each page's head, foot and bookmark."""

import io
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from reportlab import rl_config
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from dealer_console import __version__
from dealer_console.reports.document import Document, Section
from dealer_console.reports.pdf.blocks import strips_of
from dealer_console.reports.pdf.pen import (
    ACCENT,
    INK,
    MUTED,
    RIGHT,
    WHITE,
    Pen,
    Point,
    Strip,
    Type,
    height_of,
    paint_all,
    written,
)
from dealer_console.reports.pdf.printout import Printout
from dealer_console.reports.pdf.scripts import BOLD, PLAIN
from dealer_console.service.progress import Progress
from dealer_console.text.language import language
from dealer_console.text.say import dotted, tr

rl_config.useA85 = 0  # Binary streams are a fifth smaller, and quicker to write.

_PAPERS = {"A4": A4, "Letter": LETTER}
_MARGIN, _TOP, _BOTTOM = 38.0, 62.0, 52.0
_SCALES = (0.94, 0.88, 0.82, 0.76)


class _Page(NamedTuple):
    section: Section
    first: bool
    scale: float
    strips: Sequence[Strip]


def render(document: Document, paper: str, progress: Progress) -> Printout:
    size = _PAPERS[paper]
    room = size[0] - 2 * _MARGIN, size[1] - _TOP - _BOTTOM
    pages: list[_Page] = []
    for done, section in enumerate(document.sections):
        progress(done, 3 * len(document.sections))
        pages += _pages(section, room)

    file = io.BytesIO()
    # The stubs have the wrong type for the font's name.
    canvas = Canvas(file, size, invariant=1, initialFontName=PLAIN, lang=language())  # type: ignore[arg-type]
    canvas.setTitle(document.title)
    canvas.setAuthor(document.venue.name)
    canvas.setSubject(document.sections[0].subtitle)
    canvas.setCreator(f"Dealer Console {__version__}")
    spots = []
    for number, page in enumerate(pages, start=1):
        if page.first:
            _bookmark(canvas, page.section, pages[number - 2].section if number > 1 else None)
        pen = Pen(canvas, size[1])
        _head(pen, document, page, room[0])
        with pen.within((_MARGIN, _TOP), page.scale):
            paint_all(page.strips, pen, 0, 0)
        counter = tr("Page {page} of {pages}", page=number, pages=len(pages))
        _foot(pen, document.footer, counter, size)
        pen.finish()
        canvas.showPage()
        spots.append(pen.spots)
        progress(len(pages) + 2 * number, 3 * len(pages))
    canvas.save()
    return Printout(document.name, document.title, file.getvalue(), size, spots)


def _pages(section: Section, room: Point) -> list[_Page]:
    width, height = room
    natural = _strips(section, width)
    if section.one_page and height_of(natural) > height:
        for scale in _SCALES:
            strips = _strips(section, width / scale)
            if height_of(strips) * scale <= height:
                return [_Page(section, True, scale, strips)]
    dealt = _dealt(natural, height)
    return [_Page(section, number == 0, 1, strips) for number, strips in enumerate(dealt)]


def _strips(section: Section, width: float) -> list[Strip]:
    title = written(section.title, Type(17, BOLD), width)
    title += written(section.subtitle, Type(9.5, colour=MUTED), width)
    return [*title, *([Strip(12)] if title else []), *strips_of(section.blocks, width)]


def _dealt(strips: Sequence[Strip], height: float) -> Iterator[list[Strip]]:
    page: list[Strip] = []
    used = 0.0
    for run in _runs(strips, height / 2):
        if page and used + height_of(run) > height:
            if all(strip.paint is None for strip in run):
                used = height
                continue
            yield page
            page = list(run[0].head)
            used = height_of(page)
        page += run
        used += height_of(run)
    yield page


def _runs(strips: Sequence[Strip], tallest: float) -> Iterator[list[Strip]]:
    """Strips that stay together, as far as a page can hold them."""
    run: list[Strip] = []
    for strip in strips:
        if run and height_of(run) + strip.height > tallest:
            yield run
            run = []
        run.append(strip)
        if not strip.keep:
            yield run
            run = []
    if run:
        yield run


def _bookmark(canvas: Canvas, section: Section, before: Section | None) -> None:
    levels = [section.report] if before is None or before.report != section.report else [""]
    levels += [dotted(section.title, section.subtitle)] if section.title != section.report else []
    for level, label in enumerate(levels):
        if label:
            key = f"{canvas.getPageNumber()}-{level}"
            canvas.bookmarkPage(key)
            canvas.addOutlineEntry(label, key, level)
    canvas.showOutline()


def _head(pen: Pen, document: Document, page: _Page, width: float) -> None:
    section, venue, right = page.section, document.venue, _MARGIN + width
    badge = Type(8, BOLD, WHITE)
    for mark in [*([tr("PRACTICE")] if venue.practice else []), *section.marks]:
        pen.box((right - badge.width(mark) - 12, 31), (badge.width(mark) + 12, 14), INK, radius=2)
        pen.write(mark, right - 6, 33, badge, RIGHT)
        right -= badge.width(mark) + 18
    names = [section.report] if page.first else [section.report, section.title, section.subtitle]
    where, room = dotted(*dict.fromkeys(names)), right - _MARGIN
    strong, plain = Type(9, BOLD, ACCENT).fitted(venue.name, room), Type(8, colour=MUTED)
    if strong.width(venue.name) + 14 + plain.width(where) <= room:
        pen.write(venue.name, _MARGIN, 41 - strong.size, strong)
        pen.write(where, right, 41 - plain.size, plain, RIGHT)
    else:
        pen.write(venue.name, _MARGIN, 36 - strong.size, strong)
        pen.write(where, _MARGIN, 38, plain.fitted(where, room))
    pen.rule(_MARGIN, 50, width, ACCENT, 1.2)


def _foot(pen: Pen, footer: str, counter: str, size: Point) -> None:
    style, width, y = Type(7, colour=MUTED), size[0] - 2 * _MARGIN, size[1] - _BOTTOM + 10
    pen.rule(_MARGIN, y, width)
    pen.write(footer, _MARGIN, y + 4, style.fitted(footer, width - style.width(counter) - 12))
    pen.write(counter, _MARGIN + width, y + 4, style, RIGHT)
