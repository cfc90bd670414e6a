"""Double entry: every cent that moves leaves one named account and enters another."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import NamedTuple

Chips = dict[int, int]
"""Piece → how many. A piece is a chip's value in cents, or a plaque's with a minus sign, which
keeps a plaque apart from a chip of the same value."""

Notes = dict[int, int]
"""A banknote's or a coin's value in cents → how many."""

STACK = 20
"""Chips in a stack."""

CAGE_CASH = "cage-cash"
CAGE_CHIPS = "cage-chips"
CAGE_PLAYERS = "players:cage"
TRANSIT = "transit"
VAULT = "vault"
OUTSIDE_CASH = "outside:cash"
OUTSIDE_CHIPS = "outside:chips"
"""These two are the bank and the maker of the chips: where the vault's stock comes from."""
OWED = "owed"
"""What the house still owes players after rulings; negative when they owe the house."""
RULINGS = "rulings"
"""The other side of `OWED`."""
MARKERS = "markers"
"""What players owe on markers."""
FRONT_MONEY = "front-money"
"""Below zero by what the house holds for players."""
WRITTEN_OFF = "written-off"


class Purpose(StrEnum):
    """Why money moved. A shift's figures are its transfers added up by purpose."""

    ISSUE = "issue"
    OPENING = "opening-difference"
    BUY_IN = "buy-in"
    CASH_OUT = "cash-out"
    HAND = "hand"
    RAKE = "rake"
    TIP = "tip"
    FILL = "fill"
    CREDIT = "credit"
    ADJUSTMENT = "adjustment"
    VARIANCE = "variance"
    PLAY = "play"
    EXPLAINED = "explained"
    RULING = "ruling"
    DEBT = "debt"
    BOX_COUNT = "box-count"
    BOX_VARIANCE = "box-variance"
    REPAYMENT = "repayment"
    DEPOSIT = "deposit"
    RETURN = "return"
    WRITE_OFF = "write-off"
    BANKING = "banking"


class Transfer(NamedTuple):
    """Cents, always above zero, that leave one account and enter another."""

    source: str
    target: str
    cents: int
    purpose: Purpose


def move(source: str, target: str, cents: int, purpose: Purpose) -> tuple[Transfer, ...]:
    """A transfer of a signed amount: none for zero, and the other way round below it."""
    if cents < 0:
        return (Transfer(target, source, -cents, purpose),)
    return (Transfer(source, target, cents, purpose),) if cents else ()


def found_by_count(table_id: str, cents: int, *, play: bool) -> tuple[Transfer, ...]:
    """Brings a float to what was counted: from its players if that is `play`, or as a variance."""
    if play:
        return move(players(table_id), tray(table_id), cents, Purpose.PLAY)
    return move(over_short(table_id), tray(table_id), cents, Purpose.VARIANCE)


def reverse(transfers: Iterable[Transfer]) -> tuple[Transfer, ...]:
    """The transfers that undo these, under the same purposes."""
    return tuple(Transfer(t.target, t.source, t.cents, t.purpose) for t in transfers)


def into(account: str, transfer: Transfer) -> int:
    """What a transfer adds to an account."""
    return transfer.cents * ((transfer.target == account) - (transfer.source == account))


def add_by_purpose(
    totals: Mapping[Purpose, int], account: str, transfers: Iterable[Transfer]
) -> dict[Purpose, int]:
    """Totals by purpose, with what these transfers add to an account."""
    added = dict(totals)
    for transfer in transfers:
        if cents := into(account, transfer):
            added[transfer.purpose] = added.get(transfer.purpose, 0) + cents
    return added


def value_of(chips: Mapping[int, int]) -> int:
    return sum(abs(piece) * count for piece, count in chips.items())


def largest_first(pieces: Iterable[int]) -> list[int]:
    """A plaque comes before the chip of its value."""
    return sorted(pieces, key=lambda piece: (-abs(piece), piece))


def paper(tender: str) -> str:
    """Card slips, cheques and the like, once the cage or the count room has them."""
    return f"paper:{tender}"


def tray(table_id: str) -> str:
    return f"float:{table_id}"


def seat(table_id: str, party: str) -> str:
    return f"seat:{table_id}:{party}"


def players(table_id: str) -> str:
    """A table's players together, where it is not known who won or lost."""
    return seat(table_id, "any")


def pot(table_id: str) -> str:
    """Where chips pass between several parties. It is empty after every event."""
    return f"pot:{table_id}"


def over_short(stream: str) -> str:
    return f"over-short:{stream}"


def drop_box(table_id: str) -> str:
    return f"drop-box:{table_id}"


def rake_box(table_id: str) -> str:
    return f"rake-box:{table_id}"


def tip_box(table_id: str) -> str:
    return f"tip-box:{table_id}"
