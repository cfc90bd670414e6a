"""The house's position, under the names that screens and reports share."""

from dealer_console.floor.cage.records import Position
from dealer_console.text.say import tr


def position_figures(position: Position | None) -> dict[str, int | None]:
    names = {
        "vault_cash": tr("Cash in the vault"),
        "vault_chips": tr("Chips in the vault"),
        "chips_outstanding": tr("Chips with players"),
        "markers_owed": tr("Owed on markers"),
        "front_money_held": tr("Front money held"),
    }
    return {name: getattr(position, field) if position else None for field, name in names.items()}
