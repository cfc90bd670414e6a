"""Setting up a venue, and changing its settings."""

import re
from dataclasses import fields
from zoneinfo import ZoneInfo

from dealer_console.engine.money import WHOLE_PERCENT
from dealer_console.engine.phrase import Illegal, phrase
from dealer_console.floor.core import checks
from dealer_console.floor.core.commands import CommandContext, VenueCommand
from dealer_console.floor.core.events import Event, Projection
from dealer_console.floor.core.mutable_state import RECOVERY, Credential
from dealer_console.floor.core.records import VENUE
from dealer_console.floor.people.authority import MANAGER, require
from dealer_console.floor.people.staff import enrol
from dealer_console.floor.people.staff_records import Role
from dealer_console.floor.venue.changes import settings_changed
from dealer_console.floor.venue.currencies import FINER_THAN_CENTS, WITHOUT_DECIMALS
from dealer_console.floor.venue.harm import require_harmless
from dealer_console.floor.venue.payloads import Period, VenuePayload
from dealer_console.floor.venue.records import FormerThresholds, Venue

_MOST_NOTES = 18


class VenueSet(Event):
    """The venue is set up, or its settings change."""

    event_kind = "venue-set"
    venue: VenuePayload

    def apply(self, projection: Projection) -> None:
        new = Venue.copied_from(self.venue)
        if old := projection.get(Venue):
            what = phrase("incident-settings", changed=settings_changed(old, new))
            projection.incident("settings", what)
            if old.thresholds != new.thresholds:
                recorded = projection.recorded
                projection.put(FormerThresholds(recorded.number, recorded.at, old.thresholds))
        projection.put(new)


class SetUpVenue(VenueCommand):
    """The first command of a database. It makes the first manager, so it needs nobody."""

    venue: Venue
    manager: str
    pin_hash: str
    recovery_hash: str

    def decide(self, context: CommandContext) -> None:
        if context.get(Venue, VENUE):
            raise Illegal("venue-exists")
        context.venue = _checked(self.venue)
        _require_cents(self.venue)
        _require_whole(self.venue)
        context.emit(VENUE, VenueSet(VenuePayload.copied_from(context.venue)))
        enrol(context, self.manager, (Role.MANAGER,), pin_hash=self.pin_hash)
        context.mutable_state.append(Credential(RECOVERY, self.recovery_hash))


class ChangeSettings(VenueCommand):
    """Replaces the venue's settings, unless that would harm the books."""

    venue: Venue

    def decide(self, context: CommandContext) -> None:
        require(context, MANAGER)
        venue = _checked(self.venue)
        if venue.practice != context.venue.practice:
            raise Illegal("practice-fixed")
        if venue.currency != context.venue.currency:
            _require_cents(venue)
        require_harmless(context, venue)
        _require_whole(venue, before=context.venue)
        if venue != context.venue:
            context.emit(VENUE, VenueSet(VenuePayload.copied_from(venue)))


def _require_cents(venue: Venue) -> None:
    if venue.currency in FINER_THAN_CENTS:
        raise Illegal("currency-decimals", currency=venue.currency)


def _require_whole(venue: Venue, before: Venue | None = None) -> None:
    """No chip is a fraction of a yen, unless the venue has had it in that currency already."""
    kept = before.denominations if before and before.currency == venue.currency else ()
    for value in venue.denominations:
        if venue.currency in WITHOUT_DECIMALS and value % 100 and value not in kept:
            raise Illegal("chip-fraction", currency=venue.currency, chip=value)


def _checked(venue: Venue) -> Venue:
    try:
        ZoneInfo(venue.zone)
    except (KeyError, ValueError, OSError):
        raise Illegal("zone-unknown", zone=checks.line(venue.zone)) from None
    if not re.fullmatch("[A-Z]{3}", venue.currency):
        raise Illegal("currency-form")
    if not venue.denominations or len(venue.pieces) != len(venue.chips):
        raise Illegal("chips-repeated")
    for chip in venue.chips:
        checks.amount(chip.value)
        if not re.fullmatch("#[0-9a-fA-F]{6}", chip.colour):
            raise Illegal("chips-colour", chip=chip.value)
    periods = tuple(Period(checks.name(period.name), period.starts) for period in venue.periods)
    names, starts = {p.name.casefold() for p in periods}, {p.starts for p in periods}
    if not 0 < len(periods) == len(names) == len(starts):
        raise Illegal("periods-repeated")
    _check_numbers(venue)
    notes = tuple(sorted({checks.amount(value) for value in venue.notes}, reverse=True))
    if len(notes) > _MOST_NOTES:
        raise Illegal("notes-too-many", most=_MOST_NOTES)
    return venue.but(name=checks.name(venue.name), periods=periods, notes=notes)


def _check_numbers(venue: Venue) -> None:
    limits = venue.thresholds
    for one in fields(limits):
        if one.type is int:
            checks.amount(getattr(limits, one.name), least=0)
    if min(limits.ticket_per, limits.smallest_note, venue.idle_lock_minutes) <= 0:
        raise Illegal("thresholds-zero")
    if (
        limits.inspector_ruling > limits.pit_boss_ruling
        or limits.cash_logged > limits.cash_reportable
        or limits.float_low_percent > limits.float_high_percent
    ):
        raise Illegal("thresholds-order")
    if limits.players_mistakes > WHOLE_PERCENT:
        raise Illegal("mistakes-too-many")
    if venue.backups_kept < 1:
        raise Illegal("backups-none")
