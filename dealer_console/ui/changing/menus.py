"""Prompts that pick one of many things, and that spell out a new entry."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice

from dealer_console.engine.cards import RANKS, Card
from dealer_console.engine.draft import Draft
from dealer_console.engine.entries import Option
from dealer_console.engine.game import Hand, Terms
from dealer_console.engine.games import game_named
from dealer_console.engine.money import brief
from dealer_console.engine.phrase import allowed
from dealer_console.engine.play import enter
from dealer_console.text.entries import card_in_words, entry_in_words, who_in_words
from dealer_console.text.say import tr
from dealer_console.ui.entry.actions import Action, AskAmount, AskCards, AskWord, Choose, Intent

Item = tuple[str, Callable[[], Intent]]
"""A label, and what picking it leads to."""

LONG_LABELS, SHORT_LABELS = 6, 9
"""How many items make a page."""

_STRANGER = "someone"


def pick(
    prompt: str,
    items: Sequence[Item],
    page: int = 0,
    size: int = LONG_LABELS,
    shown: Callable[[range], object] | None = None,
) -> Choose:
    """A page of items on the digits. `shown` is told which items those are.

    Page -1 is the last, and pages that are counted from the end are filled from it too.
    """
    pages = max(-(-len(items) // size), 1)
    first = -pages if page < 0 else 0
    start = page * size + (len(items) if first else 0)
    places = range(max(start, 0), min(start + size, len(items)))
    if shown:
        shown(places)
    actions = [
        Action((str(digit),), *items[place], row="upper") for digit, place in enumerate(places, 1)
    ]
    if pages > 1:
        earlier, later = (
            partial(pick, prompt, items, first + (page + by) % pages, size, shown) for by in (-1, 1)
        )
        actions += [
            Action(("left", "-"), tr("Earlier"), earlier),
            Action(("right", "+"), tr("Later"), later),
        ]
        prompt = f"{prompt}  ({page % pages + 1}/{pages})"
    return Choose(prompt, actions)


def ask_cards(
    draft: Draft,
    prompt: str,
    count: int,
    then: Callable[[tuple[Card, ...]], Intent],
    suits: bool,
    terms: Terms,
) -> AskCards:
    in_pack = {card.rank for card in game_named(draft.game).shoe(draft.rules)}
    ranks, name = [rank for rank in RANKS if rank in in_pack], partial(card_in_words, terms=terms)
    return AskCards(prompt, count, then, suits=suits, ranks=ranks, name=name)


class NewEntry:
    """The prompts that spell out a new entry.

    It asks for one of the `options` of the hand `before`, and gives its words to `then`.
    """

    def __init__(
        self,
        draft: Draft,
        before: Hand,
        options: Sequence[Option],
        then: Callable[[str], Intent],
        terms: Terms,
    ) -> None:
        self._draft, self._before, self._options, self._then = draft, before, options, then
        self._terms = terms

    def ask(self) -> Choose:
        """Where the options are many, it first asks whose entry it is."""
        if len(self._options) <= 2 * LONG_LABELS:
            return self.among(self._options)
        whose: dict[str, list[Option]] = {}
        for option in self._options:
            whose.setdefault("".join(option.words[1:2]), []).append(option)
        items: list[Item] = [
            (who_in_words(self._draft.game, who) if who else tr("Other"), partial(self.among, own))
            for who, own in whose.items()
        ]
        if self._open_to(_STRANGER):
            name = AskWord(tr("Someone standing"), lambda word: self.among(self._open_to(word)))
            items.append((name.prompt, lambda: name))
        return pick(tr("Whose entry?"), items, size=SHORT_LABELS)

    def among(self, options: Sequence[Option]) -> Choose:
        items = [(self._label(option), partial(self.finish, option)) for option in options]
        return pick(tr("Which entry?"), items)

    def finish(self, option: Option) -> Intent:
        """Ask for its amount or its cards, if it has any."""
        words, prompt = " ".join(option.words), self._label(option).removesuffix("…")
        if option.amounts:
            return AskAmount(prompt, lambda cents: self._then(f"{words} {brief(cents)}"))
        if not option.cards:
            return self._then(words)

        def with_cards(cards: tuple[Card, ...]) -> Intent:
            return self._then(" ".join([words, *map(str, cards)]))

        return ask_cards(
            self._draft, prompt, option.cards, with_cards, self._needs_suits(option), self._terms
        )

    def _needs_suits(self, option: Option) -> bool:
        runs = (islice(RANKS, start, start + option.cards) for start in range(4))
        tried = ((*option.words, *map(str, run)) for run in runs)
        return not any(allowed(enter, self._before, words) for words in tried)

    def _open_to(self, name: str) -> list[Option]:
        """The bets that someone with no seat could make under a name."""
        named = {
            (option.words[0], name.lower(), *option.words[2:]): option.amounts
            for option in self._options
            if len(option.words) > 1
        }
        return [
            Option(words, amounts)
            for words, amounts in named.items()
            if amounts and allowed(enter, self._before, (*words, brief(amounts.low)))
        ]

    def _label(self, option: Option) -> str:
        more = "…" if option.amounts or option.cards else ""
        return entry_in_words(self._draft.game, " ".join(option.words)) + more
