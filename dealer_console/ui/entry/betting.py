"""The betting phrases of every banked game: same bets, a seat and its digits, and the short cuts.

A game's bets are entries of the form `bet WHO [SPOT] AMOUNT`, which `Hand.bets` gives back.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from dealer_console.engine.entries import Amounts, split_entry
from dealer_console.engine.money import brief, read_amount
from dealer_console.engine.phrase import Illegal, Refusal
from dealer_console.engine.play import enter as play
from dealer_console.text import local
from dealer_console.text.parties import party_name
from dealer_console.text.say import say, tr
from dealer_console.ui.entry.actions import (
    Action,
    Amount,
    AskAmount,
    Choose,
    EnterIntent,
    Intent,
    KeyHelp,
    Refused,
    enter,
    seat_keys,
)
from dealer_console.ui.felt.view import TableView

_CHIP_BUTTONS = 3


class BettingSpot(NamedTuple):
    """Where one bettor's bet can lie. `words` come between `verb` and the amount: `3`, `3 left`.

    `mark` is the felt's `Typing.spot`. Where a bettor has several spots, each has a `label`, and
    `keys`: a digit, which follows the keypad's `+`, and then any that work alone, such as arrows.
    """

    words: str
    prompt: str
    mark: str
    label: str = ""
    keys: tuple[str, ...] = ()
    verb: str = "bet"


def refusal_of(view: TableView, entry: str, *, blocks: bool = False) -> Refused | None:
    """What the hand would say against an entry, if anything."""
    try:
        play(view.open_hand(), split_entry(entry))
    except Refusal as refusal:
        return Refused(refusal, blocks)
    return None


def amounts_for(view: TableView, words: tuple[str, ...]) -> Amounts:
    """What may follow an entry's words. A newcomer's name goes by any bettor's on that spot."""
    options = view.options
    alike = (one for key, one in options.items() if key[0] == words[0] and key[2:] == words[2:])
    option = options.get(words) or next(alike, None)
    return (option and option.amounts) or Amounts(0, None, 1)


def which_box(boxes: list[Action]) -> Choose:
    return Choose(tr("Which box?"), boxes)


def seat_actions(
    view: TableView, seats: Iterable[int], intent: Callable[[int], Intent], verb: str = "bet"
) -> list[Action]:
    """One for each seat, to put in a `Choose` and `on_the_felt`. `intent` is asked only on use."""
    offered = {words[1] for words in view.options if words[0] == verb and words[1:]}
    name = partial(party_name, view.game)
    return [
        Action(seat_keys(n), name(str(n)), partial(intent, n), str(n) in offered, "upper")
        for n in seats
    ]


def ask_bet(
    view: TableView, *spots: BettingSpot, more: Sequence[Action] = (), usual: int | None = 0
) -> Intent:
    """One bettor's bet, or its refusal. `more` are other things that may follow the seat's key.

    The digits go to the spot that the bettor is on, or was on in the last hand. Failing that they
    go to the one whose index is `usual`, or with None the dealer must choose.
    """
    if refused := refusal_of(view, f"bet {spots[0].words} 0"):
        return refused
    bettor, first = _Bettor(view, spots, more), [] if usual is None else [spots[usual]]
    hands = (view.open_hand().bets(), view.last_bets)
    used = [spot for bets in hands for spot in (*first, *spots) if _amount_on(spot, bets)]
    if spot := next(iter(used + first), None):
        return bettor.ask(spot)
    return Choose(tr("On what?"), bettor.spot_actions(None), spots[0].mark)


def same_bets(
    view: TableView, keep: Callable[[str], bool] = lambda bet: True, otherwise: Intent = None
) -> Action:
    """Enter puts down the last bets that the game would `keep`, less those of players who left.

    If there are none it means `otherwise`. Once there is a bet it does nothing, so that pressing
    it twice cannot enter anything.
    """
    betting = any(words[0] == "bet" for words in view.options)
    fresh = betting and not view.open_hand().wagered()
    bets = [bet for bet in view.last_bets if fresh and keep(bet) and _who(bet) not in view.gone]
    intent = partial(_those_that_fit, view, bets) if bets else otherwise if fresh else None
    return Action(("enter",), tr("Same bets"), intent, bool(bets), primary=True)


def betting_legend() -> list[KeyHelp]:
    return [
        KeyHelp(tr("After a seat: double, half"), "D, H", "*"),
        KeyHelp(tr("…a chip more, a chip less, one chip"), "U, W, C", ""),
        KeyHelp(tr("…its previous bet, the bet just keyed"), "L, E", ""),
    ]


def _who(bet: str) -> str:
    return split_entry(bet)[1]


def _those_that_fit(view: TableView, bets: Sequence[str]) -> EnterIntent:
    hand, placed = view.open_hand(), []
    refused: dict[str, Refusal] = {}
    for bet in bets:
        try:
            hand = play(hand, split_entry(bet))
            placed.append(bet)
        except Refusal as refusal:
            refused[bet] = refusal
    if not refused:
        return enter(*placed)
    first = next(iter(refused.values()))
    if not placed:
        raise first
    left_out = (bet for bet in refused if bet.startswith("bet "))
    names = ", ".join(dict.fromkeys(party_name(view.game, _who(bet)) for bet in left_out))
    warning = tr("Not placed: {names}. {why}", names=names, why=say(first.phrase))
    return EnterIntent(tuple(placed), warning)


def _amount_on(spot: BettingSpot, bets: Iterable[str]) -> int:
    start = (spot.verb, *split_entry(spot.words))
    return next((read_amount(bet[-1]) for bet in map(split_entry, bets) if bet[:-1] == start), 0)


@dataclass(frozen=True, slots=True)
class _Bettor:
    view: TableView
    spots: Sequence[BettingSpot]
    more: Sequence[Action]

    def ask(self, spot: BettingSpot) -> AskAmount:
        return AskAmount(
            spot.prompt,
            lambda cents: enter(f"{spot.verb} {spot.words} {brief(cents)}"),
            spot.mark,
            runs_on=True,
            instead=lambda keyed: [
                *self._short_cuts(spot, keyed),
                *self.spot_actions(spot),
                *self.more,
            ],
        )

    def spot_actions(self, chosen: BettingSpot | None) -> list[Action]:
        if len(self.spots) == 1:
            return []
        spots = [
            Action(spot.keys, spot.label, partial(self.ask, spot), primary=spot == chosen)
            for spot in self.spots
        ]
        return [
            *(replace(one, keys=(*one.keys[1:], f"spot:{one.keys[0]}")) for one in spots),
            Action(("+",), "", Choose(tr("On what?"), spots, self.spots[0].mark), row=None),
        ]

    def _short_cuts(self, spot: BettingSpot, just_keyed: int | None) -> list[Action]:
        view = self.view
        standing = _amount_on(spot, view.open_hand().bets())
        past = [_amount_on(spot, bets) for bets in (view.last_bets, *view.earlier_bets)]
        base = standing or past[0]
        previous = next((bet for bet in past if bet not in (0, standing)), 0)
        least, most, step = amounts_for(view, (spot.verb, *split_entry(spot.words)))
        chips = [chip for chip in sorted(view.chips) if chip % step == 0]
        unit = max((chip for chip in chips if chip <= least), default=step)
        singles = [chip for chip in chips if least <= chip <= (most or chip)][:_CHIP_BUTTONS]

        def cut(keys: tuple[str, ...], label: str, cents: int | None) -> Action:
            if not cents or cents < 0:
                return Action(keys, label, _nothing_to_go_by, offered=False)
            fits = least <= cents <= (most or cents) and cents % step == 0
            return Action(keys, label, Amount(cents), fits)

        def named(words: str, cents: int | None) -> str:
            return f"{words} {local.chips(cents)}" if cents else words

        return [
            cut(("d", "*"), "×2", 2 * base),
            cut(("h",), "½", base // 2),
            cut(("u",), f"+{local.chips(unit)}", base and base + unit),
            cut(("w",), f"−{local.chips(unit)}", base and base - unit),
            cut(("l",), named(tr("Before"), previous), previous),
            cut(("e",), named(tr("Also"), just_keyed), just_keyed),
            *(
                replace(
                    cut((f"chip:{chip}",) if place else ("c",), local.chips(chip), chip),
                    row="upper",
                    colour=view.chips[chip],
                )
                for place, chip in enumerate(singles)
            ),
        ]


def _nothing_to_go_by() -> Intent:
    raise Illegal("key-no-earlier-bet")
