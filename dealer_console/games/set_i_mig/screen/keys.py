"""The keys of Set i mig. A card is one key, and goes to whoever is to play."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from dealer_console.engine.cards import KING, Card
from dealer_console.engine.entries import split_entry
from dealer_console.engine.money import brief
from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.engine.settlement import BANK, HOUSE
from dealer_console.games.set_i_mig.rules.hand import SEATS, SetIMigHand
from dealer_console.games.set_i_mig.rules.pack import FIGURE, HALVES, RANKS
from dealer_console.games.set_i_mig.screen.faces import card_name
from dealer_console.text.parties import party_name
from dealer_console.text.say import say, tr
from dealer_console.ui.entry.actions import (
    RANK_KEYS,
    Action,
    AskAmount,
    Choose,
    Intent,
    KeyHelp,
    MoveIntent,
    Refused,
    enter,
    idle,
    on_the_felt,
    seat_keys,
    the_rest,
)
from dealer_console.ui.entry.betting import (
    BettingSpot,
    ask_bet,
    betting_legend,
    refusal_of,
    same_bets,
    seat_actions,
)
from dealer_console.ui.felt.view import TableView

_SEATS = range(1, SEATS + 1)


class _Offers:
    """Actions built on what the engine offers. `who` is the seat, or the bank, that is to play."""

    def __init__(self, view: TableView) -> None:
        hand = view.open_hand()
        assert isinstance(hand, SetIMigHand)
        self.view, self.hand, self.options = view, hand, view.options
        table = hand.table
        self.who = BANK if table.focus is None else str(table.hands[table.focus].seat)

    def cards(self) -> list[Action]:
        """A card is one drawn face up, unless the hand can only show."""
        hit = self.options.get(("hit", self.who))
        if not hit and self._may("show"):
            return self._ranks(f"show {self.who}", True)
        cards = self._ranks(f"hit {self.who}", bool(hit and hit.cards))
        if hit and not hit.cards:
            # Whoever keyed it believes that the hand has the card, and would stand on that.
            why = Illegal("set-i-mig-next-face-down", seat=int(self.who))
            return [replace(card, intent=Refused(why, blocks=True)) for card in cards]
        return cards

    def buttons(self) -> Iterator[Action]:
        """The same eleven throughout a hand. The keypad's `8` and `9` go to those in use."""
        wagers, bets = self.hand.wagers, self._bets()
        which_seat = self._which_seat(bets)
        yield same_bets(self.view, self._may_repeat, which_seat)
        if self.hand.table.bank.ended:
            seats = seat_actions(self.view, _SEATS, lambda n: self._turn_up(str(n)), "show")
            bets = [replace(seat, wary=True) for seat in seats]
            others = len(self.options) > 1
            yield Action(("+",), tr("Another seat shows"), self._which_seat(bets), others)
        else:
            plays = (self._raise("r", "+"), self._full_raise("*"), self._rest_stand("0"))
            or_raise = self._which_seat([*bets, *plays])
            yield Action(
                ("+",), tr("Bet"), or_raise if wagers.bets else which_seat, not wagers.closed
            )
        may_close = ("close",) in self.options
        yield Action(("space",), tr("No more bets"), enter("close"), may_close, primary=may_close)
        yield from self._plays() if wagers.bets else self._before_any_bet()
        yield from on_the_felt(bets)

    def _before_any_bet(self) -> Iterator[Action]:
        yield from map(idle, (tr("Stand"), tr("The rest stand"), tr("Turn up"), tr("Split")))
        yield from map(idle, (tr("Raise"), tr("Raise in full")))
        stake = AskAmount(
            tr("The stake that the bank names"),
            lambda cents: enter(f"stake {brief(cents)}"),
            "stake",
            runs_on=True,
        )
        yield Action(("t", "8"), tr("Name the stake"), stake, ("stake",) in self.options)
        yield Action(("c", "9"), tr("Change the banker"), self._bankers, not self.view.in_play)

    def _plays(self) -> Iterator[Action]:
        yield from (self._stand(), self._rest_stand("+ 0"), self._down_card(), self._split())
        yield from (self._raise("r", "+ +"), self._full_raise("f", "+ *"))
        yield Action(("t",), tr("Name the stake"), Refused(Illegal("set-i-mig-stake-late")), False)
        yield Action(("c",), tr("Change the banker"), Refused(Illegal("key-banker-late")), False)

    def _may(self, verb: str) -> bool:
        return (verb, self.who) in self.options

    def _name(self, party: int | str) -> str:
        return party_name(self.view.game, str(party))

    def _ranks(self, entry: str, offered: bool) -> list[Action]:
        return [
            Action(
                RANK_KEYS[card.rank],
                card_name(self.view, card),
                enter(f"{entry} {card}"),
                offered,
                "upper",
            )
            for card in map(Card, RANKS)
        ]

    def _turn_up(self, who: str) -> Choose:
        prompt = tr("{hand}: which card was down?", hand=self._name(who))
        return Choose(
            prompt, self._ranks(f"show {who}", ("show", who) in self.options), f"show {who}"
        )

    def _down_card(self) -> Action:
        """One key for the card face down: it turns it up if there is one, and else deals it."""
        hit = self.options.get(("hit", self.who))
        if hit and not hit.cards:
            return Action(("d", "8"), tr("Card face down"), enter(f"hit {self.who}"), final=True)
        return Action(("d", "8"), tr("Turn up"), self._turn_up(self.who), self._may("show"))

    def _stand(self) -> Action:
        return Action(("s", "0"), tr("Stand"), enter(f"stand {self.who}"), self._may("stand"))

    def _rest_stand(self, key: str) -> Action:
        table = self.hand.table
        stands = [f"stand {hand.seat}" for hand in table.hands if not hand.ended]
        offered = bool(stands) and self._may("stand")
        return the_rest(tr("The rest stand"), partial(enter, *stands) if offered else None, key)

    def _split(self) -> Action:
        """With figures showing and a card still down, it asks which figure that was.

        So a card may follow a split that is refused, and must not be dealt.
        """
        who, current = self.who, self.hand.table.current
        split = Action(("l", "9"), tr("Split"), self._split_now, self._may("split"))
        may_hide_one = current and current.has_down and len(current.cards) > 1
        if not (current and may_hide_one and current.shown(Card(KING)).only_figures):
            return split
        cards = [
            replace(
                key,
                intent=enter(f"show {who} {Card(rank)}", f"split {who}"),
                offered=HALVES[rank] == FIGURE,
            )
            for rank, key in zip(RANKS, self._ranks(f"show {who}", True), strict=True)
        ]
        return replace(split, intent=replace(self._turn_up(who), actions=cards), offered=True)

    def _split_now(self) -> Intent:
        entry = f"split {self.who}"
        return refusal_of(self.view, entry, blocks=True) or enter(entry)

    def _full_raise(self, *keys: str) -> Action:
        current = self.hand.table.current
        amount = brief(current.bet if current else self.hand.wagers.limits.chip)
        raises = enter(f"raise {self.who} {amount}")
        return Action(keys, tr("Raise in full"), raises, self._may("raise"), final=True)

    def _raise(self, *keys: str) -> Action:
        return Action(keys, tr("Raise"), self._ask_raise, self._may("raise"))

    def _ask_raise(self) -> Intent:
        who = self.who
        least = f"raise {who} {brief(self.hand.wagers.limits.chip)}"
        return refusal_of(self.view, least) or AskAmount(
            tr("{hand} raises by", hand=self._name(who)),
            lambda cents: enter(f"raise {who} {brief(cents)}"),
            f"amount {who}",
        )

    def _seat(self, seat: int, intent: Intent, offered: bool) -> Action:
        return Action(seat_keys(seat), self._name(seat), intent, offered, "upper")

    def _which_seat(self, seats: list[Action]) -> Choose:
        return Choose(tr("Which seat?"), seats)

    def _bets(self) -> list[Action]:
        seats = seat_actions(self.view, _SEATS, self._bet)
        return [replace(seat, wary=True) for seat in seats] if self.hand.stake else seats

    def _bet(self, seat: int) -> Intent:
        """A named stake needs no amount: the key puts the bet on, or takes it off."""
        if stake := self.hand.stake:
            entry = f"bet {seat} {brief(0 if seat in self.hand.wagers.bets else stake)}"
            return refusal_of(self.view, entry) or enter(entry)
        prompt = tr("Bet on seat {seat}", seat=seat)
        return ask_bet(self.view, BettingSpot(str(seat), prompt, f"amount {seat}"))

    def _may_repeat(self, bet: str) -> bool:
        """Not the bet of a seat that has since taken the bank, nor a stake named anew."""
        verb, who, *_ = split_entry(bet)
        return who != self.hand.banker if verb == "bet" else not self.hand.stake

    def _bankers(self) -> Choose:
        now = self.hand.banker
        seats = [
            self._seat(seat, MoveIntent(f"banker {seat}"), str(seat) != now) for seat in _SEATS
        ]
        house = Action(("h", "0"), self._name(HOUSE), MoveIntent(f"banker {HOUSE}"), now != HOUSE)
        return Choose(say(phrase("set-i-mig-call-banker")), [*seats, house])


def actions(view: TableView) -> list[Action]:
    offers = _Offers(view)
    return [*offers.cards(), *offers.buttons()]


def legend() -> list[KeyHelp]:
    return [
        KeyHelp(tr("Same bets"), "⏎", "⏎"),
        KeyHelp(tr("Bet (0 removes it)"), "F1–F7  25 ⏎", "+ 1–7  25 ⏎"),
        KeyHelp(tr("Several bets"), "F1 25  F2 10 ⏎", "+ 1 25  + 2 10 ⏎"),
        *betting_legend(),
        KeyHelp(tr("Name the stake"), "T  10 ⏎", "8  10 ⏎"),
        KeyHelp(tr("Change the banker"), "C  1–7, H", "9  1–7, 0"),
        KeyHelp(tr("No more bets"), "␣", ""),
        KeyHelp(tr("Stand"), "S", "0"),
        KeyHelp(tr("The rest stand"), "→", "+ 0"),
        KeyHelp(tr("Turn up"), "D  K", "8  −"),
        KeyHelp(tr("Card face down"), "D", "8"),
        KeyHelp(tr("Split"), "L", "9"),
        KeyHelp(tr("Turn up a figure, and split"), "L  K", "9  −"),
        KeyHelp(tr("Raise"), "R  5 ⏎", "+ +  5 ⏎"),
        KeyHelp(tr("Raise in full"), "F", "+ *"),
        KeyHelp(tr("Another seat shows"), "F1–F7  K", "+ 1–7  −"),
    ]
