"""Starting a campaign, and setting out the map."""

from warassist.engine.log import Step, Tone
from warassist.engine.prompts import FormField, Kind
from warassist.engine.reading import BadField
from warassist.engine.rolls import roll_key
from warassist.engine.words import counted, listed, sentence
from warassist.errors import BadInput
from warassist.mechanics.setup import Setup
from warassist.rules.culdor.pieces import Site, Story
from warassist.rules.culdor.setup.bases import has_room
from warassist.rules.culdor.setup.content import STORY_CARDS, by_number
from warassist.rules.culdor.setup.newcomers import allot
from warassist.rules.culdor.state import Army, Phase, Player, War
from warassist.rules.culdor.turn.flow import follow_through
from warassist.rules.culdor.turn.scoring import map_worth

STORY_MARK = "story"
BX_MARK = "expansion"

ENTRANT_FIELDS = (
    FormField("faction", "Faction", Kind.TEXT, hint="Imperium, Chaos…", required=False),
    FormField("codices", "Codices, with a comma", Kind.TEXT, hint="Usually one or two", required=False),
    FormField("main_armies", "Main armies, with a comma", Kind.TEXT, hint="Usually one or two", required=False),
    FormField("allied_limited", "Allied Limited", Kind.FLAG, default=False),
    FormField("approved_ally", "Approved ally", Kind.TEXT, hint="If Allied Limited", required=False),
)


def begin(setup: Setup, step: Step) -> War:
    board = setup.board
    if not board.has_hexes:
        raise BadInput(f"Culdor is played on hexes, and {board.name} has territories.")
    armies = setup.read_entrants(Army)
    war = War(
        **setup.basics(),
        players={army.name: Player(**army.model_dump()) for army in armies},
        cards=by_number(STORY_CARDS.sample_rows),
    )
    for number, army in enumerate(armies, start=1):
        for field, most in army.over_the_limit(war.house_rules).items():
            raise BadField(sentence(field.replace("_", " ")), f"can hold at most {most}", [field], f"Player {number}: ")
    for place in board.places.values():
        if place.mark not in ("", STORY_MARK, BX_MARK):
            raise BadInput(f"Hex {place.id} is marked {place.mark!r}; Culdor knows {STORY_MARK!r} and {BX_MARK!r}.")
    step.say(f"{listed(war.players)} go to war on {board.name}.", "culdor/armies")
    lay_map(war, step)
    if not has_room(war):
        raise BadInput(
            f"{board.name} has no room for {len(armies)} bases: each needs seven plain hexes, with HQs "
            f"{war.house_rules.hq_spacing} apart. Use a larger map, or fewer story and Base Expansion hexes."
        )
    _warn_of_a_distant_target(war, step)
    follow_through(war, step)
    return war


def lay_map(war: War, step: Step) -> None:
    """Clear the map and the scores, and wait for the players to pick bases."""
    war.laid_in, war.phase, war.awards = war.round, Phase.PICK_ORDER, {}
    war.bases, war.stories, war.sites, war.arranging, war.rings_due = {}, {}, {}, None, []
    allot(war, step)
    for player in war.players.values():
        player.stories_banked = player.banked_difference = 0
    drawn = step.dice.shuffled(roll_key(0, "marks", "map"), war.board)
    plain = [hex for hex in drawn if not war.board[hex].mark and hex not in war.owners]

    def marked(mark: str, wanted: int | None) -> list[str]:
        hexes = [hex for hex in drawn if war.board[hex].mark == mark]
        while wanted is not None and len(hexes) < wanted and plain:
            hexes.append(plain.pop())
        return sorted(hexes[:wanted])

    war.stories = {hex: Story() for hex in marked(STORY_MARK, war.house_rules.story_hexes)}
    war.sites = {hex: Site() for hex in marked(BX_MARK, war.house_rules.bx_hexes)}
    counts = f"{counted(len(war.stories), 'story hex')} and {counted(len(war.sites), 'Base Expansion hex')}"
    step.say(f"The map has {counts}. What they hold is rolled when they are reached.", "culdor/special-hexes")


def is_out_of_reach(war: War) -> bool:
    """Return whether the last stage's target is more than twice a fair share of the map's VP."""
    return war.house_rules.last_target > 2 * (map_worth(war) // len(war.players))


def _warn_of_a_distant_target(war: War, step: Step) -> None:
    target, worth = war.house_rules.last_target, map_worth(war)
    share = worth // len(war.players)
    if is_out_of_reach(war):
        step.say(
            f"This map is worth {worth} VP before any story spreads, or {share} each. The last target, "
            f"{target}, may be out of reach; the GM can end the campaign on the standings.",
            "culdor/early-end",
            Tone.WARNING,
        )
