"""What happens to a player's account."""

from dataclasses import field

from dealer_console.engine.phrase import phrase
from dealer_console.floor.cage.records import Cage
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.core.records import CAGE
from dealer_console.floor.credit.records import Account, AccountEntry, EntryKind, Marker


class CreditLimitSet(Event):
    """A manager sets how much a player may owe on markers. `number` is the player's."""

    event_kind = "credit-limit-set"
    player_id: str
    number: int
    limit: int

    def apply(self, projection: Projection) -> None:
        account = projection.get(Account, self.player_id) or Account(self.player_id)
        projection.put(account.but(limit=self.limit, limit_event=projection.recorded.number))
        what = phrase("incident-credit-limit", number=self.number, limit=self.limit)
        projection.incident("settings", what)


class AccountMoved(Event):
    """An entry is made in a player's account. Its fields are those of `AccountEntry`."""

    event_kind = "account-moved"
    player_id: str
    kind: EntryKind
    amount: int
    markers: dict[int, int] = field(default_factory=dict)
    place: str = CAGE
    payment: int | None = None
    reason: str = ""

    def apply(self, projection: Projection) -> None:
        recorded = projection.recorded
        signed = {"at": recorded.at, "day": recorded.day, "signers": recorded.signers}
        entry = AccountEntry.copied_from(self, number=recorded.number, **signed)
        account = projection.get(Account, self.player_id) or Account(self.player_id)
        projection.put(entry)
        projection.put(account.but(owed=account.owed + entry.owed, held=account.held + entry.held))
        for serial, cents in self.markers.items():
            if self.kind == "marker" and cents > 0:
                projection.put((projection.get(Cage) or Cage()).but(markers=serial))
                projection.put(Marker.copied_from(entry, serial=serial, owed=cents))
            else:
                marker = projection.the(Marker, str(serial))
                projection.put(marker.but(owed=marker.owed + cents, void=self.kind == "marker"))
            if self.kind == "write-off":
                what = phrase("marker-written-off", serial=serial)
                projection.incident("override", what, amount=self.amount, reason=self.reason)
                projection.loose_money(what, -self.amount)


class MarkerPrinted(Event):
    """A marker goes to the printer. Every time after the first is an exception."""

    event_kind = "marker-printed"
    serial: int

    def apply(self, projection: Projection) -> None:
        marker = projection.the(Marker, str(self.serial))
        projection.put(marker.but(prints=marker.prints + 1))
        if marker.prints:
            what = phrase("incident-marker-reprinted", serial=marker.serial)
            projection.incident("reprint", what, amount=marker.amount)
