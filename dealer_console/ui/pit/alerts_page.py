"""Every alert in one inbox."""

from functools import partial

from dealer_console.floor.alerts.raising import AcknowledgeAlert
from dealer_console.floor.alerts.records import Alert
from dealer_console.floor.core.incidents import hand_named
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.service import inbox
from dealer_console.text import local
from dealer_console.text.say import say, spaced, tr
from dealer_console.ui.background.session import Session
from dealer_console.ui.pit.hand_view import open_hand
from dealer_console.ui.pit.inbox import Inbox
from dealer_console.ui.reports.leads import open_leads
from dealer_console.ui.signing.act_sheets import UserSheet
from dealer_console.ui.widgets.basic import TONE_SIGNS, Label
from dealer_console.ui.widgets.sheet import Sheet
from dealer_console.ui.widgets.table import DataColumn
from dealer_console.ui.widgets.theme import Tone

_GRAVE = ("cash-reportable", "barred", "structuring", "overdrawn", "excess-chips")


def _tone(alert: Alert) -> Tone:
    return "good" if alert.acknowledged_by else "bad" if alert.kind in _GRAVE else "warn"


class AlertsPage(Inbox[Alert]):
    """The page of alerts, where each is acknowledged with a note."""

    def __init__(self, session: Session) -> None:
        columns: list[DataColumn[Alert]] = [
            DataColumn("", lambda one: TONE_SIGNS[_tone(one)], tone=_tone),
            DataColumn(tr("Time"), lambda one: local.moment(one.at, session.venue.zone)),
            DataColumn(tr("Alert"), self._what, wide=True),
            DataColumn(tr("Acknowledged by"), lambda one: session.name_of(one.acknowledged_by)),
        ]
        about = tr("Open one to acknowledge it with a note.")
        alerts = partial(inbox.alerts, reader=session.actor().staff_id)
        super().__init__(session, tr("Alerts"), about, alerts, columns, tr("No alerts."))
        self._drafts: dict[tuple[str, str], str] = {}
        """A note outlasts its form, which closes to show a replay or the leads."""

    def _what(self, alert: Alert) -> str:
        return spaced(self.listed.players.get(alert.player_id or "", ""), say(alert.what))

    def open_row(self, record: Alert) -> None:
        session, hand = self.session, hand_named(record.what)
        if record.acknowledged_at:
            sheet = Sheet(tr("Alert"), about=self._what(record), keypad=False)
            at = local.moment(record.acknowledged_at, session.venue.zone)
            signed = spaced(session.name_of(record.acknowledged_by), at)
            sheet.add(Label(signed, "caption"), Label(record.note, wrap=True))
        elif session.only_reads:
            sheet = Sheet(tr("Alert"), about=self._what(record), keypad=False)
        else:
            sheet = UserSheet(session, tr("Alert"), tr("Acknowledge"), self._what(record))
            key = record.stream, record.id
            note = sheet.words(tr("Note"), self._drafts.get(key, ""))
            note.textChanged.connect(partial(self._drafts.__setitem__, key))
            sheet.small_venue_signature()
            sheet.sends(lambda: AcknowledgeAlert(record.stream, record.id, note.text()))
        if hand is not None:
            sheet.add_way_out(tr("Replay"), partial(open_hand, session, self, record.stream, hand))
        sheet.open_over(self.window())
        session.ask(
            sheet, partial(inbox.counted_shift, alert=record), partial(self._offer_leads, sheet)
        )

    def _offer_leads(self, sheet: Sheet, shift: Shift | None) -> None:
        if shift:
            replay = partial(open_hand, self.session, self, shift.table_id)
            explain = partial(open_leads, self.session, self.window(), shift, replay)
            sheet.add_way_out(tr("Explain the variance"), explain)
