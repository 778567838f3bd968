"""Two campaigns that differ only in one side's sealed orders look the same from every other seat, the GM's included."""

from dataclasses import replace

from hypothesis import given, settings

from tests.marks import clause
from tests.rules.vogen.builders import a_war
from tests.rules.vogen.mid_play import campaigns, give, rngs, some_orders, twin


def seen(table, seat):
    campaign = table.campaign
    return replace(campaign.view(seat), board=None), [entry.lines for entry in campaign.log(seat, 12)]


def previewed(table, seat, command):
    preview = table.campaign.preview(seat, command)
    return preview.lines, preview.refusal and (str(preview.refusal), preview.refusal.clause)


def probes(war, seat, places):
    """Whatever might draw a telling refusal or preview."""
    yield from ("reveal", "peek", "end-campaign", "join Newcomer")
    for place in places:
        yield {"do": "set-owner", "place": place, "owner": war.in_play[0], "reason": "a probe"}
        yield {"do": "join", "name": "Newcomer", "place": place}
        yield from ({"do": "pin", "player": player, "place": place} for player in war.in_play)
    for player in war.in_play if seat == "gm" else ():
        yield from (f"late {player}", f"leave {player}", f"peek {player}")


@clause("vogen/sealed", "vogen/replace", "vogen/playing-gm")
@settings(max_examples=12)
@given(campaigns, rngs)
def test_one_sides_orders_change_nothing_that_anyone_else_can_see_or_find_out(campaign, rng):
    twins = twin(campaign), twin(campaign)
    war = twins[0].war
    secretive, other = (war.teams[side] for side in rng.sample(war.sides, 2))
    early = rng.sample(secretive, rng.randint(1, len(secretive)))
    known = some_orders(twins[0], rng.sample(other, rng.randint(0, len(other))), rng)
    places = set()
    for table in twins:
        table.do("gm", f"gm-plays {other[0]}")
        secrets = some_orders(table, early, rng)
        places |= set(secrets.values()) - {None}
        for player, place in [(early[0], None), *known.items(), *secrets.items()]:
            give(table, player, place)
    for seat in "public", "gm", other[-1]:
        assert seen(twins[0], seat) == seen(twins[1], seat)
        for probe in probes(war, seat, sorted(places)):
            assert previewed(twins[0], seat, probe) == previewed(twins[1], seat, probe)
    assert twins[0].campaign.undo() == twins[1].campaign.undo()
    for seat in "public", "gm", other[-1]:
        assert seen(twins[0], seat) == seen(twins[1], seat)


@clause("vogen/replace")
def test_a_teammate_sees_the_pin_and_the_reveal_shows_everyone():
    table = a_war(Blue="Mint").seal(Red="Mint")

    def pins():
        return {seat: table.campaign.view(seat).scene.markings["Mint"].pins for seat in ("Gold", "Blue", "gm")}

    assert pins() == {"Gold": ("Red",), "Blue": (), "gm": ()}
    table.do("gm", "reveal")
    assert set(pins().values()) == {("Red",)}
    assert table.campaign.view("gm").undoable.reveals


def test_the_gms_screen_lent_to_a_player_offers_no_way_to_anothers_order():
    view = a_war().campaign.view("Blue", with_gm=True)
    actions = [action for prompt in (*view.prompts, *view.tools) for action in prompt.actions]
    assert [action.given for action in actions if action.verb in ("pin", "type-in", "peek")] == [{"player": "Blue"}]


def test_a_table_is_shown_only_to_its_players_and_the_gm_and_not_to_their_teammates():
    twins = [a_war(Blue="Mint").turn(Red="Mint") for _ in range(2)]
    for table, name in zip(twins, ("Snipers", "Scouts"), strict=True):
        table.do("Blue", {"do": "table-army", "battle": "Mint", "side": "Blue", "units": [{"name": name}]})
        table.do("Red", "table-damage Mint 1")
    seats = "public", "gm", "Red", "Gold", "Blue", "Green"
    assert [seat for seat in seats if seen(twins[0], seat) == seen(twins[1], seat)] == ["public", "Gold", "Green"]
    assert "That table is for" in str(twins[0].refusal("Gold", "table-damage Mint 99"))
