"""Tables, hands and rulings in words."""

from collections.abc import Iterator, Mapping

from dealer_console.floor.disputes.records import Dispute, Exchange, Verdict
from dealer_console.text.parties import party_name
from dealer_console.text.say import name_of, say, spaced, tr


def who(game: str, party: str, names: Mapping[str, str]) -> str:
    """`Box 4 (Anna Puig)`."""
    place = party_name(game, party)
    return f"{place} ({names[party]})" if party in names else place


def claim_of(dispute: Dispute) -> str:
    flags = (name_of("flag", flag) for flag in dispute.flags)
    return spaced(*flags, " ".join(dispute.claim.split()))


def changes_hands(name: str, exchange: Exchange) -> str:
    if exchange.now > 0:
        return tr("{who} gets {amount:money}", who=name, amount=exchange.now)
    if exchange.now < 0:
        return tr("{who} pays {amount:money}", who=name, amount=-exchange.now)
    return tr("{who}: no chips move now", who=name)


def besides(verdict: Verdict, exchange: Exchange) -> Iterator[str]:
    """What a party had already, and what becomes of the rest."""
    earlier, rest = exchange.earlier, verdict.rest(exchange)
    if earlier > 0:
        yield tr("Had {amount:money} more than the record says.", amount=earlier)
    elif earlier < 0:
        yield tr("Had {amount:money} less than the record says.", amount=-earlier)
    if rest and not exchange.owed:
        yield tr("{amount:money} is written off.", amount=abs(rest))
    elif rest > 0:
        yield tr("Is owed {amount:money} at the cage.", amount=rest)
    elif rest < 0:
        yield tr("Owes {amount:money} at the cage.", amount=-rest)


def effects(verdict: Verdict) -> Iterator[str]:
    """What a ruling does to the books."""
    if verdict.kind == "stands":
        return
    if verdict.after_close:
        yield tr("The hand's shift has closed. Its figures stay, and its report gains an addendum.")
    if verdict.at_counter:
        yield tr("The table is closed, so this waits at the cage until it is paid.")
    elif verdict.adjustment and verdict.moves_in_shift is None:
        yield tr(
            "The table is closed, so the cage books {amount:signed}.", amount=verdict.adjustment
        )
    elif verdict.adjustment:
        yield tr("Adjustment to the float: {amount:signed}.", amount=verdict.adjustment)
    if verdict.explains:
        yield tr("This explains {amount:signed} of a counted variance.", amount=verdict.explains)
    if verdict.seating_kept:
        yield say(verdict.seating_kept)


def state_of(dispute: Dispute) -> str:
    """Its ruling, or what it is waiting for."""
    if not dispute.open:
        return name_of("ruling", dispute.rulings[-1].verdict.kind)
    if dispute.rulings:
        return name_of("dispute", "reopened")
    return tr("Escalated") if dispute.least_rank > 1 else tr("Awaiting a ruling")
