"""The prompts that lead from a touch or a key to a hand with one thing changed."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from dealer_console.engine.cards import Card
from dealer_console.engine.draft import BURNS, CardPlace, Draft
from dealer_console.engine.entries import Option
from dealer_console.engine.game import Hand
from dealer_console.engine.irregularities import DEAD
from dealer_console.engine.phrase import Illegal, allowed
from dealer_console.engine.play import may_be_dead
from dealer_console.text.entries import card_in_words, entry_in_words, game_words
from dealer_console.text.say import tr
from dealer_console.ui.changing.menus import SHORT_LABELS, Item, NewEntry, ask_cards, pick
from dealer_console.ui.changing.places import FeltPlaces
from dealer_console.ui.entry.actions import (
    Action,
    AskAmount,
    AskCards,
    Choose,
    Prompt,
    Run,
)
from dealer_console.ui.entry.choices import seat_choices
from dealer_console.ui.felt.cards import CardPiece
from dealer_console.ui.felt.pieces import DARK, GOLD, Box, Halo, Piece, Tag
from dealer_console.ui.felt.view import TableView


class Changer:
    """One change to a draft, which is given to `done`. `marks` show on the felt what is meant.

    Only a `supervisor` may change the entries that the hand opened with, or make a hand dead.
    """

    def __init__(
        self,
        draft: Draft,
        view_of: Callable[[Hand], TableView],
        done: Callable[[Draft], object],
        *,
        supervisor: bool = False,
    ) -> None:
        self.draft, self._done, self._supervisor = draft, done, supervisor
        self.marks: list[Piece] = []
        self._places = FeltPlaces(draft, view_of)
        self._terms = view_of(draft.hand).terms
        self._open = range(0 if supervisor else draft.opening, len(draft.lines))

    def in_words(self, at: int) -> str:
        return entry_in_words(self.draft.game, self.draft.written[at], self._terms)

    def ask(self, prompt: str, *more: Action) -> Choose:
        """What is to be changed: a seat's bet, a card, or any entry."""
        self.marks = []
        seats = seat_choices(self.draft.game, self.seat)
        card = Action(("c", "+ +"), tr("A card"), self._which_card, bool(self.draft.card_places))
        # The keypad's plus comes before a seat in every bet, so here it cannot mean a card.
        after_plus = Choose(prompt, [*seats, replace(card, keys=("+",))])
        plus = Action(("+",), "", after_plus, row=None)
        entry = Action(("e", "-"), tr("Any entry"), partial(self._which, self._open, -1))
        return Choose(prompt, [*seats, card, entry, plus, *more])

    def touched(self, piece: Piece) -> Prompt:
        if isinstance(piece, CardPiece):
            if place := self._places.card_at(piece):
                return self.card(place)
            raise Illegal("change-nothing-there")
        words, wagers = tuple(piece.stands_for.split()), self.draft.wagers
        if len(words) == 1:
            return self._wager_of(words[0], wagers)
        return self._wager_of(words[1], [at for at in wagers if self._words(at)[:-1] == words])

    def seat(self, party: str) -> Prompt:
        lines = self.draft.lines
        return self._wager_of(party, [at for at in self.draft.wagers if not lines[at].depth])

    def _wager_of(self, party: str, wagers: Sequence[int]) -> Prompt:
        """The party's wager among these; or else a bet that it lacks; or else its entries."""
        if own := [at for at in wagers if self._words(at)[1] == party]:
            items = [(self.in_words(at), partial(self.amount, at)) for at in own]
            return self.amount(own[0]) if len(own) == 1 else pick(tr("Which entry?"), items)
        at = self.draft.betting_ends
        bets = [o for o in self.draft.before(at).options() if o.amounts and party in o.words[1:2]]
        if bets and not self.draft.before(at).staked().get(party):
            new = self._new(at, self.draft.inserted)
            only = new.finish(bets[0]) if len(bets) == 1 else None
            return only if isinstance(only, AskAmount) else new.among(bets)
        return self._which([at for at in self._open if party in self._words(at)[1:2]], -1)

    def amount(self, at: int) -> AskAmount:
        self._ring(self._places.of_wager(self._words(at)[:-1]))
        more = [Action(("+",), tr("More…"), partial(self.entry, at))]
        return AskAmount(
            tr("{entry}. Change it to", entry=self.in_words(at)),
            lambda cents: self._gives(self.draft.with_amount, at, cents),
            instead=lambda _: more,
        )

    def card(self, place: CardPlace) -> AskCards:
        self._ring(self._places.of_card(place))
        prompt = tr("Which card in place of {card}?", card=self._label(place.card))
        return self._cards(prompt, [place])

    def retype(self, at: int) -> Prompt | None:
        """An entry's amount or all its cards anew, if it has either."""
        if places := [place for place in self.draft.card_places if place.line == at]:
            self._ring(box for place in places for box in self._places.of_card(place))
            return self._cards(tr("{entry}. Change it to", entry=self.in_words(at)), places)
        return None if self.draft.lines[at].amount is None else self.amount(at)

    def _cards(self, prompt: str, places: list[CardPlace]) -> AskCards:
        def changed(cards: tuple[Card, ...]) -> Run:
            return self._gives(self.draft.with_cards, dict(zip(places, cards, strict=True)))

        suits = not allowed(self.draft.with_cards, {one: Card(one.card.rank) for one in places})
        return ask_cards(self.draft, prompt, len(places), changed, suits, self._terms)

    def entry(self, at: int) -> Choose:
        """All that can be done to one entry."""
        draft, self.marks = self.draft, []
        parts: list[Item] = [
            (self._label(place.card), partial(self.card, place))
            for place in draft.card_places
            if place.line == at
        ]
        if draft.lines[at].amount is not None:
            parts.append((tr("Amount"), partial(self.amount, at)))
        parts += [
            (
                entry_in_words(draft.game, other, self._terms),
                partial(self._gives, draft.replaced, at, other),
            )
            for other in self._reworded(at)
        ]
        whole = [
            Action(("r", "*"), tr("Replace"), lambda: self._new(at, draft.replaced).ask()),
            Action(("+",), tr("Add before"), partial(self.add, at)),
            Action(("-",), tr("Remove"), self._gives(draft.removed, at)),
        ]
        return Choose(self.in_words(at), [*pick("", parts, size=SHORT_LABELS).actions, *whole])

    def add(self, at: int) -> Choose:
        self.marks = []
        if self.draft.before(at).settlement:
            raise Illegal("hand-settled")
        return self._new(at, self.draft.inserted).ask()

    def _reworded(self, at: int) -> list[str]:
        """The entry with one of the game's own words, such as a side, swapped for another."""
        words, known = self._words(at), game_words(self.draft.game)
        swapped = (
            " ".join((*words[:place], other, *words[place + 1 :]))
            for place, word in enumerate(words)
            for other in known
            if word in known and other != word
        )
        return [entry for entry in swapped if allowed(self.draft.replaced, at, entry)]

    def _new(self, at: int, change: Callable[[int, str], Draft]) -> NewEntry:
        before = self.draft.before(at)
        dead = may_be_dead(self.draft.game, before) if self._supervisor else ()
        options = [*before.options(), *BURNS, *(Option((DEAD, who)) for who in dead)]
        return NewEntry(self.draft, before, options, partial(self._gives, change, at), self._terms)

    def _which(self, lines: Sequence[int], page: int) -> Choose:
        if not lines:
            raise Illegal("change-nothing-there")
        items = [(self.in_words(at), partial(self.entry, at)) for at in lines]
        return pick(tr("Which entry?"), items, page)

    def _which_card(self) -> Choose:
        """Each card on the page bears its digit on the felt."""
        places = self.draft.card_places
        if not places:
            raise Illegal("change-nothing-there")

        def number(shown: range) -> None:
            self.marks = [
                Tag(Box(box.x - 4, box.y - 10, 24, 24), str(digit), 17, GOLD, DARK)
                for digit, index in enumerate(shown, 1)
                for box in self._places.of_card(places[index])
            ]

        items = [(self._label(one.card), partial(self.card, one)) for one in places]
        return pick(tr("Which card?"), items, -1, SHORT_LABELS, number)

    def _label(self, card: Card) -> str:
        return card_in_words(card, self._terms)

    def _words(self, at: int) -> tuple[str, ...]:
        return self.draft.lines[at].words

    def _ring(self, boxes: Iterable[Box]) -> None:
        self.marks = [Halo(Box(x - 4, y - 4, w + 8, h + 8)) for x, y, w, h in boxes]

    def _gives(self, change: Callable[..., Draft], *values: object) -> Run:
        return Run(lambda: self._done(change(*values)))
