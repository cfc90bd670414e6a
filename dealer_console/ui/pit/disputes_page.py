"""The disputes of every table."""

from dealer_console.floor.disputes.records import Dispute
from dealer_console.service import inbox
from dealer_console.text import local
from dealer_console.text.say import spaced, tr, trc
from dealer_console.ui.background.session import Session
from dealer_console.ui.pit import words
from dealer_console.ui.pit.dispute_view import open_dispute
from dealer_console.ui.pit.inbox import Inbox
from dealer_console.ui.widgets.table import DataColumn


class DisputesPage(Inbox[Dispute]):
    """The page that lists disputes, and opens one to be ruled on."""

    def __init__(self, session: Session) -> None:
        columns: list[DataColumn[Dispute]] = [
            DataColumn(tr("Dispute"), lambda one: one.reference),
            DataColumn(tr("Time"), lambda one: local.moment(one.at, session.venue.zone)),
            DataColumn(
                trc("one deal", "Hand"), lambda one: str(one.hand or local.UNKNOWN), right=True
            ),
            DataColumn(tr("Claim"), self._claim, wide=True),
            DataColumn(tr("Amount"), lambda one: local.money(one.claimed or None), right=True),
            DataColumn(tr("Ruling"), words.state_of, tone=lambda one: "warn" if one.open else None),
        ]
        about = tr("Open one to replay the hand and rule on it.")
        empty = tr("No disputes. Raise one from a table on the floor, or from any past hand.")
        super().__init__(session, tr("Disputes"), about, inbox.disputes, columns, empty)

    def open_row(self, record: Dispute) -> None:
        open_dispute(self.session, self, record.table_id, record.id)

    def _claim(self, dispute: Dispute) -> str:
        seat, player = dispute.seat, self.listed.players.get(dispute.player_id or "")
        game = self.listed.tables[dispute.table_id].game
        who = words.who(game, seat, {seat: player} if player else {}) if seat else player
        return spaced(who or "", words.claim_of(dispute) or tr("No claim is written down."))
