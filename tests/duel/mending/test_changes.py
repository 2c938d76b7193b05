"""What the letter `mend` does to a position."""

import pytest
from msgspec import convert

from lotcast_duel.api import activated, characters, defeated, dice, removed, this
from lotcast_duel.mending.changes import Changes
from lotcast_duel.mending.checking import check
from lotcast_duel.testing import NO, dummy, side
from lotcast_protocol.errors import Code, Refused
from tests.duel.rules.made_up import FOE, marks, scripted, support, upgrade


def mend(seat, /, *changes, **letter):
    game = seat.scenario
    game.take(game.runner.command(None, "mend", {"changes": changes, "by": "Jo", "seat": seat.seat} | letter))


def worded(seat, *changes):
    game = seat.scenario
    return check(convert(changes, Changes), game.runner.game.shown((seat.seat,)), game.game.library)


def tokens(card, amount, token="damage"):
    return {"kind": "tokens", "card": card.id, "token": token, "amount": amount}


def move(card, to, host=None):
    return {"kind": "move", "card": card.id, "to": to, "host": host and host.id}


def take(seat, source, to):
    return {"kind": "take", "seat": seat.seat, "source": source, "to": to}


def gift(seat, amount=1):
    return {"kind": "resources", "seat": seat.seat, "amount": amount}


def test_tokens_resources_and_readiness_change_at_once_and_the_player_is_asked_afresh(duel):
    a, b = duel(side(dummy("Hero", damage=5, exhausted=True), hand=upgrade("Gun", cost=2)), FOE)
    hero, foe = a["Hero"], b["Foe"]
    changes = [tokens(hero, -2), tokens(foe, 5, "shield"), tokens(foe, 1, "charm"), gift(a, 2)]
    changes += [{"kind": "ready", "card": hero.id}, {"kind": "exhaust", "card": foe.id}]
    assert worded(a, *changes) == [
        "Take 2 damage from A's Hero, leaving 3.",
        "Give B's Foe 5 shields, making 5.",
        "Give B's Foe 1 charm token, making 1.",
        "Give A 2 resources, making 2.",
        "Ready A's Hero.",
        "Exhaust B's Foe.",
    ]
    assert not a.can("play")
    mend(a, *changes)
    assert (a.damage, b.shields, foe.tokens, a.resources, foe.exhausted) == ([3], [3], {"charm": 1}, 2, True)
    assert a.can("play", "Gun") and a.can("activate", "Hero")
    a.saw("The board is mended by Jo.", "loses 2 damage", "gains 3 shields", "gains 2 resources", "exhausted")


def test_dice_are_turned_removed_rolled_and_put_back(duel):
    a, _ = duel(side(dummy("Hero", pool="1R 2MD", sides="1R 2MD 3RD -"), dummy("Aide", elite=True)))
    first, second, third, fourth = (die.id for each in a.player.characters for die in each.dice)
    a.scenario.staging.rolls += ["2R", "1F"]
    mend(a, {"kind": "turn", "die": first, "up": 2}, {"kind": "remove", "die": second})
    mend(a, {"kind": "roll", "die": third}, {"kind": "turn", "die": fourth, "up": 0})
    assert a.pool == "3RD 2R 1MD"
    mend(a, {"kind": "roll", "die": third})
    assert (a.pool, a["Aide"].exhausted) == ("3RD 1F 1MD", False)


def test_cards_move_between_zones_with_their_dice_and_attachments(duel):
    hero = dummy("Hero", upgrade("Gun", pool="2RD"), upgrade("Hat"))
    a, b = duel(side(hero, dummy("Aide"), fallen=dummy("Ghost", elite=True), hand=support("Tank")), FOE)
    ghost = a["Ghost"]
    mend(a, move(ghost, "play"), tokens(ghost, 7), move(a["Hat"], "play", ghost), move(a["Hero"], "aside"))
    assert (a.in_play, a.discard, a.pool, a.damage) == (["Aide", "Ghost", "Hat"], ["Gun"], "", [0, 7])
    assert (a["Hero"].defeated, ghost.defeated, len(ghost.dice), a["Hat"].host) == (True, False, 2, ghost)
    mend(a, move(a.player.hand[0], "play"), move(a["Gun"], "deck_bottom"), take(b, "deck_top", "hand"))
    assert ("Tank" in a.in_play, a.deck[-1], b.hand) == (True, "Gun", ["Filler"])
    mend(a, take(a, "deck_bottom", "deck_top"), take(b, "hand", "discard"))
    assert (a.deck[0], b.hand, b.discard) == ("Gun", [], ["Filler"])


def test_the_battlefield_is_replaced_and_keeps_its_controller(duel):
    a, b = duel(side(), side(aside=dummy("Swamp", type="battlefield")))
    mend(a, move(b["Swamp"], "play"))
    assert (a["Swamp"] is a.scenario.game.state.battlefield, a.aside) == (True, ["Empty Field"])


def test_a_change_triggers_nothing_but_a_defeat_that_follows_does(cards, duel):
    watchers = cards.watcher(removed(dice)), cards.watcher(defeated(characters), "Mourner")
    a, b = duel(side(*watchers), side(dummy("Foe", upgrade("Gun"), pool="1R", health=4), dummy("Last")))
    assert worded(a, tokens(b["Foe"], 9))[0].endswith("That is lethal.")
    mend(a, {"kind": "remove", "die": b.player.pool[0].id})
    assert (marks(a), a.scenario.game.turn.facts) == (0, ())
    mend(a, tokens(b["Foe"], 9))
    assert (b.aside, b.discard, marks(a, "Mourner"), a.to_act) == (["Foe"], ["Gun"], 1, True)
    mend(a, move(b["Last"], "aside"))
    assert a.won


def test_a_limit_is_enforced_by_its_player(duel):
    a, _ = duel(side(dummy("Hero", *map(upgrade, ("One", "Two", "Three"))), discard=upgrade("Four")))
    mend(a, move(a["Four"], "play", a["Hero"]))
    a.choose("Two")
    assert (a.discard, a.to_act) == (["Two"], True)


def test_an_extra_action_that_is_on_offer_is_kept(cards, duel):
    a, _ = duel(side(hand=[cards.trick(lambda do: do.gain_actions(1)), "Filler"]))
    a.play("Trick")
    mend(a, gift(a))
    assert "Decline" in a.options


def test_a_player_who_has_passed_gets_to_use_the_mended_board(duel):
    a, b = duel()
    a.passes()
    mend(b, gift(a))
    b.passes()
    assert (a.to_act, a.scenario.game.flow.round) == (True, 2)


def test_in_the_middle_of_an_action_it_waits_and_leaves_out_what_no_longer_fits(cards, duel):
    cards.after("Hero", activated(this), may=True)(lambda do: do.remove(dice.opposing))
    a, b = duel(side(scripted("Hero")), side(pool="1R"))
    a.activate("Hero")
    mend(b, {"kind": "remove", "die": b.player.pool[0].id}, gift(b))
    assert b.resources == 0
    a.choose("Yes")
    assert (b.resources, b.to_act) == (1, True)
    a.saw("will be mended by Jo", "is removed", "is mended by Jo", "Change 1 no longer fits")


def test_only_so_many_mends_wait(cards, duel):
    cards.after("Hero", activated(this), may=True)(lambda do: do.draw(1))
    a, _ = duel(side(scripted("Hero")))
    a.activate("Hero")
    for _ in range(5):
        mend(a, gift(a))
    with pytest.raises(Refused, match="Too many"):
        mend(a, gift(a))
    a.choose(NO)
    assert a.resources == 5


def test_an_action_that_is_still_being_declared_is_taken_back(duel):
    a, b = duel(side(dummy("Hero"), dummy("Aide"), hand=upgrade("Secret Gun")))
    a.play("Secret Gun")
    mend(b, gift(b))
    assert (b.resources, a.hand, a.to_act) == (1, ["Secret Gun"], True)


def test_in_upkeep_it_comes_before_the_draw(duel):
    a, b = duel(side(hand=2, discard=upgrade("Gun")))
    a.passes()
    b.passes()
    mend(a, move(a["Gun"], "hand"))
    assert "Gun" in a.options
    a.choose(NO)
    assert len(a.hand) == 5


def test_a_hidden_card_is_named_only_once_it_is_in_sight(duel):
    a, _ = duel(side(dummy("Hero"), hand=[upgrade("Secret Gun"), support("Secret Tank")]))
    gun, tank = a.player.hand
    assert worded(a, move(gun, "play", a["Hero"]), move(tank, "play")) == 2 * [
        "Put a card from A's hand into play."
    ]
    mend(a, move(tank, "deck_top"), move(gun, "play", a["Hero"]))
    a.saw("A card goes to the top of A's deck.", "Secret Gun enters play on Hero.")


@pytest.mark.parametrize("letter", [{"seat": 1}, {"seat": None}])
def test_a_card_in_another_hand_is_refused_like_one_that_does_not_exist(duel, letter):
    a, _ = duel(side(hand=1))
    for name in a.player.hand[0].id, "h0-99":
        with pytest.raises(Refused, match=r"^There is no such card in sight\.$"):
            mend(a, {"kind": "move", "card": name, "to": "discard"}, **letter)


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (lambda a: tokens(a["Hero"], -1), "has only 0 damage"),
        (lambda a: tokens(a["Hero"], 0), "changes nothing"),
        (lambda a: tokens(a["Hero"], 1, "You lose.\n"), "one word"),
        (lambda a: tokens(a["Filler"], 1), "not in play"),
        (lambda a: gift(a, 99), "no higher than 99"),
        (lambda a: gift(a) | {"seat": 2}, "no such seat"),
        (lambda a: {"kind": "ready", "card": a["Hero"].id}, "ready already"),
        (lambda a: {"kind": "remove", "die": a["Hero"].dice[0].id}, "in no pool"),
        (lambda a: {"kind": "turn", "die": a["Hero"].dice[0].id, "up": 14}, "from 0 to 13"),
        (lambda a: {"kind": "roll", "die": ""}, "no such die"),
        (lambda a: move(a["Hero"], "hand"), "in play or set aside"),
        (lambda a: move(a["Filler"], "play"), "never in play"),
        (lambda a: move(a["Gun"], "play"), "needs a host"),
        (lambda a: move(a["Gun"], "play", a["Gun"]), "needs a host"),
        (lambda a: move(a["Gun"], "play", a["Hero"]), "there already"),
        (lambda a: move(a["Empty Field"], "aside"), "put another one into play"),
        (lambda a: take(a, "hand", "discard"), "no card to take"),
        (lambda a: {"kind": "wish"}, "Invalid value 'wish'"),
    ],
)
def test_one_change_that_does_not_fit_refuses_the_whole_mend(duel, change, why):
    a, _ = duel(side(dummy("Hero", upgrade("Gun")), discard=1))
    with pytest.raises(Refused, match=why) as refusal:
        mend(a, gift(a), change(a))
    assert (refusal.value.code in (Code.ILLEGAL, Code.MALFORMED), a.resources) == (True, 0)


def test_setup_cannot_be_mended(duel):
    a, b = duel.new_game(*[([dummy("Hero", sides="1R")], {})] * 2)
    with pytest.raises(Refused, match="once setup is over"):
        mend(a, gift(a))
    a.scenario.take(a.scenario.runner.forfeit(b.seat, "conceded"))


def test_a_vote_on_a_fault_cannot_lose_a_mend(cards, duel):
    cards.action("Hero")(lambda do: 1 / 0)
    a, _ = duel(side(scripted("Hero")))
    runner = a.scenario.runner
    for _ in range(2):
        kinds = [option["kind"] for option in runner.prompts[0].options]
        runner.answer(0, runner.prompts[0].id, [kinds.index("use")])
    with pytest.raises(Refused, match="vote on a fault"):
        mend(a, gift(a))
    runner.abandon("closed")
