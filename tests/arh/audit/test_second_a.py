"""A second random sample of the fan sets, tested from the printed text alone."""

import pytest

from lotcast_duel.testing import NO, YES, card, dummy, pick, side
from lotcast_protocol.errors import Refused
from tests.swd.dummies import blue, bounty, event, holding, mod, red, support, typed, upgrade, vehicle, yellow


def test_ninth_sister_is_not_stopped_by_half_the_price(duel):
    a, b = duel(side(card("14001", pool="Sp")), side(hand=1))
    a.resolve("Sp")
    assert (b.damage, b.hand) == ([3], ["Filler"])


def test_ninth_sister_asks_one_card_of_the_shielded_targets_player(duel):
    a, _, c = duel(side(card("14001", pool="Sp")), side(hand=2), side(red(shields=1), hand=1))
    a.resolve("Sp", "Red")
    c.choose(YES)
    assert (c.shields, c.hand) == ([1], [])


@pytest.mark.parametrize(("own", "theirs", "left"), [("1R", "- -", 7), ("", "- -", 6), ("1R", "-", 6)])
def test_siphoning_anger(duel, own, theirs, left):
    a, *_ = duel(holding("14006", pool=own), side(pool="-"), side(pool=theirs))
    a.play("14006")
    assert a.resources == left


def test_unending_hate_counts_that_opponents_blanks(duel):
    a, b, c = duel(holding("14007", typed("sith")), side(red(pool="1R")), side(pool="- -"))
    a.play("14007", "B", "1R", pick("Red", among=["Sith", "Red", "Dummy"]))
    assert (b.damage, c.damage) == ([1], [0])


def test_unending_hate_stops_at_two(duel):
    a, b = duel(holding("14007", typed("inquisitor")), side(red(pool="1R"), pool="- -"))
    a.play("14007", "1R")
    a.choose(pick("Red", among=["Inquisitor", "Red", "Dummy"]))
    assert sum(b.damage) == 2


def test_painful_lessons_counts_own_blue_characters(duel):
    a, _ = duel(holding("14010", blue(), blue("Other"), red()), side(blue("Foe")))
    a.play("14010")
    with pytest.raises(Refused):
        a.choose(3)
    a.choose(2)
    assert a["Painful Lessons"].damage == 2


@pytest.mark.parametrize(("stored", "rolls", "shown"), [(1, "1R", "1R"), (0, "", "3MD")])
def test_painful_lessons_moves_damage_past_shields(duel, stored, rolls, shown):
    a, b = duel(side(blue(shields=1), card("14010", damage=stored)), side(pool="3MD"))
    a.use("14010", rolls=rolls)
    assert (a.damage, a.shields, b.pool) == ([stored], [1], shown)


def test_tie_striker_is_lost_with_a_short_deck(duel):
    a, b = duel(side(hand=["14019", event()], deck=3), side(vehicle()), turn=1)
    b.activate("Vehicle")
    a.use("14019")
    assert "TIE Striker" in a.in_play
    b.end_round()
    assert a.discard == ["Event", "TIE Striker"]


def test_tie_striker_played_as_usual_stays(duel):
    a, b = duel(holding("14019", deck=3))
    a.play("14019")
    b.end_round()
    assert a.discard == []


def test_bounty_averted_takes_only_that_characters_dice(duel):
    hunted = red("Red", bounty(), bounty("Second"), upgrade(pool="1F"), pool="1R 2R")
    a, b = duel(holding("14027", typed("bounty-hunter")), side(hunted, pool="3MD"))
    a.play("14027", ["Bounty", "Second"], pick(["1F", "2R"], among="1F 1R 2R"))
    assert (sorted(b.pool.split()), a.discard) == (["1R", "3MD"], ["Bounty", "Bounty Averted", "Second"])


def test_jyn_bars_only_detected_cards(duel):
    a, b = duel(side("14042"), side(hand=event("Hidden"), detected=event("Known")))
    a.passes()
    assert (b.can("play", "Hidden"), b.can("play", "Known")) == (True, False)


@pytest.mark.parametrize(("held", "lost"), [(0, []), (1, ["Known"])])
def test_jyn_pays_a_card(duel, held, lost):
    a, b = duel(side("14042", hand=held), side(hand=2, detected=event("Known")))
    a.use("14042")
    assert b.discard == lost


def test_form_drills_takes_different_moves(duel):
    one, two = event("One", subtypes="move"), event("Two", subtypes="move")
    a, _ = duel(holding("14065", aside=[one, one, two, event()], deck=0))
    a.play("14065", ["One", "Two"])
    assert (sorted(a.deck), a.aside) == (["One", "Two"], ["Event", "One"])


def test_forewarned_needs_a_lower_value(duel):
    a, b = duel(
        holding("14080", pool="-"), side(pool="1R 2R", hand=event("Big", cost=5), detected=event(cost=2))
    )
    a.play("14080", pick("1R", among="- 1R"))
    assert b.pool == "2R"


def test_extremist_campaign_wants_only_yellow(duel):
    assert not duel.problems("14083", yellow(points=(8,)))
    assert duel.problems("14083", yellow(points=(8,)), red(points=(8,)))


def test_extremist_campaign_adds_six_cards(duel):
    a, b = duel.new_game(duel.deck("14083", yellow(sides="3R")), duel.deck(dummy(sides="-")))
    a.choose(NO)
    b.choose(NO, "B/Empty Field")
    assert (len(a.deck), a.deck.count("Rebel"), a.shields) == (11, 2, [2])


def test_vibrosword_grows_as_a_modifier(duel):
    hero = dummy("Hero", card("14086", pool="+3MD1"), pool="1MD", unique=True, elite=True)
    a, b = duel(side(hero, resources=1))
    a.resolve("1MD +3MD1", "Dummy")
    assert b.damage == [6]


@pytest.mark.parametrize(("host", "left"), [("Yellow", 3), ("Red", 2)])
def test_vibrosword_discount(duel, host, left):
    a, _ = duel(holding("14086", yellow(), red()))
    a.play("14086", host)
    assert a.resources == left


def test_maul_flips_on_his_seventh_event(duel):
    a, b = duel(holding(event(), card("15003A", tokens={"resource": 6})), side(hand=1), turn=1)
    b.play("Filler")
    a.play("Event", YES)
    assert (a["Maul"].code, a["Maul"].tokens["resource"], a.resources) == ("15003B", 7, 4)


def test_chant_defeats_only_its_own_zombies(duel):
    a, b = duel(holding("15007", typed("witch"), "11004"))
    a.play("15007", "Witch")
    assert len(a.cards("Nightsister Zombie")) == 4
    b.end_round()
    assert len(a.cards("Nightsister Zombie")) == 1


@pytest.mark.parametrize(("affiliation", "given"), [("hero", 2), ("neutral", 0)])
def test_tseebo(duel, affiliation, given):
    a, b = duel(side("15016"), side(hand=event(affiliation=affiliation)))
    a.activate("15016")
    assert (a.shields, b.shields, b.detected) == ([0], [given], ["Event"])


@pytest.mark.parametrize(("color", "shown"), [("red", "-"), ("blue", "")])
def test_offensive_position(duel, color, shown):
    foe = side("18080", blue())
    a, b = duel(holding("15018", dummy(color=color, pool="1R")), foe, turn=1, control=1)
    b.use("18080")
    a.play("15018")
    assert (a.pool, len(a.cards("Empty Field"))) == (shown, 1)


def test_salvage_the_assault_with_one_character(duel):
    a, _ = duel(holding("15020", red(), red("Boss", unique=True), red("Tired", exhausted=True)))
    a.play("15020")
    assert (a.resources, a["Boss"].exhausted) == (6, False)


def test_jaro_strikes_before_a_fatal_blow(duel):
    a, b = duel(side(pool="2RD"), side(card("15037", pool="2MD", damage=12), red()))
    a.resolve("2RD", "15037")
    b.choose("2MD", "Dummy")
    assert (a.damage, b.in_play) == ([2], ["Red"])


def test_jaro_takes_nothing_once_shields_have_blocked(duel):
    a, b = duel(side(pool="2RD"), side(card("15037", pool="2MD", shields=2)))
    a.resolve("2RD", "15037")
    b.choose(["Shields", "Resolve a die"])
    assert (b.to_act, b.pool) == (True, "2MD")


def test_leia_reveals_and_keeps_the_top_card(duel):
    a, b = duel(side("15039", deck=event(cost=5)))
    a.activate("15039", ["Guardian", "Reveal"], "Dummy")
    assert (b.shields, a.deck, b.seen) == ([3], ["Event"], ["Event"])


def test_leias_lightsaber_counts_its_hosts_shields(duel):
    a, b = duel(side(red("Red", card("15048", pool="+0MD"), shields=2), blue(shields=3, pool="1MD")))
    a.resolve("1MD +0MD", "Dummy")
    assert b.damage == [3]


def test_chewbacca_follows_an_opponents_guardian_only_on_his_opponents_dice(duel):
    a, b = duel(side("15051", red(pool="2RD")), side(card("15037")), turn=1)
    b.activate("15037", "2RD")
    assert (a.damage, b.damage) == ([0, 0], [2])


@pytest.mark.parametrize(("taken", "hurt"), [("2RD", 1), ("1MD", 0)])
def test_chewbacca_follows_a_friends_guardian(duel, taken, hurt):
    a, b = duel(side("15051", "15037"), side(red("Red", upgrade(pool="1MD"), pool="2RD")))
    a.activate("15037", taken)
    assert b.damage == [hurt]


def test_tactical_superiority_ignores_own_cards(duel):
    a, _ = duel(holding(event(cost=2), "15084"))
    a.play("Event")
    assert (a.resources, a["Tactical Superiority"].exhausted) == (4, False)


def test_tactical_superiority_lowers_a_stolen_card(duel):
    a, _ = duel(side("15084", "24024", "03004", resources=1), side(deck=event(cost=2)))
    a.use("24024", "B", "Event")
    assert (a.resources, a["Tactical Superiority"].exhausted) == (0, True)


def test_security_baton_rerolls_once_and_strips_a_shield(duel):
    a, b = duel(side(red("Red", "15086", shields=1)), side(blue(shields=2)))
    a.activate("Red", "-", rolls="1R - 2MD")
    b.passes()
    a.resolve("2MD", pick("Blue", among=["Blue"]), "Blue")
    assert (b.damage, a.shields) == ([1], [1])


def test_dark_memories_rolls_for_its_controller_and_redeploys(duel):
    a, b = duel(side(), side(red("Red", "15089", damage=19), blue(), yellow()), turn=1)
    b.activate("Red")
    a.choose(pick("Blue", among=["Blue", "Yellow"]))
    assert (b.in_play, a.pool, "Dark Memories" in a.in_play) == (["Blue", "Yellow"], "", True)


def test_perimeter_outpost_is_used_once_a_round(duel):
    a, b, c = duel(side(hand=2), side(), side(), battlefield="15100")
    a.use("15100", "C")
    a.play("Filler")
    a.play("Filler")
    b.passes()
    assert (len(c.cards("Perimeter Outpost")), c.can("use", "15100")) == (1, False)


def test_dark_dispatch_stops_without_a_die_to_turn(duel):
    a, b = duel(holding("16006", typed("inquisitor")), side(pool="2RD"))
    a.play("16006")
    assert (a.pool, b.pool) == ("", "")


def test_dark_dispatch_stops_without_damage(duel):
    a, b = duel(holding("16006", typed("inquisitor")), side(pool="2R"))
    a.play("16006")
    assert (a.pool, b.pool) == ("", "2R")


def test_sith_wayfinder_turns_another_own_die(duel):
    a, b = duel(side(red("Red", "16012", pool="1R 1F")), side(pool="1Dc"))
    a.use("16012", pick("1R", among="1R 1F"), "3MD")
    assert (a.pool, b.pool) == ("- 3MD", "1Dc")


def test_deserted_lets_its_player_pick_the_dice(duel):
    a, b, c = duel(holding("16017"), side(pool="1F"), side(red(pool="1Dc"), pool="1R 2R", resources=1))
    a.play("16017", "C")
    c.choose("dice")
    a.choose(pick(["1R", "2R"], among="1Dc 1R 2R"))
    assert (b.pool, c.pool, c.resources) == ("1F", "1Dc", 1)


def test_grab_counts_the_last_turns_removal(duel):
    a, b = duel(holding("16030", "18080", blue()), side(pool="2R"))
    a.use("18080")
    b.passes()
    a.play("16030")
    b.choose("Dummy", rolls="1R")
    assert (a.resources, b.pool) == (7, "1R")


def test_grab_ignores_own_dice(duel):
    a, b = duel(holding("16030", "18080", blue(pool="2R")))
    a.use("18080")
    b.passes()
    a.play("16030")
    assert (a.resources, a.pool) == (6, "")


def test_xanadu_blood_moves_within_one_team(duel):
    a, b = duel(side(card("16035", pool="-")), side(red("Red", upgrade(pool="1R")), blue(), yellow()))
    a.use("16035", "Upgrade", pick("Blue", among=["Blue", "Yellow"]))
    assert (a.pool, b.pool) == ("", "")


def test_i_sense_a_trap_is_renewed_past_the_limit(duel):
    a, _ = duel(side(red(), discard="16043", resources=2, deck=5))
    a.play("16043", 4, "Red")
    assert (a.shields, len(a.deck), a.aside, a.resources) == ([3], 1, ["I Sense A Trap"], 0)


@pytest.mark.parametrize(("piloted", "dealt"), [(True, 3), (False, 2)])
def test_rebel_pilot_flies_an_exhausted_interceptor(duel, piloted, dealt):
    a, b = duel(side("16052", card("19006", pool="2RD")))
    a.activate("16052", "19006" if piloted else NO)
    b.passes()
    a.resolve("2RD", *[YES] * piloted, "Dummy")
    assert b.damage == [dealt]


def test_caras_blaster_covers_only_its_hosts_weapons(duel):
    host = red("Red", "16062", upgrade("Gun", subtypes="weapon", pool="-"), upgrade(pool="-"), pool="-")
    a, b = duel(side(host, blue("Blue", upgrade("Far", subtypes="weapon", pool="-"))))
    assert [a.can("resolve", name) for name in ("Red", "Upgrade", "Far")] == [False] * 3
    a.resolve("Gun", "Dummy")
    assert b.damage == [1]


@pytest.mark.parametrize(("elite", "shown"), [(True, "- -"), (False, "")])
def test_han_rolls_without_discarding(duel, elite, shown):
    a, _ = duel(side(card("16064", elite=elite)))
    a.activate("16064", ["Detect", "Han Solo"])
    assert (a.pool, a.hand) == (shown, [])


def test_kuiil_removes_an_opponents_token(duel):
    a, b = duel(side(card("16065", pool="-", damage=1)), side(support(damage=1)))
    a.use("16065", "Support", "Remove")
    assert (a.pool, b["Support"].damage) == ("", 0)


@pytest.mark.parametrize(("shown", "left"), [("1R", ""), ("+2RD", "3MD"), ("-", "3MD")])
def test_fly_casual_must_resolve(duel, shown, left):
    a, b = duel(holding("16066", vehicle(pool=shown)), side(pool="3MD"))
    a.play("16066")
    assert b.pool == left


def test_learned_from_my_master_gives_keywords_and_triggers(duel):
    a, b = duel(holding("16083", typed("apprentice"), fallen=["15037", red()]), side(pool="3MD", resources=1))
    a.play("16083")
    b.passes()
    a.activate("Apprentice", "3MD", "2MD", "Dummy", rolls="2MD")
    assert (a.damage, b.damage, b.pool) == ([3], [2], "")


def test_greef_adds_a_board_for_free(duel):
    a, _ = duel(side("16096", resources=2), round=0)
    a.choose(YES)
    assert (a.resources, "Bounty Board" in a.in_play) == (2, True)


def test_hangar_places_and_removes_on_non_characters(duel):
    a, b = duel(
        side(support("Mine"), dummy(tokens={"resource": 1})),
        side(support(tokens={"resource": 1})),
        battlefield="16106",
    )
    a.claim(YES, "Mine", pick("Support", among=["Mine", "Support"]))
    assert (a["Mine"].tokens["resource"], b["Support"].tokens.get("resource", 0), a.resources) == (1, 0, 0)


def test_influence_lets_the_opponent_pick_the_die(duel):
    a, b = duel(side(typed("witch")), side(red("Red", "18005", upgrade(pool="1F"), pool="1R 2R")))
    a.use("18005")
    b.choose("remove", pick("1R", among="1R 2R"))
    assert (a.resources, sorted(b.pool.split())) == (0, ["1F", "2R"])


def test_vile_machinations_without_yellow(duel):
    a, b = duel(holding("18008", blue()), side(yellow(pool="1R 2RD")))
    a.play("18008", "2RD")
    assert b.pool == "1R -"


def test_uncompromising_breaks_a_tie(duel):
    hand = [event("One", cost=1), event("Two", cost=1), event(cost=2)]
    a, b, c = duel(side(red("Red", card("18029", pool="2R"))), side(hand=1), side(hand=hand))
    a.resolve("2R", "C", pick("Two", among=["One", "Two"]))
    assert (c.discard, "Event" in a.seen, "Event" in b.seen) == (["Two"], True, False)


def test_padme_gains_from_an_empty_deck_and_buys_immunity(duel):
    a, b = duel(side(card("18073", pool="Sp", tokens={"resource": 2})), side(deck=0))
    a.resolve("Sp", "B")
    b.passes()
    a.use("18073")
    assert ("Diplomatic Immunity" in a.in_play, a["Padmé Amidala"].tokens.get("resource", 0)) == (True, 0)


def test_zeb_draws_for_damage_alone(duel):
    a, b = duel(side(card("18075", pool="+2RD 1R"), red(pool="1RD")))
    a.resolve("1RD +2RD", "Dummy", YES)
    b.passes()
    a.resolve("1R")
    assert (a.hand, b.to_act) == (["Filler"], True)


def test_vault_still_removes_on_its_last_use(duel):
    a, b = duel(side(blue(), card("18080", damage=1)), side(support(pool="1R"), pool="2RD"))
    a.use("18080")
    assert (a.discard, b.pool) == (["Mandalorian Vault"], "1R")


def test_xs_freighter_fetches_before_it_rolls(duel):
    a, _ = duel(side("16052", "18083", deck=["14074", event()], resources=6))
    a.activate("16052", "18083", YES, "14074")
    assert (len(a.player.pool), a.resources) == (3, 7 - a["Proton Bombs"].design.printed.cost)


def test_xs_freighter_fetches_nothing_without_a_pilot(duel):
    a, b = duel(side(card("18083", mod(), upgrade())))
    a.activate("18083")
    assert b.to_act


def test_grow_beyond_renewed_goes_on_another_character(duel):
    power = upgrade(color="blue", subtypes="ability", cost=2)
    a, _ = duel(side(typed("jedi"), red(), blue(), discard=["18089", power], resources=3))
    a.play("18089", pick("Red", among=["Red", "Blue"]), rolls="2R")
    assert (a.pool, a.resources, a.aside) == ("2R", 0, ["Grow Beyond"])


def test_grow_beyond_with_a_lone_jedi(duel):
    a, _ = duel(holding("18089", typed("jedi"), discard=upgrade(color="blue", subtypes="ability")))
    a.play("18089")
    assert a.discard == ["Grow Beyond", "Upgrade"]


def test_path_to_mastery_takes_only_upgrades(duel):
    a, _ = duel(side("18092", blue(), face_down=["09120", "07060", upgrade()], resources=2), round=0)
    assert (a.in_play, a.resources) == (["Blue", "Soresu Training"], 1)


def test_z_95_changes_hands_and_hurts_its_new_controller(duel):
    a, b = duel(side(hand=2), side("18113"))
    a.use("18113")
    b.passes()
    a.activate("18113")
    assert (a.damage, b.damage, a.hand, a.pool) == ([1], [0], [], "-")


def test_nien_nunb_needs_a_vehicle(duel):
    a, b = duel(side("19020"))
    a.activate("19020")
    assert b.to_act


def test_nien_nunb_rerolls_an_own_pilot_die(duel):
    a, _ = duel(side("19020", vehicle(), typed("pilot", pool="1F")), side(typed("pilot", pool="2R")))
    a.activate("19020", "Vehicle", pick("1F", among="1F 1R"), rolls="1R 1MD 3MD")
    assert a.pool == "3MD 1R 1MD"


def test_cultist_moves_no_more_than_it_can_hold(duel):
    a, b = duel(side(card("21001", damage=4), red(damage=2)), side(typed("sith", damage=3)))
    a.use("21001", 1)
    assert (a.in_play, b.damage) == (["Red"], [4])


def test_poison_dart_goes_with_the_last_witch(duel):
    a, b = duel(
        side(typed("witch", damage=19), blue()),
        side(red("Red", "21006", upgrade(pool="1MD"), pool="1R")),
        turn=1,
    )
    b.resolve("1R")
    a.passes()
    b.resolve("1MD", "Witch")
    assert (b.damage, a.discard) == ([1], ["Poison Dart"])


def test_far_too_trusting_benefits_its_player(duel):
    a, b = duel(holding("21022", red(subtypes="leader", pool="1R")), side(pool="2R 1ID"))
    a.play("21022")
    assert (a.resources, b.resources, b.pool) == (6, 0, "1ID")


def test_seeking_answers_counts_one_opponent(duel):
    a, *_ = duel(holding("21050", pool="1R"), side(pool="1R +2R"), side(pool="1R"))
    a.play("21050", "resource", "B")
    assert len(a.hand) == 2


def test_force_assistance_turns_an_opponents_die(duel):
    a, b = duel(side(blue("Blue", "21087")), side(pool="3MD"))
    a.use("21087", "3MD", rolls="-")
    assert (a.pool, b.pool, a["Force Assistance"].exhausted) == ("-", "-", True)


def test_no_witnesses_raises_a_die(duel):
    a, b = duel(side(pool="1MD 1R"), side(red("Red", "22035", damage=19), blue()))
    a.resolve("1MD", "Red", "1R")
    assert (a.resources, b.in_play) == (3, ["Blue"])


def test_luke_counts_his_own_roll(duel):
    a, b = duel(side("22044"), side(pool="2R"))
    a.activate("22044", "-", rolls="2MD")
    assert b.pool == "-"


def test_luke_may_reroll_without_an_upgrade(duel):
    a, b = duel(side(card("22044", pool="Sp")))
    a.resolve("Sp", YES, rolls="1R")
    assert (a.pool, a.shields, b.damage) == ("1R", [0], [0])


def test_tera_sinube_rerolls_some_again(duel):
    a, b = duel(side("22047", blue(pool="2R")), side(pool="3MD 3RD"))
    a.use("22047", ["3MD", "3RD"], pick(["1R"], among="1R 1F"), rolls="1R 1F -")
    assert (a.resources, a.pool, b.pool) == (0, "", "- 1F")


def test_vision_of_hope_heals_only_after_a_removal(duel):
    a, _ = duel(holding("22063", red(damage=3, pool="1R"), discard="22063"))
    a.play("22063")
    assert (a.damage, a.pool) == ([3], "1R")


def test_vision_of_hope_does_not_count_itself(duel):
    a, b = duel(holding("22063", red(damage=3)), side(pool="1R", discard="22063"))
    a.play("22063")
    assert (a.damage, b.pool) == ([3], "")


def test_renowned_modifies_only_its_hosts_dice(duel):
    a, _ = duel(side(red("Red", card("22080", pool="+1*"), upgrade(pool="2R"), pool="1R")))
    a.resolve("2R")
    a.resolve("1R +1*")
    assert (a.resources, a.pool) == (4, "")


def test_public_enemy_watches_only_that_player(duel):
    a, b, c = duel(side(pool="-"), side(hand=1), side(red("Red", "22102"), hand=1), turn=1)
    b.play("Filler")
    c.play("Filler")
    a.choose(YES)
    assert (a.pool, c.damage) == ("", [2])


def test_mimic_reads_a_supports_subtype(duel):
    a, b = duel(holding("22110", vehicle()), side(vehicle(pool="1R"), typed("jedi", pool="2R")))
    a.play("22110")
    assert (b.pool, a.to_act) == ("2R", True)


def test_sniper_rifle_ignores_the_reroll_action(duel):
    a, b = duel(side(red("Red", card("22115", pool="-")), hand=1), side(pool="1Re"))
    a.reroll(["-"], rolls="1R")
    assert a.shields == [0]
    b.resolve("1Re", "1R")
    assert a.shields == [1]


def test_cassian_counts_each_discard_but_not_upkeep(duel):
    a, b = duel(side(card("23071", pool="2Dci1")), side(hand=3))
    a.resolve("2Dci1")
    b.passes()
    a.passes()
    b.choose(["Filler"])
    assert (a["Cassian Andor"].tokens["resource"], len(b.discard)) == (2, 3)


def test_tower_works_once(duel):
    a, b = duel(
        side(pool="-"), side(hand=[event(cost=2)] * 2 + [event("Free")], resources=4), battlefield="23093"
    )
    a.end_round(2)
    a.activate("Dummy")
    b.play("Free")
    a.passes()
    b.play("Event")
    a.choose("2R")
    a.passes()
    b.play("Event")
    assert (a.pool, a.to_act) == ("2R", True)


def test_garsas_sanctuary_turns_a_different_die_to_two_or_less(duel):
    a, b = duel(side(pool="-"), side(pool="1F"), battlefield="23109")
    a.use("23109", "melee", "1F", pick("-", among="-"), pick("2MD", among="1MD 2MD"), rolls="3MD")
    assert (a.pool, b.pool) == ("2MD", "3MD")


@pytest.mark.parametrize(("costs", "gained"), [((3, 4), 0), ((4, 4), 1)])
def test_dagan_needs_equal_costs(duel, costs, gained):
    a, _ = duel(side("24002", hand=[event(cost=cost) for cost in costs]))
    a.use("24002")
    assert (a.resources, len(a.hand)) == (gained, 2)


def test_morgan_counts_each_odd_die(duel):
    a, b = duel(side("24018", pool="1MD +1MD"), side(red(pool="1R")))
    a.resolve("1MD +1MD", "Red")
    b.resolve("1R")
    assert a["Morgan Elsbeth"].tokens["resource"] == 2


@pytest.mark.parametrize(("rolled", "kept"), [("3ID", 1), ("-", 0)])
def test_chimaera_discards_on_a_miss(duel, rolled, kept):
    a, b = duel(side("24024"), side(hand=1))
    a.activate("24024", rolls=rolled)
    assert len(b.hand) == kept


def test_4_lom_has_no_redeploy_alone(duel):
    a, b = duel(side(pool="1MD"), side(red("Red", "24032", damage=19), blue(), dummy("Zuckuss")))
    a.resolve("1MD", "Red")
    assert (a.discard, b.to_act) == (["4-LOM"], True)


def test_no_bargain_may_remove_any_other_die(duel):
    a, b, c = duel(holding("25010", pool="-"), side(pool="1F"), side(pool="3MD"))
    a.play("25010", "3MD")
    c.choose(NO)
    a.choose(pick("1F", among="- 1F"))
    assert (b.pool, c.pool, c.damage) == ("", "3MD", [3])


def test_saw_stops_at_four_and_rolls_another_die(duel):
    a, b = duel(side(card("25023", pool="Sp", tokens={"resource": 5}), typed("partisan")))
    a.resolve("Sp", YES, rolls="2R")
    assert (b.damage, a.pool, a["Saw Gerrera"].tokens["resource"]) == ([4], "2R", 3)


def test_save_the_rebellion_resolves_another_side(duel):
    rebel = typed("partisan", pool="2R", sides="2R 1R 1ID -", tokens={"resource": 1})
    a, _ = duel(holding("25024", rebel))
    a.play("25024", pick("1R", among="1R 1ID"))
    assert (a.resources, a.pool) == (7, "")


def test_krayt_dragon_rounds_up_and_is_not_removed_by_resolving(duel):
    a, b = duel(side("25033"))
    a.activate("25033", rolls="3Dc")
    b.passes()
    a.resolve("3Dc")
    assert b.damage == [2]


def test_krayt_dragon_punishes_a_removal(duel):
    a, b = duel(holding("22063"), side(card("25033", pool="4MD")))
    a.play("22063")
    assert (a.damage, b.damage) == ([3], [0])


def test_feral_follows_only_the_creatures_die(duel):
    beast = support("Beast", "25037", upgrade(pool="2R"), subtypes="creature", pool="1R")
    a, b = duel(side(beast))
    a.resolve("2R")
    a.resolve("1R", YES)
    assert (b.damage, a["Feral"].exhausted) == ([1], True)


def test_feral_needs_a_creature_support(duel):
    a, _ = duel(holding("25037", typed("creature"), support()))
    assert not a.can("play", "25037")
