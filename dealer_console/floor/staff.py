"""Adding and changing staff, and their PINs. Nobody is ever deleted."""

from itertools import count

from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.floor import checks
from dealer_console.floor.authority import ANYONE, MANAGER, require
from dealer_console.floor.books import VENUE
from dealer_console.floor.desk import Desk, VenueCommand
from dealer_console.floor.events import Event, Page
from dealer_console.floor.outside import RECOVERY, Credential
from dealer_console.floor.records.staff import Role, Staff


class StaffAdded(Event):
    event_kind = "staff-added"
    staff: Staff

    def apply(self, page: Page) -> None:
        page.put(self.staff)
        page.incident("settings", phrase("incident-staff-added"), about=self.staff.id)


class StaffChanged(Event):
    event_kind = "staff-changed"
    staff: Staff

    def apply(self, page: Page) -> None:
        old, new = page.the(Staff, self.staff.id), self.staff
        page.put(new)
        if old.active and not new.active:
            page.incident("settings", phrase("incident-staff-deactivated"), about=new.id)
        elif old.but(language=new.language) != new:
            page.incident("settings", phrase("incident-staff-changed"), about=new.id)


class PinSet(Event):
    event_kind = "pin-set"
    staff_id: str
    recovered: bool = False

    def apply(self, page: Page) -> None:
        page.change(Staff, self.staff_id, has_pin=True)
        if self.recovered:
            page.incident("override", phrase("incident-pin-recovered"), about=self.staff_id)
        else:
            page.incident("settings", phrase("incident-pin-set"), about=self.staff_id)


class PinRefused(Event):
    """`staff_id` is None for a wrong recovery code."""

    event_kind = "pin-refused"
    staff_id: str | None
    failures: int

    def apply(self, page: Page) -> None:
        what = (
            phrase("incident-pin-refused", failures=self.failures)
            if self.staff_id
            else phrase("incident-recovery-refused", failures=self.failures)
        )
        page.incident("failed-pin", what, about=self.staff_id)


class RecoveryCodeSet(Event):
    event_kind = "recovery-code-set"

    def apply(self, page: Page) -> None:
        page.incident("settings", phrase("incident-recovery-code"))


def enrol(
    desk: Desk,
    name: str,
    roles: tuple[Role, ...],
    badge: str | None = None,
    language: str | None = None,
    pin_hash: str | None = None,
) -> None:
    others = desk.books.find(Staff)
    # A badge and a staff number are typed into the same field, so neither may hide the other.
    badges, latest = {one.badge for one in others}, max((one.number for one in others), default=0)
    number = next(number for number in count(latest + 1) if str(number) not in badges)
    new = Staff(desk.sources.new_id(), number, name, roles, badge, language)
    desk.emit(VENUE, StaffAdded(_checked(new.but(has_pin=pin_hash is not None), others)))
    if pin_hash is not None:
        desk.outside.append(Credential(new.id, pin_hash))


def _checked(staff: Staff, others: list[Staff]) -> Staff:
    roles = tuple(role for role in Role if role in staff.roles)
    if not roles:
        raise Illegal("roles-missing")
    name, badge = checks.name(staff.name), checks.line(staff.badge or "") or None
    for other in others:
        if badge and other.badge == badge:
            raise Illegal("badge-taken", badge=badge, name=other.name)
        if badge == str(other.number):
            raise Illegal("badge-is-number", badge=badge, name=other.name)
        if other.name.casefold() == name.casefold():
            raise Illegal("staff-name-taken", name=other.name)
    return staff.but(name=name, roles=roles, badge=badge)


class AddStaff(VenueCommand):
    """Without a PIN the new person cannot sign in until one is set."""

    name: str
    roles: tuple[Role, ...]
    badge: str | None = None
    language: str | None = None
    pin_hash: str | None = None

    def decide(self, desk: Desk) -> None:
        require(desk, MANAGER)
        enrol(desk, self.name, self.roles, self.badge, self.language, self.pin_hash)


class ChangeStaff(VenueCommand):
    staff_id: str
    name: str
    roles: tuple[Role, ...]
    badge: str | None
    language: str | None
    active: bool

    def decide(self, desk: Desk) -> None:
        require(desk, MANAGER)
        old = desk.the(Staff, VENUE, self.staff_id)
        others = [other for other in desk.books.find(Staff) if other.id != old.id]
        new = old.but(name=self.name, roles=self.roles, badge=self.badge)
        new = _checked(new.but(language=self.language, active=self.active), others)
        if not any(p.active and p.has_pin and Role.MANAGER in p.roles for p in [new, *others]):
            raise Illegal("last-manager", name=old.name)
        if new != old:
            desk.emit(VENUE, StaffChanged(new))


class ChooseLanguage(VenueCommand):
    """The actor's own language; None for the venue's."""

    language: str | None

    def decide(self, desk: Desk) -> None:
        staff = desk.the(Staff, VENUE, require(desk, ANYONE))
        desk.emit(VENUE, StaffChanged(staff.but(language=self.language)))


class SetPin(VenueCommand):
    """Anyone may change their own PIN, and a manager anyone's."""

    staff_id: str
    pin_hash: str

    def decide(self, desk: Desk) -> None:
        require(desk, ANYONE if desk.actor.staff_id == self.staff_id else MANAGER)
        desk.emit(VENUE, PinSet(desk.the(Staff, VENUE, self.staff_id).id))
        desk.outside.append(Credential(self.staff_id, self.pin_hash))


class RefusePin(VenueCommand):
    """Given by the console itself after a wrong PIN or recovery code."""

    person: str

    def decide(self, desk: Desk) -> None:
        if old := desk.books.credential(self.person):
            failures = old.failures + 1
            desk.emit(VENUE, PinRefused(None if self.person == RECOVERY else self.person, failures))
            desk.outside.append(old._replace(failures=failures, failed_at=desk.now))


class ForgetFailures(VenueCommand):
    """Given by the console itself after a right PIN."""

    person: str

    def decide(self, desk: Desk) -> None:
        if old := desk.books.credential(self.person):
            desk.outside.append(Credential(self.person, old.pin_hash))


class SetRecoveryCode(VenueCommand):
    recovery_hash: str

    def decide(self, desk: Desk) -> None:
        require(desk, MANAGER)
        desk.emit(VENUE, RecoveryCodeSet())
        desk.outside.append(Credential(RECOVERY, self.recovery_hash))


class RecoverPin(VenueCommand):
    """A manager's new PIN. The actor is that manager, authenticated by the recovery code."""

    pin_hash: str
    recovery_hash: str

    def decide(self, desk: Desk) -> None:
        manager = require(desk, MANAGER)
        desk.emit(VENUE, PinSet(manager, recovered=True))
        desk.outside.append(Credential(manager, self.pin_hash))
        desk.outside.append(Credential(RECOVERY, self.recovery_hash))
