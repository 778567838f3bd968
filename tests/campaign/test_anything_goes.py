"""Whatever is thrown at a campaign, by whoever, the only outcomes are a step and a refusal."""

import random
import tempfile
from contextlib import closing, suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, note, settings
from hypothesis import seed as seeded
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule, run_state_machine_as_test

from tests.seasons import SEED, SOAK, TEMPLATES, Inventor, assert_sound, in_mid_play, plausible, runs
from warassist.campaign import OpenCampaign
from warassist.engine.referee import Referee
from warassist.engine.seats import GM, PUBLIC
from warassist.errors import BadInput, Refused
from warassist.rules import NAMES
from warassist.simulation.bots import Stall, take_a_step
from warassist.store import Journal

SEEDS = st.integers(0, 2**32)
SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=12) | st.dates().map(str)
JUNK = st.recursive(SCALARS, lambda inner: st.lists(inner) | st.dictionaries(st.text(max_size=6), inner), max_leaves=4)
DEPTHS = (0, 6, 20, 45, 80, 130) if SOAK else (0, 20, 60)


class AnythingGoes(RuleBasedStateMachine):
    def __init__(self, name):
        super().__init__()
        self.name, self.throws = name, 0

    @initialize(run=st.sampled_from(runs(7 if SOAK else 1)), depth=st.sampled_from(DEPTHS))
    def begin(self, run, depth):
        # A template has so few examples that none is spent on the opening position.
        self.campaign = in_mid_play(self.name, run, depth if SOAK or self.name in NAMES else 20)
        self.commands = Referee(self.campaign.rules).commands

    @rule(seed=SEEDS, steps=st.integers(1, 8))
    def bots_play(self, seed, steps):
        rng = self.rng(seed)
        for _ in range(steps):
            if self.campaign.journal.head().table.waits:
                self.throw(GM, rng.choice(["roll", "roll", "roll 1", "correct-roll 2", "cancel"]))
            elif not self.campaign.state.verdict:
                if self.campaign.state.reports:
                    report = rng.choice(sorted(self.campaign.state.reports))
                    self.throw(GM, {"do": rng.choice(["accept", "accept", "dispute"]), "report": report})
                    continue
                # A bot cannot mend whatever it inherits, such as an army that is over its points.
                with suppress(Stall):
                    take_a_step(self.campaign, rng)
                assert_sound(self.campaign)

    @rule(seed=SEEDS, tools=st.booleans())
    def fill_in_forms(self, seed, tools):
        rng = self.rng(seed)
        for _ in range(4):
            if command := self.a_form(rng, tools):
                self.throw(GM if rng.random() < 0.8 else self.a_seat(rng), command, rng)

    @rule(seed=SEEDS)
    def bend_what_a_bot_would_do(self, seed):
        """Only a bot can fill in an army or a casualty sheet."""
        campaign, rng = self.campaign, self.rng(seed)
        if not campaign.state.verdict and not campaign.journal.head().table.waits:
            command = campaign.rules.bot(
                campaign.prompts(), lambda seat: campaign.rules.scene(campaign.state, seat), rng
            )
            awaited = [seat for prompt in campaign.prompts() for seat in prompt.seats]
            self.throw(rng.choice([GM, *awaited]), self.bent(command, rng) if seed % 2 else command, rng)

    @rule(seed=SEEDS)
    def repeat_old_commands(self, seed):
        rng = self.rng(seed)
        commands = [play.command for play in self.campaign.steps(GM) if play.command]
        for command in rng.sample(commands, min(6, len(commands))):
            self.throw(GM, self.bent(command, rng) if rng.random() < 0.5 else command, rng)

    @rule(seed=SEEDS, junk=JUNK)
    def spoil_a_field(self, seed, junk):
        rng = self.rng(seed)
        command = self.a_form(rng, rng.random() < 0.5) or {"do": "join"}
        fields = self.commands[command["do"]].typed_fields() if command["do"] in self.commands else ()
        self.throw(GM, command | {rng.choice([*command, *fields]): junk}, rng)

    @rule(seed=SEEDS, text=st.text(max_size=20))
    def type_any_verb(self, seed, text):
        rng = self.rng(seed)
        for verb in rng.sample(sorted(self.commands.keys() - {"end-campaign"}), 6):
            words = (f'"{self.a_word(rng)}"' for _ in range(rng.randint(0, len(self.commands[verb].typed_fields()))))
            self.throw(self.a_seat(rng), " ".join([verb, *words]), rng)
        self.throw(self.a_seat(rng), text)

    @rule(seed=SEEDS)
    def give_any_well_formed_command(self, seed):
        rng = self.rng(seed)
        inventor = Inventor(self.campaign, rng)
        for verb in rng.sample(sorted(self.commands), 12):
            self.throw(GM, {**inventor.fields(self.commands[verb]), "do": verb}, rng)

    @precondition(lambda self: self.campaign.rules.lists)
    @rule(seed=SEEDS)
    def edit_a_list(self, seed):
        rng = self.rng(seed)
        content = rng.choice(self.campaign.rules.lists)
        rows = content.values(content.of(self.campaign.state))
        if len(content.sizes) > 1:
            rows = [row for row in rows if rng.random() < 0.7]
        for row in rng.sample(rows, min(2, len(rows))):
            field = rng.choice(content.fields)
            row[field.name] = plausible(field, self.campaign, rng)
        self.throw(GM, {"do": "set-list", "name": content.name, "rows": rows})

    @rule(seed=SEEDS, real=st.booleans())
    def change_dice(self, seed, real):
        self.throw(GM, {"do": "real-dice", "owner": self.a_seat(self.rng(seed)), "real": real})

    @rule(times=st.integers(1, 3))
    def undo(self, times):
        with suppress(Refused):
            for _ in range(times):
                self.campaign.undo()
        assert_sound(self.campaign)

    @rule()
    def reopen(self):
        with tempfile.TemporaryDirectory() as folder:
            self.campaign.journal.save_as(path := Path(folder) / "war.warassist")
            with closing(Journal.open(path)) as journal:
                reopened = OpenCampaign(journal.copy())
        assert reopened.state.saved() == self.campaign.state.saved()
        for seat in GM, PUBLIC, *self.campaign.players:
            was, now = self.campaign.view(seat), reopened.view(seat)
            assert (now.prompts, now.standings, now.briefings) == (was.prompts, was.standings, was.briefings)
        self.campaign = reopened

    def throw(self, seat, command, rng=None):
        """With a `rng`, the GM often overrides."""
        override = "Because." if rng and rng.random() < 0.6 and seat == GM else None
        note(f"{seat}: {command!r}, override={override}")
        revision, state = self.campaign.revision(), self.campaign.state.saved()
        with suppress(BadInput):
            self.campaign.preview(seat, command)
        try:
            self.campaign.do(seat, command, override=override)
        except (Refused, BadInput):
            assert (self.campaign.revision(), self.campaign.state.saved()) == (revision, state)
        else:
            assert self.campaign.revision() > revision
            assert_sound(self.campaign)
            self.campaign.view(seat)
            if self.campaign.state.verdict:
                self.campaign.undo()

    def rng(self, seed):
        self.throws += 1
        return random.Random(f"{seed}/{self.throws}")

    def a_seat(self, rng):
        return rng.choice([GM, PUBLIC, *self.campaign.players])

    def a_word(self, rng):
        pools = [
            self.campaign.players,
            list(self.campaign.board),
            ["0", "1", "2", "7", "true", "false", "void", "attacker"],
        ]
        return rng.choice(rng.choice(pools))

    def a_form(self, rng, tools):
        """Any that is on offer to anyone, or is listed as barred."""
        view = self.campaign.view(rng.choice([GM, *self.campaign.players]), with_gm=True)
        actions = [
            each for prompt in (view.tools if tools else view.prompts) for each in prompt.actions + prompt.barred
        ]
        if not actions:
            return None
        action = rng.choice(actions)
        fields = [field for field in action.fields if field.required or rng.random() < 0.5]
        return action.filled(**{field.name: plausible(field, self.campaign, rng) for field in fields})

    def bent(self, command, rng):
        """With some of its players and places swapped for others."""

        def swapped(value):
            pools = (pool for pool in (self.campaign.players, list(self.campaign.board)) if value in pool)
            return rng.choice(next(pools, [value])) if rng.random() < 0.5 else value

        return {field: swapped(value) for field, value in command.items()}


@pytest.mark.parametrize("name", [*NAMES, *TEMPLATES])
def test_every_command_is_a_step_or_a_refusal(name):
    profile = settings(
        max_examples=6 + 10 * SOAK if name in NAMES else 1 + 3 * SOAK,
        stateful_step_count=50 if SOAK else 25,
        suppress_health_check=list(HealthCheck),
        phases=[Phase.generate],
        report_multiple_bugs=False,
    )

    def machine():
        return AnythingGoes(name)

    run_state_machine_as_test(seeded(SEED)(machine) if SEED else machine, settings=profile)
