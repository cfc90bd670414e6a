import struct
from datetime import date
from random import Random

import pytest

from dealer_console.engine.phrase import Refusal
from dealer_console.files.imports import carry_out
from dealer_console.text.say import say
from tests.files.sheets import repacked, with_sheet_xml, workbook

PLAIN = 'name,card,notes\nJosé Núñez,00123,"Seat 4; left, ""always"""\nMary,,\n'
PEOPLE = [("José Núñez", "00123", 'Seat 4; left, "always"'), ("Mary", None, "")]
ROWS = [("name", "card", "notes"), *PEOPLE]
NOTE = '"Seat 4; left, ""always"""'


def people(plan):
    assert plan.faults == []
    return [(one.command.name, one.command.card, one.command.notes) for one in plan.changes]


def with_entity(name, content):
    declared = b'<!DOCTYPE worksheet [<!ENTITY a "aa">]><worksheet'
    return content.replace(b"<worksheet", declared, 1)


def behind_a_cover(sheet):
    sheet.parent.create_sheet("Cover", 0).append(["Members"])
    hidden = sheet.parent.create_sheet("Old", 0)
    hidden.append(ROWS[0])
    hidden.sheet_state = "hidden"
    sheet.parent.active = 1


SAVED = {
    "plain": PLAIN,
    **{name: PLAIN.encode(name) for name in ("utf-8-sig", "utf-16", "cp1252")},
    "windows": PLAIN.replace("\n", "\r\n"),
    "old mac": PLAIN.replace("\n", "\r"),
    "semicolons": f"sep=;\nname;card;notes\nJosé Núñez;00123;{NOTE}\nMary",
    "tabs": f"name\tcard\tnotes\nJosé Núñez\t00123\t{NOTE}\nMary\t\t",
    "title": f'"Members", as of May; by name\nName:,Port\n\n{PLAIN}',
    "order and case": f" NOTES ,Card No.,Full name\n{NOTE},00123,José Núñez\n,,Mary",
    "empty rows": PLAIN.replace("\n", ",,\n\n , ,\n"),
    "blanks": PLAIN.replace("José Núñez,00123,", "\u200b José\xa0 Nu\u0301ñez , 00123 , "),
    "zeros kept by a formula": PLAIN.replace("00123", '="00123"'),
    "zeros kept by an apostrophe": PLAIN.replace("00123", "'00123"),
    "header on every page": PLAIN.replace("Mary", "name,card,notes\nMary"),
    "workbook": workbook(ROWS),
    "workbook with a title and a margin": workbook([["List"], [], *([None, *r] for r in ROWS)]),
    "workbook with other sheets": workbook(ROWS, behind_a_cover),
    "workbook that understates its size": repacked(
        workbook(ROWS), lambda _, content: content.replace(b'ref="A1:C3"', b'ref="A1"')
    ),
}


@pytest.mark.parametrize("form", SAVED)
def test_files_are_read_as_people_save_them(plan, form):
    assert people(plan("players", SAVED[form])) == PEOPLE


def test_a_list_of_names_alone_keeps_its_commas(plan):
    assert people(plan("players", "Name\nPuig, Anna")) == [("Puig, Anna", None, "")]


def test_an_encoding_can_be_named(plan):
    assert people(plan("players", "name\nŁukasz".encode("cp1250"), "cp1250"))[0][0] == "Łukasz"


def test_what_is_left_out_is_told(plan):
    found = plan("players", workbook([("name", "Phone"), ("Anna", 600)], behind_a_cover))
    assert [*map(say, found.listing.notices)] == [
        "Only the sheet “Sheet” is read.",
        "These columns are not imported: Phone",
    ]


@pytest.mark.parametrize(
    ("value", "form", "card"),
    [
        (123, "General", "123"),
        (123.0, "0.00", "123"),
        (123, "000000", "000123"),
        (1234, r"000\-000", "001-234"),
        (1234567, "0000", "1234567"),
        (999_999_999_999_999, "General", "999999999999999"),
    ],
)
def test_a_card_in_a_number_cell_is_read_as_it_looks(plan, value, form, card):
    data = workbook([ROWS[0], ("A", value)], lambda s: setattr(s["B2"], "number_format", form))
    assert people(plan("players", data)) == [("A", card, "")]


def test_cells_that_a_spreadsheet_spoiled_are_errors(plan):
    cards = [10**16, date(2026, 1, 2), "#REF!", "=A1", "1,23457E+15", "\ufffd"]
    found = plan("players", workbook([ROWS[0], *((f"P{n}", c) for n, c in enumerate(cards))]))
    kinds = ["digits-lost", "date", "error", "uncomputed", "digits-lost", "garbled"]
    assert [(one.row, one.place, one.why.code) for one in found.faults] == [
        (row, "B (card)", f"cell-{kind}") for row, kind in enumerate(kinds, start=2)
    ]


def test_a_formula_gives_its_result_and_a_far_row_its_number(plan):
    row = b'<row r="1000000"><c r="A1000000" t="str"><f>"An"&amp;"na"</f><v>Anna</v></c></row>'
    (change,) = plan("players", with_sheet_xml(row)).changes
    assert (change.row, change.name) == (1_000_000, "Anna")


def understated(data):
    """Every part claims to unpack to 100 bytes."""
    head, *entries = data.split(b"PK\1\2")
    return b"PK\1\2".join([head, *(e[:20] + struct.pack("<I", 100) + e[24:] for e in entries)])


def with_styles(count):
    end = b"</cellXfs>"
    return repacked(workbook(ROWS), lambda _, part: part.replace(end, b"<xf/>" * count + end))


ROW = b"<row><c><v>1</v></c></row>"
REFUSED = {
    "empty": ("import-no-header", lambda: ""),
    "headless": ("import-no-header", lambda: "Anna,001"),
    "no name": ("import-no-column", lambda: "card\n001"),
    "two names": ("import-column-twice", lambda: "name,Full name\nA,B"),
    "open quote": ("import-quotes", lambda: 'name,card\n"Anna,1\nJoan,2'),
    "long line": ("import-quotes", lambda: "name\n" + "x" * 1_000_000),
    "binary": ("import-not-table", lambda: b"%PDF\0\1"),
    "old workbook": ("import-old-excel", lambda: b"\xd0\xcf\x11\xe0\xa1\xb1"),
    "cut workbook": ("import-workbook-damaged", lambda: workbook(ROWS)[:2_000]),
    "large": ("import-too-large", lambda: "x" * (5 * 2**20 + 1)),
    "one row over": ("import-too-many", lambda: "name\n" + "A\n" * 10_001),
    "many lines": ("import-too-many", lambda: "name" + "\n" * 4_000_000 + "A"),
    "long workbook": ("import-too-many", lambda: with_sheet_xml(ROW * 20_000)),
    "zip bomb": ("import-workbook-too-large", lambda: with_sheet_xml(b" " * 30_000_000)),
    "tag bomb": ("import-workbook-too-large", lambda: with_sheet_xml(b"<row/>" * 2_000_000)),
    "styles": ("import-workbook-too-large", lambda: with_styles(1_400_000)),
    "column widths": ("import-workbook-too-large", lambda: with_sheet_xml(b"<col/>" * 200_000)),
    "empty rows": ("import-workbook-too-large", lambda: with_sheet_xml(b"<row/>" * 100_000)),
    "false sizes": ("import-workbook-damaged", lambda: understated(with_sheet_xml(ROW * 9_999))),
    "a declared entity": ("import-workbook-damaged", lambda: repacked(workbook(ROWS), with_entity)),
    "entities": ("import-workbook-damaged", lambda: with_sheet_xml(b'<!ENTITY a "aa">')),
}


@pytest.mark.parametrize("form", REFUSED)
def test_a_file_that_cannot_be_used_is_refused_with_its_cause(plan, form):
    code, content = REFUSED[form]
    with pytest.raises(Refusal, match=code):
        plan("players", content())


def mutated(rng, data):
    pieces = [*(bytes([n]) for n in b'",;\t\r\n\0<>/=0 \xff'), b"name", b"role", b"9" * 30, b"E+9"]
    for _ in range(rng.randint(1, 4)):
        at, other = rng.randrange(len(data) + 1), rng.randrange(len(data) + 1)
        new = rng.choice([b"", rng.randbytes(2), rng.choice(pieces), data[other : other + 20]])
        data = data[:at] + new + data[at + rng.randrange(4) :]
    return data


@pytest.mark.parametrize("what", ["staff", "players"])
def test_a_mangled_file_is_refused_in_words_or_imports_once(casino, plan, what):
    rng, ends = Random(what), set()
    rows = [("name", "role", "badge", "card"), ("Ольга", "cashier", "07", 1), ("Pau", "dealer")]
    text, book = "\n".join(",".join(map(str, row)) for row in rows), workbook(rows)
    makers = [
        *[lambda: mutated(rng, text.encode(rng.choice(["utf-8", "utf-16", "cp1251"])))] * 4,
        lambda: mutated(rng, book),
        lambda: repacked(book, lambda _, part: mutated(rng, part) if rng.random() < 0.2 else part),
    ]
    for _ in range(300):
        data = rng.choice(makers)()
        try:
            found = plan(what, data)
        except Refusal as refusal:
            assert say(refusal.phrase) != refusal.code
            ends.add("refused")
            continue
        assert all(say(fault.why) != fault.why.code for fault in found.faults)
        ends.add("faulty" if found.faults else "taken")
        if found.changes and not found.faults:
            carry_out(casino.service, found, casino.actor("manager"))
            assert plan(what, data).changes == []
    assert ends == {"refused", "faulty", "taken"}
