"""Acts at the table that take someone's PIN."""

from collections.abc import Callable
from functools import partial

from dealer_console.engine.phrase import Illegal, Refusal
from dealer_console.floor.disputes.handling import ReleaseHand
from dealer_console.floor.hands.play import VoidHand
from dealer_console.floor.people.authority import SUPERVISOR, other_than
from dealer_console.floor.people.staff_records import Role, Staff
from dealer_console.floor.tables.dealers import SignIn, TakeTable
from dealer_console.service.dealing import latest_shift
from dealer_console.service.pins import signer
from dealer_console.text.parties import stakes_back
from dealer_console.text.say import tr, trc
from dealer_console.ui.dealer.forms import TableSheet
from dealer_console.ui.dealer.link import TableLink
from dealer_console.ui.pit.limits_sheet import limits_form
from dealer_console.ui.signing.command_sheet import LoginField
from dealer_console.ui.signing.new_pin import change_temporary_pin
from dealer_console.ui.widgets.basic import Label
from dealer_console.ui.widgets.fields import PinField


def sign_in(link: TableLink) -> None:
    title = tr("Change dealer") if link.table.dealer_id else tr("Sign in to deal")
    sheet = TableSheet(link, title, tr("Sign in"))
    sheet.signature(tr("Dealer"))
    sheet.small_venue_signature()
    sheet.practice_hint(Role.DEALER)
    sheet.present(lambda: SignIn(link.table_id))


def take_over(link: TableLink) -> None:
    about = tr("The other console stops, and play goes on here on the same hand.")
    if link.session.outbox:
        about += " " + tr(
            "If that console is out of touch and still dealing, "
            "its entries will be held for a supervisor."
        )
    sheet = TableSheet(link, tr("Take over"), tr("Take over"), about=about)
    sheet.supervisor()
    sheet.present(lambda: TakeTable(link.table_id))


def release_hand(link: TableLink) -> None:
    about = tr("Play goes on. The dispute stays open until it is ruled on.")
    sheet = TableSheet(link, tr("Release the hand"), tr("Sign"), about=about)
    sheet.supervisor()
    sheet.present(lambda: ReleaseHand(link.table_id))


def void_hand(link: TableLink) -> None:
    about = tr("For a misdeal. Every stake goes back.")
    sheet = TableSheet(link, tr("Void the hand"), tr("Sign"), about=about, letters=True)
    if hand := link.now.hand:
        sheet.add(Label(stakes_back(link.table.game, hand.staked()), "heading", wrap=True))
    reason = sheet.reason()
    sheet.supervisor()
    voided = partial(link.tell, tr("The hand is void. Give every stake back."), "warn")
    sheet.present(lambda: VoidHand(link.table_id, reason.text()), voided, link.now.version)


def show_float(link: TableLink, then: Callable[[], object] | None = None) -> None:
    about = tr("A supervisor may see it. It is hidden again after a moment.")

    def show(_: Staff) -> None:
        link.float_shown.start()
        link.refresh(then)

    identify_supervisor(link, tr("Show the float"), trc("show a figure", "Show"), about, show)


def change_limits(link: TableLink) -> None:
    if not link.lacks_server():
        sheet, command = limits_form(link.session, link.table)
        sheet.present(link.screen, command, lambda _: link.refresh())


def identify_supervisor(
    link: TableLink, title: str, action: str, about: str, then: Callable[[Staff], object]
) -> None:
    """Ask for the PIN of a supervisor who has not dealt this shift, and give them to `then`."""
    sheet = TableSheet(link, title, action, about=about)
    login, pin = sheet.field(LoginField()), sheet.field(PinField(tr("PIN")))
    sheet.practice_hint(Role.PIT_BOSS)
    service = link.session.service

    def check(typed_login: str, typed_pin: str) -> Staff:
        person = signer(service, typed_login, typed_pin)
        need = other_than(SUPERVISOR, service.query(latest_shift, link.table_id).dealers)
        if not need.met_by(person):
            raise Illegal("not-allowed", needed=need.who)
        return person

    def shown(person: Staff) -> None:
        sheet.dismiss()
        then(person)

    def refused(refusal: Refusal) -> None:
        sheet.refuse(refusal)
        if refusal.code == "pin-temporary":
            change_temporary_pin(link.session, sheet, refusal, pin, sheet.try_submit)
        pin.clear()

    def submit() -> None:
        sheet.wait()
        link.session.in_turn(sheet, partial(check, login.text(), pin.text()), shown, refused)

    sheet.on_submit = submit
    sheet.open_over(link.screen)
