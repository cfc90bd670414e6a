"""Adding and changing staff. Nobody is ever deleted."""

from itertools import count

from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.floor.core import checks
from dealer_console.floor.core.commands import CommandContext, VenueCommand
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.core.frozen import Frozen
from dealer_console.floor.core.mutable_state import Credential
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
    """A person joins the staff."""

    event_kind = "staff-added"
    staff: StaffPayload
    temporary_pin: bool = False

    def apply(self, projection: Projection) -> None:
        projection.put(Staff.copied_from(self.staff, pin_is_temporary=self.temporary_pin))
        projection.incident("settings", phrase("incident-staff-added"), about=self.staff.id)


class StaffChanged(Event):
    """A person's name, roles, badge or language change, or they leave or come back."""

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
    """Add a person under the next free staff number. The caller has checked who may."""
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
    """Changes a person's record, unless that leaves no manager who can sign in."""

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
        if not any(p.can_sign and Role.MANAGER in p.roles for p in [new, *others]):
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
