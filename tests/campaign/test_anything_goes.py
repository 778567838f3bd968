"""Whatever is thrown at a campaign, by whoever, the only outcomes are a step and a refusal."""

import random
import tempfile
from contextlib import closing, suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, note, settings
from hypothesis import seed as seeded
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from tests.seasons import SEED, SOAK, Inventor, assert_sound, in_mid_play, plausible, runs
from warassist.campaign import Door
from warassist.campaign.bots import Stall, take_a_step
from warassist.engine.referee import Referee
from warassist.engine.seats import GM, PUBLIC
from warassist.errors import BadInput, Refused
from warassist.rules import PLAYABLE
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
        self.door = in_mid_play(self.name, run, depth)
        self.commands = Referee(self.door.rules).commands

    @rule(seed=SEEDS, steps=st.integers(1, 8))
    def bots_play(self, seed, steps):
        whim = self.whim(seed)
        for _ in range(steps):
            if self.door.journal.head().table.waits:
                self.throw(GM, whim.choice(["roll", "roll", "roll 1", "correct-roll 2", "cancel"]))
            elif not self.door.state.verdict:
                if self.door.state.proposals:
                    report = whim.choice(sorted(self.door.state.proposals))
                    self.throw(GM, {"do": whim.choice(["accept", "accept", "dispute"]), "report": report})
                    continue
                # A bot cannot mend whatever it inherits, such as an army that is over its points.
                with suppress(Stall):
                    take_a_step(self.door, whim)
                assert_sound(self.door)

    @rule(seed=SEEDS, tools=st.booleans())
    def fill_in_forms(self, seed, tools):
        whim = self.whim(seed)
        for _ in range(4):
            if command := self.a_form(whim, tools):
                self.throw(GM if whim.random() < 0.8 else self.a_seat(whim), command, whim)

    @rule(seed=SEEDS)
    def bend_what_a_bot_would_do(self, seed):
        """Only a bot can fill in an army or a casualty sheet."""
        door, whim = self.door, self.whim(seed)
        if not door.state.verdict and not door.journal.head().table.waits:
            command = door.rules.bot(door.prompts(), lambda seat: door.rules.scene(door.state, seat), whim)
            awaited = [seat for prompt in door.prompts() for seat in prompt.seats]
            self.throw(whim.choice([GM, *awaited]), self.bent(command, whim) if seed % 2 else command, whim)

    @rule(seed=SEEDS)
    def repeat_old_commands(self, seed):
        whim = self.whim(seed)
        commands = [play.command for play in self.door.plays(GM) if play.command]
        for command in whim.sample(commands, min(6, len(commands))):
            self.throw(GM, self.bent(command, whim) if whim.random() < 0.5 else command, whim)

    @rule(seed=SEEDS, junk=JUNK)
    def spoil_a_field(self, seed, junk):
        whim = self.whim(seed)
        command = self.a_form(whim, whim.random() < 0.5) or {"do": "join"}
        fields = self.commands[command["do"]].model_fields if command["do"] in self.commands else ()
        self.throw(GM, command | {whim.choice([*command, *fields]): junk}, whim)

    @rule(seed=SEEDS, text=st.text(max_size=20))
    def type_any_verb(self, seed, text):
        whim = self.whim(seed)
        for verb in whim.sample(sorted(self.commands.keys() - {"end-campaign"}), 6):
            words = (f'"{self.a_word(whim)}"' for _ in range(whim.randint(0, len(self.commands[verb].model_fields))))
            self.throw(self.a_seat(whim), " ".join([verb, *words]), whim)
        self.throw(self.a_seat(whim), text)

    @rule(seed=SEEDS)
    def give_any_well_formed_command(self, seed):
        whim = self.whim(seed)
        inventor = Inventor(self.door, whim)
        for verb in whim.sample(sorted(self.commands), 12):
            self.throw(GM, {**inventor.fields(self.commands[verb]), "do": verb}, whim)

    @rule(seed=SEEDS)
    def edit_a_list(self, seed):
        whim = self.whim(seed)
        content = whim.choice(self.door.rules.lists)
        rows = content.values(content.of(self.door.state))
        if len(content.sizes) > 1:
            rows = [row for row in rows if whim.random() < 0.7]
        for row in whim.sample(rows, min(2, len(rows))):
            blank = whim.choice(content.blanks)
            row[blank.name] = plausible(blank, self.door, whim)
        self.throw(GM, {"do": "set-list", "name": content.name, "rows": rows})

    @rule(seed=SEEDS, real=st.booleans())
    def change_dice(self, seed, real):
        self.throw(GM, {"do": "real-dice", "owner": self.a_seat(self.whim(seed)), "real": real})

    @rule(times=st.integers(1, 3))
    def undo(self, times):
        with suppress(Refused):
            for _ in range(times):
                self.door.undo()
        assert_sound(self.door)

    @rule()
    def reopen(self):
        with tempfile.TemporaryDirectory() as folder:
            self.door.journal.save_as(path := Path(folder) / "war.warassist")
            with closing(Journal.open(path)) as journal:
                reopened = Door(journal.copy())
        assert reopened.state.saved() == self.door.state.saved()
        for seat in GM, PUBLIC, *self.door.players:
            was, now = self.door.view(seat), reopened.view(seat)
            assert (now.prompts, now.standings, now.briefings) == (was.prompts, was.standings, was.briefings)
        self.door = reopened

    def throw(self, seat, command, whim=None):
        """With a `whim`, the GM often overrides."""
        override = "Because." if whim and whim.random() < 0.6 and seat == GM else None
        note(f"{seat}: {command!r}, override={override}")
        revision, state = self.door.revision(), self.door.state.saved()
        with suppress(BadInput):
            self.door.preview(seat, command)
        try:
            self.door.do(seat, command, override=override)
        except (Refused, BadInput):
            assert (self.door.revision(), self.door.state.saved()) == (revision, state)
        else:
            assert self.door.revision() > revision
            assert_sound(self.door)
            self.door.view(seat)
            if self.door.state.verdict:
                self.door.undo()

    def whim(self, seed):
        self.throws += 1
        return random.Random(f"{seed}/{self.throws}")

    def a_seat(self, whim):
        return whim.choice([GM, PUBLIC, *self.door.players])

    def a_word(self, whim):
        pools = [self.door.players, list(self.door.board), ["0", "1", "2", "7", "true", "false", "void", "attacker"]]
        return whim.choice(whim.choice(pools))

    def a_form(self, whim, tools):
        """Any that is on offer to anyone, or is listed as barred."""
        view = self.door.view(whim.choice([GM, *self.door.players]), with_gm=True)
        actions = [
            each for prompt in (view.tools if tools else view.prompts) for each in prompt.actions + prompt.barred
        ]
        if not actions:
            return None
        action = whim.choice(actions)
        blanks = [blank for blank in action.blanks if blank.required or whim.random() < 0.5]
        return action.filled(**{blank.name: plausible(blank, self.door, whim) for blank in blanks})

    def bent(self, command, whim):
        """With some of its players and places swapped for others."""

        def swapped(value):
            pools = (pool for pool in (self.door.players, list(self.door.board)) if value in pool)
            return whim.choice(next(pools, [value])) if whim.random() < 0.5 else value

        return {field: swapped(value) for field, value in command.items()}


@pytest.mark.parametrize("name", PLAYABLE)
def test_every_command_is_a_step_or_a_refusal(name):
    profile = settings(
        max_examples=6 + 10 * SOAK,
        stateful_step_count=50 if SOAK else 25,
        suppress_health_check=list(HealthCheck),
        phases=[Phase.generate],
        report_multiple_bugs=False,
    )

    def machine():
        return AnythingGoes(name)

    run_state_machine_as_test(seeded(SEED)(machine) if SEED else machine, settings=profile)
