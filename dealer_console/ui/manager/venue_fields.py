"""A venue's name, time zone and currency."""

from zoneinfo import available_timezones

from PySide6.QtCore import QLocale, Qt, QTimeZone
from PySide6.QtWidgets import QCompleter, QWidget

from dealer_console.floor.venue.records import Venue
from dealer_console.text.say import tr
from dealer_console.ui.widgets.basic import column
from dealer_console.ui.widgets.fields import TextField
from dealer_console.ui.widgets.form import captioned, field_grid, required


class VenueFields(QWidget):
    """The fields for a venue's name, time zone and currency.

    With no venue yet, it suggests this computer's zone and currency.
    """

    def __init__(self, venue: Venue | None = None) -> None:
        super().__init__()
        zones = sorted(available_timezones())
        here = bytes(QTimeZone.systemTimeZoneId().data()).decode()
        money = QLocale.system().currencySymbol(QLocale.CurrencySymbolFormat.CurrencyIsoCode)
        venue = venue or Venue("", here if here in zones else "UTC", money or "EUR")
        self._name = TextField(tr("Venue's name"), venue.name, limit=100)
        self._zone = TextField(tr("Time zone"), venue.zone, hint="Europe/Madrid", limit=100)
        self._currency = TextField(tr("Currency"), venue.currency, hint="EUR", limit=3)
        self._zones = {zone.casefold(): zone for zone in zones}
        completer = QCompleter(zones, self._zone)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        completer.setFilterMode(Qt.MatchFlag.MatchContains)
        self._zone.setCompleter(completer)
        self.setLayout(column(captioned(self._name), field_grid([self._zone, self._currency])))

    def name(self) -> str:
        return required(self._name)

    def zone(self) -> str:
        typed = required(self._zone)
        return self._zones.get(typed.casefold(), typed)

    def currency(self) -> str:
        return required(self._currency).upper()
