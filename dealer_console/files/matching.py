"""Deciding which column of a list holds which field."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from dealer_console.engine.phrase import Illegal, Phrase, phrase
from dealer_console.files.grid import Cell, InputRow, folded, letters, place_of
from dealer_console.files.headings import NAME_FIELDS, SPARE_FIELDS, KnownHeading, looks_like_a_name
from dealer_console.files.listing import Listing

LEFT_OUT = "none"
"""The field of a column that the user wants left out."""
MISMATCHES = ("import-no-header", "import-no-column", "import-column-twice", "import-name-left-out")
"""The refusals that matching the columns by hand can put right."""


@dataclass(frozen=True)
class Matching:
    """What the user says of a file. `columns` gives fields by heading or by capital letter."""

    columns: Mapping[str, str] = field(default_factory=dict)
    headed: bool = True


@dataclass(frozen=True)
class UnmatchedList:
    """A list's header and rows. `header` is fit to be shown, and `header_row` 0 if it has none."""

    header_row: int
    header: Sequence[str]
    rows: Sequence[InputRow]
    notices: Sequence[Phrase]
    header_cells: Sequence[Cell] = ()

    def fields(self, usual: Mapping[str, KnownHeading], chosen: Mapping[str, str]) -> list[str]:
        """Each column's field, or "" if that is not known. The user's choice comes first."""
        told = {self._index(column): field for column, field in chosen.items()}
        known = [None if n in told else usual.get(folded(h)) for n, h in enumerate(self.header)]
        settled = {*told.values(), *(one.field for one in known if one and one.sure)}
        settled |= {"name"} if settled & {"given", "family"} == {"given", "family"} else set()

        def guess(one: KnownHeading | None) -> str:
            gives_way = one and one.field in (told.values() if one.sure else settled)
            return one.field if one and not gives_way else ""

        return [told.get(index) or guess(one) for index, one in enumerate(known)]

    def _index(self, column: str) -> int:
        indexes = range(len(self.header))
        found = [n for n in indexes if letters(n) == column]
        found = found or [n for n in indexes if "" != folded(self.header[n]) == folded(column)]
        if len(found) != 1:
            raise Illegal("import-column-unknown", column=column, known=self._places(indexes))
        return found[0]

    def _places(self, indexes: Sequence[int]) -> str:
        return ", ".join(place_of(index, self.header[index]) for index in indexes)

    def listing(
        self, fields: Sequence[str], required: Sequence[str], chosen: Iterable[str] = ()
    ) -> Listing:
        """It refuses fields that would lose a part of the names, or lack what is `required`.

        `chosen` are the fields that the user matched on purpose.
        """
        spare = frozenset(SPARE_FIELDS).difference(chosen)
        fields = ["" if one in spare and fields.count(one) > 1 else one for one in fields]
        columns: dict[str, int] = {}
        for index, name in enumerate(fields):
            if name not in ("", LEFT_OUT) and columns.setdefault(name, index) != index:
                raise Illegal("import-column-twice", row=self.header_row, column=name)
        if not columns:
            raise Illegal("import-no-header", columns=", ".join(required))
        unknown = [index for index, name in enumerate(fields) if not name]
        if names := [index for index in unknown if self._may_hold_names(index, columns)]:
            raise Illegal("import-name-left-out", column=self._places(names))
        present = {*columns, *(["name"] if columns.keys() & {"given", "family"} else [])}
        if missing := [name for name in required if name not in present]:
            raise Illegal("import-no-column", row=self.header_row, column=missing[0])
        notices = list(self.notices)
        if unused := [self.header[index] for index in unknown if self.header[index]]:
            notices.append(phrase("import-unused", columns=", ".join(unused)))
        return Listing(self.header, columns, self.rows, notices, spare)

    def _may_hold_names(self, index: int, columns: Mapping[str, int]) -> bool:
        """By its heading; or by its words, beside half a name or under a name's merged heading."""
        cells = [cell for row in self.rows for cell in row.cells[index : index + 1] if cell]
        worded = any(isinstance(cell, str) and cell.replace(" ", "").isalpha() for cell in cells)
        halved = len(columns.keys() & {"given", "family"}) == 1 and "name" not in columns
        merged = not self.header[index] and any(columns.get(f) == index - 1 for f in NAME_FIELDS)
        return (bool(cells) and looks_like_a_name(self.header[index])) or (
            worded and (halved or merged)
        )
