"""The keys of Set i mig. A card is one key, and goes to whoever is to play."""

from collections.abc import Iterator

from dealer_console.engine.cards import Card
from dealer_console.engine.entries import split_entry
from dealer_console.engine.money import brief
from dealer_console.engine.phrase import phrase
from dealer_console.engine.settlement import BANK, HOUSE
from dealer_console.games.set_i_mig.rules.hand import SEATS, SetIMigHand
from dealer_console.games.set_i_mig.rules.pack import RANKS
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
    enter,
    on_the_felt,
    seat_keys,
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
        return self._ranks(f"hit {self.who}", bool(hit and hit.cards))

    def before_any_bet(self) -> Iterator[Action]:
        again = self._same_bets()
        bet = self._which_seat(self._bets())
        yield Action(
            ("enter",), tr("Same bets"), enter(*again) if again else bet, bool(again), primary=True
        )
        yield Action(("+",), tr("Bet"), bet)
        stake = AskAmount(
            tr("The stake that the bank names"),
            lambda cents: enter(f"stake {brief(cents)}"),
            "stake",
        )
        yield Action(("t", "8"), tr("Name the stake"), stake, ("stake",) in self.options)
        yield Action(("c", "9"), tr("Change the banker"), self._bankers(), not self.view.in_play)
        yield from on_the_felt(self._bets())

    def while_betting(self) -> Iterator[Action]:
        to_raise = self._raise()
        yield Action(("+",), tr("Bet"), self._which_seat([*self._bets(), to_raise]))
        yield Action(("space",), tr("No more bets"), enter("close"), primary=True)
        yield from (self._stand(), self._down_card())
        yield Action(("r",), to_raise.label, to_raise.intent, to_raise.offered)
        yield from on_the_felt(self._bets())

    def in_play(self) -> Iterator[Action]:
        yield from (self._stand(), self._down_card())
        yield Action(("l", "9"), tr("Split"), enter(f"split {self.who}"), self._may("split"))
        yield self._raise()

    def after_the_bank(self) -> Iterator[Action]:
        seats = [
            self._seat(seat, self._turn_up(str(seat)), ("show", str(seat)) in self.options)
            for seat in _SEATS
        ]
        yield self._down_card()
        others = len(self.options) > 1
        yield Action(("+",), tr("Another seat shows"), self._which_seat(seats), others)
        yield from on_the_felt(seats)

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
            return Action(("d", "8"), tr("Card face down"), enter(f"hit {self.who}"))
        return Action(("d", "8"), tr("Turn up"), self._turn_up(self.who), self._may("show"))

    def _stand(self) -> Action:
        return Action(("s", "0"), tr("Stand"), enter(f"stand {self.who}"), self._may("stand"))

    def _raise(self) -> Action:
        who, offered = self.who, self._may("raise")
        ask = AskAmount(
            tr("{hand} raises by", hand=self._name(who)),
            lambda cents: enter(f"raise {who} {brief(cents)}"),
            f"amount {who}",
        )
        least = enter(f"raise {who} {brief(self.hand.wagers.limits.chip)}")
        return Action(("r", "+"), tr("Raise"), ask if offered else least, offered)

    def _seat(self, seat: int, intent: Intent, offered: bool) -> Action:
        return Action(seat_keys(seat), self._name(seat), intent, offered, "upper")

    def _which_seat(self, seats: list[Action]) -> Choose:
        return Choose(tr("Which seat?"), seats)

    def _bets(self) -> list[Action]:
        return [
            self._seat(seat, self._bet(seat), ("bet", str(seat)) in self.options) for seat in _SEATS
        ]

    def _bet(self, seat: int) -> Intent:
        """A named stake needs no amount: the key puts the bet on, or takes it off."""
        stake = self.hand.stake
        if stake or ("bet", str(seat)) not in self.options:
            amount = stake if stake and seat not in self.hand.wagers.bets else 0
            return enter(f"bet {seat} {brief(amount)}")
        return AskAmount(
            tr("Bet on seat {seat}", seat=seat),
            lambda cents: enter(f"bet {seat} {brief(cents)}"),
            f"amount {seat}",
        )

    def _same_bets(self) -> list[str]:
        """The last stake and bets, less that of a seat which has since taken the bank."""
        last = () if self.view.in_play else self.view.last_bets
        return [entry for entry in last if split_entry(entry)[:2] != ("bet", self.hand.banker)]

    def _bankers(self) -> Choose:
        now = self.hand.banker
        seats = [
            self._seat(seat, MoveIntent(f"banker {seat}"), str(seat) != now) for seat in _SEATS
        ]
        house = Action(("h", "0"), self._name(HOUSE), MoveIntent(f"banker {HOUSE}"), now != HOUSE)
        return Choose(say(phrase("set-i-mig-call-banker")), [*seats, house])


def actions(view: TableView) -> list[Action]:
    offers = _Offers(view)
    hand = offers.hand
    if not hand.wagers.bets:
        rest = offers.before_any_bet()
    elif not hand.wagers.closed:
        rest = offers.while_betting()
    else:
        rest = offers.after_the_bank() if hand.table.bank.ended else offers.in_play()
    return [*offers.cards(), *rest]


def legend() -> list[KeyHelp]:
    return [
        KeyHelp(tr("Same bets"), "⏎", "⏎"),
        KeyHelp(tr("Bet (0 removes it)"), "F1–F7  25 ⏎", "+ 1–7  25 ⏎"),
        KeyHelp(tr("Name the stake"), "T  10 ⏎", "8  10 ⏎"),
        KeyHelp(tr("Change the banker"), "C  1–7 H", "9  1–7 0"),
        KeyHelp(tr("No more bets"), "␣", ""),
        KeyHelp(tr("Stand"), "S", "0"),
        KeyHelp(tr("Turn up"), "D  K", "8  −"),
        KeyHelp(tr("Card face down"), "D", "8"),
        KeyHelp(tr("Split"), "L", "9"),
        KeyHelp(tr("Raise"), "R  5 ⏎", "+  5 ⏎"),
        KeyHelp(tr("Raise while bets are open"), "R  5 ⏎", "+ +  5 ⏎"),
        KeyHelp(tr("Another seat shows"), "F1–F7  K", "+ 1–7  −"),
    ]
