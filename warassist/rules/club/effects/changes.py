"""The effects that change the position."""

from collections.abc import Iterator
from functools import singledispatch

from warassist.engine.log import Tone
from warassist.engine.words import counted, halves
from warassist.rules.club.battle.declaring import declare
from warassist.rules.club.battle.state import Fighter
from warassist.rules.club.effects import pieces
from warassist.rules.club.effects.running import Running, change_names, counter_name, plus_or_minus, whose_counter
from warassist.rules.club.file import effects as fx
from warassist.rules.club.file.checker import block_id
from warassist.rules.club.file.effect_checks import EVERYTHING
from warassist.rules.club.formulas.formula import Formula, aside
from warassist.rules.club.formulas.values import PLACE, TOKEN, Names, Type, to_half
from warassist.rules.club.state import Modifier, Whose, holder_key
from warassist.rules.club.turn.scoring import end_campaign

MAX_MODIFIERS = 1_000


@singledispatch
def carry_out(effect: fx.Effect, run: Running) -> None:
    """Do what an effect says, once its `if` has been found to hold."""
    raise NotImplementedError


def _amounts(run: Running, name: str, amount: Formula, *aims: Formula | None) -> Iterator[tuple[Whose, float, str]]:
    """Yield each holder of a counter that `aims` name, with an amount and its working. All are worked out first."""
    everyone: list[Names] = [run.names]
    for aim in filter(None, aims):
        items = run.items(aim)
        run.at.charge(10 * len(everyone) * len(items))
        everyone = [run.at.about(names, aim.type.item, item) for names in everyone for item in items]
    holders = {
        holder_key(whose): (whose, names)
        for names in everyone
        if (whose := whose_counter(run.war, name, names)) is not None
    }
    yield from [(whose, *amount.worked(run.at, names)) for whose, names in holders.values()]


def _report(run: Running, name: str, whose: Whose, before: float, how: str) -> None:
    """Log a change to a counter, and set off its `when_changed`."""
    after = run.war.counter(name, whose)
    if after != before:
        if run.war.document.counters[name].shown:
            run.say(f"{counter_name(run.at, name, whose)}: {plus_or_minus(after - before)}{how}, now {halves(after)}.")
        run.set_off(block_id("counters", name, "when_changed"), change_names(run.at, name, whose, after - before))


@carry_out.register
def _give(effect: fx.Give, run: Running) -> None:
    war, name = run.war, effect.give
    rounds, lasting = effect.rounds.worked(run.at, run.names) if effect.rounds else (None, "")
    for whose, amount, working in _amounts(run, name, effect.amount, effect.to, effect.at):
        run.at.charge(len(war.modifiers))
        before, how = war.counter(name, whose), aside(working)
        if rounds is None:
            war.set_counter(name, whose, before + amount)
        elif rounds >= 1 and len(war.modifiers) < MAX_MODIFIERS:
            last = war.round + int(rounds) - 1
            war.modifiers.append(
                Modifier(counter=name, holder=holder_key(whose), amount=to_half(amount), last_round=last)
            )
            how += f" until round {last} ends{aside(lasting)}"
        _report(run, name, whose, before, how)


@carry_out.register
def _set(effect: fx.Set, run: Running) -> None:
    for whose, amount, working in _amounts(run, effect.set, effect.to, effect.of, effect.at):
        before = run.war.counter(effect.set, whose)
        run.war.set_counter(effect.set, whose, amount)
        _report(run, effect.set, whose, before, aside(working))


@carry_out.register
def _take(effect: fx.Take, run: Running) -> None:
    war, taker = run.war, run.value(effect.by)
    taker = taker if war.is_playing(taker) else None
    for place in run.places(effect.take):
        if (loser := war.owners.get(place)) == taker:
            continue
        pieces.change_owner(war, place, taker)
        taken = f"{taker} takes {war.describe(place)}" + f" from {loser}" * bool(loser)
        run.say(f"{taken}." if taker else f"{loser} loses {war.describe(place)}.", Tone.NEWS, place)
        if taker and war.kind(place) in war.document.places:
            names = run.at.about({**run.at.of_player(taker), "opponent": loser}, Type.PLACE, place, "here")
            run.set_off(block_id("places", war.kind(place), "when_taken"), names)


@carry_out.register
def _set_kind(effect: fx.SetKind, run: Running) -> None:
    for place in run.places(effect.at):
        run.war.kinds[place] = name = effect.set_kind
        run.say(f"{place} is now: {run.war.document.places[name].called(name)}.", place=place)


@carry_out.register
def _set_home(effect: fx.SetHome, run: Running) -> None:
    for place in run.places(effect.set_home):
        if run.player:
            run.war.homes[run.player] = place
            run.say(f"{run.player}'s home is {place}.", place=place)


@carry_out.register
def _new_place(effect: fx.NewPlace, run: Running) -> None:
    pool = run.war.document.pool
    assert pool
    used = set(run.war.blanks_in_play)
    if place := next((each for each in pool.blank_ids if each not in used), None):
        pieces.bring_into_play(run.war, place)
        run.then("new_place", run.at.about(run.names, Type.PLACE, place, "it"))
    else:
        run.say(f"No new place can be made, since all {counted(pool.blanks, 'blank')} are in play.", Tone.WARNING)


@carry_out.register
def _remove_place(effect: fx.RemovePlace, run: Running) -> None:
    for place in run.places(effect.remove_place):
        run.at.charge(sum(map(len, run.war.counters.values())) + len(run.war.tokens))
        run.say(f"{run.war.describe(place)} is cleared.", Tone.NEWS, place)
        pieces.clear_place(run.war, place)


@carry_out.register
def _build(effect: fx.Build, run: Running) -> None:
    war, name = run.war, effect.build
    for place in run.places(effect.at):
        run.at.charge(len(war.structures))
        if not (refusal := pieces.no_room_to_build(war, name, place)):
            war.structures.setdefault(place, []).append(name)
        run.say(refusal or f"Built at {place}: {war.document.structures[name].called(name)}.", place=place)


@carry_out.register
def _raze(effect: fx.Raze, run: Running) -> None:
    for place in run.places(effect.at):
        standing = list(run.war.structures.get(place, ()))
        for name in list(standing) if effect.raze == EVERYTHING else [effect.raze] * (effect.raze in standing):
            standing.remove(name)
            run.say(f"Razed at {place}: {run.war.document.structures[name].called(name)}.", place=place)
        pieces.set_structures(run.war, place, standing)


@carry_out.register
def _place_token(effect: fx.PlaceToken, run: Running) -> None:
    war, name, place = run.war, effect.place_token, next(iter(run.places(effect.at)), None)
    run.at.charge(len(war.tokens))
    kind = war.document.tokens[name]
    own = sum((token.kind, token.player) == (name, run.player) for token in war.tokens.values())
    if len(war.tokens) >= pieces.MAX_TOKENS or (kind.most_per_player is not None and own >= kind.most_per_player):
        run.say(f"{run.player} cannot have another {kind.called(name)}.")
    elif run.player:
        number = pieces.add_token(war, name, run.player, place)
        run.job.arrivals[number] = None
        run.say(f"{war.token_name(number)} is placed {f'at {place}' if place else 'off the map'}.", place=place)


@carry_out.register
def _move_token(effect: fx.MoveToken, run: Running) -> None:
    war, place = run.war, next(iter(run.places(effect.to)), None)
    for number in run.items(effect.move_token):
        if not (token := war.tokens.get(number)) or token.place == place:
            continue
        origin, token.place = token.place, place
        run.say(
            f"{war.token_name(number)} {f'moves to {place}' if place else 'leaves the map'}.", place=place or origin
        )
        if place:
            run.job.arrivals[number] = origin
            names = run.at.about({**run.at.of_player(token.player), "origin": origin}, Type.PLACE, place, "here")
            run.set_off(block_id("tokens", token.kind, "when_moved"), run.at.about(names, Type.TOKEN, number, "token"))


@carry_out.register
def _destroy_token(effect: fx.DestroyToken, run: Running) -> None:
    for number in run.items(effect.destroy_token):
        if number in run.war.tokens:
            run.say(f"{run.war.token_name(number)} is destroyed.", Tone.NEWS)
            del run.war.tokens[number]


@carry_out.register
def _battle(effect: fx.StartBattle, run: Running) -> None:
    war, names = run.war, run.names
    place = run.value(effect.at) if effect.at else names.get(PLACE)
    if not (attacker := run.player):
        return
    owner = war.owners.get(place or "")
    usual = names.get("opponent") or (owner if owner and war.side_of(owner) != war.side_of(attacker) else None)
    against = run.items(effect.against) if effect.against else [usual]
    defenders = [Fighter(name=name) for name in against if name != attacker and war.is_playing(name)]
    attackers = [Fighter(name=attacker, origin=names.get("origin"), token=names.get(TOKEN))]
    attackers += (Fighter(name=name) for name in names.get("@others", ()) if war.is_playing(name))
    run.at.charge(len(war.battles))
    declare(war, run.step, effect.battle, place, attackers, defenders, run.job.key)


@carry_out.register
def _knock_out(effect: fx.KnockOut, run: Running) -> None:
    for player in filter(run.war.is_playing, run.items(effect.knock_out)):
        run.step.announce(f"{player} is out of the campaign.", run.clause, players=[player])
        pieces.remove_player(run.war, run.step, player)


@carry_out.register
def _end_campaign(effect: fx.EndCampaign, run: Running) -> None:
    end_campaign(run.war, run.step, run.clause, winners=run.items(effect.end_campaign))
