"""Why a player may not buy chips, as of this console's day."""

from dealer_console.service.queries import Person
from dealer_console.text import identity
from dealer_console.ui.background.session import Session


def kept_out_mark(session: Session, person: Person) -> str:
    """A word or two for a list, or nothing if they may play."""
    return identity.standing(*person, session.today, session.venue.thresholds.least_age)


def warnings_of(session: Session, person: Person) -> list[str]:
    """Why a player may not buy chips, in whole sentences."""
    return identity.warnings(*person, session.today, session.venue.thresholds.least_age)
