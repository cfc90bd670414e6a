"""The form in which a pit boss changes a table's limits."""

from collections.abc import Callable

from dealer_console.floor.tables.limits import (
    PIT_BOSS,
    ChangeLimits,
    Leeway,
    limit_rules,
    limits_in,
)
from dealer_console.floor.tables.records import Table
from dealer_console.text.say import name_of, tr
from dealer_console.ui.background.session import Session
from dealer_console.ui.signing.act_sheets import ActSheet
from dealer_console.ui.widgets.fields import AmountField


def limits_form(session: Session, table: Table) -> tuple[ActSheet, Callable[[], ChangeLimits]]:
    """The sheet to present, and the command that its fields make."""
    lowest, highest = Leeway.at(table)
    if highest is None:
        allowed = tr("The manager allows limits from {lowest:chips}.", lowest=lowest)
    else:
        allowed = tr(
            "The manager allows limits from {lowest:chips} to {highest:chips}.",
            lowest=lowest,
            highest=highest,
        )
    about = f"{allowed} " + tr("A change of limits or house rules starts with the next hand.")
    sheet = ActSheet(
        session, tr("Change the limits"), tr("Save"), PIT_BOSS, about=about, keypad=True
    )
    limits = zip(limit_rules(table.game), limits_in(table.game, table.rules), strict=True)
    fields = [
        sheet.field(AmountField(name_of("house-rule", rule.name), now)) for rule, now in limits
    ]
    return sheet, lambda: ChangeLimits(table.id, tuple(one.optional_amount() for one in fields))
