"""Watching for payments that are split so as to stay under a threshold."""

from datetime import timedelta

from dealer_console.engine.phrase import phrase
from dealer_console.floor.alerts.raising import AlertRaised, alert
from dealer_console.floor.core.commands import CommandContext
from dealer_console.floor.core.records import VENUE
from dealer_console.floor.people.player_records import Payment
from dealer_console.floor.venue.payloads import Thresholds


def _just_under(limits: Thresholds, payment: Payment) -> int | None:
    """The lowest threshold that the payment only just escapes."""
    if payment.tender != "cash":
        return None
    first_caught = {
        limits.cash_logged: limits.cash_logged,
        limits.cash_reportable: limits.least_reportable,
    }
    if payment.kind == "cash-out":
        first_caught[limits.cash_out_supervised] = limits.cash_out_supervised + 1
    for threshold, caught in sorted(first_caught.items()):
        near = payment.amount * 100 >= threshold * (100 - limits.just_under_percent)
        if near and payment.amount < caught:
            return threshold
    return None


def watch_structuring(context: CommandContext, payment: Payment) -> None:
    """Alert once to a run of payments, anywhere in the venue, just under the same threshold.

    Unnamed payments may be anyone's, so they run with each other and with a named player's.
    """
    limits = context.venue.thresholds
    threshold = _just_under(limits, payment)
    if threshold is None:
        return
    since = payment.at - timedelta(minutes=limits.just_under_minutes)
    stored = context.repository.find(
        Payment,
        days=(context.venue.gaming_day(since), payment.day),
        tags=[f"kind:{payment.kind}"],
    )
    pending = [one for one in context.changed.values() if isinstance(one, Payment)]
    run = [
        one
        for one in (*stored, *pending)
        if since <= one.at <= payment.at
        and (one.kind, one.reversed) == (payment.kind, False)
        and one.player_id in (None, payment.player_id)
        and _just_under(limits, one) == threshold
    ]
    if len(run) >= limits.just_under_times:
        kind, minutes = phrase(f"payment-{payment.kind}"), limits.just_under_minutes
        what = phrase(
            "alert-just-under", kind=kind, times=len(run), limit=threshold, minutes=minutes
        )
        key = f"structuring:{run[0].stream}:{run[0].number}"
        takers = tuple(sorted({one.staff_id for one in run if one.staff_id}))
        alert(
            context, VENUE, AlertRaised(key, "structuring", what, payment.player_id, about=takers)
        )
