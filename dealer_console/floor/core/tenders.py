"""What a player pays with, or is paid with."""

import re
from collections.abc import Mapping
from typing import Literal, get_args

from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.floor.core import ledger

Tender = Literal["cash", "card", "cheque", "transfer", "marker", "front_money"]
TENDERS: tuple[Tender, ...] = get_args(Tender)
REFERENCED: tuple[Tender, ...] = ("card", "cheque", "transfer")
"""These come from a bank, and each has a reference by which the bank knows it."""
ON_ACCOUNT: tuple[Tender, ...] = ("marker", "front_money")
"""These move the player's own account with the house."""

_CARD_DIGITS = range(13, 20)


def with_cash(total: int, paper: Mapping[Tender, int]) -> dict[Tender, int]:
    """A total by tender, given what is not cash."""
    by_tender = {tender: paper.get(tender, 0) for tender in TENDERS}
    by_tender["cash"] = total - sum(paper.values())
    return by_tender


def holder_at_cage(tender: Tender) -> str:
    """The account that a tender enters when the cage takes it."""
    own = {"cash": ledger.CAGE_CASH, "marker": ledger.MARKERS, "front_money": ledger.FRONT_MONEY}
    return own.get(tender) or ledger.paper(tender)


def checked_reference(tender: Tender, line: str) -> str:
    """The journal can never be erased, so a card's number must not get into it."""
    if tender not in REFERENCED:
        return ""
    if not line:
        raise Illegal("reference-missing", tender=phrase(f"tender-{tender}"))
    groups = re.findall(r"\d+", line)
    for first in range(len(groups)):
        for last in range(first, len(groups)):
            if _is_card_number([*map(int, "".join(groups[first : last + 1]))]):
                raise Illegal("reference-card-number")
    return line


def _is_card_number(digits: list[int]) -> bool:
    """Its length, its first digit and Luhn's check digit are all a payment card's."""
    doubled = (sum(divmod(digit * 2, 10)) for digit in digits[-2::-2])
    checks_out = (sum(digits[-1::-2]) + sum(doubled)) % 10 == 0
    return len(digits) in _CARD_DIGITS and 2 <= digits[0] <= 6 and checks_out
