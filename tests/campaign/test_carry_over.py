"""Following one campaign with another."""

import pytest

from tests.campaigns import a_campaign
from warassist.campaign import OpenCampaign, create_journal
from warassist.campaign.carry_over import CarryOver
from warassist.engine.fields import PALETTE
from warassist.errors import BadInput
from warassist.rules import NAMES, rule_set
from warassist.rules.culdor.setup.content import ABILITIES, MISSIONS

CULDOR = rule_set("culdor")


@pytest.fixture
def carry_over():
    campaign = a_campaign(
        [{"name": "Orks", "colour": "Blue", "codices": "Orks, Grots"}, "Red", "Green"], battles="batched"
    )
    campaign.do("gm", {"do": "set-list", "name": "missions", "rows": [{"name": "Ambush"}]})
    campaign.do("gm", "house-rule hq_raids=banned")
    campaign.do("gm", "leave Green")
    return CarryOver.of(campaign)


def test_the_players_lists_and_house_rules_carry_over_as_they_ended(carry_over):
    war = OpenCampaign(create_journal(CULDOR, [], title="Next", after=carry_over)).state
    assert list(war.players) == ["Orks", "Red"]
    assert (war.players["Orks"].colour, war.players["Orks"].codices) == (PALETTE["Blue"], ("Orks", "Grots"))
    assert (war.house_rules.battles, war.house_rules.hq_raids) == ("batched", "banned")
    assert [(each.name, each.sample) for each in MISSIONS.of(war)] == [("Ambush", False)]
    assert all(each.sample for each in ABILITIES.of(war))


def test_whatever_is_given_afresh_wins(carry_over):
    players = ["orks", "Blue", {"name": "Red"}, {"name": "Eldar", "colour": "Red"}]
    war = OpenCampaign(
        create_journal(CULDOR, players, title="Next", house_rules={"battles": "strict"}, after=carry_over)
    ).state
    assert (war.house_rules.battles, war.house_rules.hq_raids) == ("strict", "banned")
    assert (war.players["orks"].colour, war.players["Eldar"].colour) == (PALETTE["Blue"], PALETTE["Red"])


def test_only_a_campaign_of_the_same_rules_can_follow(carry_over):
    with pytest.raises(BadInput, match="cannot follow it"):
        create_journal(rule_set("advanced"), [], title="Next", after=carry_over)


@pytest.mark.parametrize("name", NAMES)
def test_any_demo_can_be_followed(name):
    rules = rule_set(name)
    first = OpenCampaign(create_journal(rules, rules.demo.entrants, title="First", house_rules=rules.demo.house_rules))
    second = OpenCampaign(create_journal(rules, [], title="Second", after=CarryOver.of(first)))
    assert second.players == first.players
    assert CarryOver.of(second).house_rules == CarryOver.of(first).house_rules
