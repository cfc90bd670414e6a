"""The auditor of a simulated casino, who comes in before the tables open."""

from datetime import date, timedelta

from dealer_console.floor.audit.sign_off import SignDayOff
from dealer_console.floor.cage.count_room import CountBoxes
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.practice.simulation.casino import MINUTE, Casino, Doing
from dealer_console.practice.simulation.table_day import OPENS
from dealer_console.text.say import tr


def audit_yesterday(casino: Casino, today: date, *, recount: bool) -> Doing:
    """Sign yesterday off.

    With `recount`, a box is counted again after the signature, which makes an addendum.
    """
    day = today - timedelta(days=1)
    yield casino.until(today, OPENS - 3)
    casino.do(SignDayOff(day), casino.auditor)
    if recount:
        yield 30 * MINUTE
        [shift] = casino.service.query(lambda books: books.find(Shift, days=(day, day), limit=1))
        last = shift.box_counts[-1]
        why = tr("Counted again at the auditor's request.")
        again = CountBoxes.copied_from(last, table_id=shift.table_id, shift_id=shift.id, reason=why)
        casino.do(again, casino.manager, casino.counter)
