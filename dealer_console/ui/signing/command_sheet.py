"""A form that ends in a command, signed on the spot by whoever it needs."""

from collections.abc import Callable
from typing import NamedTuple

from dealer_console.engine.phrase import Refusal
from dealer_console.floor.core.checks import MAX_NOTE
from dealer_console.floor.core.commands import Actor, Command
from dealer_console.floor.people.authority import ReasonedApprovalNeeded, SupervisorNeeded
from dealer_console.service.pins import signer
from dealer_console.service.service import CommandResult
from dealer_console.text.say import tr
from dealer_console.ui.background.session import Session
from dealer_console.ui.signing.new_pin import change_temporary_pin
from dealer_console.ui.widgets.basic import Label, column, row
from dealer_console.ui.widgets.fields import CodeField, PinField, TextField
from dealer_console.ui.widgets.sheet import Sheet
from dealer_console.ui.widgets.swipes import Swipe

Prepared = Command | Callable[[], Command]
"""A command, or the rest of its making if that is too slow for the window's thread."""


class LoginField(CodeField):
    """A staff number, or a badge as a reader types it."""

    def __init__(self) -> None:
        super().__init__(tr("Staff number"), hint=tr("Staff number"), limit=100)

    def take_swipe(self, swipe: Swipe) -> bool:
        """The PIN comes next."""
        self.setFocus()
        self.focusNextChild()
        return super().take_swipe(swipe)


class _Signature(NamedTuple):
    login: LoginField
    pin: PinField
    optional: bool


class CommandSheet(Sheet):
    """A form that ends in a command.

    Add fields, then any `signature`s, and say what it `sends`.
    The people are `signed_in` (if given) and then those who sign here: the first is the actor and
    the second the cosigner. Their rights end with the command.
    """

    def __init__(
        self,
        session: Session,
        title: str,
        action: str,
        *,
        signed_in: str | None = None,
        about: str = "",
        keypad: bool = True,
        letters: bool = False,
        width: int = 420,
    ) -> None:
        super().__init__(title, action, about=about, keypad=keypad, letters=letters, width=width)
        self.session = session
        self.actor: Actor | None = None
        """Who signed, once the command is done."""
        self._signed_in = signed_in
        self._signatures: list[_Signature] = []
        self._last_checked: PinField | None = None
        self._approval_asked = False
        self._approval_reason: TextField | None = None

    def reason(self, text: str = "") -> TextField:
        """Add the field for a written reason."""
        return self.field(TextField(tr("Reason"), text, limit=MAX_NOTE))

    def signature(self, caption: str, *, login: str = "", optional: bool = False) -> None:
        """Add the fields for a staff number and a PIN."""
        signature = _Signature(LoginField(), PinField(tr("PIN")), optional)
        signature.login.setText(login)
        signature.pin.setPlaceholderText(tr("PIN"))
        self.add(column(Label(caption, "caption", wrap=True), row(*signature[:2]), gap=4))
        self._signatures.append(signature)

    def take_swipe(self, swipe: Swipe) -> bool:
        """A badge goes to the first signature that lacks its PIN, wherever the focus is."""
        unsigned = next((one for one in self._signatures if not one.pin.text()), None)
        if unsigned is None or all(one.badge != swipe.code for one in self.session.staff.values()):
            return False
        return unsigned.login.take_swipe(swipe)

    def small_venue_signature(self) -> None:
        """Where one signature is asked for, a small venue may give any two in its place."""
        if self.session.venue.small_venue:
            self.signature(tr("Second person, if the first lacks the role"), optional=True)

    def runner_signature(self) -> None:
        """Add the runner's signature, if the venue asks for one. The floor says if it is needed."""
        if self.session.venue.slips_need_runner:
            self.signature(tr("Runner"), optional=True)

    def approving_signature(self) -> None:
        """Add the signature of a supervisor who approves what the others have signed."""
        self.signature(tr("Supervisor"))

    def ask_approval(self, refusal: Refusal) -> None:
        """Add what an act turns out to need: a supervisor, and perhaps the command's `reason`."""
        if isinstance(refusal, SupervisorNeeded) and not self._approval_asked:
            self._approval_asked = True
            if isinstance(refusal, ReasonedApprovalNeeded):
                self._approval_reason = self.reason()
            self._signatures = [
                one for one in self._signatures if not one.optional or one.login.text()
            ]
            self.approving_signature()
            first = self._approval_reason or self._signatures[-1].login
            first.show()
            first.setFocus()

    def sends(
        self,
        command: Callable[[], Prepared],
        done: Callable[[CommandResult], object] | None = None,
        version: int | None = None,
    ) -> None:
        """`command` reads the fields, and may raise a `Refusal`. The sheet closes before `done`."""
        self.on_submit = lambda: self._send(command(), done, version)

    def _send(
        self,
        prepared: Prepared,
        done: Callable[[CommandResult], object] | None,
        version: int | None,
    ) -> None:
        session, signed_in = self.session, self._signed_in
        reason = {"reason": self._approval_reason.text()} if self._approval_reason else {}
        typed = [
            (one.login.text(), one.pin.text(), one.pin)
            for one in self._signatures
            if not one.optional or one.login.text()
        ]

        def work() -> tuple[Actor, CommandResult]:
            command = prepared if isinstance(prepared, Command) else prepared()
            signers = [signed_in] if signed_in else []
            for login, pin, field in typed:
                self._last_checked = field
                signers.append(signer(session.service, login, pin).id)
            actor = session.actor(*signers)
            return actor, session.store(command.but(**reason), actor, version)

        def finished(result: tuple[Actor, CommandResult]) -> None:
            self.actor, receipt = result
            self.dismiss()
            if done:
                done(receipt)

        self.wait()
        session.in_turn(self, work, finished, self._refused)

    def _refused(self, refusal: Refusal) -> None:
        self.refuse(refusal)
        self.ask_approval(refusal)
        if refusal.code == "pin-temporary" and (field := self._last_checked):
            sheet = change_temporary_pin(self.session, self, refusal, field, self.try_submit)
            sheet.cancelled.connect(self._forget_pins)
        elif refusal.code.startswith("pin-") and refusal.code != "pin-form":
            self._forget_pins()

    def _forget_pins(self) -> None:
        for signature in self._signatures:
            signature.pin.clear()
        if self._signatures:
            self._signatures[0].pin.setFocus()
