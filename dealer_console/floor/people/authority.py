"""Who may do what."""

from collections.abc import Callable, Collection, Sequence
from itertools import permutations
from typing import NamedTuple

from dealer_console.engine.phrase import Illegal, Phrase, phrase
from dealer_console.floor.core import checks
from dealer_console.floor.core.commands import CommandContext
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.core.records import VENUE
from dealer_console.floor.people.staff_records import Role, Staff
from dealer_console.floor.tables.records import Table


class SupervisorNeeded(Illegal):
    """A refusal that a supervisor's signature overcomes, so a screen asks for one."""


class ReasonedApprovalNeeded(SupervisorNeeded):
    """The refusal of a command that needs a supervisor, and a `reason` too."""


class Need(NamedTuple):
    """A signature that an act calls for."""

    who: Phrase
    met_by: Callable[[Staff], bool]


def holder_of(role: Role) -> Need:
    return Need(phrase(f"need-{role.replace('_', '-')}"), lambda staff: staff.may_act_as(role))


SUPERVISOR = holder_of(Role.INSPECTOR)
MANAGER = holder_of(Role.MANAGER)
CASHIER = holder_of(Role.CASHIER)
AUDITOR = holder_of(Role.AUDITOR)
ANYONE = Need(phrase("need-anyone"), lambda staff: True)


def either(first: Need, second: Need) -> Need:
    who = phrase("need-either", first=first.who, second=second.who)
    return Need(who, lambda staff: first.met_by(staff) or second.met_by(staff))


def dealer_at(table: Table) -> Need:
    return Need(phrase("need-table-dealer"), lambda staff: staff.id == table.dealer_id)


def dealer_or_supervisor(table: Table) -> Need:
    return either(dealer_at(table), SUPERVISOR)


def other_than(need: Need, people: Collection[str]) -> Need:
    """The need, which these people cannot meet whatever their roles."""
    who = phrase("need-outsider", who=need.who) if people else need.who
    return Need(who, lambda staff: staff.id not in people and need.met_by(staff))


class RuleWaived(Event):
    """An act that only the small venue setting allowed; or with `short_staffed`, only the lack of
    anyone who meets the need.
    """

    event_kind = "rule-waived"
    needed: Phrase
    short_staffed: bool = False

    def apply(self, projection: Projection) -> None:
        code = "incident-short-staffed" if self.short_staffed else "incident-waived"
        projection.incident("override", phrase(code, needed=self.needed))


class Approved(Event):
    """A supervisor signed for something that is otherwise refused."""

    event_kind = "approved"
    what: Phrase
    amount: int
    reason: str

    def apply(self, projection: Projection) -> None:
        what = phrase("incident-approved", what=self.what)
        projection.incident("override", what, amount=self.amount, reason=self.reason)


def signers(context: CommandContext) -> list[Staff]:
    """The one or two people behind a command: different, and both on the staff today."""
    actor = context.actor
    if actor.staff_id is None:
        raise Illegal("sign-in-first")
    if actor.staff_id == actor.cosigner:
        raise Illegal("signed-twice")
    people = [context.the(Staff, VENUE, one) for one in (actor.staff_id, actor.cosigner) if one]
    for person in people:
        if not person.active:
            raise Illegal("staff-inactive", name=person.name)
    if not context.command.open_to_auditors:
        _require_none_only_reads(people)
    return people


def _require_none_only_reads(people: Sequence[Staff]) -> None:
    for person in people:
        if person.only_reads:
            raise Illegal("auditor-only-reads", name=person.name)


def with_rights_here(context: CommandContext, people: Sequence[Staff]) -> list[Staff]:
    """The people, less any supervisor's rights over work that is their own."""
    if not any(person.rank for person in people):
        return list(people)
    own = context.command.checks_work_of(context)
    return [person.as_worker() if person.id in own else person for person in people]


def meet(people: Sequence[Staff], need: Need, second: Need | None = None) -> bool:
    """Whether the first person meets one need, or any two different people meet two."""
    if second is None:
        return need.met_by(people[0])
    return any(need.met_by(one) and second.met_by(other) for one, other in permutations(people, 2))


def both(need: Need, second: Need) -> Phrase:
    if need.who == second.who:
        return phrase("need-two", who=need.who)
    return phrase("need-both", first=need.who, second=second.who)


def require(context: CommandContext, need: Need, second: Need | None = None) -> str:
    """Refuse unless the signers meet the needs, and return the actor's id.

    Nobody is a supervisor over their own work. In a small venue any two different people do, and
    the act goes on the exception list.
    """
    people = signers(context)
    if not meet(with_rights_here(context, people), need, second):
        needed = both(need, second) if second else need.who
        if meet(people, need, second):
            needed = phrase("need-outsider", who=needed)
        waive(context, needed, allowed=len(people) == 2)
    return people[0].id


def require_countersignature(context: CommandContext, what: Phrase) -> None:
    """A supervisor signs beside the actor. Without one, the refusal tells a form to ask."""
    if context.actor.cosigner is None:
        raise SupervisorNeeded("approval-needed", what=what)
    require(context, ANYONE, SUPERVISOR)


def require_approval(
    context: CommandContext, what: Phrase, amount: int, reason: str | None = None
) -> None:
    """A countersignature for something that goes on the exception list.

    With a `reason`, which may be empty so far, it needs one too.
    """
    if reason is not None and context.actor.cosigner is None:
        raise ReasonedApprovalNeeded("approval-reason-needed", what=what)
    require_countersignature(context, what)
    written = "" if reason is None else checks.reason(reason)
    context.emit(context.streams[0], Approved(what, amount, written))


def waive(context: CommandContext, needed: Phrase, *, allowed: bool) -> None:
    """Let an act through without what it needs, if this is a small venue and that is allowed."""
    if not (allowed and context.venue.small_venue):
        raise Illegal("not-allowed", needed=needed)
    _require_none_only_reads(signers(context))
    context.emit(context.streams[0], RuleWaived(needed))


def require_lease(context: CommandContext, table: Table) -> None:
    """Refuse unless this console runs the table. Any console may run one that is only counted."""
    holder = context.repository.lease_holder(table.id)
    if table.recording != "counts" and holder not in (None, context.actor.console):
        raise Illegal("lease-lost", table=table.name)


def require_dealer(context: CommandContext, table: Table, second: Need | None = None) -> None:
    """Refuse unless the table's dealer is acting, at the console that runs it."""
    require_lease(context, table)
    require(context, dealer_at(table), second)


def require_in_charge(context: CommandContext, table: Table) -> None:
    """Refuse unless the dealer acts; or a supervisor, at a table closed or run from the pit."""
    if table.recording == "counts" or (table.dealer_id and not table.shift_id):
        require_lease(context, table)
        require(context, dealer_or_supervisor(table))
    else:
        require_dealer(context, table)
