import io

from dealer_console.cli import main
from dealer_console.service.pins import authenticate


def recover(casino, monkeypatch, staff, typed):
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    return main(["recover", staff, "--db", casino.db])


def test_the_code_sets_a_managers_pin_once(casino, monkeypatch, capsys):
    assert recover(casino, monkeypatch, "1", f"{casino.recovery_code}\n8642\n") == 0
    next_code = capsys.readouterr().out.split()[-1]
    assert authenticate(casino.service, "1", "8642").name == "Marta"

    assert recover(casino, monkeypatch, "1", f"{casino.recovery_code}\n1357\n") == 1
    assert "Wrong recovery code" in capsys.readouterr().err
    assert recover(casino, monkeypatch, "1", f"{next_code}\n1357\n") == 0


def test_it_is_for_managers_and_needs_a_pin(casino, monkeypatch, capsys):
    assert recover(casino, monkeypatch, "2", f"{casino.recovery_code}\n8642\n") == 1
    assert recover(casino, monkeypatch, "1", "") == 1

    assert capsys.readouterr().err.splitlines() == [
        "dealer-console: Ольга is not a manager. A manager can reset their PIN.",
        "dealer-console: A PIN is 4 to 12 digits.",
    ]
