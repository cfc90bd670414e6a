import time

from dealer_console.cli import main
from dealer_console.store import backup


def test_a_backup_that_is_stopped_half_way_leaves_nothing(casino, tmp_path, monkeypatch, capsys):
    folder, stop, copy = tmp_path / "backups", tmp_path / "stop", backup.copy_to_file
    folder.mkdir()

    def copy_and_linger(*arguments, **options):
        copy(*arguments, **options)
        assert list(folder.iterdir())
        stop.touch()
        for _ in range(3_000):
            time.sleep(0.01)

    monkeypatch.setattr(backup, "copy_to_file", copy_and_linger)
    command = ["backup", "--db", casino.db, "-o", str(folder / "copy.db")]
    assert main([*command, "--stop-file", str(stop)]) == 2
    assert "interrupted" in capsys.readouterr().err
    assert not list(folder.iterdir())
