"""Tables of slips, exceptions and rulings, wherever they appear."""

from collections.abc import Iterable, Sequence

from dealer_console.engine.phrase import Phrase
from dealer_console.floor.cage.slip_records import Slip
from dealer_console.floor.core.incidents import Incident, hand_named
from dealer_console.floor.core.ledger import Chips, largest_first, value_of
from dealer_console.floor.core.records import VENUE, Days
from dealer_console.floor.disputes.records import Dispute, Ruling
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.floor.people.player_records import Payment
from dealer_console.reports.cells import lines, money
from dealer_console.reports.document import Cell, Grid, Link, Row, columns
from dealer_console.reports.source import Source
from dealer_console.service.queries import people_in
from dealer_console.text import local
from dealer_console.text.entries import hand_mark
from dealer_console.text.parties import party_name
from dealer_console.text.pieces import piece_name
from dealer_console.text.say import dotted, name_of, say, tr, trc


def chips_text(chips: Chips) -> str:
    piles = (f"{local.number(chips[one])} × {piece_name(one)}" for one in largest_first(chips))
    return ", ".join(pile.replace(" ", "\N{NO-BREAK SPACE}") for pile in piles)


def pieces_grid(title: str, heading: str, opener: Chips, closer: Chips | None) -> Grid:
    """An opener and a closer by denomination: of chips, or of notes and coins."""

    def figures(piece: int, counted: Chips | None) -> list[str]:
        if counted is None:
            return [local.UNKNOWN] * 2
        count = counted.get(piece, 0)
        return [local.number(count), local.money(value_of({piece: count}))]

    rows = [
        Row([piece_name(piece), *figures(piece, opener), *figures(piece, closer)])
        for piece in largest_first({*opener, *(closer or ())})
    ]
    closed = None if closer is None else value_of(closer)
    rows.append(total_row(1, ["", money(value_of(opener)), "", money(closed)]))
    return Grid(title, columns(figures=[heading, "×", tr("Opener"), "×", tr("Closer")]), rows)


def tender_text(payment: Payment) -> str:
    """A payment's tender and reference, or nothing for cash."""
    tender = "" if payment.tender == "cash" else name_of("tender", payment.tender)
    return f"{tender} {payment.reference}".strip()


def slips_grid(source: Source, title: str, slips: Sequence[Slip]) -> Grid:
    """A table of slips. A slip that is not on the books shows its amount in neither column."""

    def row(slip: Slip) -> Row:
        signers = dict.fromkeys(one for signed in slip.signatures for one in signed.signers)
        amounts = [
            local.money(slip.total) if slip.kind == kind and slip.on_the_books else ""
            for kind in ("fill", "credit")
        ]
        cells = [
            str(slip.serial),
            source.clock(slip.signatures[-1].at),
            slip_status(slip),
            chips_text(slip.chips),
            source.names(signers),
            *amounts,
        ]
        paper = tr("Entered from a paper slip.") if slip.on_paper else ""
        return Row(cells, lines(paper, *(signed.reason for signed in slip.signatures)))

    words = [tr("Slip"), tr("Time"), tr("Status"), tr("Chips"), tr("Signed by")]
    rows = [row(slip) for slip in slips]
    if rows:
        sums = [local.money(booked(slips, kind)) for kind in ("fill", "credit")]
        rows.append(total_row(len(words), sums))
    return Grid(title, columns(*words, figures=[tr("Fills"), tr("Credits")]), rows)


def booked(slips: Iterable[Slip], kind: str) -> int:
    return sum(slip.total for slip in slips if slip.kind == kind and slip.on_the_books)


def total_row(words: int, figures: Sequence[Cell | str]) -> Row:
    """The row of totals for a table whose first `words` columns hold no figures."""
    return Row([tr("Total"), *[""] * (words - 1), *figures], total=True)


def hand_link(stream: str, what: Phrase) -> Link | None:
    hand = hand_named(what)
    return Link("hand", ((stream, str(hand)),)) if hand else None


def _shift_link(source: Source, incident: Incident, wanted: bool) -> Link | None:
    at_table = wanted and incident.stream in source.tables and incident.amount is not None
    return Link("event", ((incident.stream, str(incident.event)),)) if at_table else None


def incidents_grid(source: Source, title: str, found: Sequence[Incident], *, places: bool) -> Grid:
    figures = [tr("Amount")] if any(one.amount is not None for one in found) else []

    def row(incident: Incident) -> Row:
        link = hand_link(incident.stream, incident.what) or _shift_link(source, incident, places)
        over = incident.kind == "variance" and source.over_threshold(incident)
        mark = tr("OVER THE THRESHOLD") if over else ""
        cells = [
            (source.moment if places else source.clock)(incident.at),
            *([source.place(incident.stream)] if places else []),
            Cell(dotted(source.name(incident.about), say(incident.what), mark), link),
            source.names(incident.signers),
            *("" if incident.amount is None else money(incident.amount, link) for _ in figures),
        ]
        return Row(cells, incident.reason)

    words = [tr("Time"), *([tr("Place")] if places else []), tr("What happened"), tr("Signed by")]
    return Grid(title, columns(*words, figures=figures), [*map(row, found)], tr("None."))


def dispute_link(dispute: Dispute) -> Link:
    return Link("dispute", ((dispute.table_id, dispute.id),))


def claim_text(dispute: Dispute) -> str:
    return lines(*(name_of("flag", flag) for flag in dispute.flags), dispute.claim)


def ruling_effects(ruling: Ruling) -> str:
    """What a ruling did that its amounts do not show."""
    verdict = ruling.verdict
    at_cage = verdict.at_counter or (verdict.moves_in_shift is None and verdict.adjustment)
    return lines(
        tr("It explains {amount:signed} of a variance already counted.", amount=verdict.explains)
        if verdict.explains
        else "",
        tr("Settled at the cage.") if at_cage else "",
        say(verdict.seating_kept) if verdict.seating_kept else "",
    )


def hand_cell(dispute: Dispute) -> Cell:
    if dispute.hand is None:
        return Cell("")
    return Cell(str(dispute.hand), Link("hand", ((dispute.table_id, str(dispute.hand)),)))


def dispute_status(dispute: Dispute) -> str:
    if dispute.open:
        return tr("Awaiting a ruling")
    return name_of("ruling", dispute.rulings[-1].verdict.kind)


def hands_grid(source: Source, hands: Sequence[PlayedHand], figures: dict[str, list[int]]) -> Grid:
    """A table of hands. `figures` has an amount for each hand under each heading."""
    days = {hand.day for hand in hands}

    def row(hand: PlayedHand, amounts: Sequence[int]) -> Row:
        link = Link("hand", ((hand.table_id, str(hand.number)),))
        return Row(
            [
                Cell(dotted(source.place(hand.table_id), str(hand.number)), link),
                (source.moment if len(days) > 1 else source.clock)(hand.began_at, seconds=True),
                source.names(hand.dealers),
                *(money(cents, link) for cents in amounts),
            ],
            dotted(name_of("ruling", "void") if hand.status == "void" else "", hand_mark(hand)),
        )

    rows = [row(hand, amounts) for hand, *amounts in zip(hands, *figures.values(), strict=True)]
    rows += [total_row(3, [money(sum(each)) for each in figures.values()])] if rows else []
    headings = columns(trc("one deal", "Hand"), tr("Time"), tr("Dealer"), figures=list(figures))
    return Grid("", headings, rows, tr("None."))


def _column(payment: Payment) -> str:
    """The rarer kinds share a column for each way."""
    return payment.kind if payment.kind in ("buy-in", "cash-out", "tip") else str(payment.way)


def payments_grid(source: Source, title: str, payments: Sequence[Payment]) -> Grid:
    """A table of payments. A reversed payment is listed, and counts for nothing."""
    known = people_in(source.repository, payments)
    names = {"buy-in": tr("Buy-ins"), "cash-out": tr("Cash-outs"), "tip": tr("Tips")}
    names |= {"in": tr("Taken in"), "out": tr("Paid out")}
    kinds = [kind for kind in names if any(_column(one) == kind for one in payments)]
    standing = [one for one in payments if not one.reversed]

    def row(one: Payment) -> Row:
        table = source.tables.get(one.stream)
        seat = party_name(table.game, one.seat) if table and one.seat else ""
        return Row(
            [
                source.moment(one.at),
                dotted(source.place(one.stream), seat),
                source.label(known[one.player_id]) if one.player_id else "",
                source.name(one.staff_id),
                *(
                    money(one.amount) if _column(one) == k and not one.reversed else ""
                    for k in kinds
                ),
            ],
            dotted(
                "" if _column(one) == one.kind else name_of("payment", one.kind),
                tender_text(one),
                tr("Reversed: {amount:money}", amount=one.amount) if one.reversed else "",
            ),
        )

    sums = [money(sum(one.amount for one in standing if _column(one) == kind)) for kind in kinds]
    rows = [*map(row, payments), total_row(4, sums)] if payments else []
    words = (tr("Time"), tr("Place"), tr("Player"), tr("By"))
    return Grid(title, columns(*words, figures=[names[k] for k in kinds]), rows, tr("None."))


def slip_status(slip: Slip) -> str:
    return dotted(name_of("slip-kind", slip.kind), name_of("slip-status", slip.status))


def player_link(player_id: str, days: Days) -> Link:
    return Link("player", ((VENUE, player_id),), days)
