"""The house rules of a Brag table."""

from functools import lru_cache
from typing import NamedTuple

from dealer_console.engine.money import percent_of
from dealer_console.engine.phrase import Illegal
from dealer_console.engine.rules import CHIP, Rule, read_rules

RULES = (
    CHIP,
    Rule("big_blind", "money", 2_00),
    Rule("rake", "percent", 0),
    Rule("rake_cap", "money", None),
)


class BragStakes(NamedTuple):
    """The chip, the big blind and the rake of a table."""

    chip: int
    big_blind: int
    rake: int
    rake_cap: int | None

    @property
    def small_blind(self) -> int:
        return self.big_blind // 2

    @property
    def least_buy_in(self) -> int:
        return 10 * self.big_blind

    @property
    def most_buy_in(self) -> int:
        return 50 * self.big_blind

    def rake_on(self, pots: int) -> int:
        rake = percent_of(pots, self.rake, self.chip)
        return rake if self.rake_cap is None else min(rake, self.rake_cap)


@lru_cache(maxsize=256)
def read_stakes(rules: str) -> BragStakes:
    values = read_rules(RULES, rules)
    stakes = BragStakes(values["chip"], values["big_blind"], values["rake"], values.get("rake_cap"))
    if stakes.big_blind == 0:
        raise Illegal("rule-zero", name="big_blind")
    if stakes.big_blind % (2 * stakes.chip):
        raise Illegal("brag-big-blind-odd", amount=stakes.big_blind, chip=stakes.chip)
    return stakes
