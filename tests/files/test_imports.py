import pytest

from dealer_console.engine.phrase import Refusal
from dealer_console.files.imports import carry_out, plan_import
from dealer_console.floor.people.credentials import SetPin
from dealer_console.floor.people.players import MergePlayers
from dealer_console.floor.people.staff import AddStaff, ChangeStaff
from dealer_console.floor.people.staff_records import Role
from dealer_console.service import queries, upkeep
from dealer_console.service.pins import PRACTICE_COST, authenticate, hash_pin

PIN = hash_pin("4321", PRACTICE_COST)


@pytest.fixture
def take(casino, plan):
    """Imports a list, and checks that a second time would change nothing."""

    def run(what, content):
        carry_out(casino.service, plan(what, content), casino.actor("manager"))
        again = plan(what, content)
        assert (again.changes, again.faults) == ([], [])

    return run


def staff(casino):
    return {one.name: one for one in casino.ask(queries.staff).values()}


def players(casino):
    details = casino.ask(lambda repository: repository.details()).values()
    return sorted((one.name, one.card or "", one.notes) for one in details)


def faults(plan):
    return [(one.row, one.place, one.why.code) for one in plan.faults]


def test_both_databases_take_lists_longer_than_one_command(either_casino, tmp_path):
    casino, path = either_casino, tmp_path / "list.csv"
    for what, header, count in (("players", "name,card", 210), ("staff", "name,badge,role", 3)):
        role = ",dealer" * (what == "staff")
        path.write_text("\n".join([header, *(f"P{n},{n:06}{role}" for n in range(count))]))
        carry_out(casino.service, plan_import(casino.service, what, path), casino.actor("manager"))
    assert len(players(casino)) == 210
    assert [one.number for one in staff(casino).values()] == list(range(1, 10))
    assert not upkeep.verify(casino.service.database).faults


def test_imported_staff_cannot_sign_in_until_a_pin_is_set(casino, take):
    take("staff", "name,role,badge\nLaia,Pit Boss / cashier,007")
    laia = staff(casino)["Laia"]
    assert (laia.roles, laia.badge) == ((Role.CASHIER, Role.PIT_BOSS), "007")
    with pytest.raises(Refusal, match="pin-not-set"):
        authenticate(casino.service, "007", "")
    casino.do(SetPin(laia.id, PIN), "manager")
    assert authenticate(casino.service, "007", "4321").name == "Laia"


def test_staff_on_record_keep_all_that_the_file_does_not_say(casino, take):
    left = ChangeStaff(casino.ids["dealer2"], "Dani", (Role.DEALER,), "D1", "ca", False)
    casino.do(left, "manager")
    before = staff(casino)
    take("staff", "name,role,badge\nDANI,cashier,\nNu\u0301ria,pit_boss,N1")
    assert staff(casino) == before | {
        "Dani": before["Dani"].but(roles=(Role.CASHIER,)),
        "Núria": before["Núria"].but(badge="N1"),
    }


def test_a_word_processors_punctuation_makes_no_second_person(take, plan):
    take("staff", "name,role\nTom O'Neil-Ross,dealer")
    assert plan("staff", "name,role\nTom O’Neil–Ross,dealer").changes == []


def test_a_manager_may_step_down_in_the_list_that_they_import(casino, take):
    casino.do(AddStaff("Pau", (Role.MANAGER,), pin_hash=PIN), "manager")
    take("staff", "name,role\nMarta,dealer\nLaia,dealer")
    assert staff(casino)["Marta"].roles == staff(casino)["Laia"].roles == (Role.DEALER,)


def test_all_errors_in_a_staff_list_are_found_and_no_row_is_taken(casino, plan):
    casino.do(AddStaff("Pau", (Role.DEALER,), "007"), "manager")
    rows = ["Good,dealer,1A", "good,dealer,1A", ",chef,", "Eva,,007", "Marta,dealer,"]
    rows += [f"{'x' * 101},dealer,1.2E+15", "Puig, Laia,dealer,5A", "A\x07,dealer,"]
    found = plan("staff", "\n".join(["name,role,badge", *rows]))
    assert faults(found) == [
        (3, "A (name)", "cell-repeated"),
        (3, "C (badge)", "cell-repeated"),
        (4, "A (name)", "name-missing"),
        (4, "B (role)", "role-unknown"),
        (5, "B (role)", "role-empty"),
        (5, "C (badge)", "badge-taken"),
        (6, "B (role)", "last-manager"),
        (7, "A (name)", "text-too-long"),
        (7, "C (badge)", "cell-digits-lost"),
        (8, "B (role)", "role-unknown"),
        (8, "D", "cell-stray"),
        (9, "A (name)", "text-unprintable"),
    ]
    with pytest.raises(Refusal, match="import-faults"):
        carry_out(casino.service, found, casino.actor("manager"))
    assert "Good" not in staff(casino)
    assert faults(plan("staff", "name,role,badge\nPau,dealer,7"))[0][2] == "cell-zeros-lost"


def test_players_are_matched_by_card_and_without_one_by_name(casino, take):
    casino.add_player("Anna Puig", card="001", notes="Left-handed")
    casino.add_player("Joan", card="002")
    take(
        "players", "name,card,notes\nAnna Vidal,001,\njoan,,VIP\nAnna Vidal,003,\nAnna Vidal,,Tall"
    )
    assert players(casino) == [
        ("Anna Vidal", "", "Tall"),
        ("Anna Vidal", "001", "Left-handed"),
        ("Anna Vidal", "003", ""),
        ("joan", "002", "VIP"),
    ]


def test_merged_players_are_not_brought_back(casino, plan):
    kept = casino.add_player("Anna Puig")
    for name, card in (("A. Puig", "002"), ("Anna Puig", None), ("Anna P.", None)):
        casino.do(MergePlayers(kept, casino.add_player(name, card=card)), "pit_boss")
    found = plan("players", "name,card\nAnna Puig,\nA Puig,002\nAnna P.,")
    assert (found.changes, found.faults) == ([], [])


def test_a_player_who_cannot_be_told_from_another_is_an_error(casino, plan):
    for name, card in (("Joan", "001"), ("Joan", "002"), ("Eva", "0070")):
        casino.add_player(name, card=card)
    assert faults(plan("players", "name,card\nJoan,\nEva,70\nPau,9\nPep,9\nLi,\nLI,\n---,")) == [
        (2, "A (name)", "cell-namesakes"),
        (3, "B (card)", "cell-zeros-lost"),
        (5, "B (card)", "cell-repeated"),
        (7, "A (name)", "cell-repeated"),
        (8, "A (name)", "name-missing"),
    ]


def test_only_a_manager_imports_and_only_what_was_shown(casino, plan):
    shown = plan("players", "name\nAnna\nJoan")
    with pytest.raises(Refusal, match="not-allowed"):
        carry_out(casino.service, shown, casino.actor("pit_boss"))
    casino.add_player("Joan")
    with pytest.raises(Refusal, match="stale"):
        carry_out(casino.service, shown, casino.actor("manager"))
    assert players(casino) == [("Joan", "", "")]


def test_a_failure_halfway_takes_back_the_rows_before_it(casino, plan):
    shown = plan("staff", "name,role\nLaia,dealer\nPau,dealer")
    with casino.service.database.transaction(write=True) as connection:
        connection.exec_driver_sql(
            "CREATE TRIGGER fail BEFORE INSERT ON event WHEN NEW.body LIKE '%Pau%' "
            "BEGIN SELECT RAISE(ABORT, 'failed'); END"
        )
    with pytest.raises(Refusal, match="store-failed"):
        carry_out(casino.service, shown, casino.actor("manager"))
    assert len(staff(casino)) == 6
