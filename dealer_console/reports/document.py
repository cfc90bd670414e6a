"""A report as sections and blocks, with no thought of paper. Every text is plain text."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from dealer_console.engine.cards import Card
from dealer_console.engine.game import Terms
from dealer_console.floor.core.records import Days
from dealer_console.floor.venue.records import Venue

LinkKind = Literal[
    "shifts",
    "hands",
    "slips",
    "payments",
    "disputes",
    "leads",
    "cage",
    "event",
    "hand",
    "dispute",
    "day",
    "trend",
    "player",
]


class Link(NamedTuple):
    """What lies behind a figure: records by stream and key, gaming days, or both."""

    kind: LinkKind
    keys: tuple[tuple[str, str], ...] = ()
    days: Days | None = None


class Cell(NamedTuple):
    """A text in a report, which may link to the records under it.

    `mark` points to a footnote. It hangs in the margin, so that the digits stay aligned.
    """

    text: str
    link: Link | None = None
    mark: str = ""


class Column(NamedTuple):
    """A heading of a table.

    Figures are set to the right and never wrap.
    """

    heading: str
    figures: bool = False


class Row(NamedTuple):
    """A line of a table.

    `note` runs under the row, across all its columns.
    """

    cells: Sequence[Cell | str]
    note: str = ""
    total: bool = False


class Grid(NamedTuple):
    """A table. Without rows it says `empty`, or is left out if there is nothing to say."""

    title: str
    columns: Sequence[Column]
    rows: Sequence[Row]
    empty: str = ""


class Facts(NamedTuple):
    """Labelled values side by side: a few `large` key figures, or particulars, four to a line."""

    pairs: Sequence[tuple[str, Cell | str]]
    large: bool = False


class Text(NamedTuple):
    """A paragraph. A `warning` is boxed, and a `small` one is a footnote to the block above."""

    text: str
    style: Literal["heading", "body", "small", "warning", "code"] = "body"


class Series(NamedTuple):
    """One set of points in a chart, as x and y."""

    label: str
    points: Sequence[tuple[int, int]]
    style: Literal["line", "dashed", "steps", "bars", "dots"]


class Band(NamedTuple):
    """A shaded range: x, then the least and the greatest y."""

    label: str
    points: Sequence[tuple[int, int, int]]


class Chart(NamedTuple):
    """The y values are in hundredths, as cents are."""

    title: str
    series: Sequence[Series]
    ticks: Sequence[tuple[int, str]]
    band: Band | None = None


class Cards(NamedTuple):
    """Labelled groups of cards, of the pack that `terms` name. None lies face down."""

    title: str
    groups: Sequence[tuple[str, Sequence[Card | None]]]
    terms: Terms | None = None


class Photograph(NamedTuple):
    """A JPEG, as wide as there is room for, under its title."""

    title: str
    jpeg: bytes


class Signatures(NamedTuple):
    """A line to sign for each capacity, with the signer's name if it is known."""

    lines: Sequence[tuple[str, str]]


class Cut(NamedTuple):
    """A line to cut along."""


class Beside(NamedTuple):
    """Two columns of blocks, side by side if they fit on a page."""

    left: "Sequence[Block]"
    right: "Sequence[Block]"


Block = Grid | Facts | Text | Chart | Cards | Photograph | Signatures | Cut | Beside


class Section(NamedTuple):
    """A part of a document.

    Begins a page. `report` and `marks` head each of its pages. A `one_page` section is scaled down
    to fit, for as long as it stays readable.
    """

    report: str
    title: str
    subtitle: str
    blocks: Sequence[Block]
    marks: Sequence[str] = ()
    one_page: bool = False


class Document(NamedTuple):
    """A whole report.

    `name` suits a file, and `footer` says when it was made.
    """

    name: str
    title: str
    venue: Venue
    footer: str
    sections: Sequence[Section]


def columns(*headings: str, figures: Sequence[str] = ()) -> list[Column]:
    """Columns of words, and then columns of figures."""
    return [*map(Column, headings), *(Column(heading, True) for heading in figures)]


def as_cell(value: Cell | str) -> Cell:
    return Cell(value) if isinstance(value, str) else value
