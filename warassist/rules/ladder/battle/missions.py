"""The GM's list of missions, and picking or rolling one for a battle."""

from warassist.engine.commands import Refusal
from warassist.engine.content import named_list
from warassist.engine.fields import Words
from warassist.engine.log import Step
from warassist.engine.prompts import Action, Choice, FormField, Kind, form
from warassist.engine.rolls import Roll
from warassist.engine.words import listed
from warassist.rules.ladder.battle.commands import GameCommand
from warassist.rules.ladder.battle.state import Game
from warassist.rules.ladder.state import War

MISSIONS = named_list(
    "missions",
    "Mission",
    {
        "Survey Stakes": "Four objectives. Whoever holds more at the end wins.",
        "The Toll Bridge": "One objective, in the centre. Whoever holds it at the end wins.",
        "Cut the Road": "Whoever ends with more units in an enemy's deployment zone wins.",
        "Burn the Stores": "Each side places two objectives, which a unit that holds one may burn. Most burnt wins.",
        "Bleed Them": "Whoever destroys the greater share of an enemy army's points wins.",
        "Four Fields": "Whoever has the most units in more table quarters at the end wins.",
    },
    "ladder/missions",
    "Put in the missions from your own book. Players may pick one, or roll on the list.",
)


class SetMission(GameCommand):
    """Sets a battle's mission. With no `name`, it is rolled on the list."""

    verb = "mission"
    name: Words = ""

    def battle_obstacle(self, war: War, game: Game) -> Refusal | None:
        if not self.name or MISSIONS.find(war, self.name):
            return None
        known = listed(mission.name for mission in MISSIONS.of(war))
        return Refusal(f"There is no mission called {self.name}. The list has {known}.", "ladder/missions")

    def apply(self, war: War, step: Step) -> None:
        game, missions = self.battle(war), MISSIONS.of(war)
        mission = MISSIONS.find(war, self.name)
        if not mission:
            sides = len(missions)
            roll = Roll(game.key(f"mission of {sides}"), f"the mission at {self.place}", game.attacker, sides=sides)
            mission = missions[step.dice.roll(roll) - 1 if sides > 1 else 0]
        game.mission = str(mission)
        step.say(f"The mission at {self.place} is {mission.marked(mission.name)}.", "ladder/missions")


def mission_action(war: War, game: Game) -> Action:
    choices = Choice("", "Roll for it"), *MISSIONS.choices(war)
    return form("Mission", SetMission, FormField("name", "Mission", Kind.CHOICE, choices, ""), hex=game.hex)
