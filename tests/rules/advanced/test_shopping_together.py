"""Everyone shops at once, and only a special character waits for the order."""

from itertools import permutations

from tests.campaigns import an_advanced_campaign, deployed
from tests.marks import clause
from tests.rules.advanced.builders import a_war, hero, squad
from warassist.rules.advanced.state import Phase


def shoppers(war):
    return [prompt.seats[0] for prompt in war.prompts()]


def at_the_shops():
    campaign = deployed(an_advanced_campaign())
    campaign.do("gm", "correct-models Reeve Set-up. wounds_left=1 player=Red")
    for command in "hold", "hold", "done", "done":
        campaign.do("gm", command)
    return campaign


@clause("advanced/shopping-together")
def test_the_last_player_can_shop_and_finish_first_and_the_turn_waits_for_all():
    war = a_war().until(Phase.REINFORCEMENTS)
    assert shoppers(war) == ["Red", "Blue", "Green"]
    war.do("Green", "buy", units=[squad()])
    war.do("Green", "done")
    assert (shoppers(war), war.savings("Green")) == (["Red", "Blue"], 50)
    assert war.refused("Green", "buy-spies") == "advanced/shopping-together"
    war.do("Red", "done")
    assert war.state.phase is Phase.REINFORCEMENTS
    war.do("Blue", "done")
    assert war.state.phase is Phase.ORDER


@clause("advanced/shopping-together")
def test_the_armies_are_the_same_whoever_shops_first():
    start, armies = a_war().until(Phase.REINFORCEMENTS).state, []
    for order in permutations(start.queue):
        war = a_war()
        war.state = start
        for player in order:
            war.do(player, "buy", units=[squad(len(player))])
        for player in order:
            war.do(player, "done")
        armies.append(war.state.players)
    assert all(each == armies[0] for each in armies)


@clause("advanced/shopping-together", "advanced/special-characters")
def test_a_special_character_waits_for_those_earlier_in_the_order():
    war = a_war().until(Phase.REINFORCEMENTS)
    assert war.refused("Blue", "buy", units=[hero("special")]) == "advanced/shopping-together"
    assert war.allows("Red", "buy", units=[hero("special")])
    war.do("Red", "done")
    assert war.allows("Blue", "buy", units=[hero("special")])


def test_a_gm_who_names_no_player_shops_for_each_in_order():
    campaign = at_the_shops()
    for command in "recover", "buy-spies 1", "done", "buy-spies 2", "done":
        campaign.do("gm", command)
    assert [army.savings for army in campaign.state.players.values()] == [85, 70]


def test_a_player_shops_while_anothers_healing_dice_are_awaited():
    campaign = at_the_shops()
    campaign.do("gm", "real-dice Red")
    campaign.do("Red", "recover")
    campaign.do("Blue", "buy-spies")
    campaign.do("Blue", "done")
    campaign.do("Red", "roll 1")
    assert (campaign.state.players["Red"].units["Reeve"].groups[0].left, campaign.state.queue) == (2, ["Red"])
