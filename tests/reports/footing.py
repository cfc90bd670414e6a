"""Tables read back from a PDF by the places of their words, and the sums that must hold in them."""

import ctypes
import re
from dataclasses import dataclass, field
from decimal import ROUND_HALF_UP, Decimal
from itertools import groupby
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

TITLE, MUTED = (0x0D, 0x4A, 0x35), (0x4E, 0x5B, 0x61)
NO_SUMS = re.compile("^Hold|Hours|an hour|Average|chance|heoretical|Chips?$|with a variance")
"""Ratios, times and roundings, which do not add up."""


class Word(NamedTuple):
    text: str
    right: float
    baseline: float
    role: str
    page: int


@dataclass
class PrintedTable:
    title: str = ""
    headings: list = field(default_factory=list)
    lines: list = field(default_factory=list)

    def heading(self, word):
        return " ".join(one.text for one in self.headings if abs(one.right - word.right) < 3)

    def rows(self):
        """Each line's first words, and its figures by their headings."""
        for line in self.lines:
            figures = {self.heading(word): number(word.text) for word in line[1:]}
            yield line[0].text, {key: one for key, one in figures.items() if one is not None}


def number(text):
    plain = text.replace(",", "").replace("−", "-").removesuffix("%")
    return Decimal(plain) if re.fullmatch(r"[-+]?\d+(\.\d+)?", plain) else None


def words(pdf):
    """In the order in which they were drawn, without the pages' heads and feet."""
    with pypdfium2.PdfDocument(pdf) as read:
        for index, page in enumerate(read):
            texts = page.get_textpage()
            for one in page.get_objects([raw.FPDF_PAGEOBJ_TEXT], textpage=texts):
                parts = [ctypes.c_uint() for _ in range(4)]
                raw.FPDFPageObj_GetFillColor(one, *parts)
                colour = tuple(part.value for part in parts[:3])
                bold = "Bold" in one.get_font().get_base_name()
                role = {TITLE: "title", MUTED: "heading" if bold else "note"}.get(colour, "cell")
                baseline, text = one.get_matrix().f, one.extract().strip()
                if 50 < baseline < page.get_height() - 55 and text != "*" and role != "note":
                    yield Word(text, one.get_bounds()[2], baseline, role, index)


def tables(pdf):
    found, page = [PrintedTable()], 0
    for role, group in groupby(words(pdf), lambda word: word.role):
        run, last = list(group), found[-1]
        if role == "title":
            found.append(PrintedTable(" ".join(word.text for word in run)))
        elif role == "heading" and (last.lines or last.headings):
            found.append(PrintedTable(headings=run))
        elif role == "heading":
            last.headings = run
        else:
            if run[0].page > page and len(found) > 1 and _goes_on(found[-2], last):
                found.pop()
            lines = groupby(run, lambda word: (word.page, round(word.baseline)))
            found[-1].lines += [list(line) for _, line in lines]
            page = run[-1].page
    return found


def _goes_on(before, table):
    """A table that runs over the page repeats its title and headings."""
    same = [one.text for one in before.headings] == [one.text for one in table.headings]
    ended = any(line[0].text == "Total" for line in before.lines)
    return same and before.title == table.title and not ended and not table.lines


def sums(pdf):
    """Every sum on the pages: where it is, what its parts come to, and what is printed."""
    for table in tables(pdf):
        for check in (_columns, _across, _steps, _cage):
            for what, parts, printed in check(table):
                yield f"{check.__name__} {table.title}: {what}", parts, printed


def _columns(table):
    for index, line in enumerate(table.lines):
        for word in line[1:] if line[0].text == "Total" else ():
            heading, total = table.heading(word), number(word.text)
            # The page says that a shift's variance stands by each of its dealers.
            shared = table.title == "At the table" and heading == "Variance"
            if total is not None and not NO_SUMS.search(heading) and not shared:
                above = (one for own in table.lines[:index] for one in own)
                column = (one for one in above if abs(one.right - word.right) < 3)
                yield heading, sum(number(one.text) or 0 for one in column), total


def _across(table):
    for label, row in table.rows():
        if "House-banked win" in row:
            yield label, row["House-banked win"] + row["Rake"], row["Win"]
        if {"Opener", "Closer", "Win"} <= row.keys():
            taken = row["Closer"] + row["Credits"] + row["Drop"] + row["Rake box"]
            yield label, taken - row["Opener"] - row["Fills"], row["Win"]
        if "Hold" in row:
            win, drop = (row.get(f"{name} for hold", row[name]) for name in ("Win", "Drop"))
            yield f"{label} hold", percent(win, drop), row["Hold"]


def percent(win, drop):
    return (100 * win / drop).quantize(Decimal("0.1"), ROUND_HALF_UP)


def _steps(table):
    """A column of `+` and `−` lines that ends in `=`."""
    running = 0
    for line in table.lines if not table.headings else ():
        sign, figure = line[0].text[:1], number(line[-1].text)
        if sign == "=" and figure is not None:
            yield line[0].text, running, figure
            running = -figure
        elif figure is not None:
            running += -figure if sign == "−" else figure


def _cage(table):
    rows = dict(table.rows())
    for held in ("Cash", "Chips") if "Expected closer" in rows else ():
        *moves, expected, closer, variance = (row[held] for row in rows.values() if held in row)
        yield f"{held} expected", sum(moves), expected
        yield f"{held} variance", closer - expected, variance
