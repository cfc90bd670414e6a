import ast
from functools import cache
from string import Formatter

import pytest

from dealer_console.paths import bundled
from dealer_console.text import local
from dealer_console.text.language import LANGUAGES, speaking
from dealer_console.text.say import trn
from scripts.translations import catalogue, compiled, forms, templates

in_each_language = pytest.mark.parametrize("code", sorted(set(LANGUAGES) - {"en"}))
all_templates = cache(templates)


def placeholders(text):
    return {(name, form) for _, name, form, _ in Formatter().parse(text) if name is not None}


@in_each_language
def test_every_template_is_translated_and_none_is_left_over(code):
    translated = {
        (one.id, one.context) for one in catalogue(code) if one.id and all(forms(one.string))
    }
    assert translated == set(all_templates()), "run `make translations`, and fill in the new ones"


@in_each_language
def test_a_translation_has_its_templates_values_in_every_plural_form(code):
    messages = catalogue(code)
    for message in filter(lambda one: one.id, messages):
        said = forms(message.string)
        assert len(said) == (messages.num_plurals if message.pluralizable else 1), message.id
        for text in said:
            assert placeholders(text) == placeholders(forms(message.id)[-1]), text
        assert not message.fuzzy, message.id


@in_each_language
def test_what_the_console_reads_is_compiled_from_the_catalogue(code):
    shipped = bundled("resources", "translations", f"{code}.mo").read_bytes()
    assert shipped == compiled(code), "run `make translations`"


def test_russian_counts_in_three_forms():
    english = "{count} later key was dropped.", "{count} later keys were dropped."
    with speaking("ru"):
        one, few, many, twenty_one = (trn(*english, n).replace(str(n), "") for n in (1, 2, 5, 21))
    assert one == twenty_one and len({one, few, many}) == 3


@pytest.mark.parametrize(
    ("code", "shown"),
    [
        ("en", "12,345.50"),
        ("ru", "12\N{NO-BREAK SPACE}345,50"),
        ("es", "12.345,50"),
        ("ca", "12.345,50"),
        ("it", "12.345,50"),
    ],
)
def test_an_amount_is_shown_the_local_way_and_can_be_typed_back(code, shown):
    with speaking(code):
        assert local.money(12_345_50) == shown
        assert local.read_typed_amount(shown) == 12_345_50


def test_no_template_hides_in_an_f_string():
    """Babel does not look inside one on Python 3.11."""
    hidden = [
        f"{path.name}:{call.lineno}"
        for path in bundled("dealer_console").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.JoinedStr)
        for call in ast.walk(node)
        if isinstance(call, ast.Call)
        and ast.unparse(call.func) in ("tr", "trn", "trc", "N_")
        and isinstance(call.args[0], ast.Constant)
    ]
    assert hidden == []
