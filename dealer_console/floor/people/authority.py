"""Who may do what."""

from collections.abc import Callable
from typing import NamedTuple

from dealer_console.engine.phrase import Illegal, Phrase, phrase
from dealer_console.floor.core.commands import CommandContext
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.core.records import VENUE
from dealer_console.floor.people.staff_records import Role, Staff
from dealer_console.floor.tables.records import Table


class Need(NamedTuple):
    """A signature that an act calls for."""

    who: Phrase
    met_by: Callable[[Staff], bool]


def holder_of(role: Role) -> Need:
    return Need(phrase(f"need-{role.replace('_', '-')}"), lambda staff: staff.may_act_as(role))


SUPERVISOR = holder_of(Role.INSPECTOR)
MANAGER = holder_of(Role.MANAGER)
CASHIER = holder_of(Role.CASHIER)
ANYONE = Need(phrase("need-anyone"), lambda staff: True)


def either(first: Need, second: Need) -> Need:
    who = phrase("need-either", first=first.who, second=second.who)
    return Need(who, lambda staff: first.met_by(staff) or second.met_by(staff))


def dealer_at(table: Table) -> Need:
    return Need(phrase("need-table-dealer"), lambda staff: staff.id == table.dealer_id)


class RuleWaived(Event):
    """An act that only the small venue setting allowed."""

    event_kind = "rule-waived"
    needed: Phrase

    def apply(self, projection: Projection) -> None:
        projection.incident("override", phrase("incident-waived", needed=self.needed))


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
    return people


def require(context: CommandContext, need: Need, second: Need | None = None) -> str:
    """Refuse unless the signers meet the needs, and return the actor's id.

    In a small venue any two different people do, and the act goes on the exception list.
    """
    people = signers(context)
    actor, other = people[0], people[-1]
    if second is None:
        needed, met = need.who, need.met_by(actor)
    else:
        needed = phrase("need-both", first=need.who, second=second.who)
        orders = ((actor, other), (other, actor))
        met = len(people) == 2 and any(need.met_by(a) and second.met_by(b) for a, b in orders)
    if not met:
        waive(context, needed, allowed=len(people) == 2)
    return actor.id


def waive(context: CommandContext, needed: Phrase, *, allowed: bool) -> None:
    """Let an act through without what it needs, if this is a small venue and that is allowed."""
    if not (allowed and context.venue.small_venue):
        raise Illegal("not-allowed", needed=needed)
    context.emit(context.streams[0], RuleWaived(needed))


def require_lease(context: CommandContext, table: Table) -> None:
    if context.repository.lease_holder(table.id) not in (None, context.actor.console):
        raise Illegal("lease-lost", table=table.name)


def require_dealer(context: CommandContext, table: Table, second: Need | None = None) -> None:
    """The table's dealer, at the console that runs it."""
    require_lease(context, table)
    require(context, dealer_at(table), second)
