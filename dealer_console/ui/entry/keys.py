"""Keys become entries and moves, by way of the prompts that a game's actions open."""

from dataclasses import replace

from dealer_console.engine.cards import Card
from dealer_console.engine.phrase import Illegal
from dealer_console.text import local
from dealer_console.text.say import SUIT_SIGNS, tr
from dealer_console.ui.entry.actions import (
    SUIT_KEYS,
    Action,
    AskAmount,
    AskCards,
    AskWord,
    Choose,
    Done,
    Intent,
    Prompt,
    rank_actions,
)
from dealer_console.ui.entry.game_screen import screen_for
from dealer_console.ui.felt.view import TableView, Typing

MAX_TYPED = 18


class Keys:
    """What the dealer has keyed towards the next entry."""

    def __init__(self) -> None:
        self.prompt: Prompt | None = None
        self._typed = ""

    @property
    def typing(self) -> Typing:
        if isinstance(self.prompt, AskCards):
            begun = () if self.prompt.rank is None else (Card(self.prompt.rank),)
            return Typing(self.prompt.spot, cards=self.prompt.cards + begun)
        return Typing(self.prompt.spot, self._typed) if self.prompt else Typing()

    def cancel(self) -> None:
        self.prompt, self._typed = None, ""

    def actions(self, view: TableView) -> list[Action]:
        """What each key would do now."""
        cancel = Action(("escape", "."), tr("Cancel"), None)
        match self.prompt:
            case None:
                return list(screen_for(view.game).actions(view))
            case Choose(actions=actions):
                return [*actions, replace(cancel, keys=(*cancel.keys, "backspace"))]
            case AskCards() as asked:
                return [*_card_actions(asked), cancel]
        marks = [(digit, digit) for digit in "1234567890"] + [(".", local.decimal_mark())]
        return [
            *(Action((key,), mark, None, row="upper") for key, mark in marks),
            Action(("enter",), tr("Enter"), None, primary=True),
            Action(("backspace", "-"), tr("Rub out"), None),
            replace(cancel, keys=("escape", "/")),
        ]

    def prompt_takes(self, key: str, view: TableView) -> bool:
        return self.prompt is not None and any(key in each.keys for each in self.actions(view))

    def press(self, key: str, view: TableView) -> Done | None:
        """What the key completes, if anything. It raises a `Refusal` if it means nothing now."""
        if isinstance(self.prompt, AskAmount):
            return self._type(key, self.prompt)
        for action in self.actions(view):
            if key in action.keys:
                return self._follow(action.meant())
        raise Illegal("key-unused")

    def answer(self, word: str) -> Done | None:
        """Give the word that was asked for."""
        assert isinstance(self.prompt, AskWord)
        if len(word.split()) != 1 or "#" in word:
            raise Illegal("key-one-word")
        return self._follow(self.prompt.then(word.strip()))

    def _type(self, key: str, asked: AskAmount) -> Done | None:
        if key == "enter":
            usual = None if self._typed else asked.usual
            amount = local.read_typed_amount(self._typed) if usual is None else usual
            return self._follow(asked.then(amount))
        if key in ("escape", "/"):
            self.cancel()
        elif key in ("backspace", "-"):
            self._typed = self._typed[:-1]
        elif key.isdigit() or key == ".":
            self._typed = (self._typed + key.replace(".", local.decimal_mark()))[:MAX_TYPED]
        else:
            raise Illegal("key-amount-first")
        return None

    def _follow(self, intent: Intent) -> Done | None:
        self.cancel()
        if isinstance(intent, AskCards) and len(intent.cards) == intent.count:
            return self._follow(intent.then(intent.cards))
        if isinstance(intent, Done):
            return intent
        self.prompt = intent
        return None


def _card_actions(asked: AskCards) -> list[Action]:
    def with_card(card: Card) -> AskCards:
        return replace(asked, cards=(*asked.cards, card), rank=None)

    if asked.rank is not None:
        suits = [
            Action(keys, SUIT_SIGNS[suit], with_card(Card(asked.rank, suit)), row="upper")
            for suit, keys in SUIT_KEYS.items()
        ]
        return [*suits, Action(("backspace",), tr("Rub out"), replace(asked, rank=None))]
    ranks = rank_actions(
        lambda card: replace(asked, rank=card.rank) if asked.suits else with_card(card), asked.ranks
    )
    earlier = replace(asked, cards=asked.cards[:-1]) if asked.cards else None
    return [*ranks, Action(("backspace",), tr("Rub out"), earlier)]
