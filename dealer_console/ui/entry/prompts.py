"""The keys and buttons that each kind of prompt offers."""

from collections.abc import Sequence
from dataclasses import replace

from dealer_console.engine.cards import Card
from dealer_console.text import local
from dealer_console.text.say import SUIT_SIGNS, tr
from dealer_console.ui.entry.actions import SUIT_KEYS, Action, AskCards, Choose, rank_actions


def _cancel(*keys: str) -> Action:
    return Action(("escape", *keys), tr("Cancel"), None)


def choice_actions(asked: Choose) -> list[Action]:
    """A choice that takes Escape itself gets no Cancel, and leaves the table's keys alone."""
    taken = {key for action in asked.actions for key in action.keys}
    if "escape" in taken:
        return list(asked.actions)
    return [*asked.actions, _cancel(*(key for key in (".", "backspace") if key not in taken))]


def amount_actions(instead: Sequence[Action], *, begun: bool) -> list[Action]:
    """What may be done `instead` of digits stays in its place, dimmed, once they have `begun`."""
    marks = [(digit, digit) for digit in "1234567890"] + [(".", local.decimal_mark())]
    return [
        *(Action((key,), mark, None, row="upper") for key, mark in marks),
        Action(("enter",), tr("Enter"), None, primary=True),
        Action(("backspace", "-"), tr("Rub out"), None),
        _cancel("/"),
        *(replace(one, offered=False) if begun else one for one in instead),
    ]


def card_actions(asked: AskCards) -> list[Action]:
    def with_card(card: Card) -> AskCards:
        return replace(asked, cards=(*asked.cards, card), rank=None)

    earlier: AskCards | None
    if asked.rank is not None:
        earlier = replace(asked, rank=None)
        cards = [
            Action(keys, SUIT_SIGNS[suit], with_card(Card(asked.rank, suit)), row="upper")
            for suit, keys in SUIT_KEYS.items()
        ]
    else:
        earlier = replace(asked, cards=asked.cards[:-1]) if asked.cards else None
        cards = rank_actions(
            lambda card: replace(asked, rank=card.rank) if asked.suits else with_card(card),
            asked.ranks,
            name=asked.name,
        )
    return [*cards, Action(("backspace",), tr("Rub out"), earlier), _cancel(".")]
