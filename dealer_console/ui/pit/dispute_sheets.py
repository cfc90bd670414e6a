"""The forms of a dispute."""

from collections.abc import Callable, Mapping

from dealer_console.floor.core import checks
from dealer_console.floor.core.commands import Command
from dealer_console.floor.disputes.events import DisputeRaised
from dealer_console.floor.disputes.handling import (
    AddNote,
    Escalate,
    RaiseDispute,
    Reopen,
    StateClaim,
)
from dealer_console.floor.disputes.records import Dispute
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.floor.tables.records import Table
from dealer_console.service.cases import DisputeCase, RulingPreview, places_at
from dealer_console.text.say import name_of, tr, trc
from dealer_console.ui.background.session import Session
from dealer_console.ui.pit import words
from dealer_console.ui.signing.act_sheets import UserSheet
from dealer_console.ui.signing.command_sheet import CommandSheet
from dealer_console.ui.widgets.fields import AmountField, TextField
from dealer_console.ui.widgets.form import DropDown


def places(game: str, played: PlayedHand | None, names: Mapping[str, str]) -> dict[str, str]:
    hand = played.state() if played else None
    return {place: words.who(game, place, names) for place in places_at(game, hand)}


class _ClaimForm(UserSheet):
    def ask_claim(self, seats: Mapping[str, str], old: Dispute | None = None) -> None:
        self.claim = self.words(tr("What is claimed"), old.claim if old else "")
        labels: dict[str | None, str] = {None: tr("Nobody in particular")}
        labels.update(seats.items())
        self.seat = self.field(DropDown(tr("Player"), labels, old.seat if old else None))
        self.amount = self.field(AmountField(tr("Amount claimed"), (old and old.claimed) or None))

    def claimed(self) -> tuple[str, int, str | None]:
        return self.claim.text(), self.amount.optional_amount() or 0, self.seat.value


class RaiseSheet(_ClaimForm):
    """The form that raises a dispute.

    `raised` is given the new dispute's id. With `or_none` it may be about no hand after all.
    """

    def __init__(
        self,
        session: Session,
        table: Table,
        played: PlayedHand | None,
        names: Mapping[str, str],
        raised: Callable[[str], object],
        *,
        or_none: bool = False,
    ) -> None:
        super().__init__(session, tr("Raise a dispute"), tr("Raise a dispute"))
        hands: dict[int | None, str] = {}
        if played and played.in_play:
            hands[played.number] = tr(
                "Hand {hand} is in play, and will be frozen.", hand=played.number
            )
        elif played:
            hands[played.number] = tr("{table}, hand {hand}", table=table.name, hand=played.number)
        if or_none or not played:
            hands[None] = tr("{table}, about no particular hand", table=table.name)
        hand = self.field(
            DropDown(trc("one deal", "Hand"), hands, played.number if played else None)
        )
        hand.setEnabled(len(hands) > 1)
        self.ask_claim(places(table.game, played, names))
        self.sends(
            lambda: RaiseDispute(table.id, hand.value, *self.claimed()),
            lambda result: raised(result.the(DisputeRaised).dispute_id),
        )

    def focus_first(self) -> None:
        self.claim.setFocus()


class ClaimSheet(_ClaimForm):
    """The form that states or changes a dispute's claim."""

    def __init__(self, session: Session, case: DisputeCase) -> None:
        super().__init__(session, tr("Claim"), tr("Save"))
        dispute = case.dispute
        self.ask_claim(places(case.table.game, case.played, case.names), dispute)
        self.sends(
            lambda: StateClaim(dispute.table_id, dispute.id, *self.claimed()),
            version=dispute.version,
        )


class NoteSheet(UserSheet):
    """The form that adds a note to a dispute."""

    def __init__(self, session: Session, dispute: Dispute) -> None:
        about = tr("A note can never be changed or removed.")
        super().__init__(session, tr("Add a note"), tr("Save"), about)
        self.text = self.words(tr("Note"))
        self.camera = self.field(TextField(tr("Camera reference"), limit=checks.MAX_NAME))
        self.sends(
            lambda: AddNote(dispute.table_id, dispute.id, self.text.text(), self.camera.text())
        )


class ReasonSheet(UserSheet):
    """One line of text, and the command that it goes into."""

    def __init__(
        self,
        session: Session,
        action: str,
        about: str,
        command: Callable[[str], Command],
        version: int | None = None,
    ) -> None:
        super().__init__(session, action, action, about)
        reason = self.reason()
        self.small_venue_signature()
        self.sends(lambda: command(reason.text()), version=version)


def escalate_sheet(session: Session, dispute: Dispute) -> ReasonSheet:
    about = tr("Only a higher rank can then rule on it.")
    key = dispute.table_id, dispute.id
    return ReasonSheet(
        session, tr("Escalate"), about, lambda text: Escalate(*key, text), dispute.version
    )


def reopen_sheet(session: Session, dispute: Dispute) -> ReasonSheet:
    about = tr("What the last ruling moved stays where it went, until a new one moves it.")
    key = dispute.table_id, dispute.id
    return ReasonSheet(
        session, tr("Reopen"), about, lambda text: Reopen(*key, text), dispute.version
    )


def sign_sheet(session: Session, trial: RulingPreview, reason: str, needed: str) -> CommandSheet:
    """The form in which a ruling is signed.

    If someone else is `needed`, they sign here in place of whoever is signed in.
    """
    title = tr("Ruling: {ruling}", ruling=name_of("ruling", trial.proposal.kind))
    user = None if needed else session.actor().staff_id
    sheet = CommandSheet(session, title, tr("Rule"), signed_in=user, about=needed, letters=True)
    field = sheet.reason(reason)
    if needed:
        sheet.signature(tr("Who rules"))
        sheet.small_venue_signature()
    sheet.sends(lambda: trial.ruling(field.text()), version=trial.dispute.version)
    return sheet
