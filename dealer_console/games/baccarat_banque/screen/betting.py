"""The keys of Banque before the cards: choosing a banker, sitting down, and betting."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from dealer_console.engine.bettors import bettor_name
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
    Choose,
    Intent,
    MoveIntent,
    enter,
    idle,
    seat_keys,
)
from dealer_console.ui.entry.betting import BettingSpot, ask_bet, same_bets
from dealer_console.ui.entry.standing import who_is_standing
from dealer_console.ui.felt.view import TableView

_SIDE_KEYS = {LEFT: ("4", "left"), BOTH: ("5", "up"), RIGHT: ("6", "right")}


class BettingKeys:
    """The actions on offer before the cards are out."""

    def __init__(self, view: TableView) -> None:
        assert isinstance(view.seating, BanqueSeating)
        self._view, self._seating, self._offers = view, view.seating, view.options
        hand = view.open_hand() if self._offers else None
        self._hand = hand if isinstance(hand, BanqueHand) else None

    @property
    def has_hand(self) -> bool:
        return self._hand is not None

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
        betting = self._hand.stakes.wagers.touched
        yield same_bets(self._view, lambda bet: bool(self._seating.bets_again([bet])))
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

    def _seat(self, seat: int) -> Intent:
        who = str(seat)
        if seat in self._seating.occupied:
            moves = [self._move(("-",), tr("Leave"), f"leave {seat}")]
        else:
            moves = [self._move(("-",), tr("Sit down"), f"sit {seat}")]
        if self._seating.banker is None:
            return _ask_bid(who, *moves)
        if self._hand and allowed(self._seating.require_may_bet, who):
            return self._ask_bet(who, LEFT if seat in SEATS_OF[LEFT] else RIGHT, *moves)
        return Choose(say(bettor_name(who)), moves, f"who {seat}")

    def _ask_bet(self, who: str, own: str | None, *more: Action) -> Intent:
        assert self._hand
        spots = []
        for side, keys in _SIDE_KEYS.items():
            prompt = tr(
                "{who} on {side}: at most {most:chips}",
                who=bettor_name(who),
                side=place_name(side),
                most=self._hand.stakes.amounts(BanqueSpot(who, side)).high or 0,
            )
            own_keys = (*keys, "enter") if side == own else keys
            label = say(place_name(side))
            spots.append(BettingSpot(f"{who} {side}", prompt, f"bet {who}", label, own_keys))
        usual = list(_SIDE_KEYS).index(own) if own else None
        return ask_bet(self._view, *spots, more=more, usual=usual)

    def _which_name(self) -> Choose:
        bidders = (who for who, _ in self._seating.bids)
        return who_is_standing(self._view, self._named, bidders)

    def _named(self, who: str) -> Intent:
        if self._seating.banker is None:
            return _ask_bid(who)
        self._seating.require_may_bet(who)
        return self._ask_bet(who, None)

    def _ask_add(self) -> AskAmount:
        return AskAmount(
            tr("Add to the bank"), lambda cents: MoveIntent(f"add {brief(cents)}"), "bank"
        )

    def _move(self, keys: tuple[str, ...], label: str, words: str) -> Action:
        view = self._view
        legal = not view.in_play and allowed(self._seating.move, split_entry(words), view.terms, 0)
        return Action(keys, label, MoveIntent(words), legal)


def betting_buttons_at_rest() -> list[Action]:
    """The betting buttons, dimmed, which keep their places while the cards are played."""
    bets = (tr("Same bets"), tr("No more bets"), tr("Standing bettor"), tr("Cover"))
    return [idle(label) for label in (*bets, tr("Add to the bank"), tr("Retire"), tr("More"))]


def _ask_bid(who: str, *more: Action) -> AskAmount:
    """Enter may come between the bidder and the amount."""
    ask = AskAmount(
        tr("{who} bids (0 withdraws)", who=bettor_name(who)),
        lambda cents: MoveIntent(f"bid {who} {brief(cents)}"),
        f"bid {who}",
        runs_on=True,
    )
    return replace(ask, instead=lambda _: [Action(("enter",), "", ask, row=None), *more])
