"""The one grammar of every game: keys become entries, and a slip is never read as another entry.

A phrase is the keys from one finished entry to the next. A game lists the `Action`s that may begin
one, and their prompts say how it goes on. When a phrase is refused, the rest of it is swallowed.
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple, NoReturn, Protocol

from dealer_console.engine.cards import Card
from dealer_console.engine.game import Hand
from dealer_console.engine.phrase import Illegal, Refusal
from dealer_console.text import local
from dealer_console.ui.entry.actions import (
    Action,
    Amount,
    AskAmount,
    AskCards,
    AskWord,
    Choose,
    Done,
    Intent,
    Prompt,
    Refused,
    Retract,
)
from dealer_console.ui.entry.digit_run import DigitRun
from dealer_console.ui.entry.prompts import amount_actions, card_actions, choice_actions
from dealer_console.ui.entry.tail import QUICK_KEYS, Tail, names_a_seat
from dealer_console.ui.felt.view import TableView, Typing

MAX_TYPED = 18
PAUSE = "pause:"
"""Pressed on the dealer's behalf when no key has come for `PAUSE_MILLISECONDS`."""
PAUSE_MILLISECONDS = 800

_NEXT_PHRASE = frozenset(("+", "space", "s", "r", *"bgpnxvomie"))


class GameKeys(Protocol):
    """The part of a `GameScreen` that the grammar reads."""

    @property
    def actions(self) -> Callable[[TableView], Iterable[Action]]: ...

    @property
    def openers(self) -> str: ...

    @property
    def bare_digits(self) -> bool: ...


class _Wary(NamedTuple):
    """A wary action was the last key. `hand` is as it stood before."""

    hand: Hand | None


class Keys:
    """What the dealer has keyed towards the next entry.

    Offer each key to `swallows`, and if that declines it to `press`. If the key is then `unread`,
    it only ended the phrase before it: carry that out, and offer the key again. `final_key` is
    the last key, if its action was `final`.
    """

    def __init__(self, game_keys: Callable[[str], GameKeys]) -> None:
        self._game_keys = game_keys
        self._just_keyed: int | None = None
        self._run: DigitRun | None = None
        self.unread, self.final_key = False, ""
        self.cancel()

    def cancel(self) -> None:
        self.prompt: Prompt | None = None
        self.tail: Tail | None = None
        self.held = ""
        self._typed: str | None = None
        self._interrupted = False
        self._wary: _Wary | None = None
        self._spare: tuple[str, ...] = ()
        self._after_point = False

    @property
    def awaits_pause(self) -> bool:
        return bool(self.held or self._run or self._after_point)

    @property
    def typing(self) -> Typing:
        match self.prompt:
            case None:
                return Typing()
            case AskCards(spot=spot, cards=cards, rank=rank):
                return Typing(spot, cards=cards if rank is None else (*cards, Card(rank)))
            case Choose(spot=spot, cards=cards):
                return Typing(spot, cards=cards)
        return Typing(self.prompt.spot, self._typed or "")

    def actions(self, view: TableView) -> list[Action]:
        """What each key would do now."""
        match self.prompt:
            case Choose() as asked:
                return choice_actions(asked)
            case AskCards() as asked:
                return card_actions(asked)
            case AskAmount() as asked:
                return amount_actions(self._instead(asked), begun=self._typed is not None)
        return list(self._game_keys(view.game).actions(view))

    def prompt_takes(self, key: str, view: TableView) -> bool:
        """Whether a key that the screen would act on belongs to the phrase, or must end it."""
        if self.held or self._runs_on(key):
            return True
        return self.prompt is not None and self._action(key, view) is not None

    def swallows(self, key: str, *, touched: bool = False) -> bool:
        """Whether the key means nothing: part of a refused phrase, or a pause with nothing held.

        A touched button shows what it does, so it is neither swallowed nor held.
        """
        if touched or not (key.isdigit() or key == "enter"):
            self._run = None
        self._after_point &= key == "0" and not touched
        if key == PAUSE:
            return not self.held
        spare, self._spare = self._spare, ()
        if key in spare and not touched:
            self._run = None
            return True
        if touched:
            self.tail, self._wary = None, None
        tail = self.tail
        if tail is None or self.prompt:
            return False
        taken = tail.takes(key)
        if tail.over:
            self.tail = None
        return taken

    def press(self, key: str, view: TableView) -> Done | None:
        """What the key completes, if anything. It raises a `Refusal` if it means nothing now."""
        self.unread, self.final_key = False, ""
        if self._after_point and key == "0":
            # The point cancelled a choice, yet with this it is also the keypad's take-back.
            self.cancel()
            raise Illegal("key-only-cancelled")
        if late := self._late_bet(key, view):
            return late
        if self.held:
            return self._after_held(key, view)
        if self._wary and key.isdigit():
            self.held = key
            return None
        if isinstance(self.prompt, AskAmount):
            return self._type(key, self.prompt, view)
        action = self._action(key, view)
        if action is None:
            return self._unused(key, view)
        done = self._follow(action.meant())
        self._wary = _Wary(view.hand) if action.wary else None
        self._spare, self._after_point = action.spare, key == "." and self.prompt is None
        self.unread, self.final_key = action.passes_on, key if action.final else ""
        return done

    def answer(self, word: str) -> Done | None:
        """Give the word that was asked for."""
        assert isinstance(self.prompt, AskWord)
        if len(word.split()) != 1 or "#" in word:
            raise Illegal("key-one-word")
        return self._follow(self.prompt.then(word.strip()))

    def refuse(self, why: Refusal, digits: int = 0, *, blocks: bool = False) -> NoReturn:
        """Refuse the phrase that is under way, of which so many digits have come."""
        self.cancel()
        self.tail = Tail(digits, chained=blocks)
        raise why

    def dropped(self, keys: Iterable[str], view: TableView) -> None:
        """These keys were thrown away. If they stop in mid-phrase, the rest goes with them."""
        for key in keys:
            if not self.swallows(key) and (self._opens(key, view) or key in ("b", "g")):
                self.tail = Tail(chained=self.unread)

    def _action(self, key: str, view: TableView) -> Action | None:
        return next((action for action in self.actions(view) if key in action.keys), None)

    def _late_bet(self, key: str, view: TableView) -> Retract | None:
        """Quick digits and Enter were a seat and an amount, unless all of it reads as play."""
        run, self._run = self._run, None
        if not (view.in_play and self._game_keys(view.game).bare_digits):
            return None
        if key.isdigit() or key in ("/", "*"):
            self._run = run or DigitRun(in_prompt=self.prompt is not None)
            self._run.add(view.hand, is_play=self._is_offered(key, view))
        elif key == "enter" and run:
            count = run.entered_as_play(view.hand)
            if count and not (run.all_play and self._is_offered(key, view)):
                self.cancel()
                return Retract(Illegal("key-no-amount-now"), count)
        return None

    def _is_offered(self, key: str, view: TableView) -> bool:
        action = self._action(key, view)
        return bool(action and action.offered)

    def _opens(self, key: str, view: TableView) -> bool:
        return names_a_seat(key) or key in ("+", *self._game_keys(view.game).openers)

    def _unused(self, key: str, view: TableView) -> Done | None:
        if isinstance(self.prompt, Choose) and self.prompt.yields:
            self.cancel()
            self.unread = True
            return None
        if isinstance(self.prompt, Choose) and self.prompt.insists:
            self.prompt = self.prompt.back() if self.prompt.back else self.prompt
            raise Illegal("key-answer-first")
        if self._wary and key in QUICK_KEYS:
            return self._no_amount_now(view, None)
        if key != "enter" and (self.prompt or self._opens(key, view)):
            self.refuse(Illegal("key-unused"), int(key.isdigit()))
        raise Illegal("key-unused")

    def _after_held(self, key: str, view: TableView) -> Done | None:
        digit, self.held = self.held, ""
        if key in ("backspace", "escape"):
            return None
        if self._wary and key != PAUSE:
            if key.isdigit() or key == ".":
                return self._no_amount_now(view, Tail(2))
            if key in ("enter", "space"):
                return self._no_amount_now(view, None)
            if self.prompt is None and self._opens(key, view):
                return self._no_amount_now(view, Tail(chained=True))
        self._wary = None
        done = self.press(digit, view)
        self.unread = key != PAUSE
        return done

    def _no_amount_now(self, view: TableView, tail: Tail | None) -> Retract:
        """An amount followed a wary action, so whatever that action entered was not meant."""
        entered = self._wary and self._wary.hand != view.hand
        self.cancel()
        self.tail = tail
        if not entered:
            raise Illegal("key-no-amount-now")
        return Retract(Illegal("key-no-amount-now"))

    def _instead(self, asked: AskAmount) -> list[Action]:
        return list(asked.instead(self._just_keyed)) if asked.instead else []

    def _runs_on(self, key: str) -> bool:
        begun = isinstance(self.prompt, AskAmount) and self.prompt.runs_on and self._typed
        return bool(begun) and (names_a_seat(key) or key in _NEXT_PHRASE)

    def _type(self, key: str, asked: AskAmount, view: TableView) -> Done | None:
        typed = self._typed or ""
        # Rubbing out once too often must not do what the same key does before any digit.
        if self._typed is None or not (typed or key in ("-", "enter")):
            for action in self._instead(asked):
                if key in action.keys:
                    return self._follow(action.meant())
        if key == "enter":
            usual = None if typed else asked.usual
            return self._follow(Amount(local.read_typed_amount(typed) if usual is None else usual))
        if self._runs_on(key):
            return self._run_on(typed, key, view)
        if key in ("escape", "/"):
            self.cancel()
        elif key in ("backspace", "-"):
            self._typed, self._interrupted = typed[:-1], False
        elif key.isdigit() or key == ".":
            if self._interrupted:
                self.refuse(Illegal("key-amount-broken"), 1)
            self._typed = (typed + key.replace(".", local.decimal_mark()))[:MAX_TYPED]
        elif names_a_seat(key) and asked.runs_on:
            self.cancel()
            self.unread = True
        else:
            self._interrupted = True
            raise Illegal("key-amount-first")
        return None

    def _run_on(self, typed: str, key: str, view: TableView) -> Done | None:
        try:
            done = self._follow(Amount(local.read_typed_amount(typed)))
        except Refusal:
            self.cancel()
            self.tail = Tail(chained=True)
            raise
        # Where the keypad's plus does not ask for a seat, it only separates one bet from the next.
        plus = self._action(key, view) if key == "+" else None
        self.unread = plus is None or isinstance(plus.meant(), Choose)
        return done

    def _follow(self, intent: Intent) -> Done | None:
        asked = self.prompt
        self.cancel()
        match intent:
            case Amount(cents):
                assert isinstance(asked, AskAmount)
                if asked.runs_on and cents:
                    self._just_keyed = cents
                return self._follow(asked.then(cents))
            case Refused(why, blocks):
                self.refuse(why, blocks=blocks)
            case AskCards(cards=cards, count=count) if len(cards) == count:
                return self._follow(intent.then(cards))
        if isinstance(intent, Done):
            return intent
        assert not isinstance(intent, Amount | Refused)
        self.prompt = intent
        return None
