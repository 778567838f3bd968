"""Two campaigns that differ only in one side's sealed orders look the same from every other seat, the GM's included."""

from dataclasses import replace

from hypothesis import given, settings

from tests.marks import clause
from tests.rules.vogen.builders import a_war
from tests.rules.vogen.mid_play import campaigns, give, some_orders, twin, whims


def seen(table, seat):
    door = table.door
    return replace(door.view(seat), board=None), [entry.lines for entry in door.log(seat, 12)]


def previewed(table, seat, command):
    preview = table.door.preview(seat, command)
    return preview.lines, preview.refusal and (str(preview.refusal), preview.refusal.clause)


def probes(war, seat, places):
    """Whatever might draw a telling refusal or preview."""
    yield from ("reveal", "peek", "end-campaign", "join Newcomer")
    for place in places:
        yield {"do": "set-owner", "place": place, "owner": war.standing[0], "reason": "a probe"}
        yield {"do": "join", "name": "Newcomer", "place": place}
        yield from ({"do": "pin", "player": player, "place": place} for player in war.standing)
    for player in war.standing if seat == "gm" else ():
        yield from (f"late {player}", f"leave {player}", f"peek {player}")


@clause("vogen/sealed", "vogen/replace", "vogen/playing-gm")
@settings(max_examples=12)
@given(campaigns, whims)
def test_one_sides_orders_change_nothing_that_anyone_else_can_see_or_find_out(campaign, whim):
    twins = twin(campaign), twin(campaign)
    war = twins[0].war
    secretive, other = (war.teams[side] for side in whim.sample(war.sides, 2))
    early = whim.sample(secretive, whim.randint(1, len(secretive)))
    known = some_orders(twins[0], whim.sample(other, whim.randint(0, len(other))), whim)
    places = set()
    for table in twins:
        table.do("gm", f"gm-plays {other[0]}")
        secrets = some_orders(table, early, whim)
        places |= set(secrets.values()) - {None}
        for player, place in [(early[0], None), *known.items(), *secrets.items()]:
            give(table, player, place)
    for seat in "public", "gm", other[-1]:
        assert seen(twins[0], seat) == seen(twins[1], seat)
        for probe in probes(war, seat, sorted(places)):
            assert previewed(twins[0], seat, probe) == previewed(twins[1], seat, probe)
    assert twins[0].door.undo() == twins[1].door.undo()
    for seat in "public", "gm", other[-1]:
        assert seen(twins[0], seat) == seen(twins[1], seat)


@clause("vogen/replace")
def test_a_teammate_sees_the_pin_and_the_reveal_shows_everyone():
    table = a_war(Blue="Mint").seal(Red="Mint")

    def pins():
        return {seat: table.door.view(seat).scene.markings["Mint"].pins for seat in ("Gold", "Blue", "gm")}

    assert pins() == {"Gold": ("Red",), "Blue": (), "gm": ()}
    table.do("gm", "reveal")
    assert set(pins().values()) == {("Red",)}
    assert table.door.view("gm").undoable.reveals


def test_the_gms_screen_lent_to_a_player_offers_no_way_to_anothers_order():
    view = a_war().door.view("Blue", with_gm=True)
    actions = [action for prompt in (*view.prompts, *view.tools) for action in prompt.actions]
    assert [action.given for action in actions if action.verb in ("pin", "type-in", "peek")] == [{"player": "Blue"}]
