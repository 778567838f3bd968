"""Bots that play by the same commands and prompts as people, to make the demo and to prove that a campaign ends."""

import random
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from warassist.campaign.create import create_journal
from warassist.campaign.open_campaign import OpenCampaign
from warassist.engine.fields import PALETTE
from warassist.engine.seats import GM
from warassist.errors import BadInput, Refused
from warassist.mapmaking.generate import players_for
from warassist.mechanics.ruleset import RuleSet
from warassist.rules import CLUB, Source, rule_set
from warassist.simulation.cores import on_cores
from warassist.simulation.odd_names import odd_entrants, odd_map
from warassist.simulation.seated_bots import SeatedBots, Stall
from warassist.store import Journal
from warassist.store.paths import SUFFIX, file_stem

MAX_RUNS = 10_000
STEP_CAP = 20_000
_KEEN_EVERY, _VARIED_EVERY = 10, 5
_KEEN_ROUNDS = 60
"""Evenly matched bots that take no risk can trade the same few prizes for ever, so the bolder ones then take over."""
_DEMO_STEPS = 250
_DEMO_ATTEMPTS = 200


@dataclass(frozen=True)
class Run:
    seed: int
    house_rules: Mapping[str, Any]
    steps: int
    rounds: int
    ending: str
    finished: bool
    """A victory rule fired."""


def take_a_step(campaign: OpenCampaign, rng: random.Random, *, keen: bool = False) -> None:
    """Have the GM enter a bot's move. That is the quickest way through a campaign."""
    prompts = campaign.prompts()
    if all(prompt.optional for prompt in prompts):
        raise Stall("nobody is awaited")
    bot = campaign.rules.keen_bot if keen else campaign.rules.bot
    command = bot(prompts, partial(campaign.rules.scene, campaign.state), rng)
    try:
        campaign.do(GM, command)
    except (Refused, BadInput) as error:
        raise Stall(f"{command} was offered, then refused: {error}") from error


def take_a_checked_step(campaign: OpenCampaign, rng: random.Random, *, keen: bool = False) -> None:
    check_step(campaign, partial(take_a_step, campaign, rng, keen=keen))


def check_step(campaign: OpenCampaign, step: Callable[[], object]) -> None:
    """Call `step`, and raise `Stall` if it breaks an invariant, or if an undo would not restore the state."""
    before, play = campaign.state.saved(), campaign.journal.head().play
    step()
    if campaign.journal.head().play == play:
        return
    if fault := next(iter(campaign.rules.all_faults(campaign.state)), None):
        raise Stall(fault)
    if campaign.state_after_undo().saved() != before:
        raise Stall("an undo did not restore the state")


def demo_journal(rules: RuleSet[Any]) -> Journal:
    """Return a campaign that bots have played until it shows the rules off, trying seeds from the demo's own."""
    title = f"{rules.rulebook.title} demo"
    for seed in range(rules.demo.seed, rules.demo.seed + _DEMO_ATTEMPTS):
        campaign = OpenCampaign(
            create_journal(rules, rules.demo.entrants, title=title, house_rules=rules.demo.house_rules, seed=seed)
        )
        rng = random.Random(seed)
        while campaign.revision() < _DEMO_STEPS and not campaign.state.verdict:
            take_a_step(campaign, rng)
            if rules.demo.is_ready(campaign.state):
                return campaign.journal
        campaign.close()
    raise Stall(f"no seed gave a {title}")


def saved_demo(rules: RuleSet[Any], folder: Path) -> Path:
    """Return the file of a rule set's demo in a folder, having the bots play it first if there is none."""
    path = folder / f"{file_stem(rules.rulebook.title if rules.name == CLUB else rules.name)}-demo{SUFFIX}"
    if not path.exists():
        with closing(demo_journal(rules)) as journal:
            journal.save_as(path)
    return path


def house_rules_of_run(rules: RuleSet[Any], number: int) -> dict[str, Any]:
    """Return a run's house rules. The first has the defaults, the next few each other choice, the rest a mix.

    Every fifth also has numbers of its own.
    """
    chosen = _choices_of_run(rules, number)
    is_varied = number % _VARIED_EVERY == _VARIED_EVERY - 2
    return rules.house_rules.at_random(random.Random(number), chosen) if is_varied else chosen


def _choices_of_run(rules: RuleSet[Any], number: int) -> dict[str, Any]:
    options = {field.name: field.choices for field in rules.house_rules.form_fields() if field.choices}
    if number < max(map(len, options.values()), default=0):
        return {name: choices[number % len(choices)].value for name, choices in options.items()}
    return {name: random.Random(f"{number}/{name}").choice(choices).value for name, choices in options.items()}


def play(rules_name: Source, first_seed: int, players: int, save: Path | None, number: int) -> Run:
    """Play one whole campaign, from the players' own seats.

    Only the first of a series is saved. Every second has odd names, and every tenth is begun by a forecast's bots.
    """
    rules, seed = rule_set(rules_name), first_seed + number
    house_rules = house_rules_of_run(rules, number)
    odd = number % 2 == 1
    entrants = odd_entrants(rules, players, seed) if odd else list(PALETTE)[:players]
    board = odd_map(rules.source) if odd else None
    campaign = OpenCampaign(
        create_journal(rules, entrants, title=f"Bots, seed {seed}", board=board, house_rules=house_rules, seed=seed)
    )
    bots, steps = SeatedBots(campaign, random.Random(seed)), 0
    try:
        while not (verdict := campaign.state.verdict):
            if (steps := steps + 1) > STEP_CAP:
                raise Stall(f"still going after {STEP_CAP} steps")
            keen = number % _KEEN_EVERY == _KEEN_EVERY - 1 and campaign.state.round < _KEEN_ROUNDS
            check_step(campaign, partial(bots.take_a_step, keen=keen))
        ending, finished = verdict.text, verdict.by_rule
    except Stall as stall:
        ending, finished = f"Stalled: {stall}.", False
    except Exception as error:
        error.add_note(f"This was in run {number + 1} of: warassist simulate --rules {rules.name} --seed {first_seed}")
        raise
    if save and number == 0:
        campaign.journal.save_as(save)
    with closing(campaign):
        return Run(seed, house_rules, steps, campaign.state.round, ending, finished)


def simulate(
    rules_name: Source, runs: int, *, seed: int = 0, players: int = 0, save: Path | None = None
) -> Iterator[Run]:
    """Yield whole bot campaigns in order, using every core. There are four `players`, or as near as the rules allow."""
    rules = rule_set(rules_name)
    players = players or players_for(rules)
    return on_cores(partial(play, rules.source, seed, players, save), numbered(runs))


def numbered(runs: int) -> range:
    if not 1 <= runs <= MAX_RUNS:
        raise BadInput(f"The number of runs must be from 1 to {MAX_RUNS:,}.")
    return range(runs)
