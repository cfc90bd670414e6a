"""Explaining a variance: what would have put the tray out by exactly that much."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from dealer_console.floor.tables.leads import Explanation, Lead, explain
from dealer_console.floor.tables.shift_records import Count, Shift
from dealer_console.text import local
from dealer_console.text.parties import party_name
from dealer_console.text.say import dotted, name_of, say, tr, trc
from dealer_console.ui.background.session import Session
from dealer_console.ui.widgets.basic import Label, Notice, column, row
from dealer_console.ui.widgets.form import DropDown, captioned, enable_with
from dealer_console.ui.widgets.sheet import Sheet
from dealer_console.ui.widgets.table import DataColumn, DataTable

Replay = Callable[[int], object]
"""Shows the hand of that number."""


def open_leads(
    session: Session, parent: QWidget, shift: Shift, replay: Replay | None = None
) -> "LeadsSheet":
    """Open the leads for a shift's last count that found a difference."""
    sheet = LeadsSheet(session, shift, replay)
    sheet.open_over(parent)
    return sheet


class LeadsSheet(Sheet):
    """The mistakes that would explain the variance at one of a shift's counts."""

    def __init__(self, session: Session, shift: Shift, replay: Replay | None) -> None:
        about = tr(
            "These are leads for surveillance, not findings. Each would account for exactly "
            "this amount, and the likeliest come first."
        )
        title = tr("Explain a variance at {table}", table=shift.table_name)
        super().__init__(title, about=about, keypad=False, width=1000)
        self._session, self._shift, self._zone = session, shift, session.venue.zone
        counts = dict(list(enumerate(shift.standing_counts))[1:])
        self.summary, self.verdict = Label(role="muted", wrap=True), Notice()
        self.amount = Label(role="figure")
        if not counts:
            self.add_notice(tr("The tray has not been counted since the opener."), "info")
            return
        differing = [index for index, count in counts.items() if count.difference]
        labels = {index: self._count_name(count) for index, count in counts.items()}
        self._count = DropDown(tr("Count"), labels, max(differing or counts))
        self._leads = DataTable(tr("Leads"), self._columns(), "")
        self._leads.setMinimumHeight(340)
        variance = column(Label(tr("Variance"), "caption"), (self.amount, 1), gap=4)
        chosen = row((captioned(self._count), 1), (variance, 1), gap=24)
        self.add(chosen, self.summary, self.verdict, self._leads)
        if replay:
            button = self.add_way_out(tr("Replay"), partial(self._replay, replay))
            enable_with(self._leads, button, lambda lead: lead.hand is not None, opens=True)
        self._count.currentIndexChanged.connect(self._ask)
        self._ask()

    def _replay(self, replay: Replay) -> None:
        lead = self._leads.current
        assert lead and lead.hand
        replay(lead.hand)

    def _count_name(self, count: Count) -> str:
        when = local.clock(count.at, self._zone)
        return dotted(name_of("count", count.purpose), when, local.signed(count.difference))

    def _columns(self) -> list[DataColumn[Lead]]:
        game, zone, unknown = self._shift.game, self._zone, local.UNKNOWN
        return [
            DataColumn(
                tr("Time"), lambda x: local.clock(x.at, zone, seconds=True) if x.at else unknown
            ),
            DataColumn(trc("one deal", "Hand"), lambda x: str(x.hand or unknown), right=True),
            DataColumn(tr("Seat"), lambda x: party_name(game, x.party) if x.party else unknown),
            DataColumn(tr("Dealer"), lambda x: self._session.name_of(x.dealer_id) or unknown),
            DataColumn(tr("What may have happened"), lambda x: say(x.what), wide=True),
        ]

    def _ask(self) -> None:
        query = partial(explain, shift=self._shift, index=self._count.value)
        self._session.ask(self, query, self._show, self.refuse)

    def _show(self, found: Explanation | None) -> None:
        assert found
        since, until = (local.moment(count.at, self._zone) for count in (found.since, found.until))
        self.summary.setText(tr("From {since} to {until}", since=since, until=until))
        self.amount.setText(local.signed(found.variance))
        self._leads.show_rows(found.leads)
        self._leads.selectRow(0)
        self._leads.setVisible(bool(found.leads))
        self.verdict.clear()
        if not found.variance:
            self.verdict.say(tr("This count agrees with the journal."), "good")
        elif found.until.unrecorded_play:
            gap = tr("This variance includes play that was not recorded, so no list can be whole.")
            self.verdict.say(gap, "warn")
        elif not found.leads:
            nothing = tr(
                "Nothing fits. No single mistake in the record accounts for exactly "
                "{variance:signed}. There may have been several, or one that leaves no trace.",
                variance=found.variance,
            )
            self.verdict.say(nothing, "warn")
