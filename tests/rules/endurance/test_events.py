import pytest

from tests.marks import clause
from tests.rules.endurance.builders import a_war, card, deployed
from warassist.errors import BadInput
from warassist.rules.endurance.setup.deck import DECK

HOSPITAL = card("Hospital", "held", "el", 2, "own-unit")
MUD = card("Mud", "held", "movement", -1, "enemy-unit")


def hands(war):
    return [[each.name for each in side.hand] for side in war.state.sides.values()]


@clause("endurance/closing", "endurance/events")
def test_cards_come_one_to_a_side_from_the_second_week_and_none_after_the_last():
    war = deployed(weeks=3).use_deck(*(card(f"C{n}", "held") for n in range(9))).begin_week()
    assert list(map(len, hands(war))) == [0, 0]
    assert list(map(len, hands(war.next_week()))) == [1, 1]
    assert war.said().startswith("Week 2: the initiative goes to Imperium")
    assert list(map(len, hands(war.next_week().move()))) == [2, 2]
    assert war.state.verdict


@clause("endurance/deck")
def test_no_card_comes_again_until_the_deck_is_empty_and_held_cards_stay_out():
    war = a_war().use_deck(card("Kept", "held"), *(card(f"C{n}") for n in range(5)))
    drawn = [event.card.name for _ in range(3) for event in war.next_week().state.in_force]
    assert sorted(drawn) == ["C0", "C1", "C2", "C3", "C4"]
    assert "shuffled" not in war.log()
    again = [event.card.name for _ in range(3) for event in war.next_week().state.in_force]
    assert sorted(again[:5]) == sorted(drawn)
    assert sorted(hands(war)) == [[], ["Kept"]]


@clause("endurance/deck")
def test_the_sample_deck_is_labelled_and_has_every_timing_of_every_effect():
    assert all("(invented sample)" in str(each) for each in DECK.sample_rows)
    assert len({(each.timing, each.effect) for each in DECK.sample_rows}) == 8


@pytest.mark.parametrize("row", [card(effect="el"), card(effect="new-unit", amount=-1), card(text="")])
def test_a_card_that_would_do_nothing_is_refused(row):
    with pytest.raises(BadInput, match="row 1"):
        a_war().use_deck(row)


def test_an_undo_brings_back_the_same_initiative_and_cards():
    war = deployed().gm("initiative").move().gm("initiative")
    first = war.state.saved()
    war.campaign.undo()
    news = first["news"] | {"earlier_changes": ["The GM awards Red +0 points. Reason: Nothing"]}
    assert war.gm("award Red 0 Nothing").gm("initiative").state.saved() == first | {"awards": {"Red": 0}, "news": news}


@clause("endurance/effects", "endurance/events")
@pytest.mark.parametrize(
    ("target", "el"), [("own-side", (9, 9, 10, 10)), ("enemy-side", (10, 10, 9, 9)), ("everyone", (9, 9, 9, 9))]
)
def test_an_immediate_card_takes_effect_as_the_week_begins(target, el):
    assert a_war().deal(card(effect="el", amount=-1, target=target)).el("Red", "Gold", "Blue", "Green") == el


@clause("endurance/effects", "endurance/card-timing")
def test_immediate_cards_wait_for_their_sides_choice_in_initiative_order():
    fevers = (card(name, effect="el", amount=-1, target="own-unit") for name in ("Ague", "Pox"))
    war = a_war(el={"Green": 1}).use_deck(*fevers).next_week("Chaos")
    first, second = (event.card.name for event in war.state.due)
    assert war.awaited() == ["Blue", "Green"]
    assert war.refused("Red", f"play-card Imperium {second} Red") == "endurance/card-timing"
    assert war.refused("Blue", f"play-card Chaos {first} Red") == "endurance/effects"
    war.do("Blue", f"play-card Chaos {first} Green").do("Gold", f"play-card Imperium {second} Red")
    assert (*war.el("Red"), *war.places("Green"), war.awaited()) == (9, None, ["Blue"])


@clause("endurance/missed-orders")
def test_the_gm_can_let_a_card_lapse():
    war = a_war().deal(card(effect="el", amount=1, target="own-unit")).gm("lapse")
    assert (war.el("Red", "Gold"), war.state.mover) == ((10, 10), "Imperium")


@clause("endurance/effects")
def test_a_movement_card_lasts_for_one_move():
    war = a_war().deal(card(effect="movement", amount=1)).move(Red="Cedar Heath Ivy")
    assert war.places("Red") == ("Ivy",)
    assert war.deal(card("Calm")).refused("Red", "move Heath Gorse Birch") == "endurance/movement"


@clause("endurance/effects")
def test_a_side_with_no_steps_is_passed_over():
    assert a_war().deal(card(effect="movement", amount=-5)).awaited() == ["Blue", "Green"]


@clause("endurance/effects")
def test_a_new_unit_arrives_on_the_sides_empty_ground_and_can_move():
    war = a_war().move(Red="Cedar").deal(card("Levy", effect="new-unit", amount=5))
    assert war.refused("Red", "play-card Imperium Levy place=Ash owner=Gold") == "endurance/effects"
    war.do("Red", "play-card Imperium Levy place=Birch owner=Gold")
    assert (*war.el("Gold II"), *war.places("Gold II"), war.awaited()) == (5, "Birch", ["Red", "Gold", "Gold"])


@clause("endurance/effects")
def test_a_cards_text_is_in_that_weeks_briefing_only():
    war = a_war().deal(card("Fog", text="Nobody sees far.")).move(Red="Cedar Dale")
    assert "Fog: Nobody sees far." in war.briefing("Dale")
    assert "Fog" not in war.settle("Dale", "draw").deal(card("Calm")).move(Red="Dale").briefing("Dale")


@clause("endurance/held-cards")
def test_a_held_card_is_its_sides_secret_until_any_of_them_plays_it():
    war = a_war().deal(HOSPITAL).next_week()
    for seat in "gm", "public", "Blue":
        assert "Hospital" not in war.log(seat) + repr(war.campaign.view(seat))
    assert "Hospital" in repr(war.campaign.view("Gold"))
    assert war.refused("Blue", "play-card Imperium Hospital Red") is None
    war.do("Gold", "play-card imperium hospital red")
    assert (war.el("Red"), hands(war)) == ((12,), [[], []])
    assert "Hospital" in war.said("Blue")


@clause("endurance/secrets")
def test_the_gm_sees_a_hand_only_by_a_logged_opening_that_lasts_until_the_next_draw():
    war = a_war().deal(HOSPITAL).gm("open-note Imperium")
    assert "The GM opens the private note of Imperium" in war.said("Blue")
    assert "Play Hospital" in repr(war.campaign.view("gm").prompts)
    assert "Hospital" not in repr(war.campaign.view("Blue"))
    assert "Hospital" not in repr(war.next_week().campaign.view("gm"))


@clause("endurance/secrets")
def test_the_gm_cannot_try_a_closed_hand_without_everyone_being_told():
    war = a_war().deal(HOSPITAL).next_week()
    assert war.previewed("gm", "play-card Imperium Hospital Red") == war.previewed("gm", "play-card Imperium Mud Blue")
    war.gm("play-card Imperium Mud Blue")
    assert "No card is played" in war.said("Blue")
    assert "Mud" not in war.said("Blue")
    assert "No card called Mud" in war.said("gm")
    assert war.gm("play-card Imperium Hospital Red").el("Red") == (12,)


def test_the_gm_who_has_opened_the_note_is_refused_like_its_side():
    war = a_war().deal(HOSPITAL).gm("open-note Imperium")
    assert war.refused("gm", "play-card Imperium Mud Blue") == "endurance/held-cards"


@clause("endurance/card-timing")
def test_a_card_comes_before_the_order_that_it_affects():
    war = a_war().deal(MUD).next_week("Chaos").do("Blue", "move Cedar Heath")
    assert war.refused("Red", "play-card Imperium Mud Blue") == "endurance/card-timing"
    assert war.do("Red", "play-card Imperium Mud Green").refused("Green", "move Elm Keep") == "endurance/movement"


@clause("endurance/card-timing")
def test_a_card_comes_before_the_report_that_it_affects():
    war = a_war().deal(HOSPITAL).move(Red="Cedar Dale").do("Blue", "report 0 0")
    assert not war.campaign.preview("Red", "play-card Imperium Hospital Red").refusal
    assert "the first is Imperium, with the initiative" in war.briefing("Dale")
    assert war.do("Red", "report 0 900").refused("Red", "play-card Imperium Hospital Red") == "endurance/card-timing"


@clause("endurance/called-off")
def test_a_card_that_removes_a_defender_calls_the_battle_off():
    war = a_war(el={"Blue": 1}).deal(card("Bomb", "held", "el", -1, "enemy-unit")).move(Red="Cedar Dale")
    war.do("Red", "play-card Imperium Bomb Blue")
    assert (war.owner("Dale"), *war.el("Red"), war.state.battles) == ("Red", 10, [])
