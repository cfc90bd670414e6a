from pathlib import Path

import pytest

from dealer_console.cli import main
from dealer_console.engine.phrase import Refusal
from dealer_console.files.imports import carry_out, plan_import
from dealer_console.floor.alerts.records import Alert
from dealer_console.floor.people.players import BarPlayer
from dealer_console.text.say import say

LISTS = Path(__file__).parent / "lists"
LAIA, TOM, VERA = "Laia Ferrer 7001", "Tom Brandt 7002", "Орлова Вера Ильинична 7001"
RIGHT = {
    "name-surname.csv": [LAIA, "Laia Roig 7002"],
    "es-nombre-apellidos.csv": ["Laia Ferrer Roig 7001", "Pau Vidal Mas 7002"],
    "it-cognome-nome.csv": ["Eva Ricci 7001", "Dario Conti 7002"],
    "ru-three-columns.csv": [VERA],
    "ru-fio.csv": [VERA],
    "first-last.csv": [LAIA, TOM],
    "player-name.csv": [LAIA],
    "quoted-unknown-header.csv": ["Laia Ferrer"],
    "total-row.csv": [LAIA, TOM],
    "strict.xlsx": [LAIA],
    "backslash-parts.xlsx": ["Laia Ferrer 00417", "Tom Brandt 5521", "Eva Ricci 7730"],
    "capital-part.xlsx": ["Laia Ferrer"],
}
TYPED = {
    "Nom;Primer cognom;Segon cognom;Targeta\nLaia;Ferrer;Roig;1": ["Laia Ferrer Roig 1"],
    "Last,First,Middle name\nBrandt,Tom,J.\nLi,,-": ["Tom J. Brandt", "Li"],
    "Фамилия;Имя\nОрлова;Вера": ["Вера Орлова"],
    "Name,First name\nBrandt,Tom": ["Tom Brandt"],
    "Name,Surname\nTom Brandt,Brandt\nMartí,Martí": ["Tom Brandt", "Martí Martí"],
    "Full name,First name,Last name\nTom Brandt,Tom,Brandt\n,Eva,Ricci": [
        "Tom Brandt",
        "Eva Ricci",
    ],
    "Player,Name,Card,Member no,Nickname\n5,Tom,1,2,T": ["Tom 1"],
    "Surname,Name,Card\nTotal,Jean,1\nИтого,,2\nPage 1 of 2\n(2 rows)": ["Jean Total 1"],
}


def read(plan):
    assert plan.faults == []
    return [f"{one.name} {one.command.card or ''}".strip() for one in plan.changes]


@pytest.mark.parametrize("file", RIGHT)
def test_lists_keep_their_whole_names(casino, file):
    assert read(plan_import(casino.service, "players", LISTS / file)) == RIGHT[file]


def test_the_parts_of_a_name_are_joined_however_they_are_headed(plan):
    assert {text: read(plan("players", text)) for text in TYPED} == TYPED


def test_split_names_change_nobody_who_is_on_record(casino):
    before = plan_import(casino.service, "players", LISTS / "name-surname-before.csv")
    carry_out(casino.service, before, casino.actor("manager"))
    assert plan_import(casino.service, "players", LISTS / "name-surname.csv").changes == []

    staff = plan_import(casino.service, "staff", LISTS / "staff-name-surname.csv").changes
    assert [(one.name, one.new) for one in staff] == [("Marta Oller", True), ("Ivo Kranjc", True)]


def test_roles_are_known_in_every_language(plan):
    [change] = plan("staff", "Cognome;Nome;Должность\nRicci;Eva;Кассир/Director").changes
    assert (change.name, change.details) == ("Eva Ricci", "Roles: Cashier, Manager")


@pytest.mark.parametrize(
    "text",
    [
        "Name,Nachname\nTom,Brandt",
        "Nombre,Apellido de casada\nEva,Roig",
        "First name,Sukunimi\nTom,Brandt",
        "Name,,Card\nTom,Brandt,1",
    ],
)
def test_a_name_column_is_never_left_out_unasked(plan, text):
    with pytest.raises(Refusal, match="import-name-left-out"):
        plan("players", text)


def test_a_whole_name_that_disagrees_with_its_parts_is_an_error(plan):
    [fault] = plan("players", "Name,First name,Surname\nTom Brandt,Eva,Ricci").faults
    assert fault.why.code == "cell-names-differ"


def test_a_name_like_a_barred_one_is_marked_and_alerted_to(casino, plan):
    casino.do(BarPlayer(casino.add_player("Núria Solà")), "pit_boss")
    found = plan("players", "name,card\nSola Nuria,5\nTom,6")
    assert [one.like_barred for one in found.changes] == [True, False]
    carry_out(casino.service, found, casino.actor("manager"))
    assert ["is like" in say(one.what) for one in casino.find(Alert)] == [True]


@pytest.mark.parametrize(
    ("flags", "status", "said"),
    [
        ("", 1, "--column HEADING=FIELD"),
        ("--column vorname=given --column B=family --column Nr=card", 0, "Tom Brandt (Card"),
        ("--column Vorname=name --column Nachname=none", 0, "add    Tom\n"),
        ("--no-header --column A=name --column B=none", 0, "add    Vorname\nadd    Tom\n"),
        ("--column Alter=name", 1, "They are: A (Vorname), B (Nachname), C (Nr)"),
        ("--column A=shoe", 2, "“shoe” is not a field."),
    ],
)
def test_columns_are_matched_on_the_command_line(casino, tmp_path, capsys, flags, status, said):
    (path := tmp_path / "list.csv").write_text('"Vorname";"Nachname";"Nr"\n"Tom";"Brandt";"1"')
    command = ["import", "players", str(path), "--db", casino.db, "--dry-run", *flags.split()]
    assert main(command) == status
    assert said in "".join(capsys.readouterr())
