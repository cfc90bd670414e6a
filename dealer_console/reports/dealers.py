"""Each dealer's work in the closed shifts of a range of days, and their share of the tips."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, timedelta
from fractions import Fraction
from typing import NamedTuple

from dealer_console.engine.money import plain
from dealer_console.floor.disputes.records import Dispute
from dealer_console.floor.hands.records import PlayedHand
from dealer_console.floor.people.player_records import Payment
from dealer_console.floor.tables.shift_records import Shift, Stint
from dealer_console.floor.tables.tip_pool import share_tips, tip_pool
from dealer_console.floor.tables.totals import Totals
from dealer_console.reports import cells
from dealer_console.reports.cells import count, grouped, manager_signs, money, rate, shifts_link
from dealer_console.reports.days import DAY, chosen_days
from dealer_console.reports.document import (
    Block,
    Document,
    Facts,
    Grid,
    Row,
    Text,
    columns,
)
from dealer_console.reports.figures import MINUTE, per_hour, span_json, tenths
from dealer_console.reports.source import Json, ReportOptions, Source
from dealer_console.service.queries import the
from dealer_console.text.say import tr

_USUAL_DAYS = 7


def _time(stints: Sequence[Stint]) -> timedelta:
    return sum((stint.length for stint in stints), timedelta(0))


class Work(NamedTuple):
    """The work of one dealer, or of everybody. `tips` were taken, and `share` is of the pool."""

    shifts: Sequence[Shift]
    stints: Sequence[Stint]
    disputes: int
    tips: int
    share: int

    @property
    def hands(self) -> int:
        return sum(stint.hands for stint in self.stints)

    @property
    def hands_an_hour(self) -> Fraction | None:
        """Time at tables that were only counted is left out."""
        own = set(self.stints)
        dealt = (
            shift.time_with_hands(stint.began, stint.ended or stint.began)
            for shift in self.shifts
            for stint in shift.stints
            if stint in own
        )
        return per_hour(self.hands, sum(dealt, timedelta(0)))

    @property
    def take_backs(self) -> int:
        return sum(stint.take_backs for stint in self.stints)

    @property
    def variances(self) -> list[int]:
        return [shift.variance for shift in self.shifts if shift.variance]

    def json(self) -> Json:
        return {
            "shifts": len(self.shifts),
            "minutes": _time(self.stints) // MINUTE,
            "hands": self.hands,
            "hands_per_hour": tenths(self.hands_an_hour),
            "take_backs": self.take_backs,
            "disputes": self.disputes,
            "shifts_with_variance": len(self.variances),
            "variance": plain(sum(self.variances)),
            "tips": plain(self.tips),
            "tip_share": plain(self.share),
        }


class DealersReport:
    """Hours, pace and mistakes by dealer, and each one's share of the tip pool."""

    def __init__(self, source: Source, choice: ReportOptions) -> None:
        self._source, self._days = source, chosen_days(source, choice, _USUAL_DAYS)
        self._found = source.shifts(self._days)
        self._totals = Totals.of(self._found)
        shifts = self._totals.shifts
        every_stint = [stint for shift in shifts for stint in shift.stints]
        stints = grouped(every_stint, lambda stint: stint.dealer_id)
        dealt = grouped(((d, shift) for shift in shifts for d in shift.dealers), lambda p: p[0])
        tips, disputes = self._tips_and_disputes()
        dealers = [one for one in source.staff if one in stints or one in tips]
        self._dealers = {
            one: Work(
                [s for _, s in dealt.get(one, ())],
                stints.get(one, ()),
                disputes[one],
                tips[one],
                share,
            )
            for one, share in share_tips(shifts, dealers).items()
        }
        self._all = Work(shifts, every_stint, disputes.total(), tips.total(), tip_pool(shifts))

    def _tips_and_disputes(self) -> tuple[Counter[str], Counter[str]]:
        """Tips by who took them, and disputes by who finished the hand."""
        repository, shifts = self._source.repository, self._totals.shifts
        ids, first = {shift.id for shift in shifts}, self._days[0] - DAY
        ends = (shift.closed_at.date() for shift in shifts if shift.closed_at)
        tips: Counter[str] = Counter()
        for tip in repository.find(
            Payment, days=(first, max(ends, default=first) + DAY), tags=["kind:tip"]
        ):
            if tip.shift_id in ids and tip.staff_id and not tip.reversed:
                tips[tip.staff_id] += tip.amount
        hands = (
            the(repository, PlayedHand, dispute.table_id, str(dispute.hand))
            for dispute in repository.find(Dispute, days=(first, date.max))
            if dispute.shift_id in ids and dispute.hand is not None
        )
        return tips, Counter(hand.dealers[-1] for hand in hands)

    def json(self) -> Json:
        staff = self._source.staff
        return span_json(self._days) | {
            "dealers": [
                {"dealer": staff[one].name, "number": staff[one].number} | work.json()
                for one, work in self._dealers.items()
            ],
            "totals": self._all.json(),
            "tip_pool": plain(self._all.share),
            "provisional": self._totals.provisional,
        }

    def document(self) -> Document:
        blocks = (
            self._blocks() if self._dealers else [Text(tr("No shift of these days has closed."))]
        )
        marks = cells.interim_marks(self._found)
        return cells.days_document(
            self._source, "dealers", tr("Dealers"), self._days, blocks, marks
        )

    def _blocks(self) -> Sequence[Block]:
        everybody, unsure = self._all, self._totals.provisional
        link = shifts_link(everybody.shifts)
        key = [
            (tr("Tip pool"), money(everybody.share, link, unsure)),
            (tr("Hours"), cells.hours(_time(everybody.stints), link)),
            (tr("Hands"), count(everybody.hands, link)),
            (tr("Take-backs"), count(everybody.take_backs, link)),
            (tr("Disputes"), count(everybody.disputes, link)),
        ]
        named = [(self._source.name(one), work) for one, work in self._dealers.items()]
        work_rows, tip_rows = [], []
        for name, work in [*named, (tr("Total"), everybody)]:
            link, elapsed = shifts_link(work.shifts), _time(work.stints)
            counts = (work.take_backs, work.disputes, len(work.variances))
            figures = [
                cells.hours(elapsed, link),
                count(work.hands, link),
                rate(work.hands_an_hour, link),
                *(count(number, link) for number in counts),
                money(sum(work.variances), link),
            ]
            tips = [figures[0], money(work.tips, link), money(work.share, link, unsure)]
            work_rows.append(Row([name, *figures], total=work is everybody))
            tip_rows.append(Row([name, *tips], total=work is everybody))
        headings = [tr("Hours"), tr("Hands"), tr("Hands an hour"), tr("Take-backs"), tr("Disputes")]
        headings += [tr("Shifts with a variance"), tr("Variance")]
        tip_headings = [tr("Hours"), tr("Tips taken"), tr("Share of the pool")]
        return [
            Facts(key, large=True),
            *cells.open_note(self._found),
            Grid(tr("At the table"), columns(tr("Dealer"), figures=headings), work_rows),
            Text(
                tr("A shift's variance stands by each of its dealers, and once in the total."),
                "small",
            ),
            Text(tr("A dealer's hands include any that a ruling voided later."), "small"),
            Grid(tr("Tip pool"), columns(tr("Dealer"), figures=tip_headings), tip_rows),
            Text(tr("The pool is the tip boxes as counted, shared by time dealt."), "small"),
            *cells.provisional_note(unsure),
            manager_signs(),
        ]
