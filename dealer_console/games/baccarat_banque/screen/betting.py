"""The keys of Banque before the cards: choosing a banker, sitting down, and betting."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from string import ascii_lowercase

from dealer_console.engine.bettors import bettor_name, read_bettor
from dealer_console.engine.entries import split_entry
from dealer_console.engine.money import brief
from dealer_console.engine.phrase import allowed
from dealer_console.games.baccarat_banque.rules.hand import BanqueHand
from dealer_console.games.baccarat_banque.rules.places import (
    BOTH,
    LEFT,
    RIGHT,
    SEATS,
    SEATS_OF,
    BanqueSpot,
    place_name,
)
from dealer_console.games.baccarat_banque.rules.seating import BanqueSeating
from dealer_console.text.say import say, tr
from dealer_console.ui.entry.actions import (
    Action,
    AskAmount,
    AskWord,
    Choose,
    Intent,
    MoveIntent,
    enter,
    seat_keys,
)
from dealer_console.ui.felt.view import TableView

_SIDE_KEYS = {LEFT: ("4", "left"), BOTH: ("5", "up"), RIGHT: ("6", "right")}
_KNOWN_NAMES = 9


class BettingKeys:
    def __init__(self, view: TableView) -> None:
        assert isinstance(view.seating, BanqueSeating)
        self._view, self._seating, self._offers = view, view.seating, view.options
        hand = view.open_hand() if self._offers else None
        self._hand = hand if isinstance(hand, BanqueHand) else None

    def actions(self) -> Iterator[Action]:
        for seat in range(1, SEATS + 1):
            yield Action(seat_keys(seat), str(seat), partial(self._seat, seat), row="upper")
        yield from self._main()
        more = list(self._more())
        yield from (replace(action, keys=action.keys[1:]) for action in more)
        yield Action(("-",), tr("More"), Choose(tr("More"), more))

    def _main(self) -> Iterator[Action]:
        if self._seating.banker is None:
            award = self._move(("space", "+"), tr("Award the bank"), "award")
            yield replace(award, primary=True)
            return
        if self._hand is None:
            yield Action(("enter",), tr("Put up the bank"), self._ask_add(), primary=True)
            return
        # Once there is a bet Enter does nothing, so that pressing it twice cannot close anything.
        betting = self._hand.stakes.wagers.touched
        again = [] if betting else self._seating.bets_again(self._view.last_bets)
        repeat = enter(*again) if again else None
        yield Action(("enter",), tr("Same bets"), repeat, bool(again), primary=True)
        may_close = ("close",) in self._offers
        yield Action(("space", "+"), tr("No more bets"), enter("close"), may_close, primary=betting)

    def _more(self) -> Iterator[Action]:
        """Each has a digit for the keypad's menu, and then a key that works without it."""
        if self._seating.banker is None:
            yield Action(("1", "s", "who:standing"), tr("Standing bidder"), self._which_name)
            yield self._move(("2", "l"), tr("Draw lots"), "lot")
            return
        if self._hand:
            yield Action(("1", "s", "who:standing"), tr("Standing bettor"), self._which_name)
            prompt = tr("The bank covers at most")
            ask = AskAmount(prompt, lambda cents: enter(f"cover {brief(cents)}"), "bank")
            yield Action(("3", "c"), tr("Cover"), ask, ("cover",) in self._offers)
        between_hands = not self._view.in_play
        yield Action(("4", "a"), tr("Add to the bank"), self._ask_add(), between_hands)
        retire = self._move(("enter",), tr("Retire"), "retire")
        sure = Choose(tr("Does the banker retire?"), [replace(retire, primary=True)])
        yield Action(("5", "r"), retire.label, sure, retire.offered)

    def _seat(self, seat: int) -> Choose:
        return Choose(say(bettor_name(str(seat))), list(self._at_seat(seat)), f"who {seat}")

    def _at_seat(self, seat: int) -> Iterator[Action]:
        who = str(seat)
        if self._seating.banker is None:
            yield Action(("enter",), tr("Bid"), _ask_bid(who), primary=True)
        elif self._hand and allowed(self._seating.require_may_bet, who):
            yield from self._sides(who, LEFT if seat in SEATS_OF[LEFT] else RIGHT)
        if seat in self._seating.occupied:
            yield self._move(("-",), tr("Leave"), f"leave {seat}")
        else:
            yield self._move(("-",), tr("Sit down"), f"sit {seat}")

    def _sides(self, who: str, own: str = "") -> Iterator[Action]:
        assert self._hand
        for side, keys in _SIDE_KEYS.items():
            spot = BanqueSpot(who, side)
            most = self._hand.stakes.amounts(spot).high or 0
            yield Action(
                (keys[0], "enter", keys[1]) if side == own else keys,
                say(place_name(side)),
                _ask_bet(spot, most),
                offered=most > 0,
                primary=side == own,
            )

    def _which_name(self) -> Choose:
        """Those standing who are known by now, a new name, or a letter for want of one."""
        bettors = [
            *(self._hand.wagered() if self._hand else ()),
            *(who for who, _ in self._seating.bids),
            *(split_entry(bet)[1] for bet in self._view.last_bets),
        ]
        names = sorted({who for who in bettors if not who.isdigit()} - {self._seating.banker})
        choices = [
            Action((str(key),), say(bettor_name(who)), self._named(who), row="upper")
            for key, who in enumerate(names[:_KNOWN_NAMES], start=1)
        ]
        ask = AskWord(tr("Name"), lambda word: self._named(read_bettor(word.lower(), SEATS)))
        choices.append(Action(("enter",), tr("Type a name"), ask, primary=True))
        free = (
            letter for letter in ascii_lowercase if letter not in (*names, self._seating.banker)
        )
        if letter := next(free, None):
            label = tr("No name: call them {letter}", letter=letter.upper())
            choices.append(Action(("0",), label, self._named(letter)))
        return Choose(tr("Who is standing?"), choices)

    def _named(self, who: str) -> Intent:
        if self._seating.banker is None:
            return _ask_bid(who)
        self._seating.require_may_bet(who)
        return Choose(say(bettor_name(who)), list(self._sides(who)), f"who {who}")

    def _ask_add(self) -> AskAmount:
        return AskAmount(
            tr("Add to the bank"), lambda cents: MoveIntent(f"add {brief(cents)}"), "bank"
        )

    def _move(self, keys: tuple[str, ...], label: str, words: str) -> Action:
        view = self._view
        legal = not view.in_play and allowed(self._seating.move, split_entry(words), view.terms, 0)
        return Action(keys, label, MoveIntent(words), legal)


def _ask_bid(who: str) -> AskAmount:
    prompt = tr("{who} bids (0 withdraws)", who=bettor_name(who))
    return AskAmount(prompt, lambda cents: MoveIntent(f"bid {who} {brief(cents)}"), f"bid {who}")


def _ask_bet(spot: BanqueSpot, most: int) -> AskAmount:
    who, side = bettor_name(spot.who), place_name(spot.side)
    return AskAmount(
        tr("{who} on {side}: at most {most:chips}", who=who, side=side, most=most),
        lambda cents: enter(f"bet {spot.who} {spot.side} {brief(cents)}"),
        f"bet {spot.who}",
    )
