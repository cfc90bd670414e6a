"""The back office's pages. Each is imported when it is first opened."""

from pkgutil import resolve_name
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from dealer_console.floor.books import Record
from dealer_console.floor.records.dispute import Dispute
from dealer_console.floor.records.notices import Alert
from dealer_console.floor.records.slip import Slip
from dealer_console.floor.records.staff import Role, Staff
from dealer_console.floor.records.venue import Venue
from dealer_console.text.language import N_
from dealer_console.ui.session import Session

_EVERYONE = tuple(Role)
_SUPERVISORS = (Role.INSPECTOR,)
_MANAGERS = (Role.MANAGER,)


class Page(NamedTuple):
    title: str
    sign: str
    roles: tuple[Role, ...]
    widget: str
    """`module:class` within `ui`. The class takes the session."""
    waiting: type[Record] | None = None
    """Its live records of this kind are counted beside its title."""
    by_any_two: bool = False
    """In a small venue anyone may open it, since any two people may sign for what it does."""
    practice_only: bool = False

    def open_to(self, user: Staff, venue: Venue) -> bool:
        allowed = any(map(user.may_act_as, self.roles)) or (self.by_any_two and venue.small_venue)
        return allowed and (venue.practice or not self.practice_only)

    def build(self, session: Session) -> QWidget:
        made: QWidget = resolve_name(f"dealer_console.ui.{self.widget}")(session)
        return made


PAGES = (
    Page(N_("Floor"), "▦", _SUPERVISORS, "pit.floor_page:FloorPage"),
    Page(N_("Disputes"), "⚖", _SUPERVISORS, "pit.disputes_page:DisputesPage", Dispute, True),
    Page(N_("Hands"), "♠", _SUPERVISORS, "pit.hands_page:HandsPage"),
    Page(N_("Alerts"), "⚑", _SUPERVISORS, "pit.alerts_page:AlertsPage", Alert),
    Page(N_("Cage"), "◉", (Role.CASHIER, Role.INSPECTOR), "cage.page:CagePage", Slip, True),
    Page(N_("Training"), "✎", _EVERYONE, "training.page:TrainingPage", practice_only=True),
    Page(N_("Count room"), "∑", _EVERYONE, "cage.count_room:CountRoomPage"),
    Page(N_("Players"), "☺", (Role.CASHIER, Role.INSPECTOR), "players.page:PlayersPage"),
    Page(N_("Reports"), "▤", _SUPERVISORS, "reports.page:ReportsPage"),
    Page(N_("Staff"), "♟", _MANAGERS, "manager.staff:StaffPage", by_any_two=True),
    Page(N_("Tables"), "◗", _MANAGERS, "manager.tables:TablesPage", by_any_two=True),
    Page(N_("Settings"), "⚙", _MANAGERS, "manager.settings:SettingsPage", by_any_two=True),
    Page(N_("Data"), "⇅", _MANAGERS, "manager.data:DataPage"),
)
