"""A five-round Culdor battle at the table, from both players' phones."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.audit import Audit
from tests.browser.pages import answered, button, go, in_taps, in_view, link_for, press
from tests.campaigns import a_campaign, with_bases

ARMIES = {
    "Red": ["Titan, 90 wounds, 3+", "Trukk, 70 wounds"],
    "Blue": ["Captain, 5 wounds, character", "Trukk, 30 wounds", "Trukk, 30 wounds", "10x Guards, 10 wounds, 5+"],
}
START = {"Titan": 90, "Trukk (1)": 70, "Captain": 5, "Trukk (2)": 30, "Trukk (3)": 30, "Guards": 10}


def a_raid_on_naval_operations():
    """Red has a nuke, a hero and real dice. Blue has the Devastating Bombardment, and the tool's dice."""
    campaign = with_bases(a_campaign())
    for hex in ("D10", "D14"):
        campaign.do("gm", f"mark-hex {hex} arsenal reason=test")
        campaign.do("gm", f"set-owner {hex} Red reason=test")
    campaign.do("gm", "initiative", dice=[6, 1])
    for command in ("name hero Seer", "raid J13", "real-dice Red true"):
        campaign.do("Red", command)
    for side, units in ARMIES.items():
        campaign.do(
            side, {"do": "attach-list", "battle": "J13", "side": side, "army": {"points": 2000, "units": units}}
        )
    return campaign


def line(page, title):
    return page.locator(".wa-due").filter(has_text=title)


def sheet(page):
    return page.locator(".wa-table-sheet")


def tap(within, *names):
    for name in names:
        answered(getattr(within, "page", within))
        press(within, name)


def next_round(page, other, round):
    tap(page, "Next round")
    for each in page, other:
        expect(each.locator(".wa-stepper:visible")).to_contain_text(f"Battle round {round}")


def enter_damage(page, **wounds):
    tap(page, "Just enter the damage")
    for label, lost in wounds.items():
        answered(page)
        sheet(page).locator(".wa-unit-name").filter(has_text=label).click()
        tap(sheet(page).locator(".wa-keypad"), str(lost))
    tap(page, "Save the damage")
    in_view(button(sheet(page), "Done"))


def shown_lost(text):
    """Return the wounds that an answer gives each of Red's units, which is how a player would count them."""
    return Counter({name: int(lost) for name, lost in re.findall(r"(Titan|Trukk \(1\))[^−]*?−(\d+)", text)})


def bombard(blue):
    due = line(blue, "Devastating").filter(has=button(blue, "Roll"))
    with in_taps(blue, 1):
        tap(due, "Roll")
        expect(due).to_have_count(0)
    answer = line(blue, "Devastating").get_by_role("status").last
    in_view(answer)
    return shown_lost(answer.inner_text())


def wounds_on_screen(page):
    for fold in page.locator(".wa-table-fold:not(.open)").filter(has_text="units").all()[::-1]:
        fold.click()
        answered(page)
    rows = page.locator(".wa-table-unit .wa-unit-name")
    expect(rows).to_have_count(len(START))
    pairs = ((row.locator("span").inner_text(), row.locator("b").inner_text()) for row in rows.all())
    return {name: 0 if left.strip() == "Destroyed" else int(left.split()[0]) for name, left in pairs}


def test_a_five_round_battle_from_two_phones(serve, visit, tmp_path):
    a_raid_on_naval_operations().journal.save_as(tmp_path / "war.warassist")
    gm = visit(serve("serve", "war.warassist", "--share", "--address", "127.0.0.1").gm)
    links = [link_for(gm, seat) for seat in ARMIES]
    gm.close()
    red, blue = (visit(link, phone=True) for link in links)
    for page in red, blue:
        go(page, "Battle")

    # Round 1: the marker, a strike from each side, and a kill.
    audit = Audit(red)
    audit.look("the table")
    tap(red, "Nuke", "Place the nuke")
    lost = bombard(blue)
    with in_taps(blue, 2):
        tap(blue, "Naval")
        tap(sheet(blue), "Roll")
        in_view(button(sheet(blue), "Done"))
    for row in sheet(blue).locator(".wa-table-line").all():
        lost += shown_lost(row.inner_text())
    tap(sheet(blue), "Done")
    with in_taps(red, 3 + 2 * 2):
        tap(red, "Naval")
        enter_damage(red, **{"Captain": 4, "Trukk (3)": 6})
    lost += {"Captain": 4, "Trukk (3)": 6}
    audit.look("a strike's outcome")
    tap(sheet(red), "Done")
    with in_taps(red, 1):
        tap(red, "Kill")
        in_view(button(red, "Kill ✓"))

    # Round 2: the nuke needs a 6. Blue forgets the bombardment.
    next_round(blue, red, 2)
    with in_taps(red, 1):
        tap(line(red, "Nuke"), "5")
        in_view(line(red, "Nuke").get_by_text("Nothing yet"))

    # Round 3: it goes off on a 5. Red reloads with the blast half marked, while Blue catches up.
    next_round(red, blue, 3)
    tap(line(red, "goes off on a 5+"), "5")
    tap(line(red, "Nuclear blast"), "Roll")
    tap(sheet(red).locator(".wa-table-line").filter(has_text="Guards"), 'In 24"')
    tap(blue.locator(".wa-due").filter(has_text="Round 2").filter(has_text="Devastating"), "Roll")
    late = line(blue, "Devastating").filter(has_text="Round 2").get_by_role("status")
    lost += shown_lost(late.inner_text())
    lost += bombard(blue)
    red.reload()
    go(red, "Battle")
    tap(sheet(red), "Odds")
    expect(sheet(red).locator(".wa-table-line").filter(has_text="Captain")).to_contain_text(
        re.compile(r"1 of 5.*certain to be destroyed", re.S)
    )
    audit.look("a sheet with its odds and real dice")
    # The enemy's units come first, and the Guards take two dice.
    tap(sheet(red).locator(".wa-faces"), *"1234561")
    lost += {"Captain": 1, "Trukk (2)": 2, "Trukk (3)": 3, "Guards": 9, "Titan": 6, "Trukk (1)": 1}
    tap(sheet(red), "Done")
    with in_taps(red, 1):
        tap(red, "Assist")
        in_view(button(red, "Assist ✓"))

    # Rounds 4 and 5: fallout, which no longer falls on the Captain, nor in the end on the Guards.
    for round, faces in (4, "12112"), (5, "2211"):
        next_round(blue, red, round)
        lost += bombard(blue)
        tap(line(red, "Fallout").filter(has=button(red, "Roll")), "Roll")
        for face in faces:
            sheet(red).locator(".wa-faces button").nth(int(face) - 1).click()
        tap(sheet(red), "Done")
    lost += {"Trukk (2)": 1 + 2, "Trukk (3)": 2 + 2, "Guards": 1, "Titan": 1 + 1, "Trukk (1)": 2 + 1}

    for page in red, blue:
        assert wounds_on_screen(page) == {name: wounds - lost[name] for name, wounds in START.items()}
    red.locator(".wa-unit-name").first.click()
    audit.look("the armies and a unit's sheet")
    tap(sheet(red), "Close")
    assert not audit.report()

    with in_taps(red, 3):
        in_view(button(red, "Finish the battle"))
        tap(red, "Finish the battle")
        form = red.locator(".wa-finish .wa-inset")
        in_view(button(form, "Red"))
        tap(form, "Red")
        in_view(button(form, "Finish the battle"))
        tap(form, "Finish the battle")
    tap(blue, "Accept")
    # A kill and an assist, surviving, and the win.
    expect(go(red, "More", "Log")).to_contain_text(f"Seer gains {3 + 1 + 5 + 5} XP")


def test_the_calculators_table_outlasts_a_reload(serve, visit):
    page = visit(serve("serve").gm, phone=True)
    tap(page, "Calculators", "Add units", "3", "Next round")
    expect(page.locator(".wa-stepper")).to_contain_text("Battle round 2")
    page.reload()
    expect(page.locator(".wa-stepper")).to_contain_text("Battle round 2")
    expect(page.locator(".wa-table-fold").first).to_contain_text("3 units")


@pytest.mark.parametrize("demo", ["advanced"], indirect=True)
def test_a_long_result_keeps_its_buttons_in_view_on_a_laptop(demo, visit):
    page = visit(demo.link("gm"))
    page.locator(".wa-left .wa-task").filter(has_text=" v ").first.click()
    tap(page, "Table", "Finish the battle")
    in_view(button(page.locator(".wa-finish"), "Cancel"))
