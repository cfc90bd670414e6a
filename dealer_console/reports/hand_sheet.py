"""One hand on paper: its cards, its payouts and its timeline."""

from dealer_console.engine.game import Hand
from dealer_console.reports.cells import lines
from dealer_console.reports.document import (
    Block,
    Cards,
    Document,
    Facts,
    Grid,
    Photograph,
    Row,
    Section,
    Text,
    columns,
)
from dealer_console.reports.source import Source
from dealer_console.service.replay import Timeline, timeline
from dealer_console.text import local
from dealer_console.text.entries import hand_mark
from dealer_console.text.parties import party_name
from dealer_console.text.say import dotted, name_of, say, tr
from dealer_console.text.terms import house_rules


def hand_paper(source: Source, table_id: str, number: int) -> Document:
    line = timeline(source.repository, table_id, number)
    title = tr("Hand {hand}", hand=number)
    subtitle = dotted(line.table.name, name_of("game", line.played.game))
    blocks = [hand_facts(source, line), *hand_blocks(source, line), timeline_grid(source, line)]
    section = Section(title, title, subtitle, blocks)
    return source.document(f"hand-{line.table.name}-{number}", [section])


def hand_facts(source: Source, line: Timeline) -> Facts:
    played = line.played
    rules = (f"{name}: {value}" for name, value in house_rules(played.game, played.rules))
    pairs = [
        (tr("Hand begun"), source.moment(played.began_at, seconds=True)),
        (tr("Hand ended"), source.moment(played.ended_at, seconds=True)),
        (tr("Dealer"), source.names(played.dealers)),
        (tr("House rules"), lines(*rules) or local.UNKNOWN),
    ]
    if mark := hand_mark(played):
        pairs.append((mark, tr("By {amount:money} in all", amount=played.watch.changed)))
    return Facts(pairs)


def who(game: str, party: str, names: dict[str, str]) -> str:
    return dotted(party_name(game, party), names.get(party, ""))


def hand_blocks(source: Source, line: Timeline) -> list[Block]:
    """The hand as it was entered, again if a ruling has corrected it, and then its pictures."""
    played = line.played
    line = line._replace(names=source.seated(played.players))
    dealt = [moment for moment in line.moments if moment.kind != "ruled"][-1].hand
    blocks = _shown(line, dealt, tr("The hand as it was entered"))
    if played.standing_entries != played.entries:
        blocks += _shown(line, played.state(), tr("The hand as corrected"))
    for picture in line.pictures:
        caption = say(picture.caption)
        blocks.append(Photograph(caption, picture.jpeg) if picture.jpeg else Text(caption))
        blocks.append(Text(f"SHA-256 {picture.sha256}", "small"))
    return blocks


def _shown(line: Timeline, hand: Hand, title: str) -> list[Block]:
    groups = [(say(one.label), one.cards) for one in hand.describe().holdings if one.cards]
    rows = [
        Row(
            [
                who(line.played.game, payout.party, line.names),
                say(payout.reason),
                local.money(payout.stake),
                local.signed(payout.net),
            ]
        )
        for payout in (hand.settlement.payouts if hand.settlement else ())
    ]
    headings = columns(tr("Player"), tr("Reason"), figures=[tr("Stake"), tr("Net")])
    return [Cards(title, groups, line.played.terms), Grid("" if groups else title, headings, rows)]


def timeline_grid(source: Source, line: Timeline) -> Grid:
    rows = [
        Row(
            [
                source.clock(moment.at, seconds=True)
                if moment.kind != "ruled"
                else source.moment(moment.at, seconds=True),
                say(moment.what),
                source.name(moment.staff_id),
            ],
            lines(tr("Taken back later.") if moment.undone else "", moment.reason),
        )
        for moment in line.moments
    ]
    return Grid(tr("Timeline"), columns(tr("Time"), tr("What happened"), tr("By")), rows)
