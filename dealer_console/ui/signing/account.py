"""One's own language, theme and PIN, and the way back in when a manager's PIN is lost."""

from functools import partial

from PySide6.QtCore import Qt

from dealer_console.floor.people.staff import ChooseLanguage
from dealer_console.floor.people.staff_records import Staff
from dealer_console.service.pins import recover
from dealer_console.service.preferences import change_preferences
from dealer_console.text.language import LANGUAGES
from dealer_console.text.say import name_of, tr
from dealer_console.ui.background.session import Session
from dealer_console.ui.signing.command_sheet import LoginField
from dealer_console.ui.signing.new_pin import NewPin, OwnPinSheet
from dealer_console.ui.widgets.basic import Button, Label
from dealer_console.ui.widgets.fields import TextField
from dealer_console.ui.widgets.form import DropDown
from dealer_console.ui.widgets.sheet import Sheet
from dealer_console.ui.widgets.theme import apply_theme, theme_name


def switch_theme() -> None:
    apply_theme("light" if theme_name() == "dark" else "dark")
    change_preferences(theme=theme_name())


def roles_of(person: Staff) -> str:
    return ", ".join(name_of("role", role) for role in person.roles)


def own_language(chosen: str | None) -> DropDown[str | None]:
    labels: dict[str | None, str] = {None: tr("The venue's language")}
    return DropDown(tr("Language"), labels | LANGUAGES, chosen)


class AccountSheet(Sheet):
    """The form behind one's own name: language, theme and PIN."""

    def __init__(self, session: Session) -> None:
        assert session.user
        about = tr(
            "No. {number} · {roles}", number=session.user.number, roles=roles_of(session.user)
        )
        super().__init__(session.user.name, about=about, keypad=False)
        self._session = session
        self._language = self.field(own_language(session.user.language))
        self._language.activated.connect(self._choose_language)
        self.add(Button(tr("Light or dark"), switch_theme), Button(tr("Change PIN"), self._new_pin))

    def _choose_language(self) -> None:
        session = self._session
        session.execute(self, ChooseLanguage(self._language.value), session.actor())

    def _new_pin(self) -> None:
        window = self.window()
        self.dismiss()
        assert self._session.user
        OwnPinSheet(self._session, self._session.user).open_over(window)


class RecoverySheet(Sheet):
    """The form in which a manager sets a lost PIN with the recovery code."""

    def __init__(self, session: Session) -> None:
        about = tr(
            "Any manager can set a new PIN for you. If no manager can sign in, "
            "a manager uses the recovery code that was written down at set-up."
        )
        super().__init__(tr("Lost PIN"), tr("Set the PIN"), about=about)
        self._session = session
        self._login = self.field(LoginField())
        self._login.setPlaceholderText("")
        self._code, self._new = self.field(TextField(tr("Recovery code"), limit=40)), NewPin()
        self.add(self._new)

    def submit(self) -> None:
        typed = self._login.text(), self._code.text(), self._new.pin()
        self.wait()
        work = partial(recover, self._session.service, *typed)
        self._session.in_turn(self, work, self._recovered, self.refuse)

    def _recovered(self, next_code: str) -> None:
        window = self.window()
        self.dismiss()
        CodeSheet(next_code, tr("The PIN is set, and the old code is used up.")).open_over(window)


class CodeSheet(Sheet):
    """Shows a recovery code, which only its hash outlives. It cannot be closed by a stray key."""

    def __init__(self, code: str, news: str) -> None:
        about = tr(
            "Write this code down and keep it in the safe. It is the only way back in "
            "if every manager's PIN is lost, and it will not be shown again."
        )
        super().__init__(
            tr("Recovery code"), tr("I have written it down"), about=about, keypad=False, width=560
        )
        self.code = Label(code, "figure")
        self.code.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.code.setMinimumHeight(96)
        self.add(self.code)
        self.add_notice(news, "good")
        self.cancel_button.hide()

    def focus_first(self) -> None:
        self.setFocus()

    def cancel(self) -> None:
        self.submit_button.setFocus()

    def try_submit(self) -> None:
        if self.focusWidget() is self:
            self.submit_button.setFocus()
        else:
            super().try_submit()
