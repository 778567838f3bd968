import pytest

from tests.marks import clause
from warassist.rules.advanced import RULEBOOK
from warassist.rules.advanced.calculators.ledger import Goods, Purchase, Spending, ledger
from warassist.rules.advanced.calculators.prices import Realm
from warassist.rules.advanced.calculators.veterans import Promotion, Veteran


def price(**spending):
    return 100 - ledger(Spending(**spending)).closing


@clause("advanced/income")
@pytest.mark.parametrize(("realm", "income"), [(Realm.WIDE, 100), (Realm.CAPITAL_ONLY, 20)])
def test_income_is_100_or_20_with_only_the_capital(realm, income):
    assert ledger(Spending(opening=7, realm=realm)).closing == 7 + income


@clause("advanced/savings")
def test_savings_and_income_can_all_be_spent_in_one_turn():
    book = ledger(Spending(opening=250, purchases=[Purchase(cost=350)]))
    assert (book.closing, book.refusal) == (0, None)


@clause("advanced/savings")
def test_spending_more_than_the_army_has_is_refused_with_the_shortfall():
    refusal = ledger(Spending(opening=250, purchases=[Purchase(cost=353)])).refusal
    assert (refusal.text, refusal.clause) == ("That is 3 more than the army has.", "advanced/savings")


@clause("advanced/capital-lost")
def test_an_army_without_its_capital_gains_nothing_and_keeps_its_savings():
    book = ledger(Spending(opening=60, realm=Realm.CAPITAL_LOST))
    assert (book.closing, book.refusal) == (60, None)


@clause("advanced/capital-lost")
@pytest.mark.parametrize(
    "wish", [{"spies": 1}, {"paid_repair": True}, {"purchases": [Purchase(cost=1)]}, {"promotions": [Promotion()]}]
)
def test_an_army_without_its_capital_buys_nothing(wish):
    assert ledger(Spending(opening=60, realm=Realm.CAPITAL_LOST, **wish)).refusal.clause == "advanced/capital-lost"


@clause("advanced/spies")
def test_spies_cost_15_each():
    assert price(spies=3) == 45


@clause("advanced/one-use")
@pytest.mark.parametrize(("listed", "paid"), [(20, 15), (7, 2), (6, 1), (5, 1), (1, 1)])
def test_each_one_use_card_costs_5_less_but_at_least_1(listed, paid):
    assert price(purchases=[Purchase(count=2, cost=listed, goods=Goods.ONE_USE)]) == 2 * paid


@clause("advanced/warp-jump")
def test_warp_jump_gets_no_discount():
    assert price(purchases=[Purchase(cost=10, goods=Goods.WARP_JUMP)]) == 10


@clause("advanced/teleport")
@pytest.mark.parametrize(("count", "paid"), [(1, 23), (2, 45), (3, 68)])
def test_teleporting_adds_half_the_units_total_rounded_up(count, paid):
    assert price(purchases=[Purchase(count=count, cost=15, goods=Goods.TELEPORTING)]) == paid


@clause("advanced/paid-repair")
def test_the_one_paid_repair_costs_20():
    assert price(paid_repair=True) == 20


def test_the_ledger_itemises_a_turn_and_cites_a_real_clause_for_each_line():
    purchases = [Purchase(cost=8, goods=Goods.ONE_USE), Purchase(count=2, cost=10, goods=Goods.TELEPORTING)]
    promotions = [Promotion(kind=Veteran.MARINES, models=5)]
    book = ledger(Spending(opening=12, purchases=purchases, spies=1, paid_repair=True, promotions=promotions))
    assert [posting.points for posting in book.postings] == [12, 100, -8, 5, -20, -10, -15, -20, -25]
    assert book.closing == 19
    assert {posting.clause for posting in book.postings} <= RULEBOOK.clauses.keys()
