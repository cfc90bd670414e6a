"""The keys that mean the same at every table. Forms are imported when they are first opened."""

from collections.abc import Callable
from functools import partial

from dealer_console.engine.phrase import Refusal
from dealer_console.floor.hands import play
from dealer_console.floor.hands.shoe import NewShoe
from dealer_console.floor.tables.calls import AnswerCall, CallSupervisor
from dealer_console.floor.tables.payments import BuyIn, Tip
from dealer_console.floor.tables.records import CallKind
from dealer_console.floor.tables.seats import MoveSeating
from dealer_console.text.entries import entries_in_words
from dealer_console.text.parties import party_name
from dealer_console.text.say import name_of, say, tr
from dealer_console.ui.dealer.countersigning import countersign
from dealer_console.ui.dealer.handover import confirm
from dealer_console.ui.dealer.irregular import burn_or_dead, offer_maximum
from dealer_console.ui.dealer.link import TableLink
from dealer_console.ui.dealer.reseating import just_left, seat_options, take_leave_back
from dealer_console.ui.entry.actions import (
    Action,
    AskAmount,
    Choose,
    Done,
    EnterIntent,
    Intent,
    MoveIntent,
    Retract,
    Run,
    question,
)
from dealer_console.ui.entry.choices import seat_choices

_TAKE_BACK = "table:take-back"
"""The button's own key, since Backspace rubs out while something is being typed."""
CHANGE_KEYS = ("table:change", "e")
"""The screen gives these to `changing`. The button has its own, since E also ends a bet."""
CHANGE_ON_KEYPAD = "keypad:change"


def carry_out(link: TableLink, intent: Done | None) -> None:
    match intent:
        case EnterIntent(entries, warning, camera):
            _enter(link, play.Enter(link.table_id, entries, camera=camera), warning)
        case Retract(why, 0):
            link.refused.emit(why)
        case Retract(why, count):
            rest = partial(carry_out, link, Retract(why, count - 1))
            link.send(play.TakeBack(link.table_id), rest)
        case MoveIntent(words, seat, cash, by_tender=True):
            from dealer_console.ui.dealer.payments import ask_tender

            ask_tender(link, MoveSeating(link.table_id, words, seat, cash))
        case MoveIntent(words, seat, cash):
            command = MoveSeating(link.table_id, words, seat, cash)
            link.send(command, failed=partial(_needs_more, link, command))
        case Run(act):
            act()


def _enter(link: TableLink, command: play.Enter, warning: str = "") -> None:
    def refused(refusal: Refusal) -> None:
        if offer_maximum(link, command, refusal, partial(_enter, link)):
            return
        if refusal.code != "shoe-exhausted":
            countersign(link, command, stored, refusal)
            return
        fresh = Run(partial(_enter, link, command.but(new_shoe=True)))
        same = Run(partial(_enter, link, command.but(insist=True)))
        yes = Action(("n",), tr("New shoe"), fresh, primary=True)
        no = Action((), tr("Same shoe: report it"), same)
        link.prompt(question(say(refusal.phrase), yes, no))
        link.tell("", "bad")

    def stored() -> None:
        if warning:
            link.tell(warning, "bad")
        _say_flags(link)

    link.send(command, stored, refused)


def _say_flags(link: TableLink) -> None:
    played = link.now.played
    if played and played.outcome and played.outcome.faults:
        flags = " · ".join(name_of("flag", flag) for flag in played.outcome.faults)
        link.tell(tr("{flags}. A supervisor has been called.", flags=flags), "bad")


def _needs_more(link: TableLink, command: MoveSeating | BuyIn, refusal: Refusal) -> None:
    from dealer_console.ui.dealer.moves import complete

    complete(link, command, refusal)


def _which_seat(
    link: TableLink, prompt: str, then: Callable[[str], Intent], *others: Action
) -> None:
    link.prompt(Choose(prompt, [*seat_choices(link.table.game, then), *others]))


def _buy_in(link: TableLink) -> None:
    def post(seat: str, cents: int) -> None:
        command, place = BuyIn(link.table_id, seat, cents), party_name(link.table.game, seat)
        sold = tr("{place} bought in for {amount:money}.", place=place, amount=cents)
        link.send(command, partial(link.tell, sold), partial(_needs_more, link, command))

    def amount(seat: str) -> AskAmount:
        prompt = tr("Buy-in: {place}", place=party_name(link.table.game, seat))
        return AskAmount(prompt, lambda cents: Run(partial(post, seat, cents)))

    def in_full() -> None:
        from dealer_console.ui.dealer.payments import buy_in

        buy_in(link)

    other = Action(("space", "+"), tr("Standing, tickets or not cash"), Run(in_full))
    _which_seat(link, tr("Who buys in?"), amount, other)


def _tip(link: TableLink) -> None:
    def post(seat: str | None, cents: int) -> None:
        boxed = tr("A tip of {amount:money} goes in the box.", amount=cents)
        link.send(Tip(link.table_id, cents, seat), partial(link.tell, boxed))

    def amount(seat: str | None) -> AskAmount:
        return AskAmount(tr("Tip"), lambda cents: Run(partial(post, seat, cents)))

    anyone = Action(("enter",), tr("Anyone"), amount(None), primary=True)
    _which_seat(link, tr("Who tips?"), amount, anyone)


def _player(link: TableLink) -> None:
    from dealer_console.ui.dealer.naming import seat_player, seat_standing

    standing = Action(("space", "+"), tr("Someone standing"), Run(partial(seat_standing, link)))
    _which_seat(
        link,
        tr("Where is the player?"),
        lambda seat: Run(partial(seat_player, link, seat)),
        standing,
        *seat_options(link),
    )


def _take_back(link: TableLink) -> None:
    if seat := just_left(link):
        take_leave_back(link, seat)
        return
    played, command = link.now.played, play.TakeBack(link.table_id)
    words = tr("The hand is taken back.")
    if played and played.steps:
        entries = entries_in_words(played.game, played.steps[-1], played.terms)
        words = tr("Taken back: {entries}.", entries=entries)
    if link.now.in_play:
        done = partial(link.tell, words, "info")
    else:
        reopened = tr("The hand is open again, and its payouts no longer stand.")
        done = partial(link.tell, f"{words} {reopened}", "warn")
    link.send(command, done, partial(countersign, link, command, done))


def _new_shoe(link: TableLink) -> None:
    link.send(NewShoe(link.table_id), partial(link.tell, tr("A new shoe is in play.")))


def _dispute(link: TableLink) -> None:
    from dealer_console.ui.dealer.disputes import ask_which_hand

    ask_which_hand(link)


def last_hands(link: TableLink, number: int | None = None) -> None:
    from dealer_console.ui.dealer.last_hands import open_last_hands

    open_last_hands(link, number)


def _call(link: TableLink) -> None:
    def action(key: str, kind: CallKind, label: str, withdraw: str) -> Action:
        called = kind in link.table.calls
        command = (AnswerCall if called else CallSupervisor)(link.table_id, kind)
        return Action((key,), withdraw if called else label, Run(partial(link.send, command)))

    kinds = [
        action("1", "signature", tr("For a signature"), tr("No signature needed now")),
        action("2", "fill", tr("For a fill"), tr("No fill needed now")),
    ]
    link.prompt(Choose(tr("Call a supervisor"), kinds))


def _change_dealer(link: TableLink) -> None:
    from dealer_console.ui.dealer.supervision import sign_in

    sign_in(link)


def _slips(link: TableLink) -> None:
    from dealer_console.ui.dealer.slips import show_slips

    show_slips(link)


def _menu(link: TableLink) -> None:
    from dealer_console.ui.dealer.menu import show_menu

    show_menu(link)


def _keys(link: TableLink) -> None:
    from dealer_console.ui.dealer.guides import KeysSheet

    KeysSheet(link.table.game).open_over(link.screen)


def _on_keypad(link: TableLink) -> None:
    """The point and then a digit stand for each of the table's keys."""
    by_key = {action.keys[0]: action for line in buttons(link) for action in line}
    actions = [
        Action((digit,), by_key[key].label, Run(partial(act, link, key)), row="upper")
        for digit, key in zip("1234567890", (*"bgpnxvomi", _TAKE_BACK), strict=True)
    ]
    change = Action(("enter", CHANGE_ON_KEYPAD), tr("Change"), None)
    signs = [
        Action((sign,), label, Run(partial(act, link, key)))
        for sign, key, label in (
            ("-", "u", tr("Burnt card, dead hand")),
            ("*", "w", tr("Last hands")),
            ("+", "y", tr("Ruling carried out")),
        )
    ]
    link.prompt(Choose(tr("Table keys"), [*actions, *signs, change]))


_ACTS: dict[str, Callable[[TableLink], None]] = {
    "b": _buy_in,
    "g": _tip,
    "p": _player,
    "n": _new_shoe,
    "x": _dispute,
    "v": _call,
    "o": _change_dealer,
    "m": _menu,
    "escape": lambda _: None,
    "?": _keys,
    ".": _on_keypad,
    "backspace": _take_back,
    _TAKE_BACK: _take_back,
    "i": _slips,
    "u": burn_or_dead,
    "w": last_hands,
    "y": confirm,
}
_NEED_PLAY = (_buy_in, _tip, _player, _new_shoe, _dispute, _take_back, burn_or_dead)
TABLE_KEYS = frozenset((*_ACTS, *CHANGE_KEYS))
"""No game may use these."""
OPENERS = frozenset("bgp")
"""Those of them that a seat follows."""


def act(link: TableLink, key: str) -> None:
    if _ACTS[key] in _NEED_PLAY and (obstacle := link.obstacle):
        raise obstacle
    _ACTS[key](link)


def buttons(link: TableLink) -> list[list[Action]]:
    ready, now = link.ready, link.now
    waiting = any(slip.awaits_table for slip in now.slips)
    at_work = link.holds_table and now.table.dealer_id is not None
    undoable = ready and (now.on_felt is not None or just_left(link) is not None)
    return [
        [Action(("b",), tr("Buy-in"), None, ready), Action(("g",), tr("Tip"), None, ready)],
        [
            Action((_TAKE_BACK, "backspace"), tr("Take back"), None, undoable),
            Action(CHANGE_KEYS, tr("Change"), None, ready),
        ],
        [
            Action(("p",), tr("Player"), None, ready),
            Action(("n",), tr("New shoe"), None, ready),
            Action(("x",), tr("Dispute"), None, ready),
        ],
        [
            Action(("v",), tr("Call a supervisor"), None, at_work),
            Action(("o",), tr("Change dealer"), None, link.holds_table),
        ],
        [
            Action(("i",), tr("Slips"), None, bool(now.slips), primary=waiting),
            Action(("?",), tr("Keys"), None),
            Action(("m",), tr("Menu"), None),
        ],
    ]
