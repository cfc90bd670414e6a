"""What a key or a touch can mean at a table. One list of actions serves keys, buttons and felt."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal, NamedTuple

from dealer_console.engine.cards import ACE, JACK, KING, QUEEN, RANKS, Card
from dealer_console.engine.phrase import Illegal, Refusal


@dataclass(frozen=True, slots=True)
class EnterIntent:
    """Entries for the hand, all or none. Between hands they start the next, even if empty.

    `warning` is shown once they are stored. The `camera` may have read them.
    """

    entries: tuple[str, ...] = ()
    warning: str = ""
    camera: bool = False


@dataclass(frozen=True, slots=True)
class Retract:
    """Take back the last entries: they turned out to begin a phrase that is refused for `why`."""

    why: Refusal
    count: int = 1


@dataclass(frozen=True, slots=True)
class Refused:
    """The start of a phrase that cannot be entered now. The rest is swallowed with it.

    One that `blocks` swallows every key up to Enter or Escape, since they would be misread.
    """

    why: Refusal
    blocks: bool = False


@dataclass(frozen=True, slots=True)
class Amount:
    """The answer to an `AskAmount`, in one key."""

    cents: int


@dataclass(frozen=True, slots=True)
class MoveIntent:
    """The words of a `Seating.move`. `cash` is what `seat` buys in for with it.

    With `by_tender`, a form asks what they pay that with instead.
    """

    words: str
    seat: str = ""
    cash: int = 0
    by_tender: bool = False


@dataclass(frozen=True, slots=True)
class Choose:
    """Offer other actions for the next key: which seat, which side, how many cards.

    `cards` have been keyed towards the entry. One that `insists` stays until it is answered or
    cancelled. One that `yields` is only an offer, which any other key passes by. The rest are
    refused whole by a key that they do not offer. Such a key leads `back` from one that insists.
    """

    prompt: str
    actions: "Sequence[Action]"
    spot: str = ""
    cards: tuple[Card, ...] = ()
    insists: bool = False
    yields: bool = False
    back: "Callable[[], Choose] | None" = None


@dataclass(frozen=True, slots=True)
class AskAmount:
    """Digits, then Enter. Enter alone takes `usual`, if there is one.

    In one that `runs_on`, the first key of the next phrase does as well as Enter. `instead` lists
    what a key may do before any digit, given the last amount keyed into such a prompt.
    """

    prompt: str
    then: "Callable[[int], Intent]"
    spot: str = ""
    usual: int | None = None
    runs_on: bool = False
    instead: "Callable[[int | None], Sequence[Action]] | None" = None


@dataclass(frozen=True, slots=True)
class AskWord:
    """One word in any alphabet, then Enter."""

    prompt: str
    then: "Callable[[str], Intent]"
    spot: str = ""


def rank_name(card: Card) -> str:
    return card.rank_name


@dataclass(frozen=True, slots=True)
class AskCards:
    """So many cards: a key each, or with `suits` two. `cards` have been keyed already.

    `name` gives what a card's button says.
    """

    prompt: str
    count: int
    then: "Callable[[tuple[Card, ...]], Intent]"
    spot: str = ""
    suits: bool = False
    ranks: Sequence[int] = RANKS
    cards: tuple[Card, ...] = ()
    rank: int | None = None
    name: Callable[[Card], str] = rank_name


@dataclass(frozen=True, slots=True)
class Run:
    """Something that the screen does for every game, such as a buy-in."""

    act: Callable[[], object]


Done = EnterIntent | MoveIntent | Run | Retract
Prompt = Choose | AskAmount | AskWord | AskCards
Intent = Done | Prompt | Refused | Amount | None


@dataclass(frozen=True, slots=True)
class Action:
    """Something that any of `keys` does. The first two are shown on its button.

    A key is named as in `widgets.positions`; a name with a colon (`seat:3`) is for a felt's piece.
    An action that is not `offered` is dimmed, yet its key still goes to the engine, which says why
    not. `row` is the row of buttons that it joins, if any. Every key lists the actions anew, so
    an `intent` that is slow to build is given as a function.

    A `wary` action is a seat's key that takes no amount now, though at other times it does: a digit
    straight after it is held for a moment, in case an amount is coming. `colour` is a chip's.
    A `final` one ends a stage of the hand, so a second press straight after it is ignored. The key
    of one that `passes_on` only ends this phrase, and then begins the next. A `spare` key may
    follow the phrase as a part that it does not need, and then does nothing.
    """

    keys: tuple[str, ...]
    label: str
    intent: Intent | Callable[[], Intent]
    offered: bool = True
    row: Literal["upper", "lower"] | None = "lower"
    primary: bool = False
    wary: bool = False
    colour: str = ""
    final: bool = False
    passes_on: bool = False
    spare: tuple[str, ...] = ()

    def meant(self) -> Intent:
        return self.intent() if callable(self.intent) else self.intent


class KeyHelp(NamedTuple):
    what: str
    keyboard: str
    keypad: str


DOUBLED_MILLISECONDS = 300

RANK_KEYS: dict[int, tuple[str, ...]] = {rank: (str(rank),) for rank in range(2, 10)} | {
    10: ("0", "t"),
    JACK: ("j", "/"),
    QUEEN: ("q", "*"),
    KING: ("k", "-"),
    ACE: ("a", "1"),
}
SUIT_KEYS = {"c": ("c", "1"), "d": ("d", "2"), "h": ("h", "3"), "s": ("s", "4")}


def enter(*entries: str) -> EnterIntent:
    return EnterIntent(entries)


def rank_actions(
    then: Callable[[Card], Intent | Callable[[], Intent]],
    ranks: Iterable[int] = RANKS,
    *,
    offered: bool = True,
    name: Callable[[Card], str] = rank_name,
) -> list[Action]:
    """One key a card, on the upper row."""
    return [
        Action(RANK_KEYS[rank], name(Card(rank)), then(Card(rank)), offered, "upper")
        for rank in ranks
    ]


def seat_keys(seat: int) -> tuple[str, ...]:
    """The keys that name a seat in a `Choose`. Seats 10 to 12 are `0`, `/` and `*`."""
    return ({10: "0", 11: "/", 12: "*"}.get(seat, str(seat)), f"f{seat}", f"seat:{seat}")


def on_the_felt(seats: Iterable[Action]) -> list[Action]:
    """The same seats by their function keys and by touch, for when the digits mean other things."""
    return [replace(one, keys=one.keys[1:], row=None) for one in seats]


def the_rest(label: str, intent: Callable[[], Intent] | None, *keys: str) -> Action:
    """One key for everyone who has yet to play this stage. With no intent, it is dimmed."""
    return Action(("right", *keys), label, intent, final=True) if intent else idle(label)


def idle(label: str) -> Action:
    """A dimmed button with no key. It keeps the place of one that is not needed just now."""
    return Action(("idle:",), label, Refused(Illegal("key-unused")), offered=False)


def question(prompt: str, first: Action, second: Action | None = None) -> Choose:
    """A question that the console asks unbidden, so no key of play may answer it.

    The answers take `Y` and `Z`, after any keys of their own, and on the keypad `. +` and `. -`.
    The keypad's take-back, `. 0`, cancels it.
    """
    given = [first, second] if second else [first]
    answers = [replace(one, keys=(*one.keys, key)) for one, key in zip(given, "yz", strict=False)]
    on_keypad = [replace(one, keys=(key,)) for one, key in zip(given, "+-", strict=False)]
    on_keypad.append(Action(("0",), "", None, row=None))
    again = partial(question, prompt, first, second)
    point = Action((".",), prompt, Choose(prompt, on_keypad, insists=True, back=again), row=None)
    marked = [
        replace(one, keys=(one.keys[0], f". {key}", *one.keys[1:]))
        for one, key in zip(answers, "+-", strict=False)
    ]
    return Choose(prompt, [*marked, point], insists=True)
