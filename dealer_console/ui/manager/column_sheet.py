"""Matching a list's columns to fields by hand, with a preview of what would be read."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from dealer_console.engine.phrase import Refusal
from dealer_console.files.changes import LABELS
from dealer_console.files.grid import InputRow, place_of
from dealer_console.files.headings import DAY_FIELDS, NAME_FIELDS
from dealer_console.files.imports import ImportKind
from dealer_console.files.listing import Entry, Listing
from dealer_console.files.matching import LEFT_OUT, UnmatchedList
from dealer_console.text.say import dotted, shortened, tr
from dealer_console.ui.widgets.basic import Label, column, row
from dealer_console.ui.widgets.form import DropDown, Tick, captioned, scrolled
from dealer_console.ui.widgets.sheet import Sheet
from dealer_console.ui.widgets.table import DataColumn, DataTable

_PREVIEWED, _SAMPLE_LETTERS, _HEIGHT = 20, 40, 400


class ColumnSheet(Sheet):
    """The form that says which field each column of a list holds.

    `matched` gets the list as the user has matched it.
    """

    def __init__(
        self,
        title: str,
        kind: ImportKind,
        found: UnmatchedList,
        fields: Sequence[str],
        matched: Callable[[Listing, list[str]], object],
    ) -> None:
        about = tr("Say what each column holds. The parts of a name are joined.")
        super().__init__(title, tr("Continue"), about=about, keypad=False, width=1_100)
        self._kind, self._found, self._matched = kind, found, matched
        labels = {LEFT_OUT: tr("Leave out")} | {one: tr(LABELS[one]) for one in kind.fields}
        self._choices, lines = [], []
        for index, (heading, field) in enumerate(zip(found.header, fields, strict=True)):
            choice = DropDown(place_of(index, heading), labels, field)
            choice.currentIndexChanged.connect(self._preview)
            self._choices.append(choice)
            sample = Label(self._sample(index), "muted", wrap=True)
            lines.append(column(captioned(choice), sample, gap=2))
        self._unheaded = Tick(tr("The headings are a person too"))
        self._unheaded.toggled.connect(self._preview)
        shown: list[DataColumn[tuple[Entry, str]]] = [
            DataColumn(tr("Row"), lambda one: str(one[0].row), right=True),
            DataColumn(tr("Name"), lambda one: one[1], wide=True),
            DataColumn(tr("Details"), lambda one: self._details(one[0]), wide=True),
        ]
        self._table = DataTable(tr("Preview"), shown, tr("Choose the column that holds the names."))
        self._table.setMinimumHeight(_HEIGHT)
        choices = scrolled(column(*lines, None, gap=10))
        choices.setFixedSize(360, _HEIGHT)
        self.add(row(choices, (self._table, 1), gap=24), self._unheaded)
        self._preview()

    def _sample(self, index: int) -> str:
        cells = (cell for one in self._found.rows[:3] for cell in one.cells[index : index + 1])
        words = dotted(*(" ".join(cell.split()) for cell in cells if isinstance(cell, str)))
        return shortened(words, _SAMPLE_LETTERS)

    def _details(self, entry: Entry) -> str:
        fields = (one for one in self._kind.fields if one not in NAME_FIELDS)
        read = (
            (one, entry.day(one) if one in DAY_FIELDS else entry.read(one, str, ""))
            for one in fields
        )
        return dotted(*(f"{tr(LABELS[one])}: {text}" for one, text in read if text))

    def _fields(self) -> list[str]:
        return [choice.value for choice in self._choices]

    def _listing(self, required: Sequence[str]) -> Listing:
        found = self._found
        if self._unheaded.isChecked():
            rows = [InputRow(found.header_row, found.header_cells), *found.rows]
            found = replace(found, header=[""] * len(found.header), rows=rows)
        return found.listing(self._fields(), required, chosen=self._fields())

    def _preview(self) -> None:
        self.error.clear()
        try:
            listing = self._listing(["name"])
        except Refusal:
            self._table.show_rows([])
            return
        entries = listing._replace(rows=listing.rows[:_PREVIEWED]).entries([])
        self._table.show_rows((entry, entry.name()) for entry in entries)

    def submit(self) -> None:
        listing = self._listing(self._kind.required)
        self.dismiss()
        self._matched(listing, self._fields())
