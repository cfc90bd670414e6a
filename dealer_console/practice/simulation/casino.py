"""What everyone in a simulated casino shares: the service, the clock, the staff, the regulars."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from random import Random
from zoneinfo import ZoneInfo

from dealer_console.engine.money import cut
from dealer_console.floor.core.commands import Actor, Command
from dealer_console.floor.core.ledger import STACK, Chips, value_of
from dealer_console.floor.people.lookalikes import barred_names
from dealer_console.floor.people.player_events import PlayerAdded
from dealer_console.floor.people.players import AddPlayer
from dealer_console.practice.crew import player_name
from dealer_console.practice.house import VENUE, Clock
from dealer_console.service.service import CommandResult, Service
from dealer_console.text.language import N_
from dealer_console.text.say import tr

Doing = Iterator[float]
"""Something that takes time. It yields the seconds that pass before it goes on."""

MINUTE = 60
_SHARES = {100_00: 45, 25_00: 38, 5_00: 12, 1_00: 3, 50: 1}
"""The percentage of a tray's value that is in each chip."""
_LOOKS = (
    N_("Grey suit"),
    N_("Red scarf"),
    N_("Leather jacket"),
    N_("Green dress"),
    N_("Blue cap"),
    N_("Tall, bearded"),
)


@dataclass
class Guest:
    """Someone who has come to play. A stranger has no `player_id` until one is needed."""

    player_id: str | None
    boldness: int = 1
    """How many times the usual bet they play."""
    chips: int = 0
    bought: int = 0
    bet: int = 0
    hands_left: int = 0


class Casino:
    """The service, clock and people that a simulated day shares.

    `staff` are the ids of `crew.roster`.
    """

    def __init__(
        self, service: Service, clock: Clock, rng: Random, staff: Sequence[str], hands_a_day: int
    ) -> None:
        self.service, self.clock, self.rng, self.hands_a_day = service, clock, rng, hands_a_day
        self.manager, self.pit_boss, self.inspector, self.cashier, *others = staff
        *dealers, self.counter, self.second_counter, self.runner, self.auditor = others
        self.on_break = deque(dealers)
        self.tired_dealer: str | None = None
        self.at_the_door: deque[Guest] = deque()
        self.at_home: list[str] = []
        self.gone_for_today: list[str] = []
        self.barred: set[str] = set()
        self.tables_open = 0
        self.hands = 0
        self._members = self._asides = 0

    def do(self, command: Command, by: str, cosigner: str | None = None) -> CommandResult:
        return self.service.execute(command, Actor(by, cosigner))

    def aside(self, command: Command, by: str, cosigner: str | None = None) -> CommandResult:
        """Office work. It draws no id from the seed, so the tables' lots fall as without it."""
        self._asides += 1
        return self.service.execute(command, Actor(by, cosigner), f"aside-{self._asides}")

    def chance(self, of: float) -> bool:
        return self.rng.random() < of

    def until(self, day: date, hours: float) -> float:
        """The seconds left until a wall-clock time, counted from a day's midnight."""
        local = datetime.combine(day, time(), ZoneInfo(VENUE.zone)) + timedelta(hours=hours)
        return max((local.astimezone(UTC) - self.clock.now).total_seconds(), 0)

    def member(self) -> str:
        """A regular who has not been in today, or else a new member."""
        if self.at_home and self.chance(0.97):
            return self.at_home.pop(self.rng.randrange(len(self.at_home)))
        self._members += 1
        return self.enrolled(player_name(self.rng), self._members)

    def enrolled(self, name: str, number: int) -> str:
        """A new member, whose document is checked. So is any barred player of a like name."""
        today = VENUE.gaming_day(self.clock.now)
        member = AddPlayer(
            name,
            f"{number:06}",
            told_from=self.service.query(barred_names, today).like(name),
            born=str(date(1950, 1, 1) + timedelta(days=number * 7_919 % 18_000)),
            address=f"Carrer del Port {number % 200 + 1}, Barcelona",
            document=f"DNI {number * 104_729 % 10**8:08}",
            expires=str(today + timedelta(days=3_000)),
            checked=True,
        )
        return self._added(member)

    def describe_if_logged(self, guest: Guest, cents: int) -> bool:
        """Give a stranger a record if this much cash goes on the log, and say whether it did."""
        if guest.player_id or cents < VENUE.thresholds.cash_logged:
            return False
        guest.player_id = self._added(AddPlayer(description=tr(self.rng.choice(_LOOKS))))
        return True

    def _added(self, command: AddPlayer) -> str:
        return self.do(command, self.inspector).the(PlayerAdded).player_id


def chips_for(cents: int) -> Chips:
    """An amount as it lies in a tray: whole stacks of every chip, and the rest cut."""
    stacks = {
        value: cents * share // 100 // value // STACK * STACK for value, share in _SHARES.items()
    }
    rest = cut(cents - value_of(stacks), _SHARES)
    return {value: count + rest.get(value, 0) for value, count in stacks.items()}
