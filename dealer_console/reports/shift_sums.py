"""A shift's figures with their arithmetic shown."""

from dealer_console.floor.tables.shift_records import Shift
from dealer_console.reports.cells import money, shifts_link
from dealer_console.reports.document import Beside, Cell, Column, Grid, Row
from dealer_console.reports.lists import pieces_grid
from dealer_console.text import local
from dealer_console.text.say import tr

_PLUS, _MINUS, _EQUALS = "+", local.MINUS, "="
_NO_SIGN = "\N{FIGURE SPACE}\N{THIN SPACE}"


def arithmetic(shift: Shift) -> list[Beside]:
    left, right = [_variance(shift), _chips(shift)], [_win(shift), _sources(shift)]
    return [Beside([one], [other]) for one, other in zip(left, right, strict=True)]


def _sum(title: str, *steps: tuple[str, str, Cell]) -> Grid:
    rows = [
        Row([f"{sign or _NO_SIGN} {label}", cell], total=sign == _EQUALS)
        for sign, label, cell in steps
    ]
    return Grid(title, [Column(""), Column("", figures=True)], rows)


def _variance(shift: Shift) -> Grid:
    slips, hands = shifts_link([shift], "slips"), shifts_link([shift], "hands")
    leads = shifts_link([shift], "leads") if shift.variance else None
    whole = shift.recording == "bets"
    variance = (
        tr("Variance (closer less expected)") if whole else tr("Variance while bets were recorded")
    )
    return _sum(
        tr("The float"),
        ("", tr("Opener"), money(shift.opener)),
        (_PLUS, tr("Fills"), money(shift.fills, slips)),
        (_MINUS, tr("Credits"), money(shift.credits, slips)),
        (_MINUS, tr("Buy-ins"), money(shift.buy_ins, shifts_link([shift], "payments"))),
        (_PLUS, tr("Net of the hands"), money(shift.hands_net, hands)),
        (_PLUS, tr("Adjustments"), money(shift.adjustments, shifts_link([shift], "disputes"))),
        (_EQUALS, tr("Expected closer"), money(shift.expected_closer)),
        ("", tr("Closer"), money(shift.closer)),
        (_EQUALS if whole else "", variance, money(shift.variance, leads)),
    )


def _win(shift: Shift) -> Grid:
    slips, hands = shifts_link([shift], "slips"), shifts_link([shift], "hands")
    payments, unsure = shifts_link([shift], "payments"), shift.provisional
    if shift.closer is None:
        tray = tr("Float now"), money(shift.float_now)
    else:
        tray = tr("Closer"), money(shift.closer)
    return _sum(
        tr("The win"),
        ("", *tray),
        (_PLUS, tr("Credits"), money(shift.credits, slips)),
        (_PLUS, tr("Drop"), money(shift.drop_so_far, payments, unsure)),
        (_PLUS, tr("Rake box"), money(shift.rake_so_far, hands, unsure)),
        (_MINUS, tr("Opener"), money(shift.opener)),
        (_MINUS, tr("Fills"), money(shift.fills, slips)),
        (_EQUALS, win_label(shift), money(shift.win_so_far, hands, unsure)),
        ("", tr("Tips, not part of the win"), money(shift.tips, payments)),
        ("", tr("Tip box"), money(shift.tip_box, payments)),
    )


def win_label(shift: Shift) -> str:
    return tr("Win") if shift.closed_at else tr("Win so far")


def _sources(shift: Shift) -> Grid:
    """The same win from the other side, which proves it."""
    hands = shifts_link([shift], "hands")
    drop_over = None if shift.drop is None else shift.drop - shift.buy_ins
    rake_over = None if shift.rake_box is None else shift.rake_box - shift.rake
    played = [("", tr("Net of the hands"), money(shift.recorded_net, hands))]
    if shift.recording != "bets":
        played = [
            ("", tr("Play, by the counts"), money(None if shift.float_now is None else shift.play)),
            (_PLUS, tr("Net of the hands with bets recorded"), played[0][2]),
        ]
    return _sum(
        tr("Where the win came from"),
        *played,
        (_PLUS, tr("Adjustments"), money(shift.adjustments, shifts_link([shift], "disputes"))),
        (_PLUS, tr("Rake"), money(shift.rake, hands)),
        (_PLUS, tr("Variance"), money(shift.counted_variance, None, shift.closed_at is None)),
        (_PLUS, tr("Drop less buy-ins"), money(drop_over, shifts_link([shift], "payments"))),
        (_PLUS, tr("Rake box less rake"), money(rake_over, hands)),
        (_EQUALS, win_label(shift), money(shift.win_so_far, hands, shift.provisional)),
    )


def _chips(shift: Shift) -> Grid:
    closer = shift.counts[-1].chips if shift.closed_at else None
    return pieces_grid(tr("Opener and closer"), tr("Chip"), shift.standing_counts[0].chips, closer)
