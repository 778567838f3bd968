"""An army's reinforcement points. Every payment is public."""

from collections.abc import Sequence

from warassist.engine.commands import Refusal
from warassist.engine.log import Step
from warassist.rules.advanced.calculators import ledger
from warassist.rules.advanced.state import War


def collect_income(war: War, step: Step, player: str) -> None:
    army, income = war.players[player], ledger.income(war.realm(player), war.house_rules)
    army.postings = [ledger.opening(army.savings), income]
    army.savings += income.points
    step.say(f"{player} gains {income.points} points ({income.working}), and has {army.savings}.", income.clause)


def may_pay(war: War, player: str, postings: Sequence[ledger.Posting]) -> Refusal | None:
    return ledger.may_spend(war.realm(player), war.players[player].savings + sum(each.points for each in postings))


def pay(war: War, step: Step, player: str, postings: Sequence[ledger.Posting]) -> None:
    army = war.players[player]
    army.postings += postings
    army.savings += sum(posting.points for posting in postings)
    items = ", ".join(f"{posting.label} ({-posting.points})" for posting in postings)
    step.say(f"{player} pays for {items}, and has {army.savings} left.", "advanced/purchases")
