"""What the dealer announces."""

from dealer_console.engine.game import Holding, Scene
from dealer_console.engine.phrase import Phrase, phrase
from dealer_console.games.set_i_mig.rules.pack import SET_I_MIG, points
from dealer_console.games.set_i_mig.rules.piles import Pile, PlayerHand
from dealer_console.games.set_i_mig.rules.table import CardPlay


def before_the_deal(banker: str | None, stake: int | None) -> Scene:
    if not banker:
        return Scene(phrase("set-i-mig-call-banker"), ())
    if stake:
        return Scene(phrase("set-i-mig-call-stake", stake=stake), ())
    return Scene(phrase("call-place-bets"), ())


def in_play(table: CardPlay) -> Scene:
    holdings = [
        Holding(hand_name(table, index), hand.cards) for index, hand in enumerate(table.hands)
    ]
    return Scene(_call(table), (*holdings, Holding(phrase("party-bank"), table.bank.cards)))


def hand_name(table: CardPlay, index: int) -> Phrase:
    seat = table.hands[index].seat
    if len(table.hands_of(seat)) == 1:
        return phrase("party-seat", seat=seat)
    number = sum(hand.seat == seat for hand in table.hands[: index + 1])
    return phrase("set-i-mig-split-hand", seat=seat, number=number)


def _call(table: CardPlay) -> Phrase:
    if (focus := table.focus) is not None:
        return _players_call(table.hands[focus], hand_name(table, focus))
    if not table.hands:
        return phrase("call-all-dead")
    if table.decided:
        return _result(table.bank)
    if table.bank.has_down:
        return phrase("set-i-mig-call-show", hand=phrase("party-bank"))
    return phrase("set-i-mig-call-total", hand=phrase("party-bank"), total=points(table.bank.total))


def _players_call(hand: PlayerHand, name: Phrase) -> Phrase:
    if hand.must_show or hand.stood:
        return phrase("set-i-mig-call-show", hand=name)
    if hand.has_down:
        return phrase("set-i-mig-call-turn", hand=name)
    return phrase("set-i-mig-call-total", hand=name, total=points(hand.total))


def _result(bank: Pile) -> Phrase:
    if not bank.ended:
        return phrase("set-i-mig-call-all-over")
    if bank.over:
        return phrase("set-i-mig-call-bank-over")
    if bank.total == SET_I_MIG:
        return phrase("set-i-mig-call-bank-set-i-mig")
    return phrase(
        "set-i-mig-call-bank-stands", total=points(bank.total), pays=points(bank.total + 1)
    )
