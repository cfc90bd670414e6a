"""Members of staff and their roles."""

from enum import StrEnum

from dealer_console.floor.core.records import Record


class Role(StrEnum):
    """What a member of staff may do. A person may hold several."""

    DEALER = "dealer"
    CASHIER = "cashier"
    INSPECTOR = "inspector"
    PIT_BOSS = "pit_boss"
    MANAGER = "manager"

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

    @property
    def key(self) -> str:
        return self.id

    @property
    def rank(self) -> int:
        return max(role.rank for role in self.roles)

    def may_act_as(self, role: Role) -> bool:
        """Higher supervisors may do what lower ones may."""
        return self.rank >= role.rank if role.rank else role in self.roles
