"""The columns of a list of hands."""

from collections.abc import Mapping

from dealer_console.engine.settlement import HOUSE
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.service.hand_search import FoundHand
from dealer_console.text import local
from dealer_console.text.entries import cards_in_words, hand_mark
from dealer_console.text.parties import party_name
from dealer_console.text.say import dotted, name_of, spaced, tr, trc
from dealer_console.ui.background.session import Session
from dealer_console.ui.widgets.table import DataColumn


def hand_columns(session: Session, *, one_table: bool = False) -> list[DataColumn[FoundHand]]:
    when = local.clock if one_table else local.moment
    where: list[DataColumn[FoundHand]] = [
        DataColumn(tr("Table"), lambda f: f.table.name),
        DataColumn(tr("Dealer"), lambda f: ", ".join(map(session.name_of, f.played.dealers))),
    ]
    return [
        DataColumn(tr("Time"), lambda f: when(f.played.began_at, session.venue.zone, seconds=True)),
        *([] if one_table else where),
        DataColumn(trc("one deal", "Hand"), lambda f: str(f.played.number), right=True),
        DataColumn(tr("Cards"), _cards, wide=True),
        DataColumn("", _state, tone=lambda f: "warn"),
        DataColumn(tr("Wagered"), lambda f: local.money(f.wagered), right=True),
        DataColumn(name_of("party", HOUSE), _house, right=True),
    ]


def player_columns() -> list[DataColumn[FoundHand]]:
    """The part that the players who were searched for had in each hand."""
    return [
        DataColumn(
            tr("Seat"), lambda f: ", ".join(party_name(f.played.game, p) for p in f.parties)
        ),
        DataColumn(tr("Bet"), lambda f: local.money(_own(f, f.hand.staked())), right=True),
        DataColumn(tr("Win"), _own_win, right=True),
    ]


def _own(found: FoundHand, amounts: Mapping[str, int]) -> int:
    return sum(amounts.get(party, 0) for party in found.parties)


def _own_win(found: FoundHand) -> str:
    outcome = found.played.outcome
    return local.signed(_own(found, outcome.net) if outcome else None)


def _cards(found: FoundHand) -> str:
    holdings = found.hand.describe().holdings
    return spaced(*(cards_in_words(one.cards, found.played.terms) for one in holdings))


def _state(found: FoundHand) -> str:
    return dotted(_status(found.played), hand_mark(found.played))


def _status(played: PlayedHand) -> str:
    if played.status == "settled":
        corrected = played.outcome and played.outcome.entries != played.entries
        return tr("Corrected") if corrected else ""
    if played.in_play:
        return tr("Frozen") if played.frozen_by else tr("In play")
    return name_of("moment", "voided" if played.status == "void" else "withdrawn")


def _house(found: FoundHand) -> str:
    outcome = found.played.outcome
    return local.signed(outcome.net.get(HOUSE, 0) if outcome else None)
