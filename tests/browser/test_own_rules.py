"""A club's own rules, from the start page to the table."""

from playwright.sync_api import expect

from tests.browser.audit import Audit
from tests.browser.pages import answered, button, go, link_for, press


def test_from_the_start_page_to_a_changed_template_to_a_first_battle_on_a_phone(serve, visit):
    audit = Audit(gm := visit(serve("serve").gm))
    press(gm, "Write our own rules")
    gm.get_by_role("region", name="Stakes with no map").get_by_text("Use this").click()
    size = gm.get_by_label("How many points is a game? (Scramble)")
    size.fill("750 + 50 * fmae")
    expect(gm.locator(".wa-mistakes")).to_contain_text("Did you mean 'fame'?")
    audit.look("the editor")
    gm.reload()
    expect(size).to_have_value("750 + 50 * fmae")
    size.fill("750 + 50 * held()")
    expect(gm.locator(".wa-mistakes")).to_have_count(0)
    press(gm, "Start with these rules")
    for left in 3, 2:
        press(gm, "Remove", nth=left)
        expect(button(gm, "Remove")).to_have_count(left)
    press(gm, "Create the campaign")
    for holding in "Ash Market", "Bone Yard", "Cable Ferry", "Dust Arena":
        card = gm.locator(".wa-place-card").filter(has_text=holding)
        for look in "lit", "picked":
            expect(card).to_contain_class(look)
            card.click()
            answered(gm)

    on_the_phone = Audit(red := visit(link_for(gm, "Red"), phone=True))
    press(red, "Scavenge")
    red.locator(".wa-place-card.lit").filter(has_text="Eel Farm").click()
    press(red.locator(".wa-dock"), "Blue")
    on_the_phone.look("the cards")
    press(red.locator(".wa-dock"), "Scavenge")
    expect(red.locator(".wa-place-card").filter(has_text="Eel Farm")).to_contain_text("Being fought over")
    expect(go(red, "Battle")).to_contain_text("850")
    assert not audit.report() + on_the_phone.report()
