"""Answers, scores and a table's rules, in a few words."""

from dealer_console.practice.training.progress import Score
from dealer_console.practice.training.questions import Answer, course_for
from dealer_console.text import local
from dealer_console.text.say import name_of, say, spaced, tr
from dealer_console.text.terms import house_rules


def answer_text(answer: Answer) -> str:
    return local.chips(answer) if isinstance(answer, int) else say(answer)


def paying_rules(game: str, rules: str) -> str:
    """The house rules that an answer can depend on."""
    idle = {name_of("house-rule", rule) for rule in ("min", "max", "decks")}
    named = {name_of("house-rule", rule) for rule in course_for(game).rules}
    listed = dict(house_rules(game, rules))
    shown = named or listed.keys() - idle
    return spaced(*(f"{name}: {value}" for name, value in listed.items() if name in shown))


def percent(score: Score) -> str:
    return f"{local.number(score.percent)}%" if score.asked else local.UNKNOWN


def seconds(score: Score) -> str:
    return (
        tr("{seconds} s", seconds=local.number(score.seconds, 1)) if score.asked else local.UNKNOWN
    )


def summary(score: Score) -> str:
    if not score.asked:
        return tr("No answers yet")
    return tr("{percent} right · {time} each", percent=percent(score), time=seconds(score))
