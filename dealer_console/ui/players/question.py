"""Asking whether a player is the barred one whose name is like theirs."""

from collections.abc import Callable
from functools import partial

from dealer_console.engine.phrase import Refusal
from dealer_console.floor.core.mutable_state import PlayerDetails
from dealer_console.service import queries
from dealer_console.service.queries import Person
from dealer_console.text.identity import day_text
from dealer_console.text.say import dotted, tr
from dealer_console.ui.background.session import Session
from dealer_console.ui.widgets.basic import Button
from dealer_console.ui.widgets.sheet import Sheet


def question_name(
    session: Session,
    sheet: Sheet,
    typed: PlayerDetails,
    go_on: Callable[[tuple[str, ...]], object],
    *,
    same: Callable[[Person], object] | None = None,
) -> None:
    """Ask whether a player is a barred one, if any has a like name.

    `go_on` gets the barred players whom this one was told from, which is usually nobody.
    `same` is called instead if they are one of them. `sheet` waits meanwhile.
    """

    def answered(alike: dict[str, Person]) -> None:
        sheet.stop_waiting()
        others = {key: one for key, one in alike.items() if one.player.id != typed.player_id}
        if others:
            _ask(
                sheet,
                typed.name or typed.description,
                others,
                partial(proceed, tuple(others)),
                same,
            )
        else:
            proceed(())

    def proceed(told_from: tuple[str, ...]) -> None:
        try:
            go_on(told_from)
        except Refusal as refusal:
            sheet.refuse(refusal)

    sheet.wait()
    session.ask(
        sheet,
        partial(queries.barred_lookalikes, typed=typed, today=session.today),
        answered,
        sheet.refuse,
    )


def _ask(
    under: Sheet,
    name: str,
    alike: dict[str, Person],
    differs: Callable[[], object],
    same: Callable[[Person], object] | None,
) -> None:
    about = tr("Check their identity. If this is someone else, a supervisor is told.")
    if any(not person.player.barred for person in alike.values()):
        about = tr("Check their identity. If this is someone else, a supervisor must sign.")
    title = tr("Is {name} a barred player?", name=name)
    sheet = Sheet(title, tr("Someone else"), about=about, keypad=False, width=520)

    def closing(then: Callable[[], object]) -> None:
        sheet.dismiss()
        then()

    for person in {one.player.id: one for one in alike.values()}.values():
        details = person.details
        born = day_text(details.born) if details.born else ""
        why = tr("Barred") if person.player.barred else tr("Self-excluded")
        who = dotted(why, person.label, details.card or "", born, details.description)
        sheet.add_notice(who, "bad")
        if same:
            words = tr("This is {name}", name=person.label)
            sheet.add(Button(words, partial(closing, partial(same, person))))
    sheet.on_submit = partial(closing, differs)
    sheet.open_over(under.parentWidget() or under)
    sheet.cancel_button.setFocus()
