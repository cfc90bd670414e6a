"""The staff and the tables of a practice casino of any size."""

from collections.abc import Sequence
from itertools import count, cycle, islice
from random import Random

from dealer_console.engine.counted import COUNTED
from dealer_console.engine.games import GAME_NAMES, initials
from dealer_console.floor.people.staff_records import Role
from dealer_console.floor.tables.setup import TableSetup
from dealer_console.practice.house import Employee
from dealer_console.service.presets import presets

USUAL_GAMES = GAME_NAMES[:4]
"""What is simulated unless other games are named. A seed's journal depends on it."""

ROULETTE = f"{COUNTED}Roulette"
"""The game of a simulated table that is only counted."""

_OTHERS = (
    ("Marta Soler", Role.MANAGER),
    ("Núria Ferrer", Role.PIT_BOSS),
    ("Ivo Conti", Role.INSPECTOR),
    ("Lucía Romero", Role.CASHIER),
)
BACK_OFFICE = (
    ("Rosa Marín", Role.COUNT_TEAM),
    ("Enzo Galli", Role.COUNT_TEAM),
    ("Борис Орлов", Role.SECURITY),
    ("Clara Font", Role.AUDITOR),
)
_DEALERS = ("Ольга", "Dani", "Giulia", "Pau", "Артём", "Carmen", "Marco", "Laia", "Irene", "Tom")
_SURNAMES = ("Vidal", "Ricci", "Roca", "Moreno", "Greco", "Serra", "Blake", "Costa", "Puig")
_PLAYERS = ("Anna", "Jordi", "Elena", "Luca", "Sofía", "Oriol", "Chiara", "Diego", "Emma", "Àlex")


def roster(tables: int) -> tuple[Employee, ...]:
    """A manager, a pit boss, an inspector and a cashier; dealers, one in five on a break; then
    the count team, security and an auditor.
    """
    dealers = [(_dealer_name(n), Role.DEALER) for n in range(tables + (tables + 3) // 4)]
    return tuple(
        Employee(n, *one) for n, one in enumerate((*_OTHERS, *dealers, *BACK_OFFICE), start=1)
    )


def _dealer_name(index: int) -> str:
    family, given = divmod(index, len(_DEALERS))
    if family == 0:
        return _DEALERS[given]
    again, surname = divmod(family - 1, len(_SURNAMES))
    return f"{_DEALERS[given]} {_SURNAMES[surname]} {again + 1 if again else ''}".strip()


def player_name(rng: Random) -> str:
    return " ".join([rng.choice(_PLAYERS), *rng.sample(_SURNAMES, 2)])


def table_plan(tables: int, games: Sequence[str] = USUAL_GAMES) -> list[tuple[str, TableSetup]]:
    """The games in turn, each at its usual limits: RD1, BR1, SM1, BB1, RD2 and so on."""
    usual = {game: presets(game)[0] for game in games}
    numbers = {game: count(1) for game in games}
    return [
        (game, usual[game].but(name=f"{initials(game)}{next(numbers[game])}"))
        for game in islice(cycle(games), tables)
    ]
