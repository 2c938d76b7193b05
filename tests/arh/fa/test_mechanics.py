"""The set's cards that lead a mechanic of their own."""

import pytest

from lotcast_duel.testing import NO, YES, card, dummy, pick, side

SEEN, OTHER = dummy("Seen", type="event"), dummy("Other", type="event")
RIGGED = dummy("Unseen", type="event")


def test_isb_agent_detects(duel):
    a, b = duel(side("14014"), side(hand=[SEEN]))
    a.activate("ISB Agent")
    assert b.detected == ["Seen"]


@pytest.mark.parametrize(
    ("switch", "gone", "held"), [(YES, "Seen", ["Other", "Unseen"]), (NO, "Unseen", ["Other", "Seen"])]
)
def test_isb_agent_has_a_detected_card_discarded_instead(duel, switch, gone, held):
    a, b = duel(side("14014"), side(hand=[RIGGED], detected=[SEEN, OTHER]), turn=1)
    b.reroll([], "Unseen")
    a.choose(switch)
    if switch:
        b.choose(pick("Seen", among=["Seen", "Other"]))
    assert (b.discard, b.hand) == ([gone], held)


@pytest.mark.parametrize(("detected", "gone"), [([SEEN, OTHER], "Seen"), ([], "Unseen")])
def test_isb_agent_needs_an_undetected_discard_and_a_detected_card(duel, detected, gone):
    a, b = duel(side("14014"), side(hand=[RIGGED, "Filler"], detected=detected), turn=1)
    b.reroll([], gone)
    assert (b.discard, a.to_act) == ([gone], True)


def test_isb_agent_cannot_switch_for_a_card_that_is_going_too(duel):
    a, b = duel(side("14014", pool="2Dc"), side(hand=[RIGGED], detected=[SEEN]))
    a.resolve("2Dc")
    assert (b.discard, b.to_act) == (["Seen", "Unseen"], True)


def test_extort_cooperation_keeps_what_its_die_makes(duel):
    a, _ = duel(side(resources=1), side(dummy("Mark", card("14025", pool="3R1"))))
    a.resolve("3R1")
    assert (a.resources, a["Extort Cooperation"].count("resource")) == (0, 3)


def marked_for(tokens):
    gun = dummy("Gun", type="upgrade", pool="2RD")
    return dummy("Mark", gun, card("14025", tokens={"resource": tokens}), points=(7,), pool="1MD")


def test_extort_cooperation_takes_the_character_with_its_upgrades(duel):
    a, b = duel(side(), side(marked_for(7), dummy("Spare")))
    a.use("Extort Cooperation")
    assert (a.in_play, a.discard) == (["Dummy", "Gun", "Mark"], ["Extort Cooperation"])
    assert (b.in_play, b.pool) == (["Spare"], "")


@pytest.mark.parametrize(("tokens", "won"), [(7, True), (6, False)])
def test_extort_cooperation_wins_by_taking_the_last_character(duel, tokens, won):
    a, _ = duel(side(), side(marked_for(tokens)))
    a.use("Extort Cooperation")
    assert (a.won, a.discard == []) == (won, not won)


def test_rebel_schemes_picks_the_card_in_place_of_detect(duel):
    a, b = duel(side("14014", dummy(), hand="Rebel Schemes", resources=1), side(hand=[SEEN, OTHER, RIGGED]))
    a.play(
        "Rebel Schemes",
        pick("ISB Agent", among=["ISB Agent"]),
        pick("Seen", among=["Seen", "Other", "Unseen"]),
    )
    assert (b.detected, a["ISB Agent"].exhausted, b.to_act) == (["Seen"], True, True)


def test_rebel_schemes_needs_an_activation(duel):
    a, b = duel(side(card("14014", exhausted=True), hand="Rebel Schemes", resources=1), side(hand=[SEEN]))
    a.play("Rebel Schemes")
    assert (b.detected, a.seen) == ([], [])


def on_a_mission(duel, *team):
    gun = dummy("Gun", type="upgrade", cost=1)
    a, b = duel(side(*team, hand=["14045", gun], resources=2), side(detected=[SEEN, OTHER]))
    a.play("Secret Mission", "Gun")
    return a, b


def test_secret_mission_keeps_a_card_playable_in_later_rounds(duel):
    a, _ = on_a_mission(duel)
    assert a.hand == ["Filler", "Filler"]
    a.end_round()
    a.play("Gun")
    assert (a.in_play, a.resources, a.scenario.game.state.lasting) == (["Dummy", "Gun"], 2, ())


def test_secret_mission_s_card_can_be_played_by_an_effect_that_plays_from_hand(duel):
    a, b = on_a_mission(duel, "16063")
    b.passes()
    a.use("Din Djarin", "Gun")
    assert (a.in_play, a.to_act) == (["Din Djarin", "Gun"], True)


def test_secret_mission_keeps_nothing_without_a_draw(duel):
    a, _ = duel(side(hand=["14045", SEEN], resources=1), side(hand=2))
    a.play("Secret Mission")
    assert a.hand == ["Seen"]


def test_tactical_advantage_gives_one_action_after_claiming(duel):
    a, b = duel(side("Tactical Advantage", pool="1R 1Sh"), side(pool="1R 1Sh 1Dc"))
    a.claim()
    b.resolve("1R")
    a.choose(YES)
    assert not a.can("claim")
    a.resolve("1R")
    b.resolve("1Sh", "B/Dummy")
    assert (a.resources, a.aside, b.to_act) == (1, ["Tactical Advantage"], True)


def test_tactical_advantage_waits_for_your_claim(duel):
    a, b = duel(side("Tactical Advantage"), turn=1)
    b.claim()
    assert (a.to_act, a.aside) == (True, [])
