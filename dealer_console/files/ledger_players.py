"""Whose money a transfer of the ledger is."""

import json
from collections.abc import Mapping
from typing import Any

from dealer_console.floor.core.ledger import OWED, seat
from dealer_console.floor.disputes.records import Debt, Dispute
from dealer_console.floor.hands.events import HandSettled, Unsettled
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.floor.people.player_records import Payment
from dealer_console.floor.tables.payment_events import Paid, PaymentReversed
from dealer_console.store.reader import Reader

_ANY_ACCOUNT = ""


class LedgerPlayers:
    """Finds the player of each transfer. It must be shown one stream's events in order."""

    def __init__(self, repository: Reader, stream: str) -> None:
        self._repository, self._stream = repository, stream
        self._event = 0
        self._debts: list[Debt] = []
        """Those of the last ruling whose transfers are still to come."""
        self._by_account: Mapping[str, str | None] = {}
        self._last_settled: Mapping[str, str | None] = {}

    def of(self, number: int, kind: str, body: str, accounts: tuple[str, str]) -> str | None:
        """The id of the player whom a transfer between these accounts concerns, if known."""
        if number != self._event:
            self._event, self._by_account = number, self._read(number, kind, json.loads(body))
        if OWED in accounts and self._debts:
            return self._debts.pop(0).player_id
        found = (self._by_account.get(account) for account in (*accounts, _ANY_ACCOUNT))
        return next(filter(None, found), None)

    def _read(self, number: int, kind: str, event: dict[str, Any]) -> Mapping[str, str | None]:
        get, stream = self._repository.get, self._stream
        if kind == HandSettled.event_kind:
            self._last_settled = self._seated(event["players"])
        if kind in (HandSettled.event_kind, Unsettled.event_kind):
            return self._last_settled
        record: Payment | Debt | None = None
        if kind in (Paid.event_kind, PaymentReversed.event_kind):
            # The record knows a player who was named only after buying in.
            record = get(Payment, stream, str(event.get("payment", number)))
        elif "debt_id" in event:
            record = get(Debt, stream, event["debt_id"])
        elif "verdict" in event and (dispute := get(Dispute, stream, event["dispute_id"])):
            parties = [one["party"] for one in event["verdict"]["exchanges"]]
            debts = (get(Debt, stream, f"{number}:{party}") for party in parties)
            self._debts = [debt for debt in debts if debt]
            return self._ruled(dispute, parties)
        return {_ANY_ACCOUNT: record.player_id if record else event.get("player_id")}

    def _seated(self, players: Mapping[str, str]) -> dict[str, str | None]:
        return {seat(self._stream, party): player_id for party, player_id in players.items()}

    def _ruled(self, dispute: Dispute, parties: list[str]) -> dict[str, str | None]:
        """A ruling that concerns one party is theirs throughout."""
        hand = self._repository.get(PlayedHand, self._stream, str(dispute.hand))
        claimant = {dispute.seat: dispute.player_id} if dispute.seat and dispute.player_id else {}
        players = claimant | (hand.players if hand else {})
        alone = players.get(parties[0]) if len(parties) == 1 else None
        return self._seated(players) | {_ANY_ACCOUNT: alone}
