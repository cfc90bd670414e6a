"""The runner, who carries a slip's chips between the cage and a table."""

from dealer_console.engine.phrase import Illegal
from dealer_console.floor.cage.slip_records import Slip
from dealer_console.floor.core.commands import CommandContext
from dealer_console.floor.core.records import CAGE
from dealer_console.floor.people.authority import RuleWaived, holder_of, signers, waive
from dealer_console.floor.people.staff_records import Role, Staff

RUNNER = holder_of(Role.SECURITY)


def require_runner(context: CommandContext, slip: Slip) -> None:
    """Where the venue asks for one, a security officer signs beside the sender.

    With nobody on the staff who could, the slip goes without, and on the exception list.
    """
    if not context.venue.slips_need_runner:
        return
    sender, *beside = signers(context)
    signed = {sender.id, *(person for one in slip.signatures for person in one.signers)}
    staff = (one for one in context.repository.find(Staff) if one.can_sign)
    if beside and beside[0].id in signed:
        raise Illegal("signed-twice")
    if beside and RUNNER.met_by(beside[0]):
        return
    if any(RUNNER.met_by(one) and one.id not in signed for one in staff):
        waive(context, RUNNER.who, allowed=bool(beside))
    else:
        context.emit(CAGE, RuleWaived(RUNNER.who, short_staffed=True))
