from dealer_console.engine.phrase import phrase
from dealer_console.floor.alerts.raising import AcknowledgeAlert, AlertRaised
from dealer_console.floor.alerts.sweep import RaiseAlert
from dealer_console.floor.core.commands import NOBODY
from dealer_console.floor.disputes.handling import RaiseDispute
from dealer_console.reports.document import Grid, Text
from dealer_console.reports.exceptions import ExceptionsReport
from dealer_console.reports.pack import MorningPack
from dealer_console.reports.source import ReportOptions, Source
from dealer_console.service import inbox, pit


def test_long_lists_are_cut_but_counted_whole_and_the_exceptions_report_has_all(casino):
    table = casino.open_table()
    with casino.service.batch():
        for number in range(210):
            casino.wait(seconds=1)
            what = phrase("alert-barred-seated", place=str(number))
            casino.service.execute(
                RaiseAlert(table, AlertRaised(str(number), "barred", what)), NOBODY
            )
            if number < 25:
                casino.do(RaiseDispute(table, None, f"Claim {number}"), "pit_boss")
        for number in range(6):
            casino.do(AcknowledgeAlert(table, str(number), "Seen"), "manager")
    glance = casino.ask(pit.floor, {})[table]
    assert (glance.alerts, glance.open_disputes, glance.disputes[-1].claim) == (204, 25, "Claim 24")
    assert len(casino.ask(inbox.alerts, history=False)[0]) == 200
    with casino.service.reading() as repository:
        source = Source(repository, casino.now)
        pack, whole = (kind(source, ReportOptions()) for kind in (MorningPack, ExceptionsReport))
        assert len(pack.json()["exceptions"]["alerts"]) == 210
        cut, full = (
            [block for part in report.document().sections for block in part.blocks]
            for report in (pack, whole)
        )
    listed = [one.rows for one in (*cut, *full) if isinstance(one, Grid) and one.title == "Alerts"]
    assert [len(rows) for rows in listed] == [200, 210]
    assert {row.cells[-1] for row in listed[0]} == {"Not acknowledged"}
    assert Text("200 of 210 alerts are listed. The exceptions report has all.", "small") in cut
