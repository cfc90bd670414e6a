"""A hand's entries as something to be changed in place, in any game."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

from dealer_console.engine.cards import Card, read_card
from dealer_console.engine.entries import Option, split_entry
from dealer_console.engine.game import Hand
from dealer_console.engine.irregularities import BURN
from dealer_console.engine.money import brief, read_amount
from dealer_console.engine.phrase import Phrase, Refusal, allowed
from dealer_console.engine.play import enter, replay

BURNS = (Option((BURN,), cards=1), Option((BURN,)))
_CLOSE = ("close",)


@dataclass(frozen=True)
class DraftLine:
    """An entry between the hand `before` and `after` it. One with a `refusal` is left out.

    `depth` says how far the deal had gone once it was made: 0 before any card, and then one more
    than the cards turned up, since the first may lie face down.
    """

    words: tuple[str, ...]
    before: Hand
    after: Hand
    depth: int
    refusal: Phrase | None = None

    @property
    def entry(self) -> str:
        return " ".join(self.words)

    @cached_property
    def option(self) -> Option | None:
        """The offer that it took up."""
        for option in (*self.before.options(), *BURNS):
            head, rest = self.words[: len(option.words)], self.words[len(option.words) :]
            if head == option.words and bool(rest) == bool(option.amounts or option.cards):
                return option
        return None

    @property
    def opens(self) -> bool:
        """Whether it puts down, replaces or removes an opening bet."""
        bets = (*self.before.bets(), *self.after.bets()) if not self.depth else ()
        return any(split_entry(bet)[:-1] == self.words[:-1] for bet in bets)

    @property
    def amount(self) -> int | None:
        has_one = self.opens or (self.option and self.option.amounts)
        return read_amount(self.words[-1], 1) if has_one else None

    @property
    def cards(self) -> dict[int, Card]:
        """Its cards, by their places among its words."""
        if self.refusal or self.option is None or not self.option.cards:
            return {}
        rest = list(enumerate(self.words))[len(self.option.words) :]
        return {place: read_card(word) for place, word in rest if allowed(read_card, word)}


class CardPlace(NamedTuple):
    """Where a card was entered: the line, and the word in it."""

    line: int
    word: int
    card: Card


@dataclass(frozen=True)
class Draft:
    """A hand's entries, of which the first `opening` came from the table's seating.

    A change can leave later entries that no longer fit. They are left out of `entries` and `hand`
    but kept in `written`, so that a further change can bring them back.
    """

    game: str
    rules: str
    written: tuple[str, ...]
    opening: int = 0

    @cached_property
    def lines(self) -> tuple[DraftLine, ...]:
        return tuple(self._play())

    def _play(self) -> Iterator[DraftLine]:
        hand, depth = self.before(0), 0
        for index, words in enumerate(map(split_entry, self.written)):
            try:
                after = enter(hand, words)
            except Refusal as refusal:
                yield DraftLine(words, hand, hand, depth, refusal.phrase)
                continue
            if depth or (index >= self.opening and has_card(after, words)):
                depth = 1 + len(after.cards)
            yield DraftLine(words, hand, after, depth)
            hand = after

    def before(self, at: int) -> Hand:
        """The hand that an entry put in at this place would go into."""
        return self.lines[at - 1].after if at else replay(self.game, self.rules, ())

    @property
    def hand(self) -> Hand:
        return self.before(len(self.written))

    @property
    def entries(self) -> tuple[str, ...]:
        return tuple(line.entry for line in self.lines if not line.refusal)

    @property
    def left_out(self) -> list[int]:
        return [at for at, line in enumerate(self.lines) if line.refusal]

    @property
    def depth(self) -> int:
        return self.lines[-1].depth if self.lines else 0

    @property
    def betting_ends(self) -> int:
        """The last place at which an opening bet can be put in."""
        ends = (at for at, line in enumerate(self.lines) if line.depth or line.words == _CLOSE)
        return next(ends, len(self.lines))

    @property
    def wagers(self) -> list[int]:
        """The lines of the parties' wagers, less those that a later one replaced or removed."""
        last = {
            (line.words[:-1], line.depth): at
            for at, line in enumerate(self.lines)
            if at >= self.opening and len(line.words) > 2 and line.amount is not None
        }
        return sorted(at for at in last.values() if self.lines[at].amount)

    @property
    def card_places(self) -> list[CardPlace]:
        lines = enumerate(self.lines)
        return [CardPlace(at, *held) for at, line in lines for held in line.cards.items()]

    def card_by_card(self) -> Self:
        """The same hand with a line for each card, where several were dealt in one entry."""
        written: list[str] = []
        for line in self.lines:
            single = line.option is not None and line.option.cards == 1
            places = list(line.cards) if single else []
            each = [" ".join((*line.words[: places[0]], line.words[place])) for place in places]
            written += each or [line.entry]
        return self._with(written)

    def inserted(self, at: int, entry: str) -> Self:
        """With one more entry, or the `Refusal` of it there."""
        return self._checked(at, entry, 0)._bets_kept(self)

    def removed(self, at: int) -> Self:
        return self._with((*self.written[:at], *self.written[at + 1 :]))

    def replaced(self, at: int, entry: str) -> Self:
        return self._checked(at, entry)._bets_kept(self)

    def with_cards(self, cards: Mapping[CardPlace, Card]) -> Self:
        """With other cards in these places, which are all in one entry."""
        (at,) = {place.line for place in cards}
        words = list(self.lines[at].words)
        for place, card in cards.items():
            words[place.word] = str(card).lower()
        return self.replaced(at, " ".join(words))

    def with_amount(self, at: int, cents: int) -> Self:
        """With another amount in an entry; zero takes the wager away.

        Bets that had to equal that amount follow it, and a raise that it no longer allows is cut
        down to the most that it does.
        """
        line = self.lines[at]
        entry = _priced(line, cents)
        if not cents:
            stays = allowed(enter, line.before, split_entry(entry))
            return self._put(at, entry) if stays else self.removed(at)
        draft, sets_all = self._checked(at, entry), line.opens and len(line.words) == 2
        for later, old in list(enumerate(self.lines))[at + 1 :]:
            now = draft.lines[later]
            if now.refusal and sets_all and old.opens:
                draft = draft._put(later, _priced(old, cents))
            elif now.refusal and now.depth and now.option and now.option.amounts:
                most = now.option.amounts.high
                draft = draft._put(later, _priced(now, most)) if most else draft
        return draft._bets_kept(self)

    def _checked(self, at: int, entry: str, over: int = 1) -> Self:
        enter(self.before(at), split_entry(entry))
        return self._put(at, entry, over)

    def _put(self, at: int, entry: str, over: int = 1) -> Self:
        tidy = " ".join(split_entry(entry))
        return self._with((*self.written[:at], tidy, *self.written[at + over :]))

    def _with(self, written: Iterable[str]) -> Self:
        return type(self)(self.game, self.rules, tuple(written), self.opening)

    def _bets_kept(self, old: "Draft") -> Self:
        """Refuse a change that would push someone's opening bet off the table."""
        stood = {line.words for line in old.lines if not line.refusal and line.opens}
        for line in self.lines:
            if line.refusal and line.words in stood:
                raise Refusal(line.refusal.code, **line.refusal.values)
        return self


def has_card(hand: Hand, last: tuple[str, ...]) -> bool:
    """Whether a card has been dealt by the entry `last`. Closing the bets deals none."""
    return last != _CLOSE and any(holding.cards for holding in hand.describe().holdings)


def _priced(line: DraftLine, cents: int) -> str:
    return " ".join((*line.words[:-1], brief(cents)))
