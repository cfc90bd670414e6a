"""One player's time as banker."""

from collections.abc import Iterable
from typing import NamedTuple

from dealer_console.engine.bettors import bettor_name
from dealer_console.engine.game import GameSheet
from dealer_console.engine.phrase import Phrase, phrase


class Tenure(NamedTuple):
    """One player's time as banker.

    `bank` is what the bank holds, or what the banker left with.
    """

    who: str
    put_in: int = 0
    bank: int = 0
    hands: int = 0
    commission: int = 0


def tenure_sheet(past: Iterable[Tenure], current: Tenure | None) -> GameSheet:
    rows = [
        _row(tenure, phrase("banque-retired") if tenure.bank else phrase("banque-emptied"))
        for tenure in past
    ]
    if current and current.put_in:
        rows.append(_row(current, phrase("banque-still-banking")))
    columns = ("banker", "in", "out", "hands", "commission", "ending")
    headings = tuple(phrase(f"banque-heading-{column}") for column in columns)
    return GameSheet(phrase("banque-bankers"), headings, tuple(rows))


def _row(tenure: Tenure, ending: Phrase) -> tuple[Phrase, ...]:
    return (
        bettor_name(tenure.who),
        phrase("cell-money", amount=tenure.put_in),
        phrase("cell-money", amount=tenure.bank),
        phrase("cell-number", number=tenure.hands),
        phrase("cell-money", amount=tenure.commission),
        ending,
    )
