"""The held list, where a supervisor books each hand and payment or sets it aside."""

from functools import partial

from dealer_console.engine.settlement import HOUSE
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.floor.offline.booking import BookHeld
from dealer_console.floor.offline.held import SetAside, named
from dealer_console.floor.offline.records import HeldItem, held_pictures_number
from dealer_console.floor.tables.records import Table
from dealer_console.service.held import HeldLine, held_list
from dealer_console.service.pictures import pictures_of
from dealer_console.text import local
from dealer_console.text.entries import entry_in_words
from dealer_console.text.parties import party_name
from dealer_console.text.say import dotted, say, spaced, tr, trn
from dealer_console.ui.background.session import Session
from dealer_console.ui.pit.inbox import Inbox
from dealer_console.ui.pit.picture import PicturePanel
from dealer_console.ui.signing.act_sheets import UserSheet
from dealer_console.ui.widgets.basic import Button, Label, Notice, row
from dealer_console.ui.widgets.sheet import Sheet
from dealer_console.ui.widgets.table import DataColumn
from dealer_console.ui.widgets.theme import Tone

_MOST_NOTES, _MOST_ENTRIES = 12, 30


def _state(line: HeldLine) -> str:
    if line.item.decided_by:
        return tr("Booked") if line.item.booked else tr("Left out")
    return "≈ " + tr("Likely a duplicate") if line.twin else ""


def _tone(line: HeldLine) -> Tone | None:
    return "warn" if line.twin else None


def _amount(line: HeldLine) -> str:
    play = line.item.play
    house = tr("House") + f" {local.signed(play.amount)}"
    return house if play.hand else local.money(play.amount)


def _keyed(table: Table, entries: tuple[str, ...]) -> str:
    shown = (entry_in_words(table.game, entry, table.terms) for entry in entries[:_MOST_ENTRIES])
    return dotted(*shown, "…" if len(entries) > _MOST_ENTRIES else "")


class HeldPage(Inbox[HeldLine]):
    """The page of play that was entered without the server, and waits for a supervisor."""

    def __init__(self, session: Session) -> None:
        zone = session.venue.zone
        columns: list[DataColumn[HeldLine]] = [
            DataColumn(tr("Time"), lambda line: local.moment(line.item.play.at, zone)),
            DataColumn(tr("Table"), lambda line: self.listed.tables[line.item.table_id].name),
            DataColumn(tr("Dealer"), lambda line: session.name_of(line.item.play.dealer_id)),
            DataColumn(tr("Entry"), self._in_brief, wide=True),
            DataColumn(tr("Amount"), _amount, right=True),
            DataColumn("", _state, tone=_tone),
        ]
        about = tr("Entered without the server, at a table that had changed meanwhile.")
        super().__init__(
            session, tr("Held play"), about, held_list, columns, tr("Nothing is held.")
        )

    def _in_brief(self, line: HeldLine) -> str:
        return spaced(say(named(line.item.play)), dotted(*self._details(line.item)))

    def _details(self, item: HeldItem) -> list[str]:
        play, game = item.play, self.listed.tables[item.table_id].game
        if play.hand:
            nets = play.hand.outcome.net.items()
            paid = [f"{party_name(game, p)} {local.signed(net)}" for p, net in nets if p != HOUSE]
            return [*(f"⚠ {say(note.what)}" for note in play.notes), *paid]
        if play.paid:
            return [party_name(game, play.paid.seat)] if play.paid.seat else []
        zone = self.session.venue.zone
        lines = [f"{local.clock(note.at, zone)} {say(note.what)}" for note in play.notes]
        return lines if len(lines) <= _MOST_NOTES else [*lines[:_MOST_NOTES], "…"]

    def open_row(self, record: HeldLine) -> None:
        item, zone = record.item, self.session.venue.zone
        play, table = item.play, self.listed.tables[item.table_id]
        title = dotted(
            table.name, say(named(play)), local.money(play.paid.amount) if play.paid else ""
        )
        about = dotted(local.moment(play.at, zone), self.session.name_of(play.dealer_id))
        sheet = Sheet(title, about=about, keypad=False, width=620)
        sheet.add(
            Label("\n".join(self._details(item)), "heading" if play.bookable else "body", wrap=True)
        )
        if play.hand:
            sheet.add(Label(_keyed(table, play.hand.outcome.entries), "muted", wrap=True))
            sheet.add(self._pictures(item))
        sheet.add(Label(say(item.why), wrap=True))
        if item.decided_by:
            decided = dotted(_state(record), self.session.name_of(item.decided_by), item.reason)
            sheet.add(Label(decided, wrap=True))
        elif not self.session.only_reads:
            self._offer(sheet, record)
        sheet.open_over(self.window())

    def _pictures(self, item: HeldItem) -> PicturePanel:
        """Once the hand is booked, they are in its replay."""
        panel, number = PicturePanel(), held_pictures_number(item.event)
        if not item.booked:
            query = partial(pictures_of, table_id=item.table_id, hand=number)
            self.session.ask(panel, query, panel.show_pictures)
        return panel

    def _offer(self, sheet: Sheet, line: HeldLine) -> None:
        item = line.item
        if line.twin:
            warning = Notice()
            sheet.add(warning)
            warning.say(self._twin_in_words(line), "warn")
        plain = [
            other
            for other in self.table.rows
            if other.item.table_id == item.table_id and other.item.play.bookable
            if not (other.twin or other.item.decided_by)
        ]
        acts = [(tr("Set aside"), partial(self._set_aside, line))]
        if item.play.bookable:
            acts.insert(0, (tr("Book it"), partial(self._book, [line])))
        buttons = [Button(label, sheet.dismiss) for label, _ in acts]
        for button, (_, act) in zip(buttons, acts, strict=True):
            button.clicked.connect(act)
        sheet.add(row(*buttons))
        if line in plain and len(plain) > 1:
            words = tr("Book all {count} of this table that are no duplicates", count=len(plain))
            every = Button(words, sheet.dismiss)
            every.clicked.connect(partial(self._book, plain))
            sheet.add(every)

    def _twin_in_words(self, line: HeldLine) -> str:
        if isinstance(line.twin, PlayedHand):
            return tr("The journal has this already, as hand {hand}.", hand=line.twin.number)
        assert line.twin
        at = local.clock(line.twin.at, self.session.venue.zone)
        return tr("The journal has a payment like it at {time}.", time=at)

    def _book(self, lines: list[HeldLine]) -> None:
        items = [line.item for line in lines]
        about = trn(
            "{count} entry is booked in its own shift, as the dealer was shown it.",
            "{count} entries are booked in their own shift, as the dealer was shown them.",
            len(items),
        )
        in_order = tuple(item.key for item in sorted(items, key=lambda item: item.play.at))
        title, pins = tr("Held play"), self.session.venue.small_venue
        sheet = UserSheet(self.session, title, tr("Book it"), about, letters=False, keypad=pins)
        if any(line.shift_closed for line in lines):
            warning = Notice()
            sheet.add(warning)
            words = tr(
                "The shift has closed, so its figures stay as they are. Its report gains an "
                "addendum that explains its variance."
            )
            warning.say(words, "warn")
        sheet.small_venue_signature()
        sheet.sends(lambda: BookHeld(items[0].table_id, in_order))
        sheet.open_over(self.window())

    def _set_aside(self, line: HeldLine) -> None:
        about = tr("It stays on record, and out of the books.")
        sheet = UserSheet(self.session, tr("Held play"), tr("Set aside"), about)
        reason = sheet.words(tr("Reason"), self._twin_in_words(line) if line.twin else "")
        sheet.small_venue_signature()
        sheet.sends(lambda: SetAside(line.item.table_id, line.item.key, reason.text()))
        sheet.open_over(self.window())
