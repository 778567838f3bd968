import random

import pytest

import warassist
from warassist.simulation.bots import take_a_checked_step

PLAYERS = [{"name": "Red", "home": "Sunscar"}, {"name": "Blue", "home": "dry reach"}]


def border_war(**terms):
    rules = warassist.HouseRuleSet("Border War", **{"rounds": 2, **terms})

    @rules.forbids("Next door")
    def next_door(position, player, place):
        """Attack only a neighbour."""
        return None if player in map(position.owner, position.neighbours(place)) else f"{place} is too far."

    @rules.grants("Home ground")
    def home_ground(position, player, place):
        """Defend your home with 100 extra points."""
        return "100 extra points." if place == position.home(player) else None

    @rules.scores("Land")
    def land(position, player):
        """A city is worth 2 VP, and the rest half."""
        return sum(2 if position.terrain(place) == "city" else 0.5 for place in position.holdings(player))

    @rules.scores("Glory")
    def glory(position, player):
        """A win is worth 1 VP."""
        return position.wins(player)

    return rules


def a_campaign(path=None, players=PLAYERS, **terms):
    return warassist.create(path, border_war(**terms), players, map="advanced")


def test_a_written_clause_refuses_is_cited_and_can_be_overridden():
    campaign = a_campaign()
    with pytest.raises(warassist.Refused, match="Kessin is too far") as refusal:
        campaign.do("Red", "attack kessin")
    assert campaign.search("neighbours")[0].id == refusal.value.clause
    (clause,) = campaign.why("why can't Red take Kessin").clauses
    assert (clause.title, clause.text, clause.origin) == ("Next door", "Attack only a neighbour.", "house rule")
    assert campaign.do("gm", "attack Kessin", override="a paradrop")[-1] == "Red takes Kessin."


def test_it_is_played_to_a_winner_with_briefings_scores_and_history():
    campaign = a_campaign()
    campaign.do("Red", "attack Saltgate")
    campaign.do("Blue", "attack Sunscar")
    assert campaign.briefings()[0].items().select("side", "text").rows() == [("Red", "100 extra points.")]
    campaign.do("Blue", "result Sunscar attacker")
    campaign.do("Red", "accept Sunscar")
    assert campaign.standings().select("player", "vp", "land", "glory").rows() == [("Red", 2, 2, 0), ("Blue", 2, 1, 1)]
    campaign.do("Blue", "pass")
    campaign.do("Red", "attack Westmead")
    assert campaign.status()["verdict"] == "Red wins the campaign on 2½ VP."
    assert campaign.head_to_head().row(0) == ("Blue", "Red", 1, 1, 0, 0)
    assert [each.title for each in campaign.why("Blue").clauses] == ["Land", "Glory"]


def test_a_target_or_the_last_land_ends_it_early():
    raced = a_campaign(rounds=9, target=2.5).what_if("attack Saltgate", "pass", seat="Red")
    assert raced.status()["verdict"] == "Red wins the campaign on 2½ VP."
    routed = a_campaign(rounds=9).what_if("pass", "attack Sunscar", "result Sunscar attacker")
    assert routed.status()["verdict"] == "Blue wins the campaign on 2 VP."


def test_players_can_join_and_leave():
    campaign = a_campaign(rounds=9)
    for command in 'attack "Dry Reach"', "join Green Kessin", "leave Blue":
        campaign.do("gm", command)
    assert [prompt["seats"] for prompt in campaign.status()["prompts"]] == [["Green"]]
    assert campaign.holdings_by_round().filter(round=2)["place"].to_list() == ["Kessin", "Sunscar"]


def test_bots_play_it_through_its_prompts_from_homes_that_it_finds():
    campaign, rng = a_campaign(players=["Red", "Blue", "Green", "Gold"], rounds=8), random.Random(1)
    while not campaign.status()["over"]:
        take_a_checked_step(campaign._opened, rng)
    assert campaign.battles().height


def test_its_file_opens_only_with_its_rules(tmp_path, campaign):
    path = tmp_path / "border.warassist"
    with a_campaign(path) as played:
        played.do("Red", "attack Saltgate")
    with warassist.load(path, rules=border_war()) as opened:
        assert opened.do("Blue", "pass")[0] == "Blue passes."
    with pytest.raises(warassist.CampaignFileError, match="rules="):
        warassist.load(path)
    with pytest.raises(warassist.BadInput, match="not played under Border War"):
        warassist.load(tmp_path / "war.warassist", rules=border_war())


def test_it_can_be_amended_and_exported(tmp_path):
    campaign = a_campaign()
    for command in "pass", "attack Sunscar", "result Sunscar draw":
        campaign.do("gm", command)
    campaign.amend(4, "result Sunscar defender", confirm=True)
    assert campaign.standings().row(0)[1:3] == ("Red", 1.5)
    for name in "bulletin.md", "replay.html", "map.svg", "tables.xlsx":
        campaign.export(tmp_path / name)
    assert "Red beats Blue at Sunscar" in (tmp_path / "replay.html").read_text(encoding="utf-8")


def test_writing_a_title_again_replaces_the_clause_for_new_campaigns_only():
    rules = border_war()
    old = warassist.create(None, rules, PLAYERS, map="advanced")

    @rules.forbids("Next door")
    def anywhere(position, player, place):
        """Attack anywhere."""

    assert warassist.create(None, rules, PLAYERS, map="advanced").do("Red", "attack Kessin")
    assert old.why("can Red attack Kessin").text == "Red cannot attack Kessin now."


def test_mistakes_in_writing_one_are_named():
    rules = warassist.HouseRuleSet("Draft", rounds=1)
    with pytest.raises(warassist.BadInput, match="Nothing scores"):
        warassist.create(None, rules, ["Red", "Blue"])
    with pytest.raises(warassist.BadInput, match="docstring"):
        rules.scores("Land")(lambda position, player: 1)

    @rules.scores("Thirds")
    def thirds(position, player):
        """A third each."""
        return 1 / 3

    with pytest.raises(warassist.BadInput, match="“Thirds” must return whole or half points"):
        warassist.create(None, rules, ["Red", "Blue"])
    with pytest.raises(warassist.BadInput, match="Blue: Sunscar is Red's already"):
        a_campaign(players=[PLAYERS[0], {"name": "Blue", "home": "Sunscar"}])
    with pytest.raises(warassist.BadInput, match="Rounds must be at least"):
        warassist.HouseRuleSet("Draft", rounds=0)


def test_a_battle_has_a_plain_table_and_its_result_takes_the_game_scores():
    campaign = a_campaign()
    campaign.do("gm", {"do": "attack", "player": "Red", "place": "Dry Reach"}, override="a paradrop")
    campaign.do("Blue", 'table-army "Dry Reach" Blue 2')
    assert campaign.do("Red", 'table-damage "Dry Reach" 2 3')[0].endswith("3 wounds lost in all.")
    campaign.do("gm", 'result "Dry Reach" attacker 40')
    scores = campaign.battles().select("attacker_score", "defender_score")
    assert (scores.rows(), [each.is_integer() for each in scores.dtypes]) == ([(40, None)], [True, True])
