"""Settling the hands against the bank, rightly and wrongly."""

from collections.abc import Iterator

from dealer_console.engine.phrase import Phrase, phrase
from dealer_console.engine.settlement import (
    BANK,
    HOUSE,
    Mispay,
    MispayKind,
    Payout,
    Settlement,
    settle,
)
from dealer_console.games.set_i_mig.rules.pack import HALVES, SET_I_MIG, points
from dealer_console.games.set_i_mig.rules.pay_table import OVER, multiple
from dealer_console.games.set_i_mig.rules.piles import PlayerHand
from dealer_console.games.set_i_mig.rules.table import CardPlay


def settlement(
    table: CardPlay, bank_doubles: bool, house_banked: bool, flags: tuple[str, ...]
) -> Settlement:
    """The result of a decided table, with one payout for each of its hands, in their order."""
    bank, lines = table.bank.total, []
    for hand in table.hands:
        times = multiple(hand.total, bank, bank_doubles)
        reason = _reason(hand.total, bank, times)
        lines.append(Payout(str(hand.seat), hand.bet, hand.bet * times, reason))
    # A hand cannot stand on a known 7½ or more, so this one hid it.
    late = any(hand.stood and hand.total >= SET_I_MIG for hand in table.hands)
    return settle(
        lines,
        rest_to=HOUSE if house_banked else BANK,
        house_banked=house_banked,
        flags=(*flags, "late-show") if late else flags,
    )


def _reason(total: int, bank: int, times: int) -> Phrase:
    own, banks = points(total), points(bank)
    if total > SET_I_MIG:
        return phrase("set-i-mig-why-over", total=own)
    if times == -4:
        return phrase("set-i-mig-why-both")
    if times == -2:
        return phrase("set-i-mig-why-bank-doubles", total=own)
    if times == 2:
        return phrase("set-i-mig-why-set-i-mig")
    if bank > SET_I_MIG:
        return phrase("set-i-mig-why-bank-over", total=own, bank=banks)
    if total == bank:
        return phrase("set-i-mig-why-tie", total=own)
    if times > 0:
        return phrase("set-i-mig-why-above", total=own, bank=banks)
    return phrase("set-i-mig-why-below", total=own, bank=banks)


def exposure(table: CardPlay, bank_doubles: bool) -> int:
    """What the bank would lose if every card still unknown went against it."""
    bank = table.bank.total if table.bank.ended else OVER
    worst = sum(
        hand.riding * max(multiple(total, bank, bank_doubles) for total in _final_totals(hand))
        for hand in table.hands
    )
    return max(worst, 0)


def _final_totals(hand: PlayerHand) -> list[int]:
    """The totals on which a hand may end; for one that still draws, only the best."""
    if hand.has_down and (hand.stood or hand.must_show):
        return [hand.total + halves for halves in set(HALVES.values())]
    return [hand.total if hand.ended else SET_I_MIG]


def mispays(table: CardPlay, bank_doubles: bool) -> Iterator[Mispay]:
    bank = table.bank.total
    for hand in table.hands:
        party, due = str(hand.seat), multiple(hand.total, bank, bank_doubles)
        for kind, given, what in _wrong_multiples(hand.total, bank, due):
            yield Mispay(kind, party, (due - given) * hand.bet, what)
        if hand.raised:
            what = phrase("mispay-raise-missed", amount=hand.raised)
            yield Mispay("raise-missed", party, due * hand.raised, what)


def _wrong_multiples(total: int, bank: int, due: int) -> Iterator[tuple[MispayKind, int, Phrase]]:
    """What one unit may have been given in place of `due`."""
    if due > 0:
        yield "winner-taken", -1, phrase("mispay-winner-taken")
        if due == 2:
            yield "double-paid-single", 1, phrase("set-i-mig-mispay-paid-single")
        else:
            yield "wrong-odds", 2, phrase("mispay-wrong-odds", paid=2, due=due)
        return
    yield "loser-paid", 2 if total == SET_I_MIG else 1, phrase("mispay-loser-paid")
    if total == bank <= SET_I_MIG:
        yield "loser-paid", 0, phrase("set-i-mig-mispay-tie")
    if bank == SET_I_MIG:
        for taken in (1, 2, 4) if total == SET_I_MIG else (1, 2):
            if taken != -due:
                what = phrase("set-i-mig-mispay-collected", taken=taken, due=-due)
                yield "double-paid-single" if 2 * taken == -due else "wrong-odds", -taken, what
