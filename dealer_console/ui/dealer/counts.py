"""Counting the tray blind, seeing what the count found, and closing on it."""

from collections.abc import Callable
from functools import partial

from dealer_console.engine.money import cut
from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.floor.tables.reasons import GiveReason, OwedReason
from dealer_console.floor.tables.recording import levels_of
from dealer_console.floor.tables.records import CountPurpose, Recording
from dealer_console.floor.tables.shift_records import Shift
from dealer_console.floor.tables.shifts import (
    BeginCount,
    CancelCount,
    CloseShift,
    CountTray,
    OpenShift,
)
from dealer_console.service.cage import owed_reason
from dealer_console.service.dealing import latest_shift
from dealer_console.text import local
from dealer_console.text.say import name_of, say, tr
from dealer_console.ui.dealer.forms import TableSheet
from dealer_console.ui.dealer.link import TableLink
from dealer_console.ui.reports.papers import open_shift_report
from dealer_console.ui.signing.command_sheet import LoginField
from dealer_console.ui.widgets.basic import Button, Label, row
from dealer_console.ui.widgets.chips import ChipsEditor
from dealer_console.ui.widgets.form import figure_lines
from dealer_console.ui.widgets.sheet import Sheet


def count(link: TableLink, purpose: CountPurpose, change_shift: bool = False) -> None:
    """Every screen hides the float before the form opens."""
    link.send(BeginCount(link.table_id), partial(_count_sheet, link, purpose, change_shift))


def close(link: TableLink, change_shift: bool = False) -> None:
    """A closer that was counted and still stands need not be counted again."""
    link.ask(partial(owed_reason, stream=link.table_id), partial(_close, link, change_shift))


def _close(link: TableLink, change_shift: bool, owed: OwedReason | None) -> None:
    try:
        # The floor would say the same, but only once the whole tray had been counted.
        for slip in link.now.slips:
            slip.require_at_rest()
    except Illegal as refusal:
        link.refused.emit(refusal)
        return
    if owed:
        _ask_reason(link, owed, partial(close, link, change_shift))
    elif link.table.count_standing_at(link.session.service.now()) == "closer":
        _show_result(link, change_shift)
    else:
        count(link, "closer", change_shift)


def _ask_reason(
    link: TableLink, owed: OwedReason | None, then: Callable[[], object] | None = None
) -> None:
    if owed:
        about = say(phrase("opener-differs", table=link.table.name))
        sheet = TableSheet(link, tr("Give the reason"), tr("Sign"), about=about, letters=True)
        reason = sheet.reason()
        sheet.supervisor()
        sheet.present(lambda: GiveReason(owed.stream, owed.key, reason.text()), then)


def print_report(link: TableLink) -> None:
    """The last closed shift's."""
    if link.lacks_server():
        return
    assert link.table.last_shift_id
    open_shift_report(link.session, link.screen, link.table_id, link.table.last_shift_id)


class _LevelButton(Button):
    """Chooses what the table records after this count. Each press goes to the next level."""

    def __init__(self, game: str, level: Recording) -> None:
        super().__init__("")
        self.levels = levels_of(game)
        self._choose(level)
        self.clicked.connect(self._step)

    def _step(self) -> None:
        self._choose(self.levels[(self.levels.index(self.chosen) + 1) % len(self.levels)])

    def _choose(self, level: Recording) -> None:
        self.chosen = level
        self.setText(tr("From now on: {level}", level=name_of("recording", level)) + " ▸")


def _count_sheet(link: TableLink, purpose: CountPurpose, change_shift: bool) -> None:
    opening = link.table.shift_id is None
    again = not opening and link.table.count_standing_at(link.session.service.now()) == purpose
    title = tr("Recount") if again else name_of("count", purpose)
    if again:
        about = tr("This count will stand, marked as not blind. The first is kept.")
    elif link.table.last_shift_id if opening else link.table.recording == "bets":
        about = tr("Count the tray. The expected figure is shown afterwards.")
    else:
        about = tr("Count every chip in the tray.")
    sheet = TableSheet(link, title, tr("Sign"), about=about, dealer=True)
    chips = ChipsEditor(link.session.venue.pieces)
    sheet.add(chips)
    sheet.typed_work = chips.counts
    sheet.supervisor()
    recording = link.table.recording
    level = _LevelButton(
        link.table.game, "counts" if link.in_pit and recording == "bets" else recording
    )
    if len(level.levels) > 1:
        sheet.add(level)

    def count_for_me() -> None:
        """Someone who practises may have no tray to count."""
        chips.set_counts(cut(max(link.table.balance, 0) or link.table.float_level, link.chips))
        sheet.findChildren(LoginField)[0].setFocus()

    if link.session.venue.practice:
        sheet.add_button(tr("Count it for me"), count_for_me)

    def command() -> OpenShift | CountTray:
        if opening:
            return OpenShift(link.table_id, chips.counts(), level.chosen)
        return CountTray(link.table_id, purpose, chips.counts(), level.chosen)

    def closed() -> None:
        cancelled = tr("The count is cancelled.")
        if sheet.actor is None:
            link.send(CancelCount(link.table_id), partial(link.tell, cancelled, "warn"))

    sheet.closed.connect(closed)
    sheet.present(command, partial(_show_result, link, change_shift))


def _show_result(link: TableLink, change_shift: bool) -> None:
    query = partial(latest_shift, table_id=link.table_id)
    link.ask(query, partial(_result, link, change_shift))


def _result(link: TableLink, change_shift: bool, shift: Shift) -> None:
    last = shift.counts[-1]
    if last.purpose == "closer":
        _closing_sheet(link, change_shift, shift)
    elif last.difference or last.play is not None:
        sheet = Sheet(name_of("count", last.purpose), keypad=False, width=520)
        _add_figures(sheet, link, shift, last.difference, change_shift)
        if last.purpose == "opener":
            owed = partial(owed_reason, stream=link.table_id)
            sheet.cancel_button.clicked.connect(lambda: link.ask(owed, partial(_ask_reason, link)))
        sheet.open_over(link.screen)
    elif last.purpose == "opener":
        link.tell(tr("The table is open with {amount:money}.", amount=last.total))
    else:
        link.tell(tr("The count agrees: {amount:money}.", amount=last.total))


def _add_figures(
    sheet: Sheet, link: TableLink, shift: Shift, variance: int, change_shift: bool
) -> None:
    last = shift.counts[-1]
    figures = {tr("Counted"): local.money(last.total)}
    if last.play is not None:
        figures[tr("Play since the last count")] = local.signed(last.play)
    elif last.purpose != "closer" or shift.recording == "bets":
        figures[tr("Expected")] = local.money(last.total - variance)
    sheet.add(figure_lines(figures))
    if variance or last.play is None:
        verdict = tr("Short") if variance < 0 else tr("Over") if variance else tr("No variance")
        tone = Label(verdict, "bad" if variance else "good")
        sheet.add(row(tone, None, Label(local.signed(variance), "figure")))

    def explain() -> None:
        from dealer_console.ui.reports.leads import open_leads

        open_leads(link.session, link.screen, shift)

    if variance and last.purpose != "opener":
        sheet.add_button(tr("Explain"), explain)
    sheet.add_way_out(tr("Recount"), partial(count, link, last.purpose, change_shift))


def _closing_sheet(link: TableLink, change_shift: bool, shift: Shift) -> None:
    title = tr("Change of shift") if change_shift else tr("Close the table")
    variance = shift.counted_variance
    sheet = TableSheet(link, title, tr("Sign"), dealer=True, letters=bool(variance))
    _add_figures(sheet, link, shift, variance, change_shift)
    reason = sheet.reason() if variance else None
    sheet.supervisor(str(link.session.staff[shift.counts[-1].signers[-1]].number))

    def closed() -> None:
        link.tell(tr("The shift is closed. Change the drop box and the other boxes."))
        print_report(link)

    unfinished = tr("Counted, but still open. To finish, choose “{title}” again.", title=title)
    sheet.cancelled.connect(lambda: link.tell(unfinished, "warn"))
    sheet.present(
        lambda: CloseShift(link.table_id, reason.text() if reason else "", change_shift), closed
    )
