"""General rules at their edges, on the real cards that reach them."""

import pytest

from lotcast_duel.api import CardSet, activated, characters, events, this
from lotcast_duel.state.abilities import Script
from lotcast_duel.testing import NO, YES, card, dummy, pick, side
from tests.swd.dummies import ally, blue, downgrade, foe, gun, red, upgrade, vehicle, yellow

OBI_WAN = "Obi-Wan Kenobi 02037"
SCOUNDREL = dummy("Scoundrel", subtypes="scoundrel")


@pytest.fixture
def batches(monkeypatch):
    """By kind of event, who did each of the latest that happened at once."""
    seen, record = {}, events.DuelEvent.record

    def noting(event):
        seen[type(event)] = [each.by.name for each in event.siblings or [event]]
        record(event)

    monkeypatch.setattr(events.DuelEvent, "record", noting)
    return seen


def test_obi_wan_can_sacrifice_himself_as_he_falls(duel):
    a, b = duel(side(foe(), pool="2MD"), side(card(OBI_WAN, damage=10), ally(), discard="Noble Sacrifice"))
    a.resolve("2MD", "Obi-Wan Kenobi")
    b.choose("Noble Sacrifice", "Foe")
    assert (a["Foe"].exhausted, b.aside) == (True, ["Obi-Wan Kenobi"])
    assert a.scenario.log.count("Obi-Wan Kenobi is defeated.") == 1


def test_of_two_noble_sacrifices_only_the_second_works(duel):
    a, b = duel(
        side(foe(), red(), pool="2MD"),
        side(card(OBI_WAN, damage=10), ally(), discard=["Noble Sacrifice"] * 2),
    )
    a.resolve("2MD", "Obi-Wan Kenobi")
    b.choose("Noble Sacrifice", "Noble Sacrifice", "Foe")
    assert (a["Foe"].exhausted, a["Red"].exhausted, b.to_act) == (True, False, True)


def test_a_magnaguard_stands_at_full_damage_until_the_round_ends(duel):
    a, b = duel(side(pool="3MD 2MD"), side(card("MagnaGuard", damage=6), ally()))
    a.resolve("3MD", "MagnaGuard")
    a.resolve("2MD", "MagnaGuard")
    assert b.damage == [8, 0]
    a.end_round()
    assert (b.aside, a.scenario.game.state.lasting) == (["MagnaGuard"], ())


def test_a_downgrade_that_the_limit_discards_still_triggers_on_being_played(duel):
    laden = foe(downgrade("One"), downgrade("Two"), downgrade("Three"), shields=3)
    a, b = duel(side(hand="Chancellor's Edict", resources=1), side(laden))
    a.play("Chancellor's Edict")
    b.choose("Chancellor's Edict")
    assert (b.shields, a.discard) == ([0], ["Chancellor's Edict"])


@pytest.mark.parametrize("host", ["Own", "Upgrade"], ids=["beside", "replacing"])
def test_a_second_form_that_is_discarded_still_triggers_on_being_played(duel, host):
    own = blue(card("Niman Mastery"), upgrade())
    a, b = duel(side(own, hand="Soresu Mastery", resources=3), side(pool="3RD"))
    a.play("Soresu Mastery", "Blue" if host == "Own" else host, "Soresu Mastery", "3RD")
    assert (b.pool, "Soresu Mastery" in a.discard) == ("", True)


def test_doubts_victim_is_the_one_who_removes_their_die(duel):
    escort = vehicle(affiliation="hero", pool="1R")
    a, b = duel(side(hand="Doubt"), side(card("V-Wing", pool="3RD"), escort))
    a.play("Doubt", "V-Wing", rolls="1Sh")
    b.choose("Remove")
    assert b.pool == "1R"


def test_a_forced_removal_is_not_an_opponents_act(duel):
    a, b = duel(side(hand="Doubt"), side("Retribution", foe(pool="2MD")))
    a.play("Doubt", rolls="1R")
    b.choose("Remove")
    assert (b.pool, b.to_act) == ("", True)


def test_a_forced_removal_is_still_an_opponents_effect(duel):
    a, b = duel(side(pool="3RD", hand="Doubt"), side(card("Maul 05002", pool="2MD")))
    a.play("Doubt", rolls="1R")
    b.choose("Remove", "3RD")
    assert (a.pool, b.pool) == ("", "")


def test_a_player_who_is_forced_to_mill_does_it_themselves(duel):
    a, b = duel(side("Scrap Heap", hand="Local Patrol"), side())
    a.play("Local Patrol")
    b.choose("Discard 2")
    assert (len(b.discard), a["Scrap Heap"].exhausted, b.to_act) == (2, False, True)


def test_distributed_damage_is_dealt_by_the_player_forced_to(duel):
    a, b = duel(
        side(dummy("Own", card("F-11D Rifle 01008", pool="Sp"))),
        side(blue(card("Counterstroke", pool="1MD"))),
    )
    a.resolve("Sp")
    assert (b.damage, b.pool, b.to_act) == ([2], "1MD", True)


def test_x_on_a_borrowed_die_is_the_resolvers(duel):
    a, b = duel(
        side(SCOUNDREL, hand=["Conveyex Robbery", "Filler"], resources=3),
        side(foe(), card("Launch Bay", pool="XRD"), hand=5),
    )
    a.play("Conveyex Robbery", "Foe")
    assert (b.damage, b.pool) == ([1], "")


def test_a_borrowed_seeker_droid_counts_itself_and_the_resolvers_own(duel):
    seeker = card("ID9 Seeker Droid", pool="XMD")
    a, b = duel(side(dummy("Own", seeker), pool="- -", hand="Anger"), side(foe(seeker, seeker, seeker)))
    a.play("Anger", "XMD", "Foe")
    assert b.damage == [2]


@pytest.mark.parametrize(("dice", "offered"), [("1RD +2RD", False), ("2RD +1RD", True)])
def test_the_modified_die_decides_what_can_be_attacked(duel, dice, offered):
    plot = card("Destroy the Death Star", shields=20)
    pilot = dummy("Pilot", gun(pool="1RD"), upgrade(pool="+1RD"), subtypes="pilot", pool="2RD +2RD")
    a, _ = duel(side(pilot, plot), side(foe()))
    a.resolve(dice, pick("Foe", among=["Pilot", "Foe", *["Destroy the Death Star"] * offered]))


@pytest.mark.parametrize(("pool", "asked"), [("2RD", False), ("", True)])
def test_kanan_does_not_trigger_for_a_forbidden_extra_action(duel, pool, asked):
    a, b = duel(
        side(card("Kanan Jarrus 03033", pool="1R"), hand="Truce"), side(card("Iden Versio 08018", pool=pool))
    )
    a.choose(NO)
    a.play("Truce")
    if asked:
        a.choose(NO)
        a.passes()
    assert (a.pool, b.to_act) == ("1R", True)


def test_jango_fett_need_only_be_ready_as_his_ability_resolves(duel, library, monkeypatch):
    cards = CardSet()
    cards.after("kit-rouser", activated(this))(lambda do: do.ready(characters.opposing))
    monkeypatch.setitem(library.scripts, "kit-rouser", Script(cards.abilities))
    a, b = duel(side(dummy("Rouser", code="kit-rouser")), side(card("Jango Fett 01021", exhausted=True)))
    a.activate("Rouser", ["A", "B"])
    b.choose(YES, rolls="2RD")
    assert b.pool == "2RD"


def test_decisive_blow_follows_the_character_that_it_was_resolved_against(duel):
    a, b = duel(
        side(pool="2MD", hand="Decisive Blow", resources=3),
        side(foe(pool="2RD"), yellow(card("Decoy"), pool="1F")),
    )
    a.play("Decisive Blow", "Foe")
    b.choose(YES)
    assert (b.damage, b.pool) == ([0, 2], "1F")


def test_decisive_blow_works_with_a_value_of_0(duel):
    a, b = duel(side(pool="0MD", hand="Decisive Blow", resources=3), side(foe(pool="2RD")))
    a.play("Decisive Blow", "Foe")
    assert (b.damage, b.pool) == ([0], "")


def test_battle_of_wills_removes_the_tied_dice_together(duel, batches):
    a, b = duel(side(red(), hand="Battle of Wills", resources=1), side(foe()))
    a.play("Battle of Wills", rolls="2RD 2MD")
    assert (a.pool, b.pool, batches[events.Removed]) == ("", "", ["A", "B"])


def test_made_to_suffer_mills_all_decks_together(duel, batches):
    a, b = duel(side(pool="-", hand="Made to Suffer", resources=1), side(pool="- -"))
    a.play("Made to Suffer")
    assert (len(a.deck), len(b.deck), batches[events.Discarded]) == (9, 8, ["A", "B", "B"])


def test_niman_mastery_turns_its_dice_together(duel):
    a, _ = duel(side(blue(card("Niman Mastery", pool="Sp"), upgrade(pool="1R"), pool="-")))
    a.resolve("Sp", "1R", "3MD")
    assert a.pool == "- Sp 1R"
    a.choose("2MD")
    assert a.pool == "3MD 2MD"


def test_light_em_up_offers_only_a_second_die_that_can_be_paid_for(duel):
    own = dummy("Own", gun(pool="3RD1"), upgrade(pool="1RD"), sides="2RD1 -", pool="-")
    a, b = duel(side(own, resources=2, hand="Light 'Em Up"), side(foe()))
    a.play("Light 'Em Up", "-", YES, pick("1RD", among="1RD"), "1RD", "1RD", "Foe", "Foe", rolls="2RD1")
    assert (b.damage, a.pool, a.resources) == ([5], "3RD1", 0)


def test_light_em_up_resolves_a_modifier_that_was_chosen(duel):
    a, b = duel(side(pool="- +1RD", resources=1, hand="Light 'Em Up"), side(foe()))
    a.play("Light 'Em Up", "-", YES, "+1RD", "+1RD", "Foe", rolls="2RD")
    assert (b.damage, a.pool) == ([5], "")


@pytest.mark.parametrize(("choice", "left"), [("Nightsister Zombie", []), (NO, ["Nightsister Zombie"])])
def test_a_set_aside_character_may_be_one_that_was_defeated(duel, choice, left):
    a, _ = duel(side("Old Daka", resources=1, fallen="Nightsister Zombie"))
    a.use("Old Daka", choice)
    assert (a.in_play, a.aside) == (["Nightsister Zombie", "Old Daka"], left)


@pytest.mark.parametrize(
    ("own", "title", "named"),
    [
        (side(blue(gun(cost=2)), hand="Holdout Blaster"), "Holdout Blaster", "Replace Gun on Blue"),
        (side(blue(), red(), hand="Noble Sacrifice"), "Noble Sacrifice", "Blue"),
        (side(blue(), "Forbidden Lore", hand="Force Illusion"), "Force Illusion", "Go on"),
        (side(dummy("Hut", type="support"), hand="Vandalize", resources=1), "Vandalize", "Hut"),
    ],
    ids=["replacing", "an-effect", "a-discount", "a-target"],
)
def test_one_click_never_costs_a_card_that_was_not_named(duel, own, title, named):
    game = duel(own)
    a, _ = game
    before, runner = a.in_play, game.runner
    runner.answer(0, runner.prompts[0].id, [a.options.index(f"Play {title}")])
    assert a.options == [named]
    runner.cancel(0, runner.prompts[0].id)
    assert (a.in_play, a.hand) == (before, [title])


def test_a_player_need_not_replace_to_play_a_card_from_an_effect(duel):
    a, _ = duel(side(blue(gun(cost=2)), hand="Holdout Blaster"), battlefield="Imperial Armory")
    a.claim(YES, "Holdout Blaster", NO)
    assert (a.in_play, a.hand) == (["Blue", "Gun"], ["Holdout Blaster"])


@pytest.mark.parametrize("pool", ["", "1R"])
def test_a_last_card_is_named_before_it_pays_for_a_reroll(duel, pool):
    game = duel(side(pool=pool, hand="Dodge"))
    a, _ = game
    runner = game.runner
    runner.answer(0, runner.prompts[0].id, [a.options.index("Discard a card to reroll dice")])
    assert "Dodge" in a.describe_prompt()
    runner.cancel(0, runner.prompts[0].id)
    assert a.hand == ["Dodge"]
