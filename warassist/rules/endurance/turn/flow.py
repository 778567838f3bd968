"""Beginning a week, and moving from each of its phases to the next."""

from dataclasses import replace

from warassist.engine.commands import Command, Refusal
from warassist.engine.log import Step
from warassist.engine.seats import GM
from warassist.mechanics.turn_order import roll_for_order
from warassist.rules.endurance.battle.fallbacks import settle_next_fallback
from warassist.rules.endurance.battle.losses import begin_fallbacks
from warassist.rules.endurance.battle.reports import is_ready_to_open, open_reports
from warassist.rules.endurance.calculators.initiative import contenders
from warassist.rules.endurance.calculators.week import weeks_left
from warassist.rules.endurance.state import Phase, War
from warassist.rules.endurance.turn.clashes import play_waiting_card
from warassist.rules.endurance.turn.events import draw_events, settle_next_event
from warassist.rules.endurance.turn.moves import awaiting_orders, carry_out_orders
from warassist.rules.endurance.turn.scoring import declare_the_winner, score_line
from warassist.rules.endurance.turn.units import tell


class RollInitiative(Command[War]):
    """Begin the next week: its initiative, and from the second week on, its cards."""

    verb = "initiative"

    def obstacle(self, war: War) -> Refusal | None:
        return war.out_of_phase(Phase.DEPLOYMENT, Phase.CLOSE)

    def apply(self, war: War, step: Step) -> None:
        war.round += 1
        sides = [replace(side, owner=GM) for side in contenders(list(war.sides))]
        war.initiative = roll_for_order(sides, step.dice, war.round)
        war.phase, war.to_move = Phase.EVENTS, [placing.name for placing in war.initiative]
        war.trails, war.news.events, war.news.moves = {}, [], []
        war.news.earlier_changes, war.news.changes = war.news.changes, []
        rolls = " to ".join(str((placing.face, *placing.roll_offs)[-1]) for placing in war.initiative)
        rolls += " in a roll-off" * bool(war.initiative[0].roll_offs)
        text = f"Week {war.round}: the initiative goes to {war.to_move[0]}, by {rolls}."
        tell(step, war.news.events, text, "endurance/initiative")
        draw_events(war, step)


def follow_through(war: War, step: Step) -> None:
    while not war.verdict and _advance(war, step):
        pass


def _advance(war: War, step: Step) -> bool:
    """Do the next thing that needs nobody's choice, and return whether there was one."""
    match war.phase:
        case _ if war.waiting_card:
            if war.sides[war.first_side].hand:
                return False
            play_waiting_card(war, step)
        case Phase.EVENTS if war.due:
            return settle_next_event(war, step)
        case Phase.EVENTS:
            war.phase = Phase.MOVES
        case Phase.MOVES if not war.to_move:
            war.phase = Phase.BATTLES
        case Phase.MOVES if not awaiting_orders(war):
            if war.orders:
                step.disclose()
            carry_out_orders(war, step)
        case Phase.BATTLES if not war.battles:
            begin_fallbacks(war, step)
            # The week ends in this same step, so its moves would otherwise miss the post.
            war.news.results += war.news.moves
            tell(step, war.news.results, f"No battle is fought in week {war.round}.", "endurance/week")
        case Phase.BATTLES if ready := next(filter(is_ready_to_open, war.battles), None):
            step.disclose()
            open_reports(war, step, ready)
        case Phase.FALLBACKS if war.fallbacks:
            return settle_next_fallback(war, step)
        case Phase.FALLBACKS:
            war.phase, war.battles, war.in_force, war.trails = Phase.CLOSE, [], [], {}
            step.announce(f"Week {war.round} ends: {score_line(war)}.", "endurance/winning")
        case Phase.CLOSE if not weeks_left(war.round, house_rules=war.house_rules):
            declare_the_winner(war, step, by_rule=True)
        case _:
            return False
    return True


def turn_order(war: War) -> list[str]:
    """Return the players, with those of the side that has this week's initiative first."""
    return [player for placing in war.initiative for player in war.team(placing.name)]
