"""Each kind of prompt, and coming back to one."""

from playwright.async_api import expect

from tests.web.browsing import PHONE
from tests.web.playing import at_action, face_the_passer, next_control, next_prompt, play
from tests.web.quiz import MARKUP


async def test_every_kind_of_prompt_on_a_phone(visit, site):
    ann = await face_the_passer(visit, site, "Quiz", "Brawl", screen=PHONE)
    await play(ann, until=lambda prompt: prompt["purpose"] == "mulligan")
    await ann.page.locator(".hand .legal").first.click()
    await ann.press("Redraw 1 card")
    await play(ann, until=at_action)

    await ann.page.locator(".use").click()
    await ann.press("Cancel")
    await ann.page.locator(".use").click()
    await ann.press("More", "More", "Confirm")
    await ann.page.get_by_label("Name a card.").fill("braw-ler")
    await ann.page.locator(".prompt-form").get_by_role("button", name="Brawler", exact=True).click()
    await ann.press("Confirm", "Tails")
    await ann.page.locator(".asking .held").nth(1).click()
    await ann.check_layout()
    await ann.press("Confirm")
    await expect(ann.page.locator(".hand .held")).to_have_count(6)
    await expect(ann.page.locator(".near .resources b")).to_have_text("5")
    await expect(ann.page.locator(".log")).to_contain_text("chooses: Brawler.")
    await expect(ann.page.locator(".log")).to_contain_text("chooses: Tails.")

    await ann.page.locator(".near .standing").first.dispatch_event("pointerdown", {"pointerType": "touch"})
    await expect(ann.page.locator("dialog .card-text")).to_have_text("Action - Ask &lt;everything&gt;.")
    await expect(ann.page.locator("dialog .card-name")).to_contain_text(MARKUP)
    await expect(ann.page.locator("dialog .face")).to_have_count(6)
    await ann.press("Close")
    await ann.page.locator(".hand .legal").first.tap()
    await ann.press("Play Inkwell")
    await ann.page.get_by_role("button", name="choose: Sparring Dummy").tap()
    await expect(ann.page.locator(".attached")).to_contain_text("Inkwell")


async def test_shields_are_shared_the_queue_shows_an_interrupt_and_habits_answer(visit, site):
    ann = await face_the_passer(visit, site, "Quiz", "Brawl")
    await ann.press("Keep this hand")
    dummy = ann.page.get_by_role("button", name="choose: Sparring Dummy")
    await dummy.click()
    await ann.press("Start again")
    await dummy.click()
    await expect(ann.button("Confirm")).to_be_disabled()
    await ann.page.get_by_role("button", name="choose: Quizmaster").click()
    await ann.press("Confirm")
    await expect(ann.page.get_by_role("button", name="9 of 9 health, 1 shield")).to_have_count(2)

    await ann.page.get_by_role("button", name="activate: Quizmaster").click()
    await ann.press("Earlier: Quizmaster: Rap", "Always in this order")
    await expect(ann.page.locator(".stage.paused")).to_contain_text("Quizmaster")
    await expect(ann.page.locator(".stage.now")).to_contain_text("Interrupts, so goes firstSparring Dummy")
    await expect(ann.page.locator(".stage.waiting")).to_contain_text("Quizmaster")
    await ann.check_layout()
    await ann.press("Never")
    await ann.sees("Use Quizmaster")
    await ann.press("Always", "Pass")
    await ann.sees("You can still resolve 2 dice.")
    await ann.press("Pass", "Keep them all")

    await ann.page.get_by_role("button", name="activate: Quizmaster").click()
    await expect(ann.page.locator(".near .resources b")).to_have_text("6")
    assert (await next_prompt(ann))["purpose"] == "action"
    await ann.press("Table menu", "Automatic answers")
    await expect(ann.page.locator("dialog li")).to_have_count(3)


async def test_a_reload_a_dropped_network_and_a_restart_return_to_the_same_prompt(visit, site, plugins):
    ann = await face_the_passer(visit, site, "Brawl", "Quiz")
    await play(ann, until=at_action)
    for does in "activate", "resolve":
        await ann.page.locator(f"[data-does={does}]").first.wait_for()
        await expect(ann.page.locator(".asking h2")).to_be_focused()
        await ann.page.keyboard.press("ArrowRight")
        await expect(ann.page.locator(".preview")).to_contain_text("Brawler")
        await ann.page.keyboard.press("Enter")
        if does == "activate":
            await ann.page.locator(".asking h2").focus()
    await ann.sees("Choose a character to deal 2 damage to.")
    asked = await next_prompt(ann)

    await ann.page.reload()
    assert await next_prompt(ann) == asked
    await ann.sees("activates Brawler")

    await ann.context.set_offline(True)
    await ann.sees("Reconnecting")
    await ann.context.set_offline(False)
    await ann.sees("Connected")

    await site.stop()
    await ann.sees("Reconnecting")
    assert await next_prompt(ann) == asked
    await ann.page.get_by_role("button", name="choose: Quizmaster").click()
    await site.start(plugins)
    await ann.sees("Quizmaster is dealt 2 damage")
    assert (await next_prompt(ann))["purpose"] == "resolve_more"


async def test_a_whole_match_by_keyboard_alone(visit, site):
    ann = await face_the_passer(visit, site, "Brawl", "Brawl")
    prompt = await next_prompt(ann)
    while prompt:
        wanted, needs_more = await next_control(ann, prompt)
        while not await ann.page.evaluate("(wanted) => document.activeElement.matches(wanted)", wanted):
            await ann.page.keyboard.press("ArrowRight")
        await ann.page.keyboard.press("Enter")
        prompt = await next_prompt(ann, None if needs_more else prompt["id"])
    await ann.sees("You win")
