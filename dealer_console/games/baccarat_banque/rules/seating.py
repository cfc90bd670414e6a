"""What lasts between hands of Banque: the seats, each side's punta, and the bank."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from dealer_console.engine.bettors import bettor_name, read_bettor
from dealer_console.engine.entries import Amounts, Words, arguments, read_seat, split_entry
from dealer_console.engine.game import GameSheet, Hand, Moved, Saved, Terms
from dealer_console.engine.money import MAX_AMOUNT, brief, read_amount
from dealer_console.engine.phrase import Illegal, Unreadable, phrase
from dealer_console.engine.rules import cards_only
from dealer_console.engine.settlement import BANK, HOUSE
from dealer_console.games.baccarat_banque.rules.hand import BanqueHand
from dealer_console.games.baccarat_banque.rules.places import SEATS, SEATS_OF, SIDES
from dealer_console.games.baccarat_banque.rules.tenure import Tenure, tenure_sheet


@dataclass(frozen=True, slots=True)
class BanqueSeating:
    """Who sits at Banque, who holds the bank, and each side's punta.

    `last_puntas` is the seat that last held each side's cards. `bids` are in the order made.
    """

    occupied: frozenset[int] = frozenset()
    last_puntas: Mapping[str, int] = field(default_factory=dict)
    bids: tuple[tuple[str, int], ...] = ()
    tenure: Tenure | None = None
    past: tuple[Tenure, ...] = ()

    @property
    def banker(self) -> str | None:
        return self.tenure.who if self.tenure else None

    @property
    def ranked_bids(self) -> list[tuple[str, int]]:
        """The highest first; of equal ones, the earliest."""
        return sorted(self.bids, key=lambda bid: -bid[1])

    def punta(self, side: str) -> int | None:
        """The seat that holds a side's cards in the coming hand. The banker is passed over."""
        seats = [s for s in SEATS_OF[side] if s in self.occupied and str(s) != self.banker]
        later = [seat for seat in seats if seat > self.last_puntas.get(side, 0)]
        return min(later or seats, default=None)

    def joined_by(self, hand: Hand) -> Self:
        """A seat that bets is occupied, whether or not anyone was entered as sitting down."""
        seats = {int(who) for who in hand.wagered() if who.isdigit()}
        return replace(self, occupied=self.occupied | seats)

    def require_may_bet(self, who: str) -> None:
        """A hand does not know who holds its bank, so the table asks here."""
        if who == self.banker:
            raise Illegal("banque-banker-bets", who=bettor_name(who))

    def bets_again(self, bets: Iterable[str]) -> list[str]:
        """An earlier hand's bets, less those of anyone who has since left or taken the bank."""
        gone = {self.banker} | {str(s) for s in range(1, SEATS + 1) if s not in self.occupied}
        return [bet for bet in bets if split_entry(bet)[1] not in gone]

    def move(self, words: Words, terms: Terms, lot: int) -> Moved:
        if cards_only(terms.rules):
            raise Illegal("bets-not-recorded")
        wager = _wager(terms)
        match words[0]:
            case "sit":
                return self._sit(read_seat(arguments(words, "sit SEAT")[0], SEATS))
            case "leave":
                return self._leave(read_seat(arguments(words, "leave SEAT")[0], SEATS))
            case "bid":
                who, amount = arguments(words, "bid WHO AMOUNT")
                return self._bid(
                    read_bettor(who, SEATS), read_amount(amount, wager.step), wager.low
                )
            case "award":
                arguments(words, "award")
                return self._award()
            case "lot":
                return self._draw([read_bettor(word, SEATS) for word in words[1:]], lot)
            case "add":
                return self._add(read_amount(arguments(words, "add AMOUNT")[0], wager.step))
            case "retire":
                arguments(words, "retire")
                return self._retire()
        known = "sit, leave, bid, award, lot, add, retire"
        raise Unreadable("entry-unknown", word=words[0], known=known)

    def _sit(self, seat: int) -> Moved:
        if seat in self.occupied:
            raise Illegal("banque-seat-taken", seat=seat)
        seating = replace(self, occupied=self.occupied | {seat})
        return Moved(seating, phrase("banque-sat", seat=seat))

    def _leave(self, seat: int) -> Moved:
        if seat not in self.occupied:
            raise Illegal("banque-seat-empty", seat=seat)
        if str(seat) == self.banker:
            raise Illegal("banque-banker-leaves", seat=seat)
        seating = replace(self, occupied=self.occupied - {seat}, bids=self._bids_but(str(seat)))
        return Moved(seating, phrase("banque-left-seat", seat=seat), vacated=(str(seat),))

    def _bid(self, who: str, amount: int, least: int) -> Moved:
        self._require_no_banker()
        others, name = self._bids_but(who), bettor_name(who)
        if not amount:
            if others == self.bids:
                raise Illegal("banque-no-bid-of", who=name)
            return Moved(replace(self, bids=others), phrase("banque-bid-withdrawn", who=name))
        if amount < least:
            raise Illegal("wager-below-min", amount=amount, min=least)
        seating = replace(self._seated(who), bids=(*others, (who, amount)))
        return Moved(seating, phrase("banque-bid", who=name, amount=amount))

    def _award(self) -> Moved:
        self._require_no_banker()
        if not self.bids:
            raise Illegal("banque-no-bids")
        who, amount = self.ranked_bids[0]
        seating = replace(self, bids=(), tenure=Tenure(who, amount, amount))
        return Moved(seating, phrase("banque-awarded", who=bettor_name(who), amount=amount))

    def _draw(self, named: list[str], lot: int) -> Moved:
        """Among those named, or else among all who are seated."""
        self._require_no_banker()
        if self.bids:
            raise Illegal("banque-auction-open")
        entrants = list(dict.fromkeys(named or map(str, sorted(self.occupied))))
        if not entrants:
            raise Illegal("banque-lot-empty")
        who = entrants[lot % len(entrants)]
        among = ", ".join(entrant.capitalize() for entrant in entrants)
        what = phrase("banque-drawn", who=bettor_name(who), among=among)
        return Moved(replace(self._seated(who), tenure=Tenure(who)), what)

    def _add(self, amount: int) -> Moved:
        tenure = self._require_banker()
        if not amount:
            raise Illegal("banque-amount-zero")
        tenure = tenure._replace(put_in=tenure.put_in + amount, bank=tenure.bank + amount)
        if tenure.bank > MAX_AMOUNT:
            raise Illegal("amount-too-large", limit=MAX_AMOUNT)
        what = phrase("banque-added", who=bettor_name(tenure.who), amount=amount, bank=tenure.bank)
        return Moved(replace(self, tenure=tenure), what)

    def _retire(self) -> Moved:
        tenure = self._require_banker()
        what = phrase("banque-retires", who=bettor_name(tenure.who), bank=tenure.bank)
        return Moved(self._ended(tenure), what)

    def _bids_but(self, who: str) -> tuple[tuple[str, int], ...]:
        return tuple(bid for bid in self.bids if bid[0] != who)

    def _seated(self, who: str) -> Self:
        return replace(self, occupied=self.occupied | {int(who)}) if who.isdigit() else self

    def _require_no_banker(self) -> None:
        if self.tenure:
            raise Illegal("banque-bank-held", who=bettor_name(self.tenure.who))

    def _require_banker(self) -> Tenure:
        if self.tenure is None:
            raise Illegal("banque-no-banker")
        return self.tenure

    def _ended(self, tenure: Tenure) -> Self:
        """Someone who was drawn and put nothing up has had no tenure."""
        return replace(self, tenure=None, past=(*self.past, tenure) if tenure.put_in else self.past)

    def _banked(self, tenure: Tenure, change: int) -> Self:
        tenure = tenure._replace(bank=tenure.bank + change)
        return replace(self, tenure=tenure) if tenure.bank else self._ended(tenure)

    def opening(self, terms: Terms) -> tuple[str, ...]:
        if cards_only(terms.rules):
            return ()
        tenure, least = self._require_banker(), _wager(terms).low
        if tenure.bank < least:
            raise Illegal("banque-bank-short", bank=tenure.bank, min=least)
        return (f"bank {brief(tenure.bank)}",)

    def after(self, hand: Hand, terms: Terms) -> Self:
        assert hand.settlement is not None
        if cards_only(terms.rules):
            return self
        net, tenure, seating = hand.settlement.net, self._require_banker(), self.joined_by(hand)
        puntas = {side: seat for side in SIDES if (seat := seating.punta(side))}
        seating = replace(seating, last_puntas={**self.last_puntas, **puntas})
        commission = tenure.commission + net.get(HOUSE, 0)
        tenure = tenure._replace(hands=tenure.hands + 1, commission=commission)
        return seating._banked(tenure, net.get(BANK, 0))

    def corrected(self, changes: Mapping[str, int]) -> Self:
        change = changes.get(BANK, 0)
        if not change:
            return self
        if self.tenure is None or not self.tenure.bank:
            raise Illegal("banque-correction-no-bank")
        if self.tenure.bank + change < 0:
            raise Illegal("banque-correction-above-bank", bank=self.tenure.bank, amount=-change)
        return self._banked(self.tenure, change)

    def paid(self, seat: str, cents: int, terms: Terms) -> None:
        """Only `add` puts chips into the bank."""

    def reseated(self, seat: str, to: str) -> Self:
        """The player's bid, or the bank, goes along."""
        if int(to) in self.occupied:
            raise Illegal("seat-not-free", seat=to)
        tenure = self.tenure
        return replace(
            self,
            occupied=frozenset(n for n in self.occupied if str(n) != seat) | {int(to)},
            bids=tuple((to if who == seat else who, amount) for who, amount in self.bids),
            tenure=tenure._replace(who=to) if tenure and tenure.who == seat else tenure,
        )

    def rejoined(self, seat: str, before: Saved) -> Self:
        """A bid stands again while the bank is still to be awarded."""
        bids = [bid for bid in self.load(before).bids if bid[0] == seat and not self.tenure]
        if int(seat) in self.occupied:
            raise Illegal("seat-not-free", seat=seat)
        return replace(self._seated(seat), bids=(*self.bids, *bids))

    def for_new_shift(self) -> Self:
        held = self.tenure
        carried = Tenure(held.who, held.bank, held.bank) if held else None
        return replace(self, tenure=carried, past=())

    def sheets(self) -> tuple[GameSheet, ...]:
        sheet = tenure_sheet(self.past, self.tenure)
        return (sheet,) if sheet.rows else ()

    def save(self) -> Saved:
        return {
            "occupied": sorted(self.occupied),
            "last_puntas": dict(self.last_puntas),
            "bids": [list(bid) for bid in self.bids],
            "tenure": self.tenure._asdict() if self.tenure else None,
            "past": [tenure._asdict() for tenure in self.past],
        }

    @classmethod
    def load(cls, saved: Saved) -> Self:
        return cls(
            frozenset(saved["occupied"]),
            dict(saved["last_puntas"]),
            tuple((who, amount) for who, amount in saved["bids"]),
            Tenure(**saved["tenure"]) if saved["tenure"] else None,
            tuple(Tenure(**tenure) for tenure in saved["past"]),
        )


def _wager(terms: Terms) -> Amounts:
    return BanqueHand.under(terms.rules).stakes.wagers.limits.amounts
