"""PINs and the recovery code: setting them, and counting wrong tries."""

from dealer_console.engine.phrase import phrase
from dealer_console.floor.core.commands import CommandContext, VenueCommand
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.core.mutable_state import RECOVERY, Credential
from dealer_console.floor.core.records import VENUE
from dealer_console.floor.people.authority import ANYONE, MANAGER, require
from dealer_console.floor.people.staff_records import Staff


class PinSet(Event):
    """Someone has a new PIN. Its hash lies outside the journal."""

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
    """The venue has a new recovery code. Its hash lies outside the journal."""

    event_kind = "recovery-code-set"

    def apply(self, projection: Projection) -> None:
        projection.incident("settings", phrase("incident-recovery-code"))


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
    """Replaces the code with which a manager's forgotten PIN is reset."""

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
