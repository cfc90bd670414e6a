"""Members of staff and their roles."""

from enum import StrEnum
from typing import Self

from dealer_console.floor.core.records import Record


class Role(StrEnum):
    """What a member of staff may do. A person may hold several."""

    DEALER = "dealer"
    CASHIER = "cashier"
    INSPECTOR = "inspector"
    PIT_BOSS = "pit_boss"
    MANAGER = "manager"
    COUNT_TEAM = "count_team"
    SECURITY = "security"
    AUDITOR = "auditor"

    @property
    def rank(self) -> int:
        """1 to 3 for the supervisors, and 0 for the others."""
        return SUPERVISORS.index(self) + 1 if self in SUPERVISORS else 0


SUPERVISORS = (Role.INSPECTOR, Role.PIT_BOSS, Role.MANAGER)


class Staff(Record):
    """A member of staff. `number` is what they type, with their PIN, to sign in."""

    record_kind = "staff"
    id: str
    number: int
    name: str
    roles: tuple[Role, ...]
    badge: str | None = None
    language: str | None = None
    active: bool = True
    has_pin: bool = False
    pin_is_temporary: bool = False
    """Someone else chose the PIN, so it signs nothing until its owner has changed it."""

    @property
    def key(self) -> str:
        return self.id

    @property
    def rank(self) -> int:
        return max((role.rank for role in self.roles), default=0)

    @property
    def can_sign(self) -> bool:
        return self.active and self.has_pin

    @property
    def only_reads(self) -> bool:
        """An auditor with no other role changes nothing."""
        return self.roles == (Role.AUDITOR,)

    def as_worker(self) -> Self:
        """This person without a supervisor's rights, as they stand towards their own work."""
        return self.but(roles=tuple(role for role in self.roles if not role.rank))

    def may_act_as(self, role: Role) -> bool:
        """Higher supervisors may do what lower ones may."""
        return self.rank >= role.rank if role.rank else role in self.roles
