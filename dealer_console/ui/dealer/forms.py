"""A form at the table that ends in a command."""

from collections.abc import Callable

from PySide6.QtGui import QKeyEvent

from dealer_console.floor.core.commands import Command
from dealer_console.floor.people.staff_records import Role
from dealer_console.text.say import dotted, tr
from dealer_console.ui.dealer.link import TableLink
from dealer_console.ui.signing.command_sheet import CommandSheet, LoginField
from dealer_console.ui.widgets.basic import Label
from dealer_console.ui.widgets.positions import key_name


class TableSheet(CommandSheet):
    """A signed form at a table.

    With `dealer`, the table's dealer is the first signer and needs no PIN again.
    In the pit it is the other way round: the supervisor is signed in, and the dealer signs.
    """

    def __init__(
        self,
        link: TableLink,
        title: str,
        action: str,
        *,
        about: str = "",
        dealer: bool = False,
        letters: bool = False,
    ) -> None:
        signed_in = link.dealer.staff_id if dealer else None
        super().__init__(
            link.session,
            dotted(link.table.name, title) if link.in_pit else title,
            action,
            signed_in=signed_in,
            about=about,
            letters=letters,
            width=460,
        )
        self._link, self._alone = link, signed_in is None

    def focus_first(self) -> None:
        super().focus_first()
        self._pass_known_number()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        before = self.focusWidget()
        super().keyPressEvent(event)
        if key_name(event) == "enter" and self._link.in_pit and self.focusWidget() is not before:
            self._pass_known_number()

    def _pass_known_number(self) -> None:
        """Skip a staff number that is filled in, or its owner would type their PIN over it."""
        field = self.focusWidget()
        if isinstance(field, LoginField) and field.text():
            self.focusNextPrevChild(True)

    @property
    def _dealers_number(self) -> str:
        dealer = self.session.staff.get(self._link.table.dealer_id or "")
        return str(dealer.number) if dealer else ""

    def dealer(self) -> None:
        """Add the dealer's signature, with their number filled in."""
        self.signature(tr("Dealer"), login=self._dealers_number)

    def supervisor(self, login: str = "") -> None:
        """Add a supervisor's signature, or the dealer's if the supervisor is the one signed in."""
        if self._link.in_pit and not self._alone:
            self.dealer()
            self.practice_hint(Role.DEALER)
            return
        user = self.session.user if self._link.in_pit else None
        self.signature(tr("Supervisor"), login=str(user.number) if user else login)
        if self._alone:
            self.small_venue_signature()
        self.practice_hint(Role.PIT_BOSS)

    def approving_signature(self) -> None:
        super().approving_signature()
        self.practice_hint(Role.PIT_BOSS)

    def practice_hint(self, role: Role) -> None:
        """On the practice floor, add a line with the number and PIN of someone in this role."""
        if not self.session.venue.practice:
            return
        from dealer_console.practice.floor import ready_staff

        ready = [one for one in ready_staff(self.session.staff.values()) if one.role == role]
        if role == Role.DEALER and self._link.in_pit and (dealer := self._dealers_number):
            ready = [one for one in ready if str(one.number) == dealer]
        for one in ready[:1]:
            words = tr(
                "To practise, sign as {name}: No. {number}, PIN {pin}",
                name=one.name,
                number=one.number,
                pin=one.pin,
            )
            self.add(Label(words, "info", wrap=True))

    def present(
        self,
        command: Callable[[], Command],
        done: Callable[[], object] | None = None,
        version: int | None = None,
    ) -> None:
        """Open the form. `done` sees the table as the command left it."""
        link = self._link
        self.sends(command, lambda _: link.refresh(done), version)
        self.open_over(link.screen)
