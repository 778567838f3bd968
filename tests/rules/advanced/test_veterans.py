import pytest

from tests.marks import clause
from warassist.errors import BadInput
from warassist.rules.advanced.calculators.experience import Victim, award
from warassist.rules.advanced.calculators.veterans import Promotion, Veteran, progress


@clause("advanced/xp")
def test_killing_a_30_point_model_with_one_wound_earns_20_xp():
    earned = award(Victim(cost=30, killed=1))
    assert (earned.xp, earned.working) == (20, "1 kill × 15 (half of 30) + 1 wound × 5")


@clause("advanced/xp")
def test_half_the_cost_is_rounded_up_for_each_model():
    assert award(Victim(cost=7, killed=3)).xp == 3 * (4 + 5)


@clause("advanced/xp")
def test_each_unit_earns_for_its_own_wounds_and_only_the_finisher_for_the_kill():
    assert award(Victim(cost=100, wounds=2)).xp == 10
    assert award(Victim(cost=100, killed=1, wounds=1)).xp == 55


@clause("advanced/xp")
def test_a_vehicle_gives_nothing_for_wounds():
    assert award(Victim(cost=100, killed=1, wounds=3, vehicle=True)).xp == 50


@clause("advanced/threshold")
@pytest.mark.parametrize(("before", "eligible"), [(59, False), (60, True)])
def test_a_squad_qualifies_when_its_xp_reaches_its_cost(before, eligible):
    assert progress(before, [Victim(cost=30, killed=1)] * 2, cost=100, kind=Veteran.MARINES).eligible is eligible


@clause("advanced/threshold")
@pytest.mark.parametrize("kind", [Veteran.CHARACTER, Veteran.PSYKER, Veteran.PSYKER_LEVEL])
def test_a_character_qualifies_again_at_each_multiple_of_its_cost(kind):
    assert [progress(xp, [], cost=80, kind=kind, promotions=2).eligible for xp in (239, 240)] == [False, True]


@clause("advanced/threshold")
@pytest.mark.parametrize("kind", [Veteran.OTHER_SQUAD, Veteran.VEHICLE])
def test_anything_else_is_promoted_only_once(kind):
    assert not progress(1_000, [], cost=80, kind=kind, promotions=1).eligible


@clause("advanced/promotion-prices")
@pytest.mark.parametrize(
    ("kind", "each"), [("marines", 5), ("chaos-marines", 10), ("other-chaos", 3), ("gretchin", 2), ("other-squad", 5)]
)
def test_a_squad_pays_the_rules_price_for_every_model(kind, each):
    assert Promotion(kind=kind, models=7, price=99).fee().cost == 7 * each


@clause("advanced/promotion-prices")
@pytest.mark.parametrize(("kind", "cost"), [("character", 10), ("psyker", 15), ("psyker-level", 35)])
def test_a_character_pays_once(kind, cost):
    assert Promotion(kind=kind, models=7).fee().cost == cost


@clause("advanced/promotion-prices")
@pytest.mark.parametrize(("kind", "cost"), [(Veteran.GUARD, 40), (Veteran.VEHICLE, 4)])
def test_the_gm_must_price_guard_and_vehicles(kind, cost):
    assert Promotion(kind=kind, models=10, price=4).fee().cost == cost
    with pytest.raises(BadInput, match="the GM must enter one"):
        _ = Promotion(kind=kind).fee().cost
