"""What has been said and ruled in a dispute, line by line."""

from collections.abc import Iterator

from dealer_console.floor.disputes.records import Ruling
from dealer_console.service.cases import DisputeCase
from dealer_console.text import local
from dealer_console.text.say import name_of, say, spaced, tr
from dealer_console.ui.background.session import Session
from dealer_console.ui.pit import words
from dealer_console.ui.widgets.lines import Line


def history(session: Session, now: DisputeCase) -> Iterator[Line]:
    dispute, zone, name = now.dispute, session.venue.zone, session.name_of
    raised = tr("Raised by {name}", name=name(dispute.raised_by))
    first = spaced(raised if dispute.raised_by else "", words.claim_of(dispute))
    dated = [(dispute.at, first)]
    for note in dispute.notes:
        camera = tr("Camera: {reference}", reference=note.camera) if note.camera else ""
        what = say(note.what) if note.what else ""
        dated.append((note.at, spaced(name(note.staff_id), what, note.text, camera)))
    for ruling in dispute.rulings:
        told = (line.text for line in ruling_lines(session, now, ruling, dated=False))
        dated.append((ruling.at, spaced(*told)))
    for at, text in sorted(dated, key=lambda one: one[0]):
        yield Line(local.moment(at, zone), text)


def ruling_lines(
    session: Session, now: DisputeCase, ruling: Ruling, *, dated: bool = True
) -> Iterator[Line]:
    verdict = ruling.verdict
    kind = tr("Ruling: {ruling}", ruling=name_of("ruling", verdict.kind))
    yield Line("", f"✓ {kind}" if dated else kind, role="good")
    at = local.moment(ruling.at, session.venue.zone) if dated else ""
    yield Line("", spaced(", ".join(map(session.name_of, ruling.signers)), at), role="muted")
    yield Line("", ruling.reason)
    for exchange in verdict.exchanges:
        name = words.who(now.table.game, exchange.party, now.names)
        yield Line("", words.changes_hands(name, exchange), role="heading")
        yield from (Line("", more) for more in words.besides(verdict, exchange))
    yield from (Line("", effect, role="muted") for effect in words.effects(verdict))
