import ast
from string import Formatter

from dealer_console.engine.phrase import phrase
from dealer_console.paths import bundled
from dealer_console.text import sentences
from dealer_console.text.say import say
from dealer_console.text.sentences import SENTENCES

MAKERS = {"phrase", "Refusal", "Illegal", "Unreadable", "Unsound", "StoreError", "Unavailable"}
MAKERS |= {"SupervisorNeeded", "ReasonedApprovalNeeded"}


def phrases_in_the_source():
    """Each call with a literal code: where it is, the code, and its keywords."""
    for path in bundled("dealer_console").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(func=ast.Name(id=maker), args=[ast.Constant(value=code)]) if (
                    maker in MAKERS
                ):
                    yield f"{path.name}:{node.lineno}", code, {word.arg for word in node.keywords}


def test_every_phrase_has_a_sentence_and_gives_it_all_its_values():
    found = list(phrases_in_the_source())
    assert len(found) > 300
    for where, code, given in found:
        assert code in SENTENCES, where
        template = SENTENCES[code]
        text = template if isinstance(template, str) else template.many
        needed = {name for _, name, _, _ in Formatter().parse(text) if name}
        assert None in given or needed <= given, where


def test_no_code_has_two_sentences():
    assert sum(len(module.SENTENCES) for module in sentences.MODULES) == len(SENTENCES)


def test_a_whole_rate_has_no_decimals_and_an_edge_has_three():
    said = [say(phrase("cell-percent", fraction=one)) for one in ("1/20", "1/8")]
    assert said == ["5%", "12.500%"]
