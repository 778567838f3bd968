import pytest

from tests.marks import clause
from tests.rules.advanced.builders import a_battle, a_war, harm, hero, squad
from warassist.rules.advanced.state import Phase


def winners(war):
    return war.state.verdict and war.state.verdict.winners


def red_takes_greenkeep(*harms, green=None, **house_rules):
    """Green's Lord defends it. Green also holds Moor, which is out of the Lord's reach."""
    war = a_war({"Gorse": [hero()]}, green=green, land={"Gorse": "Red", "Moor": "Green"}, **house_rules)
    war.attack("Red", "Greenkeep", "Hero")
    war.result("Greenkeep", 5, 1, harm("Green", "Lord"), *harms)
    return war


@clause("advanced/ending")
def test_by_default_the_most_gp_after_ten_turns_wins():
    war = a_battle()
    war.result("Birch", 1, 5)
    for _ in range(9):
        war.next_turn()
    assert (war.state.round, winners(war)) == (10, None)
    assert winners(war.until(Phase.ORDER)) == ("Blue",)


@clause("advanced/ending")
@pytest.mark.parametrize(("land", "expected"), [({}, ("Red",)), ({"Moor": "Blue"}, ("Red", "Blue"))])
def test_a_tie_on_gp_goes_to_the_most_territories_and_is_otherwise_shared(land, expected):
    assert winners(a_war(turns=1, land=land).until(Phase.ORDER)) == expected


@clause("advanced/ending")
@pytest.mark.parametrize(("target", "expected"), [(2, ("Blue",)), (3, None)])
def test_a_gp_target_replaces_the_turn_limit(target, expected):
    war = a_battle(ending="gp-target", gp_target=target, turns=1)
    war.result("Birch", 1, 5)
    assert winners(war.until(Phase.ORDER)) == expected


@clause("advanced/ending")
def test_by_house_rule_the_last_to_hold_their_capital_wins():
    war = a_war(ending="last-capital").until(Phase.MOVES)
    war.give("Green", "Redkeep")
    assert winners(war.until(Phase.ORDER)) is None
    war.give("Green", "Bluekeep")
    assert winners(war.until(Phase.MOVES).until(Phase.ORDER)) == ("Green",)


@clause("advanced/ending", "advanced/elimination")
def test_a_player_with_no_land_is_out_and_a_sole_survivor_wins_whatever_the_gp():
    war = a_war().until(Phase.MOVES)
    war.gm("award-gp gp=9", player="Blue", reason="Set-up.")
    war.give("Red", "Bluekeep Birch Beech Greenkeep Gorse")
    assert (winners(war), war.gp()) == (("Red",), {"Blue": 9})


@clause("advanced/elimination")
def test_a_player_with_neither_capital_nor_troops_is_out_and_their_land_goes_neutral():
    war = red_takes_greenkeep(turns=1)
    assert (war.state.in_play, war.owner("Moor")) == (["Red", "Blue"], None)
    assert war.refused("Green", "done") == "advanced/elimination"


@clause("advanced/elimination", "advanced/capital-lost")
@pytest.mark.parametrize(("capital_lost", "owner"), [("fight-on", "Green"), ("eliminated", None)])
def test_a_house_rule_decides_whether_an_army_outlives_its_capital(capital_lost, owner):
    war = red_takes_greenkeep(green={"Moor": [squad()]}, capital_lost=capital_lost)
    assert (war.owner("Moor"), "Green" in war.state.in_play) == (owner, bool(owner))


@clause("advanced/gm")
def test_the_gm_overrides_a_rule_with_a_reason_that_only_the_player_reads():
    war = a_war({"Ash": [squad()]})
    war.gm("attack Moor Squad", player="Red", override="The painter is late.")
    assert "The painter is late." in war.said("Red")
    assert war.said() == "The GM overrides a rule for Red, in private.\nRed attacks Moor."


@clause("advanced/gm")
def test_when_the_gm_gives_away_a_territory_its_garrison_goes_to_the_nearest_of_its_own():
    war = a_war({"Aspen": [squad()]}).until(Phase.MOVES)
    war.gm("set-owner Aspen Blue", reason="A bet.")
    assert (war.places("Red")["Squad"], war.said()) == ("Alder", "The GM gives Aspen to Blue. Reason: A bet.")
