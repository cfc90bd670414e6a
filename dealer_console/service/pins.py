"""PINs: a slow salted hash, and a wait that doubles with each wrong one."""

import hashlib
import hmac
import re
import secrets
from datetime import datetime, timedelta
from math import ceil

from dealer_console.engine.phrase import Illegal
from dealer_console.floor.core.commands import NOBODY, Actor
from dealer_console.floor.core.mutable_state import RECOVERY, Credential
from dealer_console.floor.people.credentials import (
    ForgetFailures,
    RecoverPin,
    RefusePin,
    SetPin,
    StrengthenHash,
)
from dealer_console.floor.people.staff_records import Role, Staff
from dealer_console.service.queries import staff_by_login
from dealer_console.service.service import Service

COST = 17
"""scrypt's N as a power of two, which takes 128 MB of memory for each guess."""

PRACTICE_COST = 4
"""For a practice floor, whose PINs are shown on the screen anyway."""

_MOST_MEMORY = 2**28
_FREE_TRIES = 3
_FIRST_WAIT = timedelta(seconds=5)
_LONGEST_WAIT = timedelta(minutes=15)


def hash_pin(pin: str, cost: int | None = None) -> str:
    if not re.fullmatch("[0-9]{4,12}", pin):
        raise Illegal("pin-form")
    return _hash(pin, cost or COST, secrets.token_hex(16))


def new_recovery_code(cost: int | None = None) -> tuple[str, str]:
    """A code to write down, and its hash."""
    groups = [f"{secrets.randbelow(10_000):04}" for _ in range(5)]
    return "-".join(groups), _hash("".join(groups), cost or COST, secrets.token_hex(16))


def _hash(secret: str, cost: int, salt: str) -> str:
    key = hashlib.scrypt(
        secret.encode(errors="replace"),
        salt=bytes.fromhex(salt),
        n=2**cost,
        r=8,
        p=1,
        maxmem=_MOST_MEMORY,
        dklen=32,
    )
    return f"scrypt${cost}${salt}${key.hex()}"


def authenticate(service: Service, login: str, pin: str) -> Staff:
    """The person with this staff number or badge, if the PIN is theirs."""
    staff = service.query(staff_by_login, login)
    _check(service, staff.id, pin)
    return staff


def signer(service: Service, login: str, pin: str) -> Staff:
    """As `authenticate`, for the window: a PIN that someone else chose must be changed first."""
    staff = authenticate(service, login, pin)
    if staff.pin_is_temporary:
        raise Illegal("pin-temporary", name=staff.name, staff_id=staff.id)
    return staff


def change_pin(service: Service, login: str, old: str, new: str) -> SetPin:
    """The command with which someone who knows their PIN takes another."""
    pin_hash, staff = hash_pin(new), authenticate(service, login, old)
    if new == old:
        raise Illegal("pin-same")
    return SetPin(staff.id, pin_hash)


def recover(service: Service, login: str, code: str, new_pin: str) -> str:
    """Set a manager's PIN with the recovery code. That uses it up, and the next is returned."""
    staff, pin_hash = service.query(staff_by_login, login), hash_pin(new_pin)
    if not staff.may_act_as(Role.MANAGER):
        raise Illegal("recover-managers-only", name=staff.name)
    _check(service, RECOVERY, re.sub(r"[\s-]", "", code))
    next_code, next_hash = new_recovery_code()
    service.execute(RecoverPin(pin_hash, next_hash), Actor(staff.id))
    return next_code


def _check(service: Service, person: str, secret: str) -> None:
    credential, now = service.query(lambda repository: repository.credential(person)), service.now()
    if credential is None:
        raise Illegal("pin-not-set")
    if wait := _wait(credential, now):
        raise Illegal("pin-wait", seconds=ceil(wait.total_seconds()))
    _, cost, salt, _ = credential.pin_hash.split("$")
    if not hmac.compare_digest(_hash(secret, int(cost), salt), credential.pin_hash):
        service.execute(RefusePin(person), NOBODY)
        raise Illegal("recovery-wrong" if person == RECOVERY else "pin-wrong")
    if credential.failures:
        service.execute(ForgetFailures(person), NOBODY)
    if PRACTICE_COST < int(cost) < COST:
        strong = _hash(secret, COST, secrets.token_hex(16))
        service.execute(StrengthenHash(person, credential.pin_hash, strong), NOBODY)


def _wait(credential: Credential, now: datetime) -> timedelta:
    """A clock that has stepped back behind the last failure locks nobody out."""
    if credential.failures < _FREE_TRIES or not credential.failed_at or now < credential.failed_at:
        return timedelta(0)
    doublings = min(credential.failures - _FREE_TRIES, 10)
    until = credential.failed_at + min(_FIRST_WAIT * (1 << doublings), _LONGEST_WAIT)
    return max(until - now, timedelta(0))
