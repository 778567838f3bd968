import random
import shutil
import warnings
from pathlib import Path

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


def a_released_save(tmp_path):
    """In round 2 of 4, Green attacks Red's Saltgate, and Blue has reported a win at Sunscar. Red is to move."""
    return shutil.copy(Path(__file__).parents[1] / "fixtures" / "house" / "house-format-2.warassist", tmp_path)


def vp(campaign):
    return dict(campaign.standings().select("player", "vp").rows())


def test_a_released_save_opens_with_no_warning_and_plays_on(tmp_path):
    with warnings.catch_warnings(action="error"):
        campaign = warassist.load(a_released_save(tmp_path), rules=border_war(rounds=4))
    with campaign:
        assert campaign.briefings()[0].items().select("side", "text").rows() == [("Red", "100 extra points.")]
        assert "Blue beats Red at Sunscar." in campaign.do("Red", "accept Sunscar")
        assert campaign.do("Red", "pass") == ["Red passes."]
        assert campaign.do("gm", "result Saltgate attacker") == [
            "Green beats Red at Saltgate.",
            "Red has no land left, and is out.",
            "Round 3: Green, then Blue.",
        ]
        campaign.do("Green", "pass")
        assert campaign.do("Blue", "pass") == ["Blue passes.", "Round 4: Blue, then Green."]
        assert vp(campaign)["Red"] == 1


def test_a_result_in_a_released_save_can_be_amended(tmp_path):
    with warassist.load(a_released_save(tmp_path), rules=border_war(rounds=4)) as campaign:
        assert vp(campaign)["Red"] == 3.5
        campaign.amend(5, "result Sunscar draw", confirm=True)
        assert vp(campaign)["Red"] == 2.5
        assert "Blue beats Red at Sunscar." in campaign.do("Red", "accept Sunscar")
        assert len(campaign.briefings()) == 1


def test_the_gm_can_correct_it_and_every_line_cites_its_own_rulebook():
    campaign = a_campaign(rounds=9)
    assert campaign.do("gm", "set-owner Saltgate Blue reason=slip") == ["The GM gives Saltgate to Blue. Reason: slip"]
    campaign.do("gm", "award Red 3 reason=painting")
    campaign.do("Red", "attack Saltgate")
    assert campaign.do("gm", "unplayed Saltgate defender-forfeits")[-1] == "Red beats Blue at Saltgate."
    assert vp(campaign)["Red"] == 0.5 + 2 + 1 + 3
    campaign.do("Blue", "attack Sunscar")
    assert "The battle at Sunscar is void." in campaign.do("gm", "unplayed Sunscar void")
    opened = campaign._opened
    assert {line.clause for entry in opened.log("gm") for line in entry.lines} <= {None, *opened.rulebook.clauses}


def test_a_player_with_no_target_still_has_a_turn():
    campaign = a_campaign(players=[*PLAYERS, "Green"])
    campaign.do("gm", 'attack "Dry Reach"')
    for place in campaign._opened.board:
        campaign.do("gm", {"do": "set-owner", "place": place, "owner": "Blue", "reason": "test"})
    assert campaign.do("Blue", "pass") == ["Blue passes."]


def test_opening_it_under_different_rules_of_the_same_title_warns_until_a_step_is_taken(tmp_path):
    a_campaign(path := tmp_path / "border.warassist").close()
    rules = border_war(rounds=3)

    @rules.forbids("Truce")
    def truce(position, player, place):
        """Nothing is forbidden."""

    with pytest.warns(UserWarning, match="“Winning” has changed and “Truce” is new"):
        campaign = warassist.load(path, rules=rules)
    with campaign:
        campaign.do("Red", "pass")
    with warnings.catch_warnings(action="error"):
        warassist.load(path, rules=rules).close()


def test_a_changed_function_is_noticed_by_its_answers_even_in_a_released_save(tmp_path):
    rules = border_war(rounds=4)

    @rules.scores("Glory")
    def glory(position, player):
        """A win is worth 1 VP."""
        return 2 * position.wins(player)

    with pytest.warns(UserWarning, match="the standings come out differently"):
        warassist.load(a_released_save(tmp_path), rules=rules).close()


def test_no_rules_file_reaches_its_functions(tmp_path):
    campaign = a_campaign()
    text = campaign._opened.state.text
    with pytest.raises(warassist.BadInput, match="change-rules"):
        campaign.do("gm", {"do": "change-rules", "text": text})
    (path := tmp_path / "frame.toml").write_text(text, encoding="utf-8")
    assert vp(warassist.create(None, path, ["Red", "Blue"])) == {"Red": 1, "Blue": 1}
