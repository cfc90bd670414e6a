"""A supervisor's signature on an entry, a take-back or a change that was refused without one."""

from collections.abc import Callable

from dealer_console.engine.phrase import Refusal
from dealer_console.floor.hands.play import HandCommand
from dealer_console.floor.people.authority import SupervisorNeeded
from dealer_console.text.say import say, tr
from dealer_console.ui.dealer.link import TableLink


def countersign(
    link: TableLink, command: HandCommand, done: Callable[[], object], refusal: Refusal
) -> None:
    """Show the refusal, and a form to give the command again if a supervisor can allow it."""
    link.refused.emit(refusal)
    if isinstance(refusal, SupervisorNeeded):
        from dealer_console.ui.dealer.forms import TableSheet

        about = say(refusal.phrase)
        sheet = TableSheet(link, tr("Change to a hand"), tr("Sign"), about=about, dealer=True)
        sheet.ask_approval(refusal)
        sheet.present(lambda: command, done, link.now.version)
