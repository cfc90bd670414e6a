"""The roles that the test casino does not start with."""

from dealer_console.floor.people.staff import AddStaff, StaffAdded
from dealer_console.service.pins import PRACTICE_COST, hash_pin

PIN = "9090"


def hire(casino, who, *roles):
    """They are then known to the casino as `who`. Returns their staff number."""
    added = AddStaff(who.title(), roles, pin_hash=hash_pin(PIN, PRACTICE_COST), own_pin=True)
    staff = casino.do(added, "manager").the(StaffAdded).staff
    casino.ids[who] = staff.id
    return str(staff.number)
