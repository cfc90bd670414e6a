"""What the lines around the felt say."""

from dealer_console.engine.phrase import Refusal
from dealer_console.engine.settlement import HOUSE
from dealer_console.floor.tables.records import Table
from dealer_console.service.dealing import FinishedHand
from dealer_console.text import local
from dealer_console.text.entries import cards_in_words
from dealer_console.text.parties import party_name
from dealer_console.text.say import name_of, say, spaced, tr, trc
from dealer_console.text.slips import slip_title
from dealer_console.text.terms import stakes
from dealer_console.ui.dealer.link import TableLink
from dealer_console.ui.entry.actions import AskAmount
from dealer_console.ui.entry.keys import Keys
from dealer_console.ui.felt.view import TableView
from dealer_console.ui.widgets.theme import Tone


def call(view: TableView, keys: Keys) -> str:
    """What to announce or do next."""
    prompt = keys.prompt
    if keys.held:
        return (prompt.prompt if prompt else tr("Pending")) + f"  ›  {keys.held} …"
    if keys.tail and keys.tail.has_swallowed:
        return tr("Not entered. Press Enter or Esc to go on")
    if isinstance(prompt, AskAmount):
        usual = "" if prompt.usual is None else f"({local.chips(prompt.usual)})"
        return f"{prompt.prompt}  ›  {view.typing.text or usual}▏"
    if prompt:
        return prompt.prompt
    if view.hand:
        return say(view.hand.describe().call)
    try:
        coming = view.open_hand()
    except Refusal as refusal:
        return say(refusal.phrase)
    return tr("Ready for the next hand") if coming.wagered() else say(coming.describe().call)


def standing_notice(link: TableLink) -> tuple[str, Tone]:
    """What is waiting, shown while the last key has nothing to say."""
    if held_up := link.session.held_up:
        return say(held_up.phrase), "warn"
    if link.session.alone:
        unheard = tr("The pit cannot see your call. Call a supervisor aloud.")
        return unheard if link.table.calls else "", "warn"
    if slip := next((slip for slip in link.now.slips if slip.awaits_table), None):
        return tr("{slip} is waiting for your signature.", slip=slip_title(slip)), "info"
    if link.table.calls:
        return tr("A supervisor has been called."), "warn"
    return "", "info"


def heading(link: TableLink, camera: str = "") -> tuple[str, str, str]:
    table, dealer = link.table, link.session.staff.get(link.table.dealer_id or "")
    about = [name_of("game", table.game), stakes(table.game, table.rules)]
    if table.recording != "bets":
        about.append(name_of("recording", table.recording))
    if link.now.on_felt:
        about.append(tr("Hand {number}", number=table.hand_number))
    right = [words for words in (camera, dealer and dealer.name) if words]
    if link.shows_float:
        right.insert(
            0, tr("Float {amount:money}", amount=table.balance if table.float_known else None)
        )
    return table.name, spaced(*about), spaced(*right)


def hand_in_brief(table: Table, hand: FinishedHand) -> tuple[str, str, str]:
    """One holding's cards, the call, and who won. All the cards would be too small to read.

    The holding is a winner's, where only winners are named by theirs, or else the last: the bank's.
    """
    if hand.scene is None:
        return trc("a voided hand", "Void"), "", ""
    winners = [party for party, net in hand.net.items() if net > 0 and party != HOUSE]
    names = [party_name(table.game, party) for party in winners]
    shown = [one for one in hand.scene.holdings if any(one.cards)]
    among_players = all(one.label.code == "party-seat" for one in shown)
    shown = [one for one in shown if among_players and say(one.label) in names] or shown
    cards = tr("No cards shown")
    if shown:
        cards = cards_in_words(shown[-1].cards, table.terms)
    if shown and len(hand.scene.holdings) > 1:
        cards = f"{say(shown[-1].label)}: {cards}"
    if len(winners) == 1:
        won = f"{names[0]} +{local.chips(hand.net[winners[0]])}"
    else:
        brief = [
            party if party.isdigit() else name for party, name in zip(winners, names, strict=True)
        ]
        won = tr("Winners: {places}", places=", ".join(brief)) if winners else ""
    return cards, say(hand.scene.call), won
