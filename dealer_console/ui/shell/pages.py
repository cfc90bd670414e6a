"""The back office's pages. Each is imported when it is first opened."""

from pkgutil import resolve_name
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from dealer_console.floor.alerts.records import Alert
from dealer_console.floor.cage.slip_records import Slip
from dealer_console.floor.core.records import Record
from dealer_console.floor.disputes.records import Dispute
from dealer_console.floor.offline.records import HeldItem
from dealer_console.floor.people.staff_records import Role, Staff
from dealer_console.floor.venue.records import Venue
from dealer_console.text.language import N_
from dealer_console.ui.background.session import Session

_EVERYONE = tuple(Role)
_SUPERVISORS = (Role.INSPECTOR,)
_MANAGERS = (Role.MANAGER,)


class PageSpec(NamedTuple):
    """A page of the back office, as the side bar lists it."""

    title: str
    icon: str
    roles: tuple[Role, ...]
    widget: str
    """`module:class` within `ui`. The class takes the session."""
    waiting: type[Record] | None = None
    """Its live records of this kind are counted beside its title."""
    by_any_two: bool = False
    """In a small venue anyone may open it, since any two people may sign for what it does."""
    practice_only: bool = False

    def open_to(self, user: Staff, venue: Venue) -> bool:
        """An auditor opens every page."""
        roles = (*self.roles, Role.AUDITOR)
        allowed = any(map(user.may_act_as, roles)) or (self.by_any_two and venue.small_venue)
        return allowed and (venue.practice or not self.practice_only)

    def build(self, session: Session) -> QWidget:
        made: QWidget = resolve_name(f"dealer_console.ui.{self.widget}")(session)
        return made


PAGES = (
    PageSpec(N_("Floor"), "view-grid-outline", _SUPERVISORS, "pit.floor_page:FloorPage"),
    PageSpec(N_("Counted tables"), "abacus", _SUPERVISORS, "counted.page:CountedPage"),
    PageSpec(
        N_("Disputes"),
        "scale-balance",
        _SUPERVISORS,
        "pit.disputes_page:DisputesPage",
        Dispute,
        True,
    ),
    PageSpec(N_("Hands"), "cards-outline", _SUPERVISORS, "pit.hands_page:HandsPage"),
    PageSpec(N_("Alerts"), "bell-outline", _SUPERVISORS, "pit.alerts_page:AlertsPage", Alert),
    PageSpec(N_("Held play"), "lan-disconnect", _SUPERVISORS, "pit.held_page:HeldPage", HeldItem),
    PageSpec(
        N_("Cage"),
        "cash-register",
        (Role.CASHIER, Role.INSPECTOR),
        "cage.page:CagePage",
        Slip,
        True,
    ),
    PageSpec(
        N_("Training"),
        "school-outline",
        _EVERYONE,
        "training.page:TrainingPage",
        practice_only=True,
    ),
    PageSpec(
        N_("Count room"), "calculator-variant-outline", _EVERYONE, "cage.count_room:CountRoomPage"
    ),
    PageSpec(
        N_("Players"),
        "account-group-outline",
        (Role.CASHIER, Role.INSPECTOR),
        "players.page:PlayersPage",
    ),
    PageSpec(N_("Reports"), "file-chart-outline", _SUPERVISORS, "reports.page:ReportsPage"),
    PageSpec(N_("Audit"), "clipboard-check-outline", _MANAGERS, "manager.audit:AuditPage"),
    PageSpec(
        N_("Staff"), "badge-account-outline", _MANAGERS, "manager.staff:StaffPage", by_any_two=True
    ),
    PageSpec(
        N_("Tables"), "table-furniture", _MANAGERS, "manager.tables:TablesPage", by_any_two=True
    ),
    PageSpec(
        N_("Settings"), "cog-outline", _MANAGERS, "manager.settings:SettingsPage", by_any_two=True
    ),
    PageSpec(N_("Data"), "database-outline", _MANAGERS, "manager.data:DataPage"),
)
