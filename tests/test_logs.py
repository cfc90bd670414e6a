from dealer_console import logs
from dealer_console.cli import main
from dealer_console.paths import user_folder


def crash(secret):
    try:
        try:
            int(secret)
        except ValueError as cause:
            raise RuntimeError(f"postgresql://pit:{secret}@server/casino") from cause
    except RuntimeError as error:
        return logs.record_crash(error)


def test_the_log_tells_where_and_quotes_no_value():
    secret = "hunter" + "2"
    said, log = crash(secret), user_folder("log") / "dealer-console.log"
    assert str(log) in said
    written = log.read_text()
    assert "ValueError" in written and "RuntimeError" in written and "in crash" in written
    assert secret not in written + said


def test_the_log_rotates(monkeypatch):
    monkeypatch.setattr(logs, "_FILE_BYTES", 1_000)
    for _ in range(40):
        crash("x")
    sizes = [path.stat().st_size for path in user_folder("log").iterdir()]
    assert len(sizes) == 6 and max(sizes) <= 1_000


def test_a_log_that_cannot_be_written_still_leaves_a_calm_sentence():
    user_folder("log").write_text("a file in the folder's place")
    assert crash("x").endswith("Everything already accepted is safe.")


def test_a_command_that_crashes_shows_no_traceback(monkeypatch, capsys):
    monkeypatch.setattr("dealer_console.cli.odds.run", lambda _: 1 / 0)
    assert main(["odds", "brag"]) == 2
    assert capsys.readouterr().err.startswith("dealer-console: Something went wrong")
    assert "ZeroDivisionError" in (user_folder("log") / "dealer-console.log").read_text()


def test_a_command_runs_without_standard_streams(monkeypatch):
    monkeypatch.setattr("sys.stdout", None)
    monkeypatch.setattr("sys.stderr", None)
    assert main(["odds", "red-dog"]) == 0
