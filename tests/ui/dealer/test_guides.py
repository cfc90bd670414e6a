"""The keys and the rules, at the table and on the printed card."""

import re

import pytest
from pypdf import PdfReader

from dealer_console.engine.games import GAME_NAMES
from dealer_console.floor.people.staff import ChooseLanguage
from dealer_console.paths import bundled
from dealer_console.text.language import LANGUAGES, speaking
from dealer_console.text.say import name_of
from dealer_console.ui.dealer import table_keys
from dealer_console.ui.dealer.guides import spelled_out, table_legend
from dealer_console.ui.dealer.rules_sheet import rules_page
from dealer_console.ui.entry.game_screen import screen_for
from tests.ui.driver import Driver
from tests.ui.keyboard import send_keys


def card_section(heading, legend):
    def cell(keys):
        return f"`{' '.join(spelled_out(keys).split())}`" if keys else ""

    lines = [f"## {heading}", "", "| | keyboard | keypad |", "|---|---|---|"]
    lines += [f"| {one.what} | {cell(one.keyboard)} | {cell(one.keypad)} |" for one in legend]
    return "\n".join(lines) + "\n"


def card_sections():
    games = [card_section(name_of("game", game), screen_for(game).legend()) for game in GAME_NAMES]
    return "\n".join([card_section("Every table", table_legend()), *games])


def test_the_key_card_says_what_the_screen_says():
    assert bundled("docs", "keys.md").read_text(encoding="utf-8").endswith(card_sections())


def test_each_table_button_has_the_keys_that_the_card_gives_it(dealer):
    card = {line.what: line for line in table_legend()}
    send_keys(dealer.screen, ".")
    digits = {
        one.label: one.keys[0].replace("enter", "⏎") for one in dealer.screen.keys.prompt.actions
    }
    for button in (one for line in table_keys.buttons(dealer.screen.link) for one in line):
        assert button.keys[-1] in table_keys.TABLE_KEYS
        if button.label != "Keys":
            keyboard = button.keys[-1].replace("backspace", "⌫").upper()
            assert card[button.label][1:] == (keyboard, f". {digits[button.label]}")


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_keys_and_the_rules_can_be_read_at_the_table(casino, qapp, game):
    casino.do(ChooseLanguage("ru"))
    with speaking("en"), Driver(casino, casino.open_table("T1", game, ""), "ru") as dealer:
        dealer.press("?")
        assert all(line.what in dealer.text for line in screen_for(game).legend())
        assert dealer.press("?").sheet is None
        assert "Правила казино" in dealer.press("m 42").sheet.page.toPlainText()
        assert dealer.press("escape").sheet is None


def outline(page):
    """Each heading, paragraph, list item and table row: its marks, and its figures in order."""
    parts = re.split(r"\n\n|\n(?=[-|]|\d\. )", page.strip())
    return [
        (
            re.match(r"#+|-|\d\.|", part)[0],
            part.count("|"),
            part.count("**"),
            re.findall(r"\d+|[½%]|\b[AKQJ](?=-)|(?<=-)[AKQJ]\b", part),
        )
        for part in parts
    ]


@pytest.mark.parametrize("game", GAME_NAMES)
@pytest.mark.parametrize("code", [code for code in LANGUAGES if code != "en"])
def test_a_translated_rules_page_has_the_parts_and_the_figures_of_the_english(game, code):
    title, credit, rest = rules_page(game, code).read_text(encoding="utf-8").split("\n\n", 2)
    english = rules_page(game, "en").read_text(encoding="utf-8").split("\n\n", 1)[1]
    with speaking(code):
        assert title == f"# {name_of('game', game)}"
    assert re.fullmatch(r"\*.*(model|модел).*\*", credit)
    assert outline(rest) == outline(english)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_key_card_prints_on_one_page_in_the_dealers_language(casino, qapp, game, tmp_path):
    casino.do(ChooseLanguage("ru"))
    with speaking("en"), Driver(casino, casino.open_table("T1", game, "")) as dealer:
        viewer = dealer.press("m 46").sheet.viewer
        dealer.until(lambda: viewer.pages.printout)
        viewer.pages.printout.save(tmp_path / "card.pdf")
        (page,) = PdfReader(tmp_path / "card.pdf").pages
        printed = "".join(page.extract_text().split())
        assert "Клавиатура" in printed
        for line in (*screen_for(game).legend(), *table_legend()):
            assert "".join(spelled_out("".join(line)).split()) in printed
