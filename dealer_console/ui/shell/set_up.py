"""Setting up a venue, on one page."""

from functools import partial

from dealer_console.floor.tables.setup import AddTable
from dealer_console.floor.venue.payloads import Period
from dealer_console.floor.venue.records import USUAL_CHIPS, Venue
from dealer_console.service.first_run import set_up
from dealer_console.service.service import Service
from dealer_console.store.location import Location
from dealer_console.text.language import language
from dealer_console.text.say import name_of, tr
from dealer_console.ui.manager.lists import ChipList
from dealer_console.ui.manager.table_form import TableForm
from dealer_console.ui.manager.venue_fields import VenueFields
from dealer_console.ui.shell.navigator import Navigator
from dealer_console.ui.signing.account import CodeSheet
from dealer_console.ui.signing.new_pin import NewPin
from dealer_console.ui.widgets.basic import Label, column, row
from dealer_console.ui.widgets.fields import TextField
from dealer_console.ui.widgets.form import captioned, required
from dealer_console.ui.widgets.sheet import Sheet


class SetUpSheet(Sheet):
    """The form that sets a new venue up."""

    def __init__(self, shell: Navigator) -> None:
        about = tr(
            "All but the currency can be changed later. The journal will be kept in {place}.",
            place=Location.of(shell.db),
        )
        super().__init__(tr("Set up a venue"), tr("Set up"), about=about, keypad=False, width=1160)
        self._shell = shell
        self._venue, self._chips = VenueFields(), ChipList(USUAL_CHIPS)
        self._manager, self._pin = TextField(tr("Manager's name"), limit=100), NewPin()
        self._table = TableForm()
        self.typed_work = self._manager.text
        who = column(
            Label(tr("Venue"), "heading"),
            self._venue,
            Label(tr("First manager"), "heading"),
            captioned(self._manager),
            self._pin,
            Label(tr("A PIN is 4 to 12 digits."), "muted", wrap=True),
            None,
        )
        chips = column(Label(tr("Chips"), "heading"), self._chips, None)
        table = column(Label(tr("First table"), "heading"), self._table, None)
        self.body.addSpacing(8)
        self.add(row((who, 10), (chips, 7), (table, 11), gap=32))

    def submit(self) -> None:
        fields = self._venue
        venue = Venue(fields.name(), fields.zone(), fields.currency(), language=language())
        manager, pin = required(self._manager), self._pin.pin()
        periods = (Period(name_of("period", one.name.lower()), one.starts) for one in venue.periods)
        venue = venue.but(chips=self._chips.values(), periods=tuple(periods))
        limits = venue.thresholds
        venue = venue.but(thresholds=limits.but(identity_from=limits.cash_logged))
        table = AddTable(self._table.game, self._table.setup(venue))
        self.wait()
        work = partial(set_up, self._shell.db, venue, manager, pin, table)
        self._shell.worker.submit(self, work, self._done, self.refuse)

    def _done(self, made: tuple[Service, str]) -> None:
        service, code = made
        news = tr(
            "The venue is ready. Sign in with staff number 1, and add a dealer under Staff: "
            "it takes two people to open a table."
        )
        self._shell.enter_new_venue(service)
        CodeSheet(code, news).open_over(self._shell.window)
