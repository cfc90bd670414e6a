import pytest

from dealer_console.engine.phrase import Refusal
from dealer_console.floor.core.commands import Actor
from dealer_console.floor.core.incidents import Incident
from dealer_console.floor.people.credentials import SetPin
from dealer_console.floor.people.staff import AddStaff
from dealer_console.floor.people.staff_records import Role
from dealer_console.service import pins
from dealer_console.service.pins import COST, authenticate, change_pin, hash_pin, recover, signer
from dealer_console.service.queries import staff_by_login
from tests.casino import login


def refusal(call, *arguments):
    with pytest.raises(Refusal) as caught:
        call(*arguments)
    return caught.value.phrase


def test_a_weak_hash_is_replaced_at_the_next_sign_in_by_one_of_128_megabytes(casino, monkeypatch):
    def stored(who):
        return casino.ask(lambda repository: repository.credential(casino.ids[who])).pin_hash

    monkeypatch.setattr(pins, "COST", COST)
    casino.do(SetPin(casino.ids["dealer"], hash_pin("2468", 14)), "dealer")
    assert refusal(authenticate, casino.service, "2", "0000").code == "pin-wrong"
    assert stored("dealer").startswith("scrypt$14$")
    authenticate(casino.service, "2", "2468")
    assert stored("dealer").startswith("scrypt$17$")
    assert authenticate(casino.service, "2", "2468").name == "Ольга"
    authenticate(casino.service, *login("cashier"))
    assert stored("cashier").startswith("scrypt$4$")


def test_a_pin_that_a_manager_chose_signs_nothing_until_it_is_changed(casino):
    service = casino.service
    casino.do(AddStaff("Pau", (Role.DEALER,), pin_hash=hash_pin("7777")), "manager")
    casino.do(SetPin(casino.ids["dealer"], hash_pin("7777")), "manager")
    casino.do(SetPin(casino.ids["manager"], hash_pin("7777")), "manager")
    assert signer(service, "1", "7777").name == "Marta"
    for number in ("2", "7"):
        assert refusal(signer, service, number, "7777").code == "pin-temporary"
        assert refusal(change_pin, service, number, "7777", "7777").code == "pin-same"
        change = change_pin(service, number, "7777", "1357")
        service.execute(change, Actor(change.staff_id))
        assert signer(service, number, "1357").id == change.staff_id


def test_a_pin_has_its_own_salt():
    first, second = hash_pin("1234"), hash_pin("1234")
    assert first != second
    assert {refusal(hash_pin, pin).code for pin in ("123", "12a4", "1" * 13, "١٢٣٤")} == {
        "pin-form"
    }


def test_wrong_pins_slow_down_and_are_logged(either_casino):
    casino, (number, pin) = either_casino, login("dealer")
    service = casino.service
    for _ in range(3):
        assert refusal(authenticate, service, number, "0000").code == "pin-wrong"
    assert refusal(authenticate, service, number, pin).values == {"seconds": 5}
    casino.wait(seconds=5)
    assert refusal(authenticate, service, number, "0000").code == "pin-wrong"
    assert refusal(authenticate, service, number, pin).values == {"seconds": 10}
    casino.wait(seconds=10)
    assert authenticate(service, number, pin).name == "Ольга"
    assert refusal(authenticate, service, number, "0000").code == "pin-wrong"
    logged = [one for one in casino.find(Incident) if one.kind == "failed-pin"]
    assert [one.what.values["failures"] for one in logged] == [1, 2, 3, 4, 1]
    assert {one.about for one in logged} == {casino.ids["dealer"]}


def test_someone_without_a_pin_cannot_sign_in_until_one_is_set(either_casino):
    casino = either_casino
    added = casino.do(AddStaff("Pau", (Role.DEALER,), badge="00451"), "manager").recorded[0].event
    assert refusal(authenticate, casino.service, "00451", "").code == "pin-not-set"
    casino.do(SetPin(added.staff.id, hash_pin("9876")), "manager")
    assert authenticate(casino.service, "00451", "9876").name == "Pau"


def test_the_recovery_code_lets_a_manager_back_in_once(either_casino):
    casino, service, code = either_casino, either_casino.service, either_casino.recovery_code
    assert refusal(recover, service, "2", code, "4321").code == "recover-managers-only"
    following = recover(service, "1", code, "4321")
    assert authenticate(service, "1", "4321").name == "Marta"
    assert refusal(recover, service, "1", code, "5555").code == "recovery-wrong"
    assert recover(service, "1", following.replace("-", " "), "5555")
    assert [one.what.code for one in casino.find(Incident)].count("incident-pin-recovered") == 2


def test_a_badge_never_hides_a_staff_number(casino):
    assert casino.refused(AddStaff("Pau", (Role.DEALER,), "1"), "manager") == "badge-is-number"
    casino.do(AddStaff("Pau", (Role.DEALER,), "8"), "manager")
    casino.do(AddStaff("Laia", (Role.DEALER,), "007"), "manager")
    names = {typed: casino.ask(staff_by_login, typed).name for typed in ("7", "8", "9", "007")}
    assert names == {"7": "Pau", "8": "Pau", "9": "Laia", "007": "Laia"}
