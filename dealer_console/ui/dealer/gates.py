"""What stands between the dealer and the next entry, and the ways past it."""

from collections.abc import Callable
from functools import partial

from dealer_console.floor.tables.shifts import CancelCount
from dealer_console.text.say import tr
from dealer_console.ui.dealer import counts, supervision
from dealer_console.ui.dealer.link import TableLink
from dealer_console.ui.entry.actions import Action, Choose, Run


def gate(link: TableLink) -> Choose:
    """For a table that is not `ready`."""
    table, holder = link.table, link.now.holder

    def offer(prompt: str, *ways: tuple[str, Callable[[TableLink], object]]) -> Choose:
        keys = zip(("enter", "+", "-"), ways, strict=False)
        actions = [
            Action((key,), label, Run(partial(act, link)), primary=key == "enter")
            for key, (label, act) in keys
        ]
        return Choose(prompt, actions)

    leave = tr("Leave the table"), TableLink.leave
    if holder is None:
        return offer(tr("No console runs this table"), (tr("Run it here"), TableLink.take), leave)
    if not link.holds_table:
        prompt = tr("This table is being run from {console}", console=holder)
        return offer(prompt, (tr("Take over"), supervision.take_over), leave)
    if table.dealer_id is None:
        return offer(tr("Sign in to deal"), (tr("Sign in"), supervision.sign_in), leave)
    if table.shift_id is None:
        report = [(tr("Shift report"), counts.print_report)] if table.last_shift_id else []
        opener = tr("Count the opener"), partial(counts.count, purpose="opener")
        return offer(tr("The table is closed"), opener, leave, *report)
    if table.counting:
        return offer(
            tr("The tray is being counted"),
            (tr("Cancel the count"), lambda link: link.send(CancelCount(link.table_id))),
            (tr("Spot count"), partial(counts.count, purpose="spot")),
            (tr("Close the table"), partial(counts.count, purpose="closer")),
        )
    if table.recording == "counts":
        return offer(
            tr("No hands are entered: this table is only counted"),
            (tr("Spot count"), partial(counts.count, purpose="spot")),
            leave,
            (tr("Close the table"), counts.close),
        )
    return offer(
        tr("Dispute: the hand is frozen"),
        (tr("Release the hand"), supervision.release_hand),
        (tr("Void the hand"), supervision.void_hand),
        (tr("Rule on a dispute"), _rule),
    )


def _rule(link: TableLink) -> None:
    from dealer_console.ui.dealer.disputes import rule_here

    rule_here(link)
