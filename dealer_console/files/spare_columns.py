"""Leaving out a column that only its heading brought in, when it cannot be read wholly."""

from collections.abc import Sequence

from dealer_console.engine.phrase import phrase
from dealer_console.files.grid import place_of, shown
from dealer_console.files.listing import Fault, Listing

_EXCLUSION = ("excluded", "excluded_from", "excluded_until")
_GO_WITH = dict.fromkeys(_EXCLUSION, _EXCLUSION) | {"expires": ("expires", "checked_by")}
"""Without its last day, a self-exclusion or a checked document would never end."""


def without_unreadable(listing: Listing, faults: Sequence[Fault]) -> Listing | None:
    """The list less its first spare column with a fault, and with a notice; or None if none has."""
    fields = {index + 1: field for field, index in listing.columns.items()}
    for fault in faults:
        field = fields.get(fault.column, "")
        gone = [one for one in _GO_WITH.get(field, (field,)) if one in listing.columns]
        if gone and listing.spare.issuperset(gone):
            places = sorted(listing.columns[one] for one in gone)
            notice = phrase(
                "import-column-unreadable",
                columns=", ".join(place_of(index, listing.header[index]) for index in places),
                row=fault.row,
                word=_cell_at(listing, fault),
                why=fault.why,
            )
            kept = {one: index for one, index in listing.columns.items() if one not in gone}
            return listing._replace(columns=kept, notices=[*listing.notices, notice])
    return None


def _cell_at(listing: Listing, fault: Fault) -> str:
    [row] = (one for one in listing.rows if one.number == fault.row)
    cell = row.cells[fault.column - 1]
    return shown(cell if isinstance(cell, str) else str(cell.values.get("day", "?")))
