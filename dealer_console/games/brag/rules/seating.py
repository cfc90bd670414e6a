"""Between hands of Brag: who sits where with what, and whose big blind is next.

The big blind moves to the next player every hand, and the small blind and the button fall in
behind it. Whoever joins a game in progress, or was away when it went by, waits for it.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import NamedTuple, Self

from dealer_console.engine.entries import Amounts, Option, Words, arguments, read_seat
from dealer_console.engine.game import GameSheet, Hand, Moved, Saved, Terms
from dealer_console.engine.money import brief, read_amount
from dealer_console.engine.phrase import Illegal, Unreadable, allowed, phrase
from dealer_console.engine.settlement import HOUSE
from dealer_console.games.brag.rules.hand import BragHand
from dealer_console.games.brag.rules.seats import SEATS, left_of
from dealer_console.games.brag.rules.stakes import BragStakes, read_stakes


class SeatedPlayer(NamedTuple):
    """A player's stack between hands.

    One who `waits` is not dealt in until the big blind comes round.
    """

    stack: int
    away: bool = False
    waits: bool = False


class LineUp(NamedTuple):
    """Who plays the next hand, and with whom on the button."""

    seats: tuple[int, ...]
    button: int


@dataclass(frozen=True, slots=True)
class BragSeating:
    """The players at a Brag table, and where the blinds have got to."""

    players: Mapping[int, SeatedPlayer] = field(default_factory=dict)
    last_big_blind: int | None = None

    @property
    def banker(self) -> None:
        return None

    def move(self, words: Words, terms: Terms, lot: int) -> Moved:
        stakes = read_stakes(terms.rules)
        verb = words[0] if words else ""
        if verb in _WITH_AMOUNT:
            seat, amount = arguments(words, f"{verb} N AMOUNT")
            cents = read_amount(amount, stakes.chip)
            return _WITH_AMOUNT[verb](self, read_seat(seat, SEATS), cents, stakes)
        if verb in _PLAIN:
            (seat,) = arguments(words, f"{verb} N")
            return _PLAIN[verb](self, read_seat(seat, SEATS))
        raise Unreadable("entry-unknown", word=verb, known=", ".join([*_WITH_AMOUNT, *_PLAIN]))

    def options(self, terms: Terms) -> tuple[Option, ...]:
        """The moves that would be accepted now."""
        stakes = read_stakes(terms.rules)
        chip, most = stakes.chip, stakes.most_buy_in
        options = []
        for number in range(1, SEATS + 1):
            stack = self.players[number].stack if number in self.players else 0
            amounts = {
                "sit": Amounts(stakes.least_buy_in, most, chip),
                "top-up": Amounts(chip, (most - stack) // chip * chip, chip),
                "count": Amounts(0, None, chip),
            }
            options += [
                Option((verb, str(number)), amounts[verb])
                for verb, move in _WITH_AMOUNT.items()
                if allowed(move, self, number, amounts[verb].low, stakes)
            ]
            options += [
                Option((verb, str(number)))
                for verb, move in _PLAIN.items()
                if allowed(move, self, number)
            ]
        return tuple(options)

    def _sit(self, number: int, stack: int, stakes: BragStakes) -> Moved:
        seating = self._seated(number, SeatedPlayer(stack, waits=True))
        if not stakes.least_buy_in <= stack <= stakes.most_buy_in:
            raise Illegal("brag-buy-in", least=stakes.least_buy_in, most=stakes.most_buy_in)
        return Moved(seating, phrase("brag-moved-sit", seat=number, amount=stack))

    def _top_up(self, number: int, amount: int, stakes: BragStakes) -> Moved:
        player = self._player(number)
        if amount == 0:
            raise Illegal("brag-amount-zero")
        if player.stack + amount > stakes.most_buy_in:
            raise Illegal("brag-top-up", seat=number, stack=player.stack, most=stakes.most_buy_in)
        seating = self._with(number, player._replace(stack=player.stack + amount))
        return Moved(seating, phrase("brag-moved-top-up", seat=number, amount=amount))

    def _count(self, number: int, stack: int, stakes: BragStakes) -> Moved:
        player = self._player(number)
        what = phrase("brag-moved-count", seat=number, was=player.stack, amount=stack)
        return Moved(self._with(number, player._replace(stack=stack)), what, supervised=True)

    def _sit_out(self, number: int) -> Moved:
        player = self._player(number)
        if player.away:
            raise Illegal("brag-already-out", seat=number)
        seating = self._with(number, player._replace(away=True))
        return Moved(seating, phrase("brag-moved-sit-out", seat=number))

    def _back(self, number: int) -> Moved:
        player = self._player(number)
        if not player.away:
            raise Illegal("brag-not-out", seat=number)
        seating = self._with(number, player._replace(away=False))
        return Moved(seating, phrase("brag-moved-back", seat=number))

    def _leave(self, number: int) -> Moved:
        what = phrase("brag-moved-leave", seat=number, amount=self._player(number).stack)
        return Moved(self._leave_seat(number), what, vacated=(str(number),))

    def _player(self, number: int) -> SeatedPlayer:
        if number not in self.players:
            raise Illegal("brag-seat-empty", seat=number)
        return self.players[number]

    def _with(self, number: int, player: SeatedPlayer) -> Self:
        return replace(self, players={**self.players, number: player})

    def next_deal(self, stakes: BragStakes) -> LineUp | None:
        """The next hand's players, if there are two."""
        players = self.players
        ready = [n for n, one in players.items() if one.stack >= stakes.chip and not one.away]
        if len(ready) < 2:
            return None
        if self.last_big_blind is None:
            return LineUp(tuple(sorted(ready)), min(ready))
        big_blind = left_of(self.last_big_blind, ready)[0]
        playing = {number for number in ready if not players[number].waits}
        # With fewer than two there is no game to wait for, and a new one starts with everybody.
        seats = left_of(big_blind, playing | {big_blind} if len(playing) > 1 else ready)
        return LineUp(tuple(sorted(seats)), seats[-3] if len(seats) > 2 else seats[0])

    def opening(self, terms: Terms) -> tuple[str, ...]:
        stakes = read_stakes(terms.rules)
        deal = self.next_deal(stakes)
        if deal is None:
            raise Illegal("brag-too-few")
        # Once the table's smallest chip has gone up, smaller change stays out of play.
        chips = {number: self.players[number].stack // stakes.chip for number in deal.seats}
        seats = [f"seat {number} {brief(count * stakes.chip)}" for number, count in chips.items()]
        return (*seats, f"button {deal.button}")

    def require_may_bet(self, who: str) -> None:
        """Any seat that is dealt in may."""

    def after(self, hand: Hand, terms: Terms) -> Self:
        assert isinstance(hand, BragHand) and hand.settlement
        big_blind = hand.big_blind_seat
        ahead = left_of(self.last_big_blind or hand.button, range(1, SEATS + 1))
        passed = set(takewhile(lambda number: number != big_blind, ahead))
        players = {
            number: SeatedPlayer(
                # A tip keyed during the hand may have taken chips that the hand went on to lose.
                max(player.stack + hand.settlement.net.get(str(number), 0), 0),
                player.away,
                waits=number not in hand.betting.seats and (player.waits or number in passed),
            )
            for number, player in self.players.items()
        }
        return replace(self, players=players, last_big_blind=big_blind)

    def has_moved_on_from(self, hand: BragHand) -> bool:
        """Whether one of the last hand's players has since left, moved or sat out."""
        return self._follows(hand) and any(
            (player := self.players.get(number)) is None or player.away or player.waits
            for number in hand.betting.seats
        )

    def stack_after(self, hand: BragHand, number: int) -> int:
        """A stack beside the settled hand, with any tip or top-up made during it or since."""
        player = self.players.get(number) if self._follows(hand) else None
        return player.stack if player else hand.stack_after(number)

    def _follows(self, hand: BragHand) -> bool:
        return bool(hand.settlement) and self.last_big_blind == hand.big_blind_seat

    def corrected(self, changes: Mapping[str, int]) -> Self:
        seating = self
        for party, change in changes.items():
            if party == HOUSE or change == 0:
                continue
            number = read_seat(party, SEATS)
            player = self._player(number)
            if player.stack + change < 0:
                raise Illegal("brag-stack-short", seat=number, stack=player.stack, amount=-change)
            seating = seating._with(number, player._replace(stack=player.stack + change))
        return seating

    def paid(self, seat: str, cents: int, terms: Terms) -> Moved | None:
        """A buy-in tops a stack up, or starts one. A tip comes off it."""
        if not seat.isdigit():
            return None
        number, stakes = int(seat), read_stakes(terms.rules)
        if cents > 0:
            return (self._top_up if number in self.players else self._sit)(number, cents, stakes)
        if number not in self.players:
            return None
        seating = self.corrected({seat: cents})
        return Moved(seating, phrase("brag-moved-tip", seat=number, amount=-cents))

    def reseated(self, seat: str, to: str) -> Self:
        """A player who moves waits for the big blind, so that no move escapes it."""
        number = read_seat(seat, SEATS)
        player = self._player(number)._replace(waits=True)
        return self._leave_seat(number)._seated(int(to), player)

    def rejoined(self, seat: str, before: Saved) -> Self:
        earlier = self.load(before)
        player, played_on = (
            earlier._player(int(seat)),
            earlier.last_big_blind != self.last_big_blind,
        )
        return self._seated(int(seat), player._replace(waits=player.waits or played_on))

    def _seated(self, number: int, player: SeatedPlayer) -> Self:
        if number in self.players:
            raise Illegal("brag-seat-taken", seat=number)
        return self._with(number, player)

    def _leave_seat(self, number: int) -> Self:
        return replace(self, players={n: one for n, one in self.players.items() if n != number})

    def for_new_shift(self) -> Self:
        return self

    def sheets(self) -> tuple[GameSheet, ...]:
        rows = tuple(
            (phrase("party-seat", seat=number), phrase("cell-money", amount=player.stack))
            for number, player in sorted(self.players.items())
        )
        headings = (phrase("brag-heading-seat"), phrase("brag-heading-stack"))
        return (GameSheet(phrase("brag-stacks"), headings, rows),) if rows else ()

    def save(self) -> Saved:
        players = {str(number): one._asdict() for number, one in sorted(self.players.items())}
        return {"players": players, "last_big_blind": self.last_big_blind}

    @classmethod
    def load(cls, saved: Saved) -> Self:
        players = {int(seat): SeatedPlayer(**player) for seat, player in saved["players"].items()}
        return cls(players, saved["last_big_blind"])


_WITH_AMOUNT = {"sit": BragSeating._sit, "top-up": BragSeating._top_up, "count": BragSeating._count}
_PLAIN = {"sit-out": BragSeating._sit_out, "back": BragSeating._back, "leave": BragSeating._leave}
