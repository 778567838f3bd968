"""Following one campaign with another."""

import pytest

from tests.campaigns import a_door
from warassist.campaign import Door, found
from warassist.campaign.legacy import Legacy
from warassist.engine.fields import PALETTE
from warassist.errors import BadInput
from warassist.rules import PLAYABLE, rule_set
from warassist.rules.culdor.content import ABILITIES, MISSIONS

CULDOR = rule_set("culdor")


@pytest.fixture
def legacy():
    door = a_door([{"name": "Orks", "colour": "Blue", "codices": "Orks, Grots"}, "Red", "Green"], battles="batched")
    door.do("gm", {"do": "set-list", "name": "missions", "rows": [{"name": "Ambush"}]})
    door.do("gm", "house-rule hq_raids=banned")
    door.do("gm", "leave Green")
    return Legacy.of(door)


def test_the_players_lists_and_house_rules_carry_over_as_they_ended(legacy):
    war = Door(found(CULDOR, [], title="Next", after=legacy)).state
    assert list(war.players) == ["Orks", "Red"]
    assert (war.players["Orks"].colour, war.players["Orks"].codices) == (PALETTE["Blue"], ("Orks", "Grots"))
    assert (war.house_rules.battles, war.house_rules.hq_raids) == ("batched", "banned")
    assert [(each.name, each.sample) for each in MISSIONS.of(war)] == [("Ambush", False)]
    assert all(each.sample for each in ABILITIES.of(war))


def test_whatever_is_given_afresh_wins(legacy):
    players = ["orks", "Blue", {"name": "Red"}, {"name": "Eldar", "colour": "Red"}]
    war = Door(found(CULDOR, players, title="Next", house_rules={"battles": "strict"}, after=legacy)).state
    assert (war.house_rules.battles, war.house_rules.hq_raids) == ("strict", "banned")
    assert (war.players["orks"].colour, war.players["Eldar"].colour) == (PALETTE["Blue"], PALETTE["Red"])


def test_only_a_campaign_of_the_same_rules_can_follow(legacy):
    with pytest.raises(BadInput, match="cannot follow it"):
        found(rule_set("advanced"), [], title="Next", after=legacy)


@pytest.mark.parametrize("name", PLAYABLE)
def test_any_demo_can_be_followed(name):
    rules = rule_set(name)
    first = Door(found(rules, rules.demo_entrants, title="First", house_rules=rules.demo_house_rules))
    second = Door(found(rules, [], title="Second", after=Legacy.of(first)))
    assert second.players == first.players
    assert Legacy.of(second).house_rules == Legacy.of(first).house_rules
