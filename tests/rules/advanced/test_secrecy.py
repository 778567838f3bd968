"""Two campaigns that differ only in one player's secrets look the same from every other seat."""

import random
from functools import partial

import pytest
from hypothesis import given, settings

from tests.marks import clause
from tests.rules.advanced.builders import RULES, a_battle, a_war, card, harm, hero, squad, tank
from tests.rules.advanced.mid_play import PHASES, rngs, state_in
from tests.twins import campaign_at, previewed, seen
from warassist.engine.seats import GM, PUBLIC
from warassist.errors import Refused
from warassist.rules.advanced.battle import casualties, table_units
from warassist.rules.advanced.models import Gear
from warassist.rules.advanced.state import Phase
from warassist.rules.advanced.turn.spying import may_spy, spy_targets
from warassist.rules.advanced.turn.squads import cannot_merge, detach, may_merge, merge
from warassist.rules.advanced.units import Trait, UnitKind
from warassist.rules.advanced.view import scene

STEPS = 6
CHARM = Gear(name="Charm", cost=30)
PASS = {Phase.MUSTER: "ready", Phase.COMBAT_MOVES: "hold", Phase.MOVES: "done", Phase.REINFORCEMENTS: "done"}
# A battle opens, a spy reports, ground is overrun or retreated from, a kill is priced, or a player is out.
DISCLOSURES = {f"advanced/{key}" for key in ("battle", "empty-target", "spy-report", "capture", "elimination")}


def with_other_secrets(war, player, rng):
    """A copy in which one more card is carried by any model, and all that is off the table is shuffled."""
    war = war.draft()
    army = war.players[player]
    in_sight = {battle.place for battle in war.battles if battle.drawn_up} | {war.retreat and war.retreat.place}
    on_tables = {label for battle in war.battles for label in battle.shooters(player)}
    land = [place for place in war.holdings(player) if place not in in_sight]

    def hidden():
        units = (unit for unit in army.units.values() if unit.label not in {*on_tables, *army.spying})
        return [unit for unit in units if unit.place in land and not unit.has(Trait.LIMITED)]

    for unit in hidden():
        if unit.size >= 2 * unit.fewest and unit.groups[0].count > unit.fewest and rng.random() < 0.5:
            detach(army, unit, {0: unit.fewest})
    for unit in hidden():
        unit.place = rng.choice(land)
        if unit.kind is UnitKind.VEHICLE:
            unit.damage = rng.choice([[], ["Hull"], ["Track"]])
        else:
            unit.change(0, lost=rng.randrange(unit.groups[0].wounds))
    for unit in hidden():
        if hosts := [each for each in hidden() if not cannot_merge(unit, each) and not may_merge(unit, each)]:
            merge(army, unit, rng.choice(hosts))
    for unit in hidden() if war.phase is Phase.COMBAT_MOVES and war.queue[0] == player else ():
        if not may_spy(war, player, unit) and (targets := spy_targets(war, player, unit)):
            army.spying[unit.label] = rng.choice(targets)
    bearer = rng.choice(list(army.units.values()))
    bearer.change(0, gear=(*bearer.groups[0].gear, CHARM))
    army.points_in += CHARM.price
    army.cards = army.cards or ["Charm"]
    assert not list(RULES.all_faults(war))
    return war


def stale_answer(campaign, seat, prompt):
    with pytest.raises(Refused) as caught:
        campaign.do(seat, "cancel", prompt=prompt)
    return str(caught.value)


def probes(campaign, seat, player, rng):
    """What a curious seat might try: the player's own orders, and results in which the player's models die."""
    if seat != GM:
        unit, place = (
            rng.choice(list(campaign.state.players[player].units) or ["Spy"]),
            rng.choice(list(campaign.board)),
        )
        yield {"do": "move", "player": player, "to": place, "units": [unit]}
    for place, game in RULES.scene(campaign.state, seat).details.games.items():
        if lines := [line for line in game.lines if line.player == player]:
            by = next(units[0] for side, units in game.shooters.items() if side != player)
            harms = [harm(player, line.unit, count=line.count, group=line.group, by=by) for line in lines]
            yield {"do": "result", "place": place, "attacker_vp": 1, "defender_vp": 5, "harms": harms}


def table_probes(campaign):
    """Damage at a table, and an ability that is not on offer, whose refusal lists those that are."""
    for place, top in campaign.view(GM).tables.items():
        yield {"do": "table-use", "battle": place, "ability": "Blue/call support Tank"}
        yield {"do": "table-damage", "battle": place, "unit": top.table.units[-1].id, "dealt_by": 1}


def next_command(campaign, player, rng):
    """The player only passes, since whatever else they chose to do would be a difference in itself."""
    prompts = [prompt for prompt in campaign.prompts() if not (prompt.optional and player in prompt.seats)]
    command = RULES.bot(prompts, partial(RULES.scene, campaign.state), rng)
    if command.get("player") == player and campaign.state.phase in PASS:
        return {"do": PASS[campaign.state.phase], "player": player}
    return command


def assert_alike(one, other, player, rng):
    with campaign_at(RULES, one) as first, campaign_at(RULES, other) as second:
        seats = [GM, PUBLIC, *(name for name in one.players if name != player)]
        for seat in seats:
            assert seen(first, seat) == seen(second, seat)
        for _ in range(STEPS):
            command = next_command(first, player, rng)
            for seat in seats:
                # The GM may give a player's orders for them, and then reads why they would be refused.
                own = [] if seat == GM and command.get("player") else [command]
                for each in (*own, *probes(first, seat, player, rng), *table_probes(first)):
                    assert previewed(first, seat, each) == previewed(second, seat, each)
            for prompt in {each.id for each in (*first.prompts(), *second.prompts())}:
                assert stale_answer(first, seats[-1], prompt) == stale_answer(second, seats[-1], prompt)
            public = []
            for campaign in first, second:
                campaign.do(GM, command, override="The table agreed.")
                public += campaign.log(PUBLIC, 1)[0].lines if campaign.view(GM).undoable.reveals else ()
            if any(seen(first, seat) != seen(second, seat) for seat in seats):
                assert DISCLOSURES & {line.clause for line in public}
                return
            if first.state.verdict:
                return


@clause("advanced/secrets")
@pytest.mark.parametrize("phase", PHASES)
@settings(max_examples=5)
@given(rng=rngs)
def test_one_players_secrets_change_nothing_for_anyone_else_until_a_rule_discloses_them(phase, rng):
    war = state_in(phase, rng)
    fighting = [name for battle in war.battles for name in battle.players]
    player = rng.choice(fighting or [name for name, army in war.players.items() if army.units])
    assert_alike(with_other_secrets(war, player, rng), with_other_secrets(war, player, rng), player, rng)


def twin_battles():
    """Blue's card is on the table in one and at home in the other, and only one has a tank that could support."""
    one = a_battle([], [squad(gear=[card()])], blue={"Beech": [tank(), hero()]})
    other = a_battle([], [squad()], blue={"Aspen": [tank(), hero(gear=[card()])]}, land={"Aspen": "Blue"})
    one.state.owners["Aspen"] = "Blue"
    for war in one, other:
        war.unit("Blue", "Lord").place = "Aspen"
    return one.state, other.state


@clause("advanced/secrets")
def test_neither_a_previewed_kill_nor_a_stale_answer_finds_a_card_or_a_reserve():
    assert_alike(*twin_battles(), "Blue", random.Random(0))


@clause("advanced/secrets")
def test_a_battle_played_at_the_table_shows_neither_a_card_nor_a_reserve():
    one, other = twin_battles()
    with campaign_at(RULES, one) as first, campaign_at(RULES, other) as second:
        for order in "table-round Birch 2", "table-damage Birch 2 5 1", "table-use Birch support-opens/2":
            for campaign in first, second:
                campaign.do("Red", order)
            for seat in GM, PUBLIC, "Red", "Green":
                assert seen(first, seat) == seen(second, seat)
        offers = [
            [a.title for a in each.view("Blue").tables["Birch"].abilities if a.command] for each in (first, second)
        ]
    assert offers == [["Tank, from Beech", "Hero, from Beech"], []]


@clause("advanced/secrets")
def test_nothing_that_is_entered_at_a_table_reaches_a_seat_outside_the_battle():
    war = a_battle(red={"Alder": [tank("indirect", name="Mortar")]}).state
    with campaign_at(RULES, war) as campaign:
        before = [[entry.lines for entry in campaign.log(seat) if entry.lines] for seat in (PUBLIC, "Green")]
        for order in (
            "fire Birch Mortar",
            "table-use Birch Red/shot/Mortar/1",
            "table-take-back Birch 5",
            "table-damage Birch 2",
            "table-score Birch Red 1",
        ):
            campaign.do("Red", order)
        assert "Mortar fires in" in str([entry.lines for entry in campaign.log("Blue")])
        assert [[entry.lines for entry in campaign.log(seat) if entry.lines] for seat in (PUBLIC, "Green")] == before
        assert campaign.view(PUBLIC).tables == campaign.view("Green").tables == {}


@pytest.mark.parametrize(
    ("module", "name", "leak"),
    [
        (scene, "_headline", lambda war: str(len(war.players["Blue"].at("Beech")))),
        (table_units, "as_seen", list),
        (casualties, "_xp_could_reveal_a_card", lambda war, harm: False),
    ],
)
def test_a_planted_leak_is_caught(monkeypatch, module, name, leak):
    twins = twin_battles()
    monkeypatch.setattr(module, name, leak)
    with pytest.raises(AssertionError):
        assert_alike(*twins, "Blue", random.Random(0))


@clause("advanced/secrets", "advanced/gm")
def test_secret_orders_and_the_rules_that_the_gm_overrides_for_them_leave_no_trace():
    war = a_war({"Redkeep": [squad(10), tank()]}).until(Phase.MOVES).state
    with campaign_at(RULES, war) as first, campaign_at(RULES, war) as second:
        for order in "split Squad 5", "move Ash Tank", 'merge "Squad 2" Squad':
            first.do("Red", order)
        first.do(GM, "move Aspen Squad player=Red", override="A forced march.")
        second.do(GM, "split Squad 1 player=Red", override="A lone sentry.")
        for seat in GM, PUBLIC, "Blue":
            assert seen(first, seat) == seen(second, seat)


@clause("advanced/secrets", "advanced/retreat")
def test_a_previewed_defeat_does_not_tell_whether_the_attackers_have_lost_their_way_home():
    def twin(origin):
        war = a_war({origin: [hero()]}, {"Birch": [squad()], "Beech": [hero()]}, defenders="free")
        war.until(Phase.ORDER).gm("order", dice=[5, 6, 4])
        war.attack("Blue", "Alder", "Hero")
        war.attack("Red", "Birch", "Hero")
        war.until(Phase.COMBAT).state.owners["Gorse"] = "Red"
        war.result("Birch", 1, 5)
        return war.previewed("Blue")

    assert twin("Ash") == twin("Alder")
