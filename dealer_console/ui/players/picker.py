"""Finding a player by name or card, or adding one, in a few keys."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from dealer_console.engine.phrase import Refusal
from dealer_console.floor.core.checks import MAX_NAME
from dealer_console.floor.core.commands import Actor
from dealer_console.floor.core.mutable_state import PlayerDetails
from dealer_console.floor.people.authority import SupervisorNeeded
from dealer_console.floor.people.player_events import PlayerAdded
from dealer_console.floor.people.players import AddPlayer
from dealer_console.service import queries
from dealer_console.service.queries import Person
from dealer_console.service.service import CommandResult
from dealer_console.store.reader import Reader
from dealer_console.text.say import say, tr
from dealer_console.ui.background.session import Session
from dealer_console.ui.players.details import DetailsFields
from dealer_console.ui.players.question import question_name
from dealer_console.ui.players.standing import kept_out_mark
from dealer_console.ui.signing.command_sheet import CommandSheet
from dealer_console.ui.widgets.fields import TextField
from dealer_console.ui.widgets.positions import key_name
from dealer_console.ui.widgets.sheet import Sheet
from dealer_console.ui.widgets.swipes import Swipe, read_code
from dealer_console.ui.widgets.table import DataColumn, DataTable

_MOST_LISTED = 50
_STEPS = {"down": 1, "up": -1}


class _Match(NamedTuple):
    words: str
    take: Callable[[], object]
    card: str = ""
    standing: str = ""


def pick_player(
    session: Session,
    parent: QWidget,
    actor: Actor | None,
    picked: Callable[[Person], object],
    *,
    title: str = "",
    nobody: tuple[str, Callable[[], object]] | None = None,
) -> "PlayerPicker":
    """Open the form that finds a player.

    `actor` adds any new player; with None, only those on record are offered.
    `nobody` is a first line for going on without a player: its words, and what it does.
    """
    picker = PlayerPicker(session, actor, picked, title or tr("Find a player"), nobody)
    picker.open_over(parent)
    return picker


class PlayerPicker(Sheet):
    """The form that finds a player, or adds one.

    The focus stays in the one field. Arrows move through the list, and Enter takes a line.
    """

    def __init__(
        self,
        session: Session,
        actor: Actor | None,
        picked: Callable[[Person], object],
        title: str,
        nobody: tuple[str, Callable[[], object]] | None,
    ) -> None:
        super().__init__(title, tr("Choose"), letters=True, width=620)
        self._session, self._actor, self._picked, self._nobody = session, actor, picked, nobody
        self._answered: str | None = None
        self._entered, self._swiped = False, ""
        hint = tr("Type a name, or pass a card")
        self._search = TextField(tr("Name or card"), hint=hint, limit=MAX_NAME)
        columns: list[DataColumn[_Match]] = [
            DataColumn(tr("Player"), lambda offer: offer.words),
            DataColumn(tr("Card number"), lambda offer: offer.card),
            DataColumn("", lambda offer: offer.standing, tone=lambda _: "bad"),
        ]
        self._list = DataTable(tr("Players"), columns, tr("No player matches."))
        self._list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._list.setFixedHeight(280)
        self._list.opened.connect(self.try_submit)
        self.add(self._search, self._list)
        self._search.textChanged.connect(self._ask)
        self._ask()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = _STEPS.get(key_name(event))
        if step and self._list.rows:
            self._list.selectRow((self._list.currentIndex().row() + step) % len(self._list.rows))
        else:
            super().keyPressEvent(event)

    def take_swipe(self, swipe: Swipe) -> bool:
        """A known card chooses its player. An unknown one chooses nothing, and adds nobody."""

        def found(person: Person | None) -> None:
            if person is None:
                self._swiped = swipe.code
                self._search.setText(swipe.code)
                self.error.say(tr("No player has card {card}.", card=swipe.code), "warn")
            elif not (self.dismissed or self.waiting):
                self._pick(person)

        self._session.ask(self, partial(queries.card_holder, card=swipe.code), found, self.refuse)
        return True

    def submit(self) -> None:
        """An Enter that comes before the search has answered waits for it."""
        self._entered = self._answered != self._typed
        if not self._entered and (offer := self._list.current):
            offer.take()

    @property
    def _typed(self) -> str:
        typed = self._search.text().strip()
        return read_code([typed], 1) or typed

    def _ask(self) -> None:
        typed, self._entered = self._typed, False
        found = partial(self._found, typed)
        self._session.ask(self, partial(_search, typed=typed), found, self.refuse)

    def _found(self, typed: str, answer: tuple[list[Person], bool]) -> None:
        if typed != self._typed:
            return
        people, by_card = answer
        offers = [
            _Match(
                one.label,
                partial(self._pick, one),
                one.details.card or "",
                kept_out_mark(self._session, one),
            )
            for one in people
        ]
        if not typed:
            first = [_Match(self._nobody[0], self._skip)] if self._nobody else []
            offers, chosen = first + offers, 0 if first else None
        elif by_card:
            chosen = 0
        else:
            # Part of another player's card number is no match for a card that was passed.
            chosen = len(offers) if self._is_card(typed) else 0
            offers += self._ways_to_add(typed)
        self._answered = typed
        self._list.show_rows(offers)
        if chosen is not None:
            self._list.selectRow(chosen)
        if self._entered:
            self.try_submit()

    def _is_card(self, typed: str) -> bool:
        return typed.isdigit() or typed == self._swiped

    def _ways_to_add(self, typed: str) -> list[_Match]:
        if self._actor is None:
            return []
        if self._is_card(typed):
            return [_Match(tr("+ New player with card {card}", card=typed), self._add_card)]
        named, stranger = AddPlayer(name=typed), AddPlayer(description=typed)
        return [
            _Match(tr("+ New player called “{name}”", name=typed), partial(self._add, self, named)),
            _Match(
                tr("+ Stranger described as “{words}”", words=typed),
                partial(self._add, self, stranger),
            ),
        ]

    def _add_card(self) -> None:
        sheet = Sheet(tr("New player"), tr("Add"), letters=True)
        fields = DetailsFields(PlayerDetails("", card=self._typed), identity=False)
        sheet.add(fields)
        sheet.on_submit = lambda: self._add(sheet, fields.new_player())
        sheet.open_over(self.parentWidget() or self)

    def _add(self, sheet: Sheet, command: AddPlayer) -> None:
        def store(told_from: tuple[str, ...]) -> None:
            self._store(sheet, command.but(told_from=told_from))

        def take(person: Person) -> None:
            sheet.dismiss()
            self._pick(person)

        question_name(self._session, sheet, command.details(), store, same=take)

    def _store(self, sheet: Sheet, command: AddPlayer) -> None:
        session, actor = self._session, self._actor
        assert actor

        def work() -> Person:
            new = session.store(command, actor).the(PlayerAdded).player_id
            return session.patiently(lambda: session.service.query(queries.people, [new]))[new]

        def added(person: Person) -> None:
            sheet.dismiss()
            self._pick(person)

        def signed(result: CommandResult) -> None:
            new = result.the(PlayerAdded).player_id
            sheet.wait()
            session.ask(sheet, lambda books: queries.people(books, [new])[new], added, sheet.refuse)

        def refused(why: Refusal) -> None:
            sheet.refuse(why)
            if isinstance(why, SupervisorNeeded):
                form = CommandSheet(
                    session,
                    tr("Someone else"),
                    tr("Sign"),
                    signed_in=actor.staff_id,
                    about=say(why.phrase),
                )
                form.ask_approval(why)
                form.sends(lambda: command, signed)
                form.open_over(sheet.parentWidget() or sheet)

        sheet.wait()
        session.in_turn(sheet, work, added, refused)

    def _pick(self, person: Person) -> None:
        self.dismiss()
        self._picked(person)

    def _skip(self) -> None:
        assert self._nobody
        self.dismiss()
        self._nobody[1]()


def _search(repository: Reader, typed: str) -> tuple[list[Person], bool]:
    """Those who match, and whether it was by their card."""
    return queries.search_players(repository, typed, _MOST_LISTED), bool(
        repository.card_holder(typed)
    )
