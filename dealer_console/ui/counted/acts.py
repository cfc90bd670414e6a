"""What a supervisor does for a table that has no console, each with its key."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from dealer_console.floor.cage.slip_records import SlipKind
from dealer_console.floor.core.commands import Command
from dealer_console.floor.tables.estimates import RatePlayer
from dealer_console.floor.tables.records import Table
from dealer_console.floor.tables.seats import SeatPlayer
from dealer_console.floor.tables.shifts import CancelCount
from dealer_console.service.counted import CountedTable
from dealer_console.service.queries import names_of
from dealer_console.text.say import say, tr
from dealer_console.ui.background.session import Session
from dealer_console.ui.counted.link import PitLink
from dealer_console.ui.counted.lists import RatingRow
from dealer_console.ui.counted.sheets import RatingSheet, dealer_sheet
from dealer_console.ui.dealer import counts, payments, slips
from dealer_console.ui.dealer.link import TableLink
from dealer_console.ui.pit.dispute_sheets import RaiseSheet
from dealer_console.ui.pit.dispute_view import open_dispute
from dealer_console.ui.pit.table_sheets import SeatSheet, SlipRequestSheet
from dealer_console.ui.widgets.basic import Notice
from dealer_console.ui.widgets.theme import Tone


class PitAct(NamedTuple):
    """One key of the counted tables' page: what it does to a table, and when it is offered."""

    key: str
    label: str
    do: Callable[[CountedTable], object]
    offered: Callable[[CountedTable], object]


def playing(one: CountedTable) -> bool:
    return one.shift is not None and not one.table.counting


def _run_here(one: CountedTable) -> bool:
    """A table that records cards has a console, and its dealer works there."""
    return one.table.recording == "counts" or one.shift is None


def _open_here(one: CountedTable) -> bool:
    return _run_here(one) and playing(one)


class PitActs:
    """All that a supervisor can do to a counted table.

    They open their forms over `page`, and say on `notice` what came of them.
    """

    def __init__(self, session: Session, page: QWidget, notice: Notice) -> None:
        self._session, self._page, self._notice = session, page, notice
        self._link: PitLink | None = None

    @property
    def busy(self) -> bool:
        return bool(self._link and self._link.pending)

    def all(self) -> list[PitAct]:
        def form(act: Callable[[TableLink], object]) -> Callable[[CountedTable], None]:
            return lambda one: self._linked(one.table, act)

        def signed(act: Callable[[TableLink], object]) -> Callable[[CountedTable], None]:
            return lambda one: self._with_a_dealer(one.table, act)

        def dealer(one: CountedTable) -> None:
            self._dealer(one.table, self._notice.clear)

        def closed(one: CountedTable) -> bool:
            return one.shift is None

        def spot(one: CountedTable) -> bool:
            return _run_here(one) and not closed(one)

        change = partial(counts.close, change_shift=True)
        return [
            PitAct("1", tr("Buy-in"), form(payments.buy_in), _open_here),
            PitAct("2", tr("Seat a player"), self._seat, playing),
            PitAct("3", tr("Dealer"), dealer, _run_here),
            PitAct("4", tr("Fill"), partial(self._request, "fill"), playing),
            PitAct("5", tr("Credit"), partial(self._request, "credit"), playing),
            PitAct("6", tr("Sign a slip"), signed(_sign_slip), lambda one: one.slips),
            PitAct("7", tr("Count the opener"), lambda one: self.open(one.table), closed),
            PitAct("8", tr("Spot count"), signed(partial(counts.count, purpose="spot")), spot),
            PitAct("9", tr("Close the table"), signed(counts.close), spot),
            PitAct("0", tr("Change of shift"), signed(change), spot),
            PitAct("-", tr("Reverse a buy-in"), form(payments.reverse_payment), playing),
            PitAct("*", tr("Raise a dispute"), self._dispute, lambda one: True),
            PitAct(
                "/",
                tr("Cancel the count"),
                form(lambda link: link.send(CancelCount(link.table_id))),
                lambda one: one.table.counting,
            ),
        ]

    def open(self, table: Table) -> None:
        """First who deals, since they sign the opener."""
        opener = partial(counts.count, purpose="opener")
        self._dealer(table, partial(self._linked, table, opener))

    def _with_a_dealer(self, table: Table, act: Callable[[TableLink], object]) -> None:
        """Only a named dealer can sign, which must not come to light after the tray is counted."""
        begin = partial(self._linked, table, act)
        if table.dealer_id or table.recording != "counts":
            begin()
        else:
            self._dealer(table, begin)

    def _dealer(self, table: Table, then: Callable[[], object]) -> None:
        dealer_sheet(self._session, table, then).open_over(self._page.window())

    def _linked(self, table: Table, act: Callable[[TableLink], object]) -> None:
        if self._link:
            self._link.deleteLater()
        link = self._link = PitLink(self._session, table.id, self._page)
        link.told.connect(self._told)
        link.refused.connect(lambda refusal: self._notice.say(say(refusal.phrase)))
        link.refresh(partial(act, link))

    def _told(self, message: str, tone: Tone) -> None:
        if message:
            self._notice.say(message, tone)

    def _request(self, kind: SlipKind, one: CountedTable) -> None:
        assert one.shift
        sheet = SlipRequestSheet(self._session, one.table, one.shift, kind, one.slips)
        sheet.open_over(self._page.window())

    def _dispute(self, one: CountedTable) -> None:
        raised = partial(open_dispute, self._session, self._page, one.table.id)
        sheet = RaiseSheet(self._session, one.table, None, _seated(one), raised, or_none=True)
        sheet.open_over(self._page.window())

    def _seat(self, one: CountedTable) -> None:
        def send(command: Command) -> None:
            assert isinstance(command, SeatPlayer)
            self._linked(one.table, lambda link: link.send(command, partial(seated, link, command)))

        def seated(link: TableLink, command: SeatPlayer) -> None:
            """Whoever left is rated no longer, and whoever came is offered a card."""
            cards = one.shift.ratings if one.shift else ()
            running = {c.player_id: (n, c) for n, c in enumerate(cards) if c.state != "ended"}
            left, came = one.table.players.get(command.seat), command.player_id
            if left in running and left not in link.table.players.values():
                place, card = running[left]
                link.send(RatePlayer(link.table_id, left, card.average_bet, "ended", None, place))
            if came and came not in running and one.table.pace:
                link.ask(partial(names_of, players={came: came}), rate)

        def rate(names: dict[str, str]) -> None:
            [player] = names.items()
            RatingSheet(self._session, one.table, RatingRow(*player)).open_over(self._page.window())

        SeatSheet(self._session, one.table, _seated(one), send).open_over(self._page.window())


def _seated(one: CountedTable) -> dict[str, str]:
    return {seat: one.names[player] for seat, player in one.table.players.items()}


def _sign_slip(link: TableLink) -> None:
    """The first that waits for the dealer, or else the first."""
    for slip in sorted(link.now.slips, key=lambda slip: not slip.awaits_table)[:1]:
        slips.show_slip(link, slip)
