"""The headings that lists of people usually have, in all five languages."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from dealer_console.files.changes import LABELS, in_each
from dealer_console.files.grid import folded
from dealer_console.floor.core.names import words_of
from dealer_console.text.language import LANGUAGES
from dealer_console.text.say import tr

NAME_FIELDS = ("name", "given", "middle", "patronymic", "family", "second_family")
DAY_FIELDS = ("born", "expires", "excluded_from", "excluded_until")
SPARE_FIELDS = (
    *("born", "address", "document", "expires", "checked_by"),
    *("barred", "excluded", "excluded_from", "excluded_until", "bar_reason"),
)
"""What a list of players can be imported without."""

_USUAL = {
    "name": """full name, name and surname, player name, player's name, member name, customer name,
        guest name, client name, patron name, employee name, staff name, ФИО, полное имя,
        имя и фамилия, фамилия и имя, фамилия имя, фамилия имя отчество, имя игрока, ФИО игрока,
        ФИО клиента, ФИО сотрудника, nombre completo, nombre y apellidos, nombre y apellido,
        apellidos y nombre, nombre del jugador, nombre del cliente, nombre del socio,
        nombre del empleado, nom complet, nom i cognoms, cognoms i nom, nom del jugador,
        nom del client, nom del soci, nome completo, nome e cognome, cognome e nome, nome cognome,
        cognome nome, nominativo, nome giocatore, nome del giocatore, nome cliente""",
    "given": """first name, first names, given name, given names, forename, forenames, first,
        christian name, fname, nombres, nombre de pila, primer nombre, nom de pila""",
    "middle": "middle name, middle names, middle initial, segundo nombre, segon nom, secondo nome",
    "patronymic": "отчество",
    "family": """surname, surnames, last name, family name, last, lname, first surname, surname 1,
        фамилия, apellido, apellidos, primer apellido, apellido 1, 1er apellido, apellido paterno,
        cognom, cognoms, primer cognom, cognom 1, 1r cognom, cognome, cognomi""",
    "second_family": """surname 2, second last name, segundo apellido, apellido 2, 2º apellido,
        apellido materno, segon cognom, cognom 2, 2n cognom, secondo cognome""",
    "card": "card no, card id",
    "badge": "badge number, badge no, badge id",
    "notes": "note",
    "born": """DOB, birth date, birthday, дата рождения, день рождения, fecha de nacimiento,
        fecha nacimiento, nacimiento, data de naixement, naixement, data di nascita,
        data nascita""",
    "document": """document number, ID document, ID number, passport, passport number, документ,
        паспорт, номер паспорта, documento, DNI, NIE, DNI/NIE, pasaporte, passaport, passaporto,
        numero documento""",
    "expires": """document expiry, ID expiry, passport expiry, срок действия документа,
        caducidad del documento, caducitat del document, scadenza documento""",
    "checked_by": "verified by, проверил, verificado por, verificat per, verificato da",
    "barred": "banned, blacklisted, запрет, prohibido, prohibit, vietato",
    "excluded": "self-exclusion, autoexclusión, autoexclusió, autoesclusione, самоисключение",
    "bar_reason": "bar reason, ban reason, exclusion reason",
    "excluded_from": "excluded from, exclusion start, self-exclusion start",
    "excluded_until": "excluded until, exclusion end, self-exclusion end",
}
_LESS_SURE = {
    "name": """player, member, customer, guest, client, patron, employee, игрок, клиент, гость,
        сотрудник, jugador, cliente, socio, empleado, soci, empleat, giocatore, dipendente""",
    "card": """card num, card nr, player card, player's card, loyalty card, club card, member card,
        member number, member no, member id, membership number, membership no, membership, карта,
        № карты, клубная карта, tarjeta, nº tarjeta, nº de tarjeta, núm. tarjeta, número de socio,
        nº socio, nº de socio, carné, carnet, targeta, núm. targeta, núm. de targeta,
        número de soci, núm. soci, tessera, numero tessera, n. tessera, nr. tessera, carta""",
    "badge": """номер бейджа, пропуск, tarjeta, placa, targeta, tessera, tesserino, numero badge""",
    "address": "home address, street address, адрес, dirección, domicilio, adreça, indirizzo",
    "expires": "expiry, expiry date, срок действия, caducidad, caducitat, scadenza",
    "bar_reason": "reason, причина, motivo, motiu",
    "role": """position, job title, job, роль, должность, cargo, puesto, rol, función, càrrec,
        funció, ruolo, mansione, qualifica""",
    "notes": """comment, comments, remarks, примечание, примечания, комментарий, observaciones,
        comentarios, observacions, comentaris, osservazioni, commenti""",
}
_NAME_WORDS = ("nom", "noms", "nome", "nomi", "nombre", "nombres", "имя", "имени", "фио")
_NAME_STEMS = ("name", "apellid", "cognom", "prenom", "фамил", "отчеств")
_NOT_A_PERSON = (
    *("nick", "user", "login", "company", "business", "bank", "file", "street", "city", "town"),
    *("country", "table", "game", "venue", "casino", "host", "tournament", "department", "tier"),
    *("usuari", "utente", "empresa", "azienda", "пользовател"),
)


class KnownHeading(NamedTuple):
    """The field that a heading stands for. One that is not `sure` gives way to one that is."""

    field: str
    sure: bool = True


def usual_headings(fields: Iterable[str]) -> dict[str, KnownHeading]:
    """The headings known for these fields, by their folded spelling."""
    found: dict[str, KnownHeading] = {}
    for field in fields:
        for words, sure in ((_LESS_SURE, False), (_USUAL, True)):
            found |= {
                folded(one): KnownHeading(field, sure) for one in words.get(field, "").split(",")
            }
        labels = in_each(LANGUAGES, partial(tr, LABELS[field]))
        found |= dict.fromkeys((folded(field), *labels), KnownHeading(field))
    # "Имя" and "Nombre" are a given name beside a family name, and otherwise a whole one.
    found |= dict.fromkeys(in_each(LANGUAGES, partial(tr, LABELS["name"])), KnownHeading("name"))
    del found[""]
    return found


def looks_like_a_name(heading: str) -> bool:
    """Whether a column that is not known may yet hold a part of a person's name."""
    whole = folded(heading)
    named = any(stem in whole for stem in _NAME_STEMS) or set(words_of(heading)) & {*_NAME_WORDS}
    return bool(named) and not any(word in whole for word in _NOT_A_PERSON)
