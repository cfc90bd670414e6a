"""Saying what really changes hands with each player."""

from collections.abc import Callable, Iterator, Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from dealer_console.floor.disputes.records import Exchange, Verdict
from dealer_console.service.cases import DisputeCase
from dealer_console.text import local
from dealer_console.text.parties import party_name
from dealer_console.text.say import tr
from dealer_console.ui.pit import words
from dealer_console.ui.widgets.basic import Button, LabelRole, column, row, wrapped
from dealer_console.ui.widgets.fields import AmountField
from dealer_console.ui.widgets.form import DropDown
from dealer_console.ui.widgets.lines import Line, Lines
from dealer_console.ui.widgets.sheet import Sheet

_AMOUNT_WIDTH = 104
_NAMED = 3
"""With more parties than this, there is room for their places but not their names."""
_LARGE = 6
"""With more than this, the type is smaller."""


def _amount(name: str, cents: int | None) -> AmountField:
    field = AmountField(name, abs(cents) if cents else None)
    field.setFixedWidth(_AMOUNT_WIDTH)
    field.setPlaceholderText("0")
    return field


class GoodwillForm(QWidget):
    """Whom the house pays as goodwill, and how much."""

    changed = Signal()

    def __init__(self, places: Mapping[str, str], seat: str | None, claimed: int) -> None:
        super().__init__()
        self.place, self.amount = (
            DropDown(tr("Player"), places, seat),
            _amount(tr("Amount"), claimed),
        )
        self.place.currentIndexChanged.connect(self.changed)
        self.amount.textChanged.connect(self.changed)
        self.setLayout(row((self.place, 1), self.amount))

    def exchanges(self) -> tuple[Exchange, ...]:
        return (Exchange(self.place.value, now=self.amount.optional_amount() or 0),)


class MispayForm(QWidget):
    """Who was overpaid or underpaid, and by how much.

    A line for each party, which starts from what earlier rulings booked as `mispaid`.
    """

    changed = Signal()

    def __init__(self, parties: Mapping[str, str], mispaid: Mapping[str, int]) -> None:
        super().__init__()
        self._mispaid = mispaid
        self.ways: dict[str, DropDown[int]] = {}
        self.amounts: dict[str, AmountField] = {}
        lines = column(gap=6)
        for party, name in parties.items():
            booked = mispaid.get(party, 0)
            ways = {1: tr("Overpaid"), -1: tr("Underpaid")}
            way = self.ways[party] = DropDown(name, ways, -1 if booked < 0 else 1)
            amount = self.amounts[party] = _amount(name, booked)
            way.setMinimumWidth(130)
            way.currentIndexChanged.connect(self.changed)
            amount.textChanged.connect(self.changed)
            lines.addLayout(row((wrapped(name), 1), way, amount, gap=6))
        self.setLayout(lines)

    def exchanges(self) -> tuple[Exchange, ...]:
        return tuple(
            Exchange(party, earlier=self.ways[party].value * (field.optional_amount() or 0))
            for party, field in self.amounts.items()
            if field.optional_amount() or party in self._mispaid
        )


class Differences(QWidget):
    """Who gets or pays what under a correction or a void. `asked` names a party to change.

    A party takes one line, so that a full table is in view at once.
    """

    asked = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._names: dict[str, str] = {}
        self.lines = Lines(tr("Who gets what"), gap=2)
        self.button = Button(tr("Not all changes hands now…"), self._ask)
        self.setLayout(column(self.lines, self.button, gap=6))
        self.hide()

    def show_verdict(self, case: DisputeCase, verdict: Verdict | None) -> None:
        exchanges = verdict.exchanges if verdict else ()
        self._names = {e.party: words.who(case.table.game, e.party, case.names) for e in exchanges}
        self.lines.show_lines(self._told(case, verdict) if verdict else ())
        self.setVisible(bool(exchanges))

    def _told(self, case: DisputeCase, verdict: Verdict) -> Iterator[Line]:
        outcomes = (case.played.outcome if case.played else None, verdict.outcome)
        role: LabelRole = "heading" if len(verdict.exchanges) <= _LARGE else "body"
        for exchange in verdict.exchanges:
            was, new = (one.net.get(exchange.party, 0) if one else 0 for one in outcomes)
            name = self._names[exchange.party]
            if len(verdict.exchanges) > _NAMED:
                name = party_name(case.table.game, exchange.party)
            what = words.changes_hands(name, exchange)
            yield Line(f"{local.signed(was)} → {local.signed(new)}", what, role=role)
            yield from (Line("", more, role="muted") for more in words.besides(verdict, exchange))

    def _ask(self) -> None:
        if len(self._names) == 1:
            self.asked.emit(*self._names)
            return
        sheet = Sheet(tr("Not all changes hands now…"), tr("OK"), keypad=False)
        party = sheet.field(DropDown(tr("Player"), self._names))

        def chosen() -> None:
            sheet.dismiss()
            self.asked.emit(party.value)

        sheet.on_submit = chosen
        sheet.open_over(self.window())


class ExchangeSheet(Sheet):
    """The form for a player who does not settle the whole difference now."""

    def __init__(
        self, name: str, due: int, old: Exchange, keep: Callable[[Exchange], object]
    ) -> None:
        about = tr("The difference is {due:signed}.", due=due)
        super().__init__(name, tr("OK"), about=about)
        self._party, self._sign, self._keep = old.party, -1 if due < 0 else 1, keep
        self.now = self.field(AmountField(tr("Changes hands now"), abs(old.now)))
        earlier = tr("Changed hands at the time, unrecorded")
        self.earlier = self.field(AmountField(earlier, abs(old.earlier) or None))
        ends = {False: tr("Written off"), True: tr("Held as owed, and settled at the cage")}
        self.owed = self.field(DropDown(tr("The rest"), ends, old.owed))

    def submit(self) -> None:
        now, earlier = (
            self._sign * (one.optional_amount() or 0) for one in (self.now, self.earlier)
        )
        self._keep(Exchange(self._party, now, earlier, self.owed.value))
        self.dismiss()
