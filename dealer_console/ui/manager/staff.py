"""The staff. People are deactivated, and never deleted."""

from PySide6.QtWidgets import QWidget

from dealer_console.engine.phrase import Refusal
from dealer_console.floor.core.checks import MAX_NAME
from dealer_console.floor.people.authority import MANAGER
from dealer_console.floor.people.credentials import SetPin
from dealer_console.floor.people.staff import AddStaff, ChangeStaff, StaffAdded
from dealer_console.floor.people.staff_records import Role, Staff
from dealer_console.service.pins import hash_pin
from dealer_console.service.service import CommandResult
from dealer_console.text.language import LANGUAGES
from dealer_console.text.say import name_of, tr
from dealer_console.ui.background.session import Session
from dealer_console.ui.signing.account import own_language, roles_of
from dealer_console.ui.signing.act_button import ActButton
from dealer_console.ui.signing.act_sheets import ActSheet
from dealer_console.ui.signing.command_sheet import Prepared
from dealer_console.ui.signing.new_pin import NewPin
from dealer_console.ui.widgets.basic import Label, Notice, column, page_heading, row
from dealer_console.ui.widgets.fields import CodeField, TextField
from dealer_console.ui.widgets.form import Tick, captioned, enable_with, even_grid, field_grid
from dealer_console.ui.widgets.table import DataColumn, DataTable
from dealer_console.ui.widgets.theme import Tone


def _status(person: Staff) -> tuple[str, Tone | None]:
    if not person.active:
        return tr("Deactivated"), "bad"
    if person.pin_is_temporary:
        return tr("Temporary PIN"), "warn"
    return (tr("Active"), None) if person.has_pin else (tr("Needs a PIN"), "warn")


class _StaffFields(QWidget):
    def __init__(self, person: Staff | None = None) -> None:
        super().__init__()
        person = person or Staff("", 0, "", (Role.DEALER,))
        self._name = TextField(tr("Name"), person.name, limit=MAX_NAME)
        self._badge = CodeField(
            tr("Badge"), person.badge or "", hint=tr("Optional"), limit=MAX_NAME
        )
        self._language = own_language(person.language)
        self._roles = {role: Tick(name_of("role", role), role in person.roles) for role in Role}
        roles = even_grid(self._roles.values(), 3, gap=0)
        self.setLayout(
            column(
                captioned(self._name),
                column(Label(tr("Roles"), "caption"), roles, gap=0),
                field_grid([self._badge, self._language]),
            )
        )

    def values(self) -> tuple[str, tuple[Role, ...], str, str | None]:
        roles = tuple(role for role, tick in self._roles.items() if tick.isChecked())
        return self._name.text(), roles, self._badge.text(), self._language.value


class StaffPage(QWidget):
    """The page on which a manager adds staff, and changes their roles and PINs."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self.notice = session, Notice()
        columns: list[DataColumn[Staff]] = [
            DataColumn(tr("No."), lambda one: str(one.number), right=True),
            DataColumn(tr("Name"), lambda one: one.name, wide=True),
            DataColumn(tr("Roles"), roles_of, wide=True),
            DataColumn(tr("Badge"), lambda one: one.badge or ""),
            DataColumn(tr("Language"), lambda one: LANGUAGES.get(one.language or "", "")),
            DataColumn(tr("Status"), lambda one: _status(one)[0], tone=lambda one: _status(one)[1]),
        ]
        self._list = DataTable(tr("Staff"), columns, "")
        edit, pin = (
            ActButton(session, tr("Edit"), self._edit),
            ActButton(session, tr("Set the PIN"), self._set_pin),
        )
        back = ActButton(session, tr("Reactivate"), self._toggle_active)
        leave = ActButton(session, tr("Deactivate"), self._toggle_active, "danger")
        enable_with(self._list, edit, opens=True)
        enable_with(self._list, pin, lambda one: one.active)
        enable_with(self._list, back, lambda one: not one.active)
        enable_with(self._list, leave, lambda one: one.active)
        about = tr(
            "Everyone signs with their staff number, or their badge, and a PIN of their own."
        )
        add = ActButton(session, tr("New member of staff"), self._add, "primary")
        self.setLayout(
            column(
                page_heading(tr("Staff"), add, about=about),
                (self._list, 1),
                self.notice,
                row(edit, pin, None, back, leave),
                margin=20,
            )
        )
        self.setFocusProxy(self._list)
        session.venue_changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        staff = sorted(self._session.staff.values(), key=lambda one: not one.active)
        self._list.show_rows(staff, key=lambda one: one.id)

    def _sheet(self, title: str, action: str, about: str = "") -> ActSheet:
        self.notice.clear()
        return ActSheet(self._session, title, action, MANAGER, about=about, width=540)

    def _add(self) -> None:
        about = tr("They change this PIN when they first use it. You can also set it later.")
        sheet = self._sheet(tr("New member of staff"), tr("Add"), about)
        fields, new = _StaffFields(), NewPin()
        sheet.add(fields, new)

        def command() -> Prepared:
            values, pin = fields.values(), new.pin()
            return lambda: AddStaff(*values, hash_pin(pin) if pin else None)

        sheet.present(self, command, self._added)

    def _added(self, result: CommandResult) -> None:
        new = result.the(StaffAdded).staff
        self._list.choose_when_listed(lambda one: one.id == new.id)
        self.notice.say(
            tr("{name} has staff number {number}.", name=new.name, number=new.number), "good"
        )

    def _edit(self) -> None:
        person = self._list.current
        assert person
        sheet, fields = self._sheet(person.name, tr("Save")), _StaffFields(person)
        sheet.add(fields)
        sheet.present(
            self, lambda: ChangeStaff(self._as_seen(person), *fields.values(), person.active)
        )

    def _as_seen(self, person: Staff) -> str:
        """Their id, unless another console has changed them since the form was opened."""
        if self._session.staff[person.id] != person:
            raise Refusal("stale")
        return person.id

    def _set_pin(self) -> None:
        person = self._list.current
        assert person
        sheet = self._sheet(person.name, tr("Set the PIN"), tr("A PIN is 4 to 12 digits."))
        new = NewPin()
        sheet.add(new)

        def command() -> Prepared:
            pin = new.pin()
            return lambda: SetPin(person.id, hash_pin(pin))

        sheet.present(self, command, lambda _: self.notice.say(tr("Saved."), "good"))

    def _toggle_active(self) -> None:
        one = self._list.current
        assert one
        about = tr("Someone who is deactivated cannot sign. Their past signatures stay.")
        sheet = self._sheet(one.name, tr("Deactivate") if one.active else tr("Reactivate"), about)
        same = one.name, one.roles, one.badge, one.language
        sheet.present(self, lambda: ChangeStaff(self._as_seen(one), *same, not one.active))
