"""What a dispute has gained or cost the house in the end."""

from collections import Counter
from datetime import date, datetime

from dealer_console.floor.disputes.records import Debt, Dispute, Ruling
from dealer_console.store.reader import Reader


class Adjustments:
    """What the disputes raised from a gaming day on gained the house. A loss is negative."""

    def __init__(self, repository: Reader, since: date = date.min) -> None:
        self._settled: Counter[tuple[str, str, datetime]] = Counter()
        for debt in repository.find(Debt, days=(since, date.max)):
            if debt.settled_at:
                self._settled[debt.table_id, debt.reference, debt.at] -= debt.amount

    def of_ruling(self, dispute: Dispute, ruling: Ruling) -> int:
        """What it moved at once, and the debts of its making that the cage has since settled."""
        first_then = next(one for one in dispute.rulings if one.at == ruling.at)
        settled = self._settled[dispute.table_id, dispute.reference, ruling.at]
        return ruling.verdict.adjustment + (settled if ruling is first_then else 0)

    def of(self, dispute: Dispute) -> int:
        return sum(self.of_ruling(dispute, ruling) for ruling in dispute.rulings)

    def debts_settled(self, dispute: Dispute) -> int:
        return self.of(dispute) - sum(ruling.verdict.adjustment for ruling in dispute.rulings)
