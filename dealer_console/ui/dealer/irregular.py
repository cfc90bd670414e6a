"""A burnt card, a dead hand, and a bet over the limit, as the dealer enters them."""

from collections.abc import Callable
from functools import partial

from dealer_console.engine.cards import Card
from dealer_console.engine.entries import split_entry
from dealer_console.engine.games import game_named
from dealer_console.engine.money import brief, read_amount
from dealer_console.engine.phrase import Illegal, Refusal
from dealer_console.engine.play import may_be_dead
from dealer_console.floor.hands.burning import Burn
from dealer_console.floor.hands.play import Enter
from dealer_console.text.entries import card_in_words
from dealer_console.text.parties import party_name
from dealer_console.text.say import tr
from dealer_console.ui.dealer.link import TableLink
from dealer_console.ui.entry.actions import Action, Choose, Run, question, rank_actions
from dealer_console.ui.entry.betting import amounts_for
from dealer_console.ui.entry.choices import seat_choices, seats_of
from dealer_console.ui.felt.view import TableView


def burn_or_dead(link: TableLink) -> None:
    """Enter burns a card unseen, and a card's key burns that card."""
    game = game_named(link.table.game)
    ranks = sorted({card.rank for card in game.shoe(link.table.rules)})
    name = partial(card_in_words, terms=link.table.terms)
    actions = [
        *rank_actions(lambda card: Run(partial(_burn, link, card)), ranks, name=name),
        Action(("enter",), tr("Burnt unseen"), Run(partial(_burn, link, None)), primary=True),
        Action(("d", "+"), tr("Dead hand"), Run(partial(ask_dead, link)), link.now.in_play),
    ]
    link.prompt(Choose(tr("Which card was burnt or exposed?"), actions))


def _burn(link: TableLink, card: Card | None) -> None:
    told = tr("A card is burnt")
    if card:
        told = tr("The {card:card} is burnt.", card=card_in_words(card, link.table.terms))
    link.send(Burn(link.table_id, str(card or "")), partial(link.tell, told, "info"))


def ask_dead(link: TableLink) -> None:
    game, hand = link.table.game, link.now.hand
    if hand is None or not link.now.in_play:
        link.refused.emit(Illegal("no-hand-in-play"))
        return
    mortal = may_be_dead(game, hand)

    def sign(who: str) -> Run:
        return Run(partial(_sign_dead, link, who))

    standing = [
        Action((str(n), f"who:{who}"), party_name(game, who), sign(who))
        for n, who in enumerate((who for who in mortal if who not in seats_of(game)), start=1)
    ]
    actions = seat_choices(game, sign, mortal)
    if standing:
        others = Choose(tr("Whose hand is dead?"), standing)
        actions.append(Action(("space", "+"), tr("Someone standing"), others))
    link.prompt(Choose(tr("Whose hand is dead?"), actions))


def _sign_dead(link: TableLink, who: str) -> None:
    from dealer_console.ui.dealer.forms import TableSheet

    now, name = link.now, party_name(link.table.game, who)
    assert now.played and now.hand
    entries = (f"dead {who}",)
    after = now.played.state(entries)
    back = now.hand.staked().get(who, 0) - after.staked().get(who, 0)
    if back:
        about = tr("{who}: dead hand. Give back {amount:money}.", who=name, amount=back)
    else:
        about = tr("{who}: dead hand, which is folded.", who=name)
    sheet = TableSheet(link, tr("Dead hand"), tr("Sign"), about=about, dealer=True, letters=True)
    reason = sheet.reason()
    sheet.supervisor()
    told = partial(link.tell, about, "warn")
    sheet.present(lambda: Enter(link.table_id, entries, reason=reason.text()), told, now.version)


def offer_maximum(
    link: TableLink, command: Enter, refusal: Refusal, send: Callable[[Enter, str], object]
) -> bool:
    """If a wager was refused as over the limit, ask whether the most that would fit plays.

    `send` is given the entries with that wager cut down, and what to say once they are stored.
    """
    if not refusal.code.endswith(("-above-max", "-beyond-cover")):
        return False
    *words, amount = split_entry(command.entries[-1])
    keyed, most = read_amount(amount), _most_that_fits(link, tuple(words))
    if not 0 < most < keyed:
        return False
    cut = command.but(entries=(*command.entries[:-1], " ".join([*words, brief(most)])))
    told = tr("{most:money} plays. Give back {rest:money}.", most=most, rest=keyed - most)
    yes = Action((), tr("Plays to the maximum"), Run(partial(send, cut, told)), primary=True)
    asked = tr("{amount:chips} is over the limit. Does {most:chips} play?", amount=keyed, most=most)
    link.prompt(question(asked, yes, Action((), tr("No bet"), None)))
    link.tell("", "bad")
    return True


def _most_that_fits(link: TableLink, words: tuple[str, ...]) -> int:
    table = link.table
    view = TableView(table.game, link.now.on_felt, table.seating, table.terms, link.chips)
    return amounts_for(view, words).high or 0
