"""A whole battle through the table's screen, in Ladder, Vogen and Endurance."""

import openpyxl

from tests.rules.endurance import builders as endurance
from tests.rules.ladder.builders import a_ladder
from tests.rules.vogen import builders as vogen
from tests.tables import wounds_left
from tests.widgets.screen import fill, labels, tap, text
from tests.widgets.test_table import add_army, at_the_table
from warassist import Campaign


def exported_scores(campaign, folder):
    """Return the first battle's two scores as the spreadsheet of battles has them."""
    Campaign(campaign.journal).export(folder / "season.xlsx")
    header, first = openpyxl.load_workbook(folder / "season.xlsx")["Battles"].values
    return [first[header.index(f"{role}_score")] for role in ("attacker", "defender")]


def test_a_ladder_battle(tmp_path):
    campaign = a_ladder("123")
    campaign.do("Red", "challenge B1 3+ true")
    campaign.do("gm", "defend B1 mobile bombard=true", dice=[4])
    red, reds = at_the_table(campaign, "Red")
    add_army(red, "Ash Prince, 1 wound, character")
    add_army(red, "10x Levy, 10 wounds, 5+")
    assert "the first round is at night" in text(red)
    tap(red, "Done", "Switch to real dice", "8", "Roll")
    tap(red, "+", "+", "+", "+", "−", "1", "2", "6", "5", "4")
    assert "−1 9 of 10" in text(red)
    tap(red, "Done")

    blue, _ = at_the_table(campaign, "Blue")
    tap(blue, "Switch to real dice", "›", "2", "›", "3", "11", "Roll", "+", "2")
    assert wounds_left(campaign.state.tables["B1"]) == {"Ash Prince": 0, "Levy": 9}

    reds.catch_up()
    tap(red, "Died", "Finish the battle", "Blue won")
    fill(red, "Red's score", 4)
    fill(red, "Blue's score", 9)
    tap(red, "Finish the battle", nth=-1)
    campaign.do("Blue", 'accept "the battle for B1"')
    assert [death.name for death in campaign.state.players["Red"].deaths] == ["Ash Prince"]
    assert exported_scores(campaign, tmp_path) == [4, 9]


def test_a_vogen_battle(tmp_path):
    war = vogen.a_war(Red=vogen.SPACEPORT, Blue="Gibbet Hill").turn(Red="Gibbet Hill")
    blue, _ = at_the_table(war.campaign, "Blue")
    add_army(blue, "5x Scouts, 5 wounds")
    assert "Use" not in labels(blue)
    tap(blue, "Done", "R Red 1 unit", "−1", "›")
    assert "Observation Point Round 1" in text(blue)
    tap(blue, "Done")

    red, _ = at_the_table(war.campaign, "Red")
    tap(red, "Use")
    assert "Use ✓" in labels(red)
    assert wounds_left(war.war.tables["Gibbet Hill"]) == {"Scouts": 4}
    tap(red, "Finish the battle", "Red won")
    fill(red, "Red's score", 3)
    tap(red, "Finish the battle", nth=-1)
    war.do("Blue", 'accept "the game at Gibbet Hill"')
    assert (war.owner("Gibbet Hill"), exported_scores(war.campaign, tmp_path)) == ("Red", [3, None])


def test_an_endurance_battle(tmp_path):
    storm = endurance.card("Storm", target="everyone", text="Sight is short.")
    war = endurance.a_war().deal(storm).move(Red="Cedar Dale")
    opponent = {"side": "Local opponent", "score": 300}
    for seat, score in ("Red", ["+100"] * 6 + ["−10", "+1"]), ("Blue", ["+10"]):
        page, _ = at_the_table(war.campaign, seat)
        assert "Storm Sight is short." in text(page)
        assert "Pikemen" not in text(page)
        add_army(page, "Pikemen, 4 wounds")
        tap(page, "Done", f"{seat[0]} {seat} 1 unit", "−1", "›")
        assert "Pikemen 3 of 4" in text(page)
        tap(page, *score)
        war.do(seat, {"do": "table-score", "battle": next(iter(war.campaign.view(seat).tables)), **opponent})
        tap(page, "Finish the battle", "Send the report")
    assert war.result("Dale") == ("major", "defender")
    assert exported_scores(war.gm("resolve").campaign, tmp_path) == [591, 10]
