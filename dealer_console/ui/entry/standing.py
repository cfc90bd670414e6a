"""Naming someone who bets from behind the seats."""

from collections.abc import Callable, Iterable
from functools import partial
from string import ascii_lowercase

from dealer_console.engine.bettors import bettor_name, read_bettor
from dealer_console.engine.entries import split_entry
from dealer_console.engine.games import game_named
from dealer_console.text.say import say, tr
from dealer_console.ui.entry.actions import Action, AskWord, Choose, Intent
from dealer_console.ui.felt.view import TableView

_KNOWN_NAMES = 9


def who_is_standing(
    view: TableView, then: Callable[[str], Intent], others: Iterable[str] = ()
) -> Choose:
    """Those known by their bets, any `others`, a new name, or a letter for want of one."""
    bets = (*(view.hand.bets() if view.hand and view.in_play else ()), *view.last_bets)
    bettors, banker = [*(split_entry(bet)[1] for bet in bets), *others], view.seating.banker
    names = sorted({who for who in bettors if not who.isdigit()} - {banker})
    choices = [
        Action((str(key),), say(bettor_name(who)), partial(then, who), row="upper")
        for key, who in enumerate(names[:_KNOWN_NAMES], start=1)
    ]
    seats = game_named(view.game).seats
    ask = AskWord(tr("Name"), lambda word: then(read_bettor(word.lower(), seats)))
    choices.append(Action(("enter",), tr("Type a name"), ask, primary=True))
    if letter := next((one for one in ascii_lowercase if one not in (*names, banker)), None):
        label = tr("No name: call them {letter}", letter=letter.upper())
        choices.append(Action(("0",), label, partial(then, letter)))
    return Choose(tr("Who is standing?"), choices)
