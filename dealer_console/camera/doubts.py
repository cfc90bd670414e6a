"""Cards that the camera is sure were keyed wrongly, until they are put right or let stand."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from dealer_console.camera.follower import HandFollower
from dealer_console.camera.plan import CameraPlace, CameraPlan
from dealer_console.engine.cards import Card
from dealer_console.engine.draft import CardPlace, Draft


def ranks_of(cards: Iterable[Card]) -> Counter[int]:
    """Only ranks are compared, since keys give no suits."""
    return Counter(card.rank for card in cards)


def _unmatched(cards: Iterable[Card], others: Iterable[Card]) -> list[Card]:
    """Of two cards of one rank, it is the later that is left."""
    left = list(cards)
    for other in others:
        if same := next((card for card in left if card.rank == other.rank), None):
            left.remove(same)
    return left


class CardDoubt(NamedTuple):
    """What the camera is sure of in a place, beside what was entered there in a hand."""

    hand: int
    place: CameraPlace
    seen: tuple[Card, ...]
    entered: tuple[Card, ...]

    @property
    def swaps(self) -> list[tuple[Card, Card]]:
        """Each wrong entry with the card seen instead. What shows of a pile is its latest cards."""
        wrong, right = _unmatched(self.entered, self.seen), _unmatched(self.seen, self.entered)
        return list(zip(wrong[::-1], right[::-1], strict=False))[::-1]


def _is_buried(old: CardDoubt, new: CardDoubt) -> bool:
    """More cards have been laid and keyed on a doubted one, which the old doubt names best."""
    nothing_new = old.seen != new.seen and len(new.swaps) <= len(old.swaps)
    return old.entered != new.entered and bool(nothing_new or _unmatched(old.seen, new.seen))


class Doubts:
    """Call `follow` whenever the follower has news.

    A doubt outlasts the sight of its cards, so neither sweeping them nor covering the camera ends
    it. One that is let stand goes to `take_passed`, with whether the dealer said to keep it.
    """

    def __init__(self, follower: HandFollower) -> None:
        self._follower, self._hand = follower, follower.number
        self._standing: dict[str, CardDoubt] = {}
        self._passed: list[tuple[CardDoubt, bool]] = []
        self._decided: dict[str, Counter[int]] = {}
        """Place → its entered ranks, which the dealer kept or the camera has seen there."""
        self._kept: set[str] = set()
        self._piles: dict[str, tuple[tuple[Card | None, ...], tuple[Card, ...]]] = {}
        self._unkeyed: set[str] = set()
        """Piles that have changed, or been taken back, since a card was last keyed for them."""

    @property
    def standing(self) -> list[CardDoubt]:
        return list(self._standing.values())

    def take_up(self, doubts: Iterable[CardDoubt]) -> None:
        """Those that stood before a restart stand again, if their hand is as it was."""
        follower = self._follower
        for doubt in doubts:
            same = ranks_of(doubt.entered) == ranks_of(follower.entered.get(doubt.place.name, ()))
            if same and doubt.hand == follower.number:
                self._standing[doubt.place.name] = doubt

    def follow(self) -> None:
        follower = self._follower
        if follower.number != self._hand:
            self.let_stand(self.standing, kept=False)
            self._hand, self._decided, self._kept = follower.number, {}, set()
        for place in follower.plan.places:
            entered = follower.entered.get(place.name, ())
            self._check(place, entered if place.cards else self._as_keyed(place.name, entered))

    def _as_keyed(self, name: str, entered: tuple[Card, ...]) -> tuple[Card, ...]:
        """A pile's cards in the order of their keys, which a game need not keep."""
        lying = self._follower.at(name).cards
        lay, before = self._piles.get(name, (lying, entered))
        gone = _unmatched(before, entered)
        stay = _unmatched(before[::-1], gone)[::-1]
        entered = (*stay, *_unmatched(entered, stay))
        self._piles[name] = lying, entered
        if lying != lay or len(entered) < len(before):
            self._unkeyed.add(name)
        elif entered != before:
            self._unkeyed.discard(name)
        return entered

    def _check(self, place: CameraPlace, entered: tuple[Card, ...]) -> None:
        follower, name = self._follower, place.name
        if old := self._standing.get(name):
            # A dealer who is behind the cards keys the top one of a pile last.
            caught_up = ranks_of(old.seen) <= ranks_of(entered)
            if caught_up or ranks_of(old.entered) - ranks_of(entered):
                del self._standing[name]
        if not follower.belongs(place) or (follower.in_play and name in self._unkeyed):
            return
        # Once a hand is over, other cards in a place that agreed are the next hand's.
        decided = self._decided.get(name) == ranks_of(entered)
        if decided and (name in self._kept or not follower.in_play):
            return
        seen = tuple(filter(None, follower.at(name).cards))
        doubt = CardDoubt(self._hand, place, seen, entered)
        if doubt.swaps:
            old = self._standing.get(name, doubt)
            hidden = not follower.at(name).still
            self._standing[name] = old if hidden or _is_buried(old, doubt) else doubt
        elif ranks_of(entered) <= ranks_of(doubt.seen):
            self._standing.pop(name, None)
            self._decided[name] = ranks_of(entered)

    def let_stand(self, doubts: Iterable[CardDoubt], *, kept: bool) -> None:
        """The entered cards stay, and are not contradicted again."""
        for doubt in doubts:
            name = doubt.place.name
            self._standing.pop(name, None)
            self._decided[name] = ranks_of(doubt.entered)
            self._kept.add(name)
            self._passed.append((doubt, kept))

    def take_passed(self) -> list[tuple[CardDoubt, bool]]:
        passed, self._passed = self._passed, []
        return passed


def as_seen(draft: Draft, plan: CameraPlan, doubts: Iterable[CardDoubt]) -> Draft:
    """The hand with the camera's cards in place of the doubted ones, all in one change."""
    draft = draft.card_by_card()
    lines = [list(line.words) for line in draft.lines]
    for doubt in doubts:
        place, own = doubt.place, list(_entered_in(draft, plan, doubt.place))
        if place.suits and sum(bool(card.suit) for card in doubt.seen) == place.cards:
            lines[own[0].line] = place.entry_of(doubt.seen).split()
            continue
        for wrong, right in doubt.swaps:
            at = next(one for one in reversed(own) if one.card.rank == wrong.rank)
            own.remove(at)
            lines[at.line][at.word] = str(right if wrong.suit else Card(right.rank))
    return replace(draft, written=tuple(" ".join(words).lower() for words in lines))


def _entered_in(draft: Draft, plan: CameraPlan, place: CameraPlace) -> Iterator[CardPlace]:
    for at in draft.card_places:
        line = draft.lines[at.line]
        before, after = (plan.entered(one).get(place.name, ()) for one in (line.before, line.after))
        if at.card in Counter(after) - Counter(before):
            yield at
