"""Papers that are printed in several like parts, to be cut apart: slips, markers and receipts."""

from collections.abc import Sequence

from dealer_console.reports.document import Block, Cut, Document, Section, Text
from dealer_console.reports.source import Source
from dealer_console.text.say import dotted, tr


def paper_marks(prints: int, *, preview: bool, void: bool) -> list[str]:
    """The REPRINT and VOID marks of a paper's latest printing, or with `preview` of its next."""
    earlier = prints if preview else prints - 1
    marks = [tr("REPRINT {number}", number=earlier)] if earlier > 0 else []
    return marks + ([tr("VOID")] if void else [])


def in_parts(
    source: Source,
    name: str,
    title: str,
    marks: Sequence[str],
    copies: Sequence[str],
    part: Sequence[Block],
) -> Document:
    """`part` once for each of the `copies`, each of which bears every mark itself."""
    stamps = [*marks, *([tr("PRACTICE")] if source.venue.practice else [])]
    blocks: list[Block] = []
    for copy in copies:
        blocks += [Cut()] if blocks else []
        blocks += [Text(dotted(copy, *stamps), "heading"), *part]
    return source.document(name, [Section(title, "", "", blocks, marks, one_page=True)])
