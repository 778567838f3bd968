"""An Advanced battle played through the table's screen."""

from tests.rules.advanced.builders import RULES, a_battle, card, hero, squad, tank
from tests.twins import campaign_at
from tests.widgets.screen import labels, tap, text
from warassist.widgets.advanced.live import Experience, Reinforcements
from warassist.widgets.dashboard.battles import Battles
from warassist.widgets.session import SeatSession


class Phone:
    def __init__(self, campaign, seat):
        self.session = SeatSession(campaign, seat)
        self.page = Battles(self.session)
        self.tap("Table")

    def tap(self, *wanted, nth=0):
        self.session.catch_up()
        tap(self.page, *wanted, nth=nth)

    def unfold_armies(self):
        self.tap(*(label for label in labels(self.page) if label.endswith((" unit", " units"))))

    def panel(self, kind):
        self.session.catch_up()
        return text(kind(self.session))


def test_a_whole_battle_from_two_phones():
    war = a_battle(
        [squad(10, name="Pikes"), hero(name="Seer", gear=[card("Bomb", kind="one-use")])],
        [squad(10, name="Bows", cost=12), tank(), tank(name="Cart")],
        red={"Alder": [tank("indirect", name="Mortar")]},
        blue={"Beech": [hero(name="Warden")]},
    )
    with campaign_at(RULES, war.state) as campaign:
        red, blue = Phone(campaign, "Red"), Phone(campaign, "Blue")
        red.unfold_armies()
        blue.unfold_armies()
        assert "Mortar" not in text(blue.page)
        red.tap("Switch to real dice", "Mortar, from Alder", "5")
        assert "A 5, needing 4+. The shot may be taken" in text(red.page)
        red.tap("Bows 10 of 10", "Mortar", "3", "Bomb")
        blue.tap("−1", "Bows", "›", "Warden, from Beech")
        red.tap("2", "Cart", "Hero", "Destroyed", "Tank", "Engine damaged")
        blue.tap("Pikes 10 of 10", "Warden", "4", "Hero 2 of 3", "Warden", "1")
        red.tap("Warden 3 of 3", "Hero", "2", "+")
        blue.tap("+", "+", nth=1)
        assert "Hero 0 of 50 XP, and at least 60 XP from this battle" in red.panel(Experience)
        assert "Tank, in the battle for Birch: engine damaged." in blue.panel(Reinforcements)
        red.tap("Finish the battle")
        red.tap("Finish the battle", nth=-1)
        assert not campaign.state.players["Red"].units["Hero"].xp
        (report,) = campaign.state.reports.values()
        campaign.do("Blue", {"do": "accept", "report": report.id})
        armies = campaign.state.players
    units = {label: unit for name in ("Red", "Blue") for label, unit in armies[name].units.items() if label != "Lord"}
    wounds = {label: sum(group.count * group.left for group in unit.groups) for label, unit in units.items()}
    assert wounds == {"Hero": 1, "Pikes": 6, "Seer": 3, "Mortar": 1, "Bows": 7, "Tank": 1, "Warden": 1}
    # 5 for each wound, and half of the cost for each kill. A vehicle has no wounds.
    xp = {"Hero": 50 + 2 * 5, "Mortar": 3 * (6 + 5), "Bows": 5, "Warden": 4 * (5 + 5) + 5}
    assert {label: unit.xp for label, unit in units.items() if unit.xp} == xp
    assert (units["Tank"].damage, units["Seer"].gear, armies["Blue"].wins) == (["Engine"], [], 1)


def test_what_is_added_to_the_result_or_removed_from_it_outlasts_a_later_tick():
    with campaign_at(RULES, a_battle([], [squad(10)]).state) as campaign:
        campaign.do("Red", "table-score Birch Blue 1")
        campaign.do("Red", "table-damage Birch 1 1 2")
        gm = Phone(campaign, "gm")
        gm.tap("Finish the battle", "Remove")
        gm.tap("Losses", nth=1)
        gm.tap("2", "Dead", "Nobody")
        campaign.do("Red", "table-damage Birch 2 3 1")
        gm.tap("Finish the battle", nth=-1)
        own, enemy = campaign.state.players["Red"].units["Hero"], campaign.state.players["Blue"].units["Squad"]
    assert (own.is_hurt, own.xp, enemy.size) == (False, 3 * (5 + 5), 5)


def test_one_wound_that_both_players_tick_at_once_counts_once():
    with campaign_at(RULES, a_battle().state) as campaign:
        red, blue = Phone(campaign, "Red"), Phone(campaign, "Blue")
        for phone in red, blue:
            phone.unfold_armies()
            phone.tap("−1")
        red.tap("Squad")
        blue.tap("Squad")
        assert "Red has just entered 1 wound for Hero" in text(blue.page)
        assert len(campaign.state.tables["Birch"].entries) == 1
