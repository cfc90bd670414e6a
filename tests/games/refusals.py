import pytest

from dealer_console.engine.phrase import Refusal
from dealer_console.engine.play import enter, replay
from dealer_console.text.say import say


def refusal(action, *args):
    """The code with which an action is refused, which must have a sentence."""
    with pytest.raises(Refusal) as caught:
        action(*args)
    assert say(caught.value.phrase) != caught.value.code
    return caught.value.code


def last_refused(game, rules, entries):
    """The code with which the last of these entries is refused, once the others are accepted."""
    *accepted, last = entries.split(";")
    return refusal(enter, replay(game, rules, accepted), last.lower().split())
