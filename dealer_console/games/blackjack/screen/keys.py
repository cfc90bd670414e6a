"""The keys of blackjack: a card's key deals it wherever it is due, and Enter stands."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from dealer_console.engine.cards import Card
from dealer_console.engine.phrase import Phrase
from dealer_console.games.blackjack.rules.hand import BlackjackHand
from dealer_console.games.blackjack.rules.round import BlackjackRound
from dealer_console.games.blackjack.rules.stages import hand_name
from dealer_console.games.blackjack.screen import wagers
from dealer_console.text.say import tr, trc
from dealer_console.ui.entry.actions import (
    Action,
    AskCards,
    Choose,
    Intent,
    KeyHelp,
    enter,
    idle,
    on_the_felt,
    rank_actions,
)
from dealer_console.ui.entry.betting import betting_legend, same_bets, which_box
from dealer_console.ui.felt.view import TableView


def actions(view: TableView) -> list[Action]:
    hand = view.open_hand()
    assert isinstance(hand, BlackjackHand)
    last = view.hand
    if isinstance(last, BlackjackHand) and last.settlement:
        passed = _ended_the_deal(last.round)
    else:
        passed = [] if view.rewound else _ended_by_themselves(hand.round)
    return list(_BlackjackKeys(view, hand).actions(passed))


def _ended_the_deal(cards: BlackjackRound) -> list[Phrase]:
    """The last hand that played, if it went over and so left the dealer nothing to draw for."""
    played = [index for index, hand in enumerate(cards.hands) if not hand.blackjack]
    over = played and cards.hands[played[-1]].count.over and len(cards.dealer) == 1
    return [hand_name(cards, played[-1])] if over else []


def _ended_by_themselves(cards: BlackjackRound) -> list[Phrase]:
    """The hands that the turn has just passed without a Stand, while the next has done nothing."""
    turn = cards.turn
    if turn is None or cards.hands[turn].split or len(cards.hands[turn].cards) != 2:
        return []
    passed: list[Phrase] = []
    for index in reversed(range(turn)):
        hand = cards.hands[index]
        if not (hand.stood or hand.surrendered):
            passed.insert(0, hand_name(cards, index))
        if not hand.blackjack:
            break
    return passed


class _BlackjackKeys:
    def __init__(self, view: TableView, hand: BlackjackHand) -> None:
        self._view, self._hand, self._stage = view, hand, hand.stage
        self._turn = hand.round.turn
        self._box = 1 if self._turn is None else hand.round.hands[self._turn].box
        self._verbs = {words[0] for words in view.options}

    def actions(self, passed: list[Phrase]) -> Iterator[Action]:
        """`passed` are the hands that the next presses of Stand would be meant for."""
        takes = {"deal", "hit", "peek"} & self._verbs
        yield from rank_actions(self._card, offered=bool(takes))
        plays = self._plays()
        if self._stage == "betting":
            yield from self._betting(passed)
            yield from (replace(one, keys=one.keys[1:]) for one in plays)
            return
        yield idle(tr("Same bets"))
        yield self._go_on()
        if self._stage == "sides":
            winners = wagers.side_winners(self._view, self._hand, {})
            yield Action(("+",), tr("A side bet wins"), winners)
            yield from on_the_felt(winners.actions[:-1])
        else:
            boxes = wagers.insuring_boxes(self._view, self._hand)
            yield self._more(boxes, plays)
            yield from on_the_felt(boxes)
        yield self._stand(passed)
        yield from (replace(one, keys=one.keys[1:]) for one in plays)

    def _card(self, card: Card) -> Intent:
        verb = {"playing": f"hit {self._box}", "peek": "peek"}.get(self._stage, "deal")
        return enter(f"{verb} {card}")

    def _betting(self, passed: list[Phrase]) -> Iterator[Action]:
        boxes = wagers.betting_boxes(self._view, self._hand)
        if passed:
            yield Action(("enter",), tr("Next hand"), partial(self._moved_on, passed), primary=True)
        else:
            yield same_bets(self._view, otherwise=which_box(boxes))
        yield self._go_on()
        yield Action(("+",), tr("Bet"), which_box(boxes))
        yield from on_the_felt(boxes)
        yield Action(("s",), tr("Stand"), None, offered=False)

    def _go_on(self) -> Action:
        """Space says that there is nothing to wait for."""
        if self._stage == "sides":
            return Action(("space",), tr("No side bet wins"), enter("sides"), primary=True)
        if self._stage == "peek":
            return Action(("space", "enter"), tr("No blackjack"), enter("peek"), primary=True)
        return Action(("space",), tr("No more bets"), enter("close"), "close" in self._verbs)

    def _more(self, boxes: list[Action], plays: list[Action]) -> Action:
        hand = self._hand
        if not hand.may_insure:
            return Action(("+",), tr("More"), Choose(tr("More"), plays), self._stage == "playing")
        everyone = Action(("0",), tr("All insure"), partial(wagers.insure_all, hand))
        label = tr("Insurance or even money") if hand.even_money else tr("Insurance")
        return Action(("+",), label, Choose(label, [*boxes, everyone, *plays]))

    def _stand(self, passed: list[Phrase]) -> Action:
        keys, stand = ("s", "enter"), enter(f"stand {self._box}")
        if self._stage != "playing":
            # A Stand for the last hand, or for a split one, that has ended by itself does nothing.
            idle_now = self._stage in ("dealer", "split")
            return Action(keys, tr("Stand"), None if idle_now else stand, offered=False)
        if not passed:
            return Action(keys, tr("Stand"), stand, primary=True)
        return Action(keys, tr("Next hand"), partial(self._moved_on, passed), primary=True)

    def _moved_on(self, passed: list[Phrase]) -> Choose:
        """A Stand was meant for a hand that had ended. It enters nothing, and play goes on."""
        prompt = tr(
            "{hand} had ended. Now: {call}",
            hand=passed[0],
            call=self._hand.describe().call,
        )
        return Choose(prompt, [*self.actions(passed[1:]), Action(("escape",), "", None, row=None)])

    def _plays(self) -> list[Action]:
        """Each has a key that follows the keypad's plus, and then a letter that works alone."""
        box, verbs = self._box, self._verbs
        double = AskCards(
            tr("Box {box} doubles: the card", box=box),
            1,
            lambda cards: enter(f"double {box} {cards[0]}"),
        )
        part = partial(wagers.insure_in_part, self._view)
        return [
            Action(("+", "d"), trc("verb", "Double"), double, "double" in verbs),
            Action(("/", "l"), tr("Split"), enter(f"split {box}"), "split" in verbs),
            Action(("-", "f"), tr("Surrender"), enter(f"surrender {box}"), "surrender" in verbs),
            Action(("*", "r"), tr("Insure in part"), part, "insure" in verbs),
        ]


def legend() -> list[KeyHelp]:
    return [
        KeyHelp(tr("Same bets"), "⏎", "⏎"),
        KeyHelp(tr("Bet (0 removes it)"), "F1–F7  25 ⏎", "+ 1–7  25 ⏎"),
        KeyHelp(tr("Side bet A or B"), "F1–F7  ←, →  5 ⏎", "+ 1–7  + 4, 6  5 ⏎"),
        *betting_legend(),
        KeyHelp(tr("A card, wherever it is due"), "2–A", "2–A"),
        KeyHelp(tr("Stand"), "S", "⏎"),
        KeyHelp(trc("verb", "Double"), "D K", "+ + −"),
        KeyHelp(tr("Split"), "L", "+ /"),
        KeyHelp(tr("Surrender"), "F", "+ −"),
        KeyHelp(tr("Insurance or even money"), "F1–F7", "+ 1–7"),
        KeyHelp(tr("Insure in part"), "R 1–7  5 ⏎", "+ * 1–7  5 ⏎"),
        KeyHelp(tr("No blackjack"), "␣", "⏎"),
        KeyHelp(tr("A side bet wins"), "F1–F7  1–9 ⏎", "+ 1–7  1–9 ⏎"),
        KeyHelp(tr("No side bet wins"), "␣", "+ 0"),
    ]
