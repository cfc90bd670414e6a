"""A manager's acts on a player's credit, and the printing of a marker."""

from dealer_console.engine.phrase import Illegal
from dealer_console.floor.core import checks, ledger
from dealer_console.floor.core.commands import CageCommand, CommandContext
from dealer_console.floor.core.ledger import Purpose, move
from dealer_console.floor.core.records import CAGE
from dealer_console.floor.credit.events import AccountMoved, CreditLimitSet, MarkerPrinted
from dealer_console.floor.credit.records import Marker
from dealer_console.floor.people.authority import ANYONE, MANAGER, require
from dealer_console.floor.people.players import player_now


class SetCreditLimit(CageCommand):
    """Sets how much a player may owe over the whole venue. Markers above a lower one stand."""

    player_id: str
    limit: int

    def decide(self, context: CommandContext) -> None:
        require(context, MANAGER)
        player, limit = player_now(context, self.player_id), checks.amount(self.limit, least=0)
        context.emit(CAGE, CreditLimitSet(player.id, player.number, limit))


class WriteOffMarker(CageCommand):
    """Gives up what is still owed on a marker, as a loss in the day's result.

    The player's limit falls to nothing, or the write-off would hand them new credit.
    """

    serial: int
    reason: str

    def decide(self, context: CommandContext) -> None:
        require(context, MANAGER)
        marker = context.the(Marker, CAGE, str(self.serial))
        if not marker.owed:
            raise Illegal("marker-settled", serial=marker.serial)
        player, markers = player_now(context, marker.player_id), {marker.serial: -marker.owed}
        entry = AccountMoved(player.id, "write-off", marker.owed, markers)
        lost = move(ledger.MARKERS, ledger.WRITTEN_OFF, marker.owed, Purpose.WRITE_OFF)
        context.emit(CAGE, entry.but(reason=checks.reason(self.reason)), lost)
        context.emit(CAGE, CreditLimitSet(player.id, player.number, 0))


class PrintMarker(CageCommand):
    """Notes that a marker is about to be printed. From the second time on it is a reprint."""

    serial: int

    def decide(self, context: CommandContext) -> None:
        require(context, ANYONE)
        context.emit(CAGE, MarkerPrinted(context.the(Marker, CAGE, str(self.serial)).serial))
