"""The keys of Banque once the cards are out: a card's key draws it, and Enter stands."""

from collections.abc import Iterable, Iterator

from dealer_console.engine.cards import Card
from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.engine.rules import cards_only
from dealer_console.engine.settlement import BANK
from dealer_console.games.baccarat_banque.rules.coup import Coup
from dealer_console.games.baccarat_banque.rules.hand import BanqueHand
from dealer_console.games.baccarat_banque.rules.places import LEFT, RIGHT, SEATS, place_name
from dealer_console.games.baccarat_banque.screen.betting import BettingKeys, betting_buttons_at_rest
from dealer_console.text.say import say, tr
from dealer_console.ui.entry.actions import (
    Action,
    AskCards,
    Choose,
    KeyHelp,
    Refused,
    enter,
    idle,
    on_the_felt,
    rank_actions,
)
from dealer_console.ui.entry.betting import betting_legend, seat_actions
from dealer_console.ui.felt.view import TableView

_HAND_KEYS = {LEFT: ("left", "4"), BANK: ("up", "5"), RIGHT: ("right", "6")}


def actions(view: TableView) -> Iterable[Action]:
    unbet = cards_only(view.terms.rules)
    hand = view.open_hand() if view.in_play or unbet else None
    if isinstance(hand, BanqueHand) and (unbet or hand.stakes.wagers.closed):
        refused = Refused(Illegal("bets-not-recorded" if unbet else "bets-closed"))
        seats = seat_actions(view, range(1, SEATS + 1), lambda _: refused)
        resting = [] if unbet else betting_buttons_at_rest()
        return [*resting, *_playing(hand.coup, set(view.options)), *on_the_felt(seats)]
    betting = BettingKeys(view)
    return [*betting.actions(), *(_playing_at_rest() if betting.has_hand else ())]


def _playing_at_rest() -> Iterator[Action]:
    return map(idle, (tr("Stand"), *(_ask_cards(hand).prompt for hand in _HAND_KEYS)))


def _playing(coup: Coup, offers: set[tuple[str, ...]]) -> Iterator[Action]:
    if turn := coup.turn:
        yield from rank_actions(
            lambda card: enter(f"hit {turn} {card}"), offered=("hit", turn) in offers
        )
        label = tr("{hand} stands", hand=place_name(turn))
        stand = enter(f"stand {turn}")
        yield Action(("enter",), label, stand, ("stand", turn) in offers, primary=True)
    else:
        yield from rank_actions(lambda card: _ask_cards(coup.face_down[0], card))
        yield Action(("enter",), tr("Stand"), enter(f"stand {BANK}"), offered=False)
    shows = []
    for hand, (arrow, digit) in _HAND_KEYS.items():
        ask, offered, touch = _ask_cards(hand), ("show", hand) in offers, f"hand:{hand}"
        yield Action((arrow, f"+ {digit}", touch), ask.prompt, ask, offered)
        shows.append(Action((digit, arrow, touch), ask.prompt, ask, offered))
    yield Action(("+",), tr("Show"), Choose(tr("Which hand shows?"), shows), row=None)


def _ask_cards(hand: str, *keyed: Card) -> AskCards:
    return AskCards(
        say(phrase("banque-call-show", hand=place_name(hand))),
        2,
        lambda cards: enter(f"show {hand} {' '.join(map(str, cards))}"),
        f"show {hand}",
        cards=keyed,
    )


def legend() -> list[KeyHelp]:
    return [
        KeyHelp(tr("A seat (10, 11 and 12 are 0, / and *)"), "F1–F12", "1–9, 0, /, *"),
        KeyHelp(tr("…bets where it did last, or bids"), "25 ⏎", "25 ⏎"),
        KeyHelp(tr("…bets on left, both or right"), "←, ↑, →  25 ⏎", "+ 4, 5, 6  25 ⏎"),
        KeyHelp(tr("…sits down or leaves"), "−", "−"),
        KeyHelp(tr("Several bets"), "F1 25  F2 10 ⏎", "1 25 +  2 10 ⏎"),
        *betting_legend(),
        KeyHelp(tr("Standing bettor"), "S", "− 1"),
        KeyHelp(tr("Draw lots"), "L", "− 2"),
        KeyHelp(tr("Cover, add to the bank, retire"), "C, A, R", "− 3, 4, 5"),
        KeyHelp(tr("Award the bank"), "␣", "+"),
        KeyHelp(tr("Same bets"), "⏎", "⏎"),
        KeyHelp(tr("No more bets"), "␣", "+"),
        KeyHelp(tr("Draw a card, or stand"), "2–A, ⏎", "2–A, ⏎"),
        KeyHelp(tr("Show left, bank or right"), "←, ↑, →", "+ 4, 5, 6"),
    ]
