"""What the standard bot does in stated positions."""

import pytest

from lotcast_duel.testing import NO, card, dummy, side
from lotcast_protocol.prompts import Pick


def soldier(name="Soldier", *attached, **state):
    return dummy(name, *attached, **{"sides": "1MD 2MD 3MD 1Dr 1R -"} | state)


def idle(name="Idle", *attached, **state):
    return soldier(name, *attached, exhausted=True, **state)


def test_mulligans_what_it_cannot_use_early(duel, bot_plays):
    cards = ["Gutting Knife", "Thistle Boar", "Blinding Flare", "The Walking Oak", "Hot Chowder"]
    a, b = game = duel.new_game(duel.deck(soldier(sides="1R"), cards=cards), duel.deck(dummy(sides="")))
    prompt = game.runner.prompts[0]
    picked = duel.library.bots["standard"](prompt, lambda: game.runner.game.shown((0,)), None)
    assert sorted(prompt.options[at]["label"] for at in picked) == ["Hot Chowder", "The Walking Oak"]
    b.choose(NO)
    bot_plays(a)
    assert a.player.has_battlefield


def test_upgrades_a_ready_character_before_activating(duel, bot_plays):
    a, b = duel(side(idle(), soldier(), hand="Watch Halberd", resources=3))
    bot_plays(a)
    assert (a["Watch Halberd"].host, a.pool) == (a["Soldier"], "")
    b.passes()
    bot_plays(a, rolls="1MD 2MD")
    assert a.pool == "1MD 2MD"


@pytest.mark.parametrize(
    ("worn", "bought", "left"),
    [("Gutting Knife", "Dawnsteel Blade", []), ("Dawnsteel Blade", "Watch Halberd", ["Watch Halberd"])],
)
def test_replaces_an_upgrade_only_with_a_better_one(duel, bot_plays, library, worn, bought, left):
    cost = next(each.cost for each in library.printed.values() if each.name == bought)
    a, _ = duel(side(soldier("Soldier", worn), hand=bought, resources=cost - 1))
    bot_plays(a)
    assert a.hand == left


def test_keeps_its_damage_on_one_victim(duel, bot_plays):
    a, b = duel(side(soldier(pool="2MD 3MD")), side(idle("Fresh"), idle("Hurt", damage=4), idle("Other")))
    bot_plays(a)
    assert (a.damage, b.damage) == ([0], [0, 9, 0])


def test_defeats_a_character_before_anything_else(duel, bot_plays):
    mine = side(soldier(pool="2MD"), soldier("Ready"), hand="Watch Halberd", resources=3)
    a, b = duel(mine, side(idle(), idle("Dying", damage=18)))
    bot_plays(a)
    assert b.aside == ["Dying"]


def test_adds_its_modifiers(duel, bot_plays):
    a, b = duel(side(soldier("Soldier", card("Watch Halberd", pool="+2MD"), pool="1MD")))
    bot_plays(a)
    assert b.damage == [3]


def test_removes_the_worst_threat(duel, bot_plays):
    a, b = duel(side(soldier(), hand="Blinding Flare", resources=2), side(pool="1MD 3RD"))
    bot_plays(a)
    assert b.pool == "1MD"


def test_removes_the_die_that_a_modifier_needs(duel, bot_plays):
    foe = dummy("Foe", card("Watch Halberd", pool="+2MD"), pool="2RD 1MD")
    a, b = duel(side(soldier(), hand="Blinding Flare", resources=2), side(foe))
    bot_plays(a)
    assert b.pool == "2RD +2MD"


def test_rerolls_only_its_bad_dice_and_pays_with_its_worst_card(duel, bot_plays):
    a, _ = duel(
        side(soldier(pool="- 1Dr"), soldier("Other", pool="-"), hand=["Barrow Bear", "Filler"], resources=1)
    )
    bot_plays(a, rolls="1MD 2MD 3MD")
    assert (a.pool, a.hand) == ("1MD 2MD 3MD", ["Barrow Bear"])


def test_resolves_a_good_die_instead_of_rerolling_it(duel, bot_plays):
    a, b = duel(side(soldier(pool="3MD -"), hand=1))
    bot_plays(a)
    assert (a.pool, b.damage) == ("-", [3])


def test_focus_turns_its_worst_die_to_its_best_side(duel, bot_plays):
    a, _ = duel(side(soldier(pool="2MD -"), pool="1F"))
    bot_plays(a)
    assert a.pool == "2MD 3MD"


def test_turns_an_opposing_die_to_a_blank(duel, bot_plays):
    a, b = duel(side(idle(), hand="Dust Lullaby", resources=2), side(pool="1R 3MD"))
    bot_plays(a)
    assert b.pool == "1R -"


@pytest.mark.parametrize(
    "event",
    [
        "Blinding Flare",
        "Rolling Fog",
        "Hot Chowder",
        "Light Fingers",
        "Trim the Wick",
        "Grudges Ripen",
        "Old Grievance",
        "Rouse the Herd",
        "Snuff the Flame",
        "Full Volley",
    ],
)
def test_claims_rather_than_waste_an_event(duel, bot_plays, event):
    a, _ = duel(side(idle(), hand=event, resources=3), side(pool="-", hand=1))
    bot_plays(a)
    assert (a.hand, a.player.has_claimed) == ([event], True)


def test_uses_a_card_action_once_it_can_pay(duel, bot_plays):
    a, b = duel(side(card("Maren Wick", shields=1, exhausted=True)))
    bot_plays(a)
    assert (a.shields, b.damage) == ([0], [2])


def test_takes_the_claim_ability(duel, bot_plays):
    a, _ = duel(side(idle()), battlefield="Cloud Market")
    bot_plays(a)
    assert a.resources == 1


def test_passes_once_the_battlefield_is_claimed(duel, bot_plays):
    a, b = duel(side(), side(idle(), "Acorn Hoard"))
    a.claim()
    bot_plays(b)
    bot_plays(b)
    assert b.saw("B gains 1 resource", "B passes", "upkeep")


def test_spares_a_dying_character_indirect_damage(duel, bot_plays):
    a, b = duel(side(pool="3ID"), side(idle("Dying", damage=19), idle()))
    a.resolve("3ID")
    bot_plays(b)
    assert b.damage == [19, 3]


def test_shields_the_character_in_danger(duel, bot_plays):
    a, _ = duel(side(idle(), idle("Hurt", damage=10), pool="2Sh"))
    bot_plays(a)
    assert a.shields == [0, 2, 0]


@pytest.mark.parametrize(("damage", "pool"), [(0, ""), (10, "3MD")])
def test_guards_only_while_it_is_the_sturdier(duel, bot_plays, damage, pool):
    a, b = duel(side(card("Old Tallow", damage=damage), idle(health=6)), side(pool="3MD"))
    bot_plays(a)
    assert b.pool == pool


def test_keeps_its_last_card(duel, bot_plays):
    a, _ = duel(side(soldier(pool="- -"), hand="Gutting Knife", deck=0, resources=3))
    bot_plays(a)
    assert a.hand == ["Gutting Knife"]


def test_weighs_a_support_that_holds_damage(duel):
    a, _ = game = duel(side(soldier(), dummy("Crate", type="support", damage=1)))
    options = [{"label": title, "object": a[title].id} for title in ("Crate", "Soldier")]
    for purpose in "shield", "heal", "damage":
        prompt = Pick(seat=0, text="", purpose=purpose, amount=1, options=options, min=1, max=1, default=[0])
        prompt.check(duel.library.bots["standard"](prompt, lambda: game.runner.game.shown((0,)), None))
