"""Adding and changing staff, and their PINs. Nobody is ever deleted."""

from itertools import count

from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.floor.core import checks
from dealer_console.floor.core.commands import CommandContext, VenueCommand
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.core.frozen import Frozen
from dealer_console.floor.core.mutable_state import RECOVERY, Credential
from dealer_console.floor.core.records import VENUE
from dealer_console.floor.people.authority import ANYONE, MANAGER, require
from dealer_console.floor.people.staff_records import Role, Staff


class StaffPayload(Frozen):
    """A member of staff as events store them. Its fields are part of the database format."""

    id: str
    number: int
    name: str
    roles: tuple[Role, ...]
    badge: str | None
    language: str | None
    active: bool
    has_pin: bool


class StaffAdded(Event):
    event_kind = "staff-added"
    staff: StaffPayload
    temporary_pin: bool = False

    def apply(self, projection: Projection) -> None:
        projection.put(Staff.copied_from(self.staff, pin_is_temporary=self.temporary_pin))
        projection.incident("settings", phrase("incident-staff-added"), about=self.staff.id)


class StaffChanged(Event):
    event_kind = "staff-changed"
    staff: StaffPayload

    def apply(self, projection: Projection) -> None:
        old = projection.the(Staff, self.staff.id)
        new = old.but(**vars(self.staff))
        projection.put(new)
        if old.active and not new.active:
            projection.incident("settings", phrase("incident-staff-deactivated"), about=new.id)
        elif old.but(language=new.language) != new:
            projection.incident("settings", phrase("incident-staff-changed"), about=new.id)


class PinSet(Event):
    event_kind = "pin-set"
    staff_id: str
    recovered: bool = False
    temporary: bool = False

    def apply(self, projection: Projection) -> None:
        projection.change(Staff, self.staff_id, has_pin=True, pin_is_temporary=self.temporary)
        if self.recovered:
            projection.incident("override", phrase("incident-pin-recovered"), about=self.staff_id)
        else:
            projection.incident("settings", phrase("incident-pin-set"), about=self.staff_id)


class PinRefused(Event):
    """A wrong PIN was typed.

    `staff_id` is None for a wrong recovery code.
    """

    event_kind = "pin-refused"
    staff_id: str | None
    failures: int

    def apply(self, projection: Projection) -> None:
        what = (
            phrase("incident-pin-refused", failures=self.failures)
            if self.staff_id
            else phrase("incident-recovery-refused", failures=self.failures)
        )
        projection.incident("failed-pin", what, about=self.staff_id)


class RecoveryCodeSet(Event):
    event_kind = "recovery-code-set"

    def apply(self, projection: Projection) -> None:
        projection.incident("settings", phrase("incident-recovery-code"))


def enrol(
    context: CommandContext,
    name: str,
    roles: tuple[Role, ...],
    badge: str | None = None,
    language: str | None = None,
    pin_hash: str | None = None,
    *,
    own_pin: bool = True,
) -> None:
    others = context.repository.find(Staff)
    # A badge and a staff number are typed into the same field, so neither may hide the other.
    badges, latest = {one.badge for one in others}, max((one.number for one in others), default=0)
    number = next(number for number in count(latest + 1) if str(number) not in badges)
    new = Staff(context.providers.new_id(), number, name, roles, badge, language)
    new = _checked(new.but(has_pin=pin_hash is not None), others)
    temporary = new.has_pin and not (own_pin or context.venue.practice)
    context.emit(VENUE, StaffAdded(StaffPayload.copied_from(new), temporary))
    if pin_hash is not None:
        context.mutable_state.append(Credential(new.id, pin_hash))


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
    """Adds a person to the staff.

    Without a PIN the new person cannot sign in until one is set. Unless it is their `own_pin`,
    which they chose, they change it at its first use.
    """

    name: str
    roles: tuple[Role, ...]
    badge: str | None = None
    language: str | None = None
    pin_hash: str | None = None
    own_pin: bool = False

    def decide(self, context: CommandContext) -> None:
        require(context, MANAGER)
        person = (self.name, self.roles, self.badge, self.language)
        enrol(context, *person, self.pin_hash, own_pin=self.own_pin)


class ChangeStaff(VenueCommand):
    staff_id: str
    name: str
    roles: tuple[Role, ...]
    badge: str | None
    language: str | None
    active: bool

    def decide(self, context: CommandContext) -> None:
        require(context, MANAGER)
        old = context.the(Staff, VENUE, self.staff_id)
        others = [other for other in context.repository.find(Staff) if other.id != old.id]
        new = old.but(name=self.name, roles=self.roles, badge=self.badge)
        new = _checked(new.but(language=self.language, active=self.active), others)
        if not any(p.active and p.has_pin and Role.MANAGER in p.roles for p in [new, *others]):
            raise Illegal("last-manager", name=old.name)
        if new != old:
            context.emit(VENUE, StaffChanged(StaffPayload.copied_from(new)))


class ChooseLanguage(VenueCommand):
    """The actor's own language; None for the venue's."""

    open_to_auditors = True
    language: str | None

    def decide(self, context: CommandContext) -> None:
        staff = context.the(Staff, VENUE, require(context, ANYONE))
        context.emit(VENUE, StaffChanged(StaffPayload.copied_from(staff, language=self.language)))


class SetPin(VenueCommand):
    """Gives someone a new PIN.

    Anyone may change their own PIN, and a manager anyone's, who then changes it at its first use.
    """

    open_to_auditors = True
    staff_id: str
    pin_hash: str

    def decide(self, context: CommandContext) -> None:
        own = context.actor.staff_id == self.staff_id
        require(context, ANYONE if own else MANAGER)
        owner = context.the(Staff, VENUE, self.staff_id)
        context.emit(VENUE, PinSet(owner.id, temporary=not (own or context.venue.practice)))
        context.mutable_state.append(Credential(self.staff_id, self.pin_hash))


class RefusePin(VenueCommand):
    """Counts a wrong PIN or recovery code. The console itself gives it."""

    works_offline = True
    person: str

    def decide(self, context: CommandContext) -> None:
        if old := context.repository.credential(self.person):
            failures = old.failures + 1
            context.emit(
                VENUE, PinRefused(None if self.person == RECOVERY else self.person, failures)
            )
            context.mutable_state.append(old._replace(failures=failures, failed_at=context.now))


class ForgetFailures(VenueCommand):
    """Clears the count of wrong PINs after a right one. The console itself gives it."""

    works_offline = True
    person: str

    def decide(self, context: CommandContext) -> None:
        if old := context.repository.credential(self.person):
            context.mutable_state.append(Credential(self.person, old.pin_hash))


class StrengthenHash(VenueCommand):
    """Replaces the weak hash of a PIN that was just typed rightly. The console itself gives it."""

    works_offline = True
    person: str
    weak: str
    strong: str

    def decide(self, context: CommandContext) -> None:
        old = context.repository.credential(self.person)
        if old and old.pin_hash == self.weak:
            context.mutable_state.append(old._replace(pin_hash=self.strong))


class SetRecoveryCode(VenueCommand):
    recovery_hash: str

    def decide(self, context: CommandContext) -> None:
        require(context, MANAGER)
        context.emit(VENUE, RecoveryCodeSet())
        context.mutable_state.append(Credential(RECOVERY, self.recovery_hash))


class RecoverPin(VenueCommand):
    """A manager's new PIN. The actor is that manager, authenticated by the recovery code."""

    pin_hash: str
    recovery_hash: str

    def decide(self, context: CommandContext) -> None:
        manager = require(context, MANAGER)
        context.emit(VENUE, PinSet(manager, recovered=True))
        context.mutable_state.append(Credential(manager, self.pin_hash))
        context.mutable_state.append(Credential(RECOVERY, self.recovery_hash))
