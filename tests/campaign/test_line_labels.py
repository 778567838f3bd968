"""Each log line is saved with its kind, and the places and players that it is about."""

from tests.campaigns import a_campaign, at_battle, in_round_one
from tests.rules.vogen import builders as vogen
from warassist.campaign.history.rewinding import headline
from warassist.engine.log import LineKind, Step, Tone
from warassist.engine.rolls import DiceSource
from warassist.questions import why


def last_lines(campaign):
    return campaign.journal.lines(campaign.revision())


def test_a_line_is_about_what_its_command_names():
    campaign = in_round_one(a_campaign())
    campaign.do("Red", "expand F12", dice=[2])
    first, *_, last = lines = last_lines(campaign)
    assert (first.kind, first.players, last.kind) == (LineKind.EVENT, ("Red",), LineKind.ROLL)
    assert {place for line in lines for place in line.places} == {"F12"}


def test_an_accepted_report_is_about_the_place_of_its_battle():
    campaign = at_battle(a_campaign())
    campaign.do("Red", "result I13 attacker")
    assert last_lines(campaign)[0].kind is LineKind.REPORT
    campaign.do("Blue", "accept result/I13/Red")
    *_, news = (line for line in last_lines(campaign) if line.tone is Tone.NEWS and "I13" in line.places)
    assert "I13" in news.text
    assert f"Latest news: {news.text}" in str(why(campaign, campaign.view(), "I13"))


def test_what_a_rule_says_a_line_is_about_is_kept():
    step = Step(DiceSource(None))
    step.announce("The bridge falls.", "a/clause", places=["Ford"])
    step.announce("The keep is besieged.", "a/clause")
    step.announce("A new round begins.", "a/clause")
    step.label(["Ford", "Keep"], ["Red"])
    assert [line.places for line in step.lines] == [("Ford",), ("Keep",), ()]
    assert step.lines[0].players == ("Red",)


def test_a_public_line_is_never_labelled_with_a_sealed_order():
    campaign = vogen.a_war().campaign
    campaign.do("Red", "pin Mint")
    assert [line.places for line in last_lines(campaign) if line.audience is None] == [()]


def test_a_headline_skips_the_override_by_its_kind():
    campaign = in_round_one(a_campaign())
    campaign.do("gm", "expand K4 player=Red", override="agreed at the table")
    override, deed, *_ = last_lines(campaign)
    assert override.kind is LineKind.OVERRIDE
    assert headline(campaign.journal, campaign.revision()) == deed.text
