"""The Change key and touches on the felt: one thing in a hand is put right, and the rest stands."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from dealer_console.engine.draft import Draft
from dealer_console.engine.game import Hand
from dealer_console.engine.phrase import Illegal, Refusal
from dealer_console.engine.settlement import HOUSE
from dealer_console.floor.disputes.ruling_plan import differences
from dealer_console.floor.hands.changes import ChangeHand, within_reach
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.service.replay import seating_with
from dealer_console.text import local
from dealer_console.text.entries import change_in_words, entries_in_words
from dealer_console.text.parties import party_name
from dealer_console.text.say import dotted, say, spaced, tr
from dealer_console.ui.changing.changer import Changer
from dealer_console.ui.dealer.countersigning import countersign
from dealer_console.ui.dealer.link import TableLink
from dealer_console.ui.dealer.table_keys import CHANGE_KEYS, CHANGE_ON_KEYPAD, TABLE_KEYS
from dealer_console.ui.entry.actions import Action, Choose, Run, question
from dealer_console.ui.entry.keys import Keys
from dealer_console.ui.entry.tail import Tail
from dealer_console.ui.felt.pieces import Piece
from dealer_console.ui.felt.view import TableView
from dealer_console.ui.felt.widget import POINTED
from dealer_console.ui.widgets.theme import Tone


class _Target(NamedTuple):
    """The hand that is being changed, and the table's view and version when that began."""

    played: PlayedHand
    view: TableView
    version: int
    paid: bool = True

    def view_of(self, hand: Hand) -> TableView:
        seating = seating_with(self.played, hand)
        return replace(self.view, hand=hand, seating=seating, terms=self.played.terms)


class HandChanging:
    """The changing of a hand at the table, from the first key to the stored change.

    The screen offers it each key first.
    A touch that means something in play, such as a raise or the next hand's bet, keeps that
    meaning. The Change button then goes to the chips or the card that it fell on.
    """

    def __init__(self, link: TableLink, keys: Keys) -> None:
        self._link, self._keys = link, keys
        self._changer: Changer | None = None
        self._shown: TableView | None = None
        self._result: tuple[int, TableView] | None = None
        self._last_touched: Piece | None = None
        self._to_lose = ""

    def notice(self, told: tuple[str, Tone] | None) -> tuple[str, Tone] | None:
        """The line under the call. Whatever a stray key is `told`, what would be lost stays."""
        if self._changer and self._keys.prompt and self._to_lose:
            return spaced(told[0] if told else "", self._to_lose), told[1] if told else "warn"
        played = self._link.now.played
        if not told and self._last_touched and self._keys.prompt and played and played.outcome:
            return tr("To put hand {hand} right instead, touch Change.", hand=played.number), "info"
        return told

    def on_felt(self, view: TableView) -> tuple[TableView, Sequence[Piece]]:
        """The hand that is being changed, or has just been, takes the place of the table's."""
        if self._changer and self._shown and self._keys.prompt:
            return replace(self._shown, typing=view.typing), self._changer.marks
        if self._result and self._result[0] == self._link.now.version:
            return self._result[1], ()
        return view, ()

    def takes(self, key: str, piece: Piece | None, view: TableView) -> bool:
        """`piece` is the chips or the card under a touch."""
        keys, touched, self._last_touched = self._keys, self._last_touched, None
        for_table = key in TABLE_KEYS and not keys.prompt_takes(key, view)
        if keys.prompt is None or for_table:
            self._changer = None
        if self._result:
            piece, self._result = None, None
        if (key in CHANGE_KEYS and for_table) or self._is_keypads_change(key):
            self._begin(touched if keys.prompt else None, view)
        elif piece and self._changer:
            keys.cancel()
            keys.prompt = self._changer.touched(piece)
        elif piece and self._means_nothing_else(key, view):
            self._begin(piece, view)
        else:
            self._last_touched = piece
            return key == POINTED
        return True

    def put_right(self, draft: Draft, view: TableView) -> None:
        """Change the latest hand, whose result was held back and so has not been paid."""
        now = self._link.now
        assert now.played
        self._changed(_Target(now.played, view, now.version, paid=False), draft)

    def _is_keypads_change(self, key: str) -> bool:
        actions = self._keys.prompt.actions if isinstance(self._keys.prompt, Choose) else ()
        return any(CHANGE_ON_KEYPAD in one.keys and key in one.keys for one in actions)

    def _means_nothing_else(self, key: str, view: TableView) -> bool:
        busy = self._keys.prompt or self._keys.held or not self._link.ready
        return not busy and not any(key in a.keys and a.offered for a in self._keys.actions(view))

    def _begin(self, piece: Piece | None, view: TableView) -> None:
        self._keys.cancel()
        found = partial(self._found, piece, replace(view, typing=self._keys.typing))
        self._link.ask(partial(within_reach, table=self._link.table), found)

    def _found(self, piece: Piece | None, view: TableView, hands: list[PlayedHand]) -> None:
        """Bets that are still open have their own keys, so then the settled hand is meant."""
        link, keys = self._link, self._keys
        try:
            if link.obstacle or not hands:
                raise link.obstacle or Illegal("change-no-hand")
            targets = [_Target(played, view, link.now.version) for played in hands]
            latest = hands[-1].draft
            betting = piece is None and latest.betting_ends == len(latest.lines)
            keys.prompt = self._ask(targets if betting else targets[::-1])
            if piece and self._changer:
                keys.prompt = self._changer.touched(piece)
        except Refusal as refusal:
            keys.cancel()
            keys.tail = None if piece else Tail(chained=True)
            link.refused.emit(refusal)

    def _ask(self, targets: list[_Target]) -> Choose:
        first, *others = targets
        other = partial(self._ask, targets[::-1])
        switch = [
            Action(("space", "enter"), tr("Hand {hand}", hand=one.played.number), other)
            for one in others
        ]
        prompt = tr("Hand {hand}: which bet or card is wrong?", hand=first.played.number)
        return self._start(first, first.played.draft.card_by_card()).ask(prompt, *switch)

    def _start(self, target: _Target, draft: Draft) -> Changer:
        self._changer = Changer(draft, target.view_of, partial(self._changed, target))
        self._shown, self._to_lose = target.view_of(draft.hand), ""
        return self._changer

    def _changed(self, target: _Target, draft: Draft) -> None:
        """Nothing that was entered is dropped unless the dealer agrees to it."""
        played = target.played
        send = partial(self._send, target, draft)
        lost = [draft.written[at] for at in draft.left_out]
        if not draft.hand.settlement and played.number != self._link.table.hand_number:
            lost += self._link.now.played.keyed if self._link.now.played else ()
        if not lost:
            send()
            return
        changer = self._start(target, draft)
        agreed = Action((), tr("Leave them out"), Run(send), primary=True)
        missing = [at for at in draft.left_out[:1] if not draft.before(at).settlement]
        add = [Action((), tr("Add an entry first"), partial(changer.add, at)) for at in missing]
        self._keys.prompt = question(tr("Later entries no longer fit"), agreed, *add)
        self._to_lose = entries_in_words(played.game, lost, played.terms)

    def _send(self, target: _Target, draft: Draft, insist: bool = False) -> None:
        link, played, self._to_lose = self._link, target.played, ""
        if link.now.version != target.version:
            raise Illegal("stale")
        command = ChangeHand(link.table_id, played.number, draft.entries[draft.opening :], insist)
        stored = partial(self._stored, target, draft, link.now.played)

        def refused(refusal: Refusal) -> None:
            if refusal.code == "shoe-exhausted":
                again = Run(partial(self._send, target, draft, insist=True))
                same = Action((), tr("Same shoe: report it"), again)
                link.prompt(question(say(refusal.phrase), same))
                link.tell("", "bad")
            else:
                countersign(link, command, stored, refusal)

        link.send(command, stored, refused)

    def _stored(self, target: _Target, draft: Draft, latest: PlayedHand | None) -> None:
        """Say what changed, and what each player gets or gives beyond the old result."""
        played, now, result = target.played, self._link.now.played, draft.hand.settlement
        before = played.draft.card_by_card().written
        told = [change_in_words(played.game, before, draft.entries, played.terms)]
        due = differences(played.outcome, result.net) if result and played.outcome else {}
        due.pop(HOUSE, None)
        if due and target.paid:
            moves = (f"{party_name(played.game, who)} {local.signed(due[who])}" for who in due)
            told.append(tr("Against the old result: {moves}", moves=", ".join(moves)))
        if result and latest and now and latest.number != played.number:
            standing = now.keyed if now.number == latest.number else ()
            if lost := [entry for entry in latest.keyed if entry not in standing]:
                entries = entries_in_words(played.game, lost, played.terms)
                told.append(tr("No longer in the next hand: {entries}", entries=entries))
        if now and now.number != played.number:
            self._result = now.version, target.view_of(draft.hand)
        self._link.tell(dotted(*told), "warn")
