"""What the fan sets add to cards and dice."""

import pytest

from lotcast_duel.api import (
    BLANK,
    MELEE,
    RESOURCE,
    any_card,
    battlefield_roll,
    characters,
    cost_cannot_be_decreased,
    costs_less,
    damage_lands,
    damaged_as_character,
    defeated,
    dice,
    exhaust,
    fix,
    hand,
    has_color,
    hosts_as_character,
    marked_player,
    may_resolve_as,
    modify,
    one,
    opponent,
    played,
    players,
    remove_tokens,
    resolved,
    resting_dice,
    rolled,
    spot,
    spotted_as_character,
    stats,
    supports,
    this,
    this_die,
    turn_ends,
    upgrades,
    x_equals,
    you,
)
from lotcast_duel.testing import NO, dummy, pick, side
from tests.duel.rules.made_up import FOE, concede, marks, public_view, scripted, support, upgrade


@pytest.mark.parametrize("kind", ["upgrade", "downgrade", "support"])
def test_any_card_with_a_die_can_become_elite(duel, cards, kind):
    """FDIE-5."""
    twin = dummy("Twin", type=kind, pool="1R")
    promote = cards.trick(lambda do: do.make_elite(do.find(any_card.named("Twin"))[0]))
    a, b = duel(side(twin if kind == "support" else dummy("Hero", twin), hand=[promote, promote]))
    holder = b if kind == "downgrade" else a
    for _ in range(2):
        a.play("Trick")
        b.passes()
    assert (len(holder["Twin"].dice), holder["Twin"].elite, holder.pool) == (2, True, "1R")


def test_this_die_is_either_of_an_elite_support_s(duel, cards):
    """FDIE-5."""
    cards.action("Twin")(lambda do: do.reroll(this_die))
    a, _ = duel(side(support("Twin", pool="1R 2R")))
    a.use("Twin", pick("2R", among="1R 2R"))
    assert a.pool == "1R -"


@pytest.mark.parametrize(("dice", "points"), [(1, 17), (2, 15), (3, 22)])
def test_point_values_buy_dice_in_the_order_written(duel, dice, points):
    """FDIE-6."""
    hero = dummy("Hero", points=(17, 15, 22), dice=dice, sides="1R")
    a, _ = duel.new_game(([hero], {}), ([dummy()], {}))
    a.choose([])
    assert (len(a["Hero"].dice), a["Hero"].points, a["Hero"].elite) == (dice, points, dice > 1)
    concede(a.scenario, a)


def test_a_set_aside_die_has_only_its_card_s_traits_and_inherent_text(duel, cards):
    """FDIE-7."""
    ghost = scripted("Ghost", color="red", sides="XR")
    cards.inherent("Ghost", x_equals(2))
    cards.after("Ghost", resolved(this_die))(lambda do: do.gain(9))
    a, b = duel(side(hand=[cards.trick(lambda do: do.roll(do.spare_dice("Ghost")))]), printed=[ghost])
    a.play("Trick")
    assert a.player.pool[0].color == "red"
    b.passes()
    a.resolve("2R")
    assert (a.resources, len(public_view(a.scenario)["dice"])) == (2, 2)


def test_a_gained_die_keeps_its_sides_and_special_and_takes_other_traits(duel, cards):
    """FDIE-8, FDIE-5."""
    cards.inherent("Ghost", x_equals(2))
    cards.special("Ghost")(lambda do: do.shield(1, this))
    cards.special("Heir")(lambda do: do.gain(9))
    cards.action("Heir")(lambda do: do.gain_dice(do.this, ["Ghost", "Ghost"]))
    ghost = scripted("Ghost", color="red", sides="XR Sp")
    a, b = game = duel(side(scripted("Heir", color="blue", sides="Sp")), printed=[ghost])
    a.use("Heir")
    b.passes()
    a.activate("Heir", rolls="Sp XR Sp")
    gained = a.player.pool[2]
    assert (a.pool, gained.name, gained.color, a["Heir"].elite) == ("Sp 2R Sp", "Heir", "blue", True)
    assert public_view(game)["dice"][gained.id]["code"] == "Ghost"
    b.passes()
    a.resolve(gained)
    a.end_round()
    assert (a.shields, a.resources, len(a["Heir"].dice)) == ([1], 2, 3)


def test_a_die_gained_from_a_falling_character_stays_in_the_pool(duel, cards):
    """FDIE-8."""
    cards.before("Heir", defeated(characters))(lambda do: do.gain_dice(do.this, do.it.dice))
    a, _ = duel(side(scripted("Heir", pool="1MD"), dummy("Elder", health=1, pool="3RD")))
    a.resolve("1MD", "Elder")
    assert (a.pool, len(a["Heir"].dice), a.aside) == ("3RD", 2, ["Elder"])


def test_new_subtypes_are_ordinary_ones(duel, cards):
    """FCARD-2."""
    sink = cards.trick(lambda do: do.discard(supports.subtype("vehicle")))
    fleet = (support(name, subtypes=name.lower()) for name in ("Capital-ship", "Vehicle"))
    a, _ = game = duel(side(dummy(subtypes="spy"), *fleet, hand=[sink]))
    a.play("Trick")
    assert a.in_play == ["Capital-ship", "Dummy"]
    assert "spy" in game.game.library.character_subtypes


def test_a_card_with_two_colors_is_still_one_card(duel, cards):
    """FCARD-3."""
    cards.ongoing("Hero", has_color(this, "blue"))
    tally = cards.trick(
        lambda do: do.gain(do.count(characters.colored("red", "blue")) + 10 * do.count(dice.red.blue))
    )
    a, _ = game = duel(side(scripted("Hero", color="red", pool="1R"), hand=[tally]))
    a.play("Trick")
    assert (a.resources, public_view(game)["cards"][a["Hero"].id]["colors"]) == (11, ["blue", "red"])


def test_a_battlefield_can_have_a_color_and_a_die(duel, cards):
    """FCARD-4."""
    cards.action("Palace", cost=spot(any_card.blue))(lambda do: do.roll(this_die))
    a, b = duel(side(), side(), battlefield=scripted("Palace", type="battlefield", color="blue", sides="2R"))
    a.use("Palace")
    b.passes()
    a.resolve("2R")
    assert (a.resources, a.pool, len(a["Palace"].dice)) == (2, "", 1)


@pytest.mark.parametrize(("shown", "targets"), [("3MD", ["Hero", "Foe", "Wall"]), ("3RD", ["Hero", "Foe"])])
def test_a_support_is_dealt_only_the_damage_that_its_text_allows(duel, cards, shown, targets):
    """FCARD-5."""
    cards.ongoing("Wall", damaged_as_character(MELEE))
    a, b = duel(
        side(dummy("Hero", pool=shown)), side(dummy("Foe"), support("Wall", damage=9), support("Cart"))
    )
    a.resolve(shown, pick(targets[-1], among=targets))
    assert (b["Wall"].damage, b["Wall"].in_play) == (12 if shown == "3MD" else 9, True)


def test_a_stand_in_can_be_picked_for_damage_but_is_not_each_character(duel, cards):
    """FCARD-5."""

    async def volley(do):
        await do.deal(1, characters.opposing)
        await do.deal(2, one(characters.opposing))

    cards.ongoing("Wall", damaged_as_character(health=3))
    a, b = duel(side(support("Wall"), hand=[cards.trick(volley)]), side(dummy("Foe"), support("Wall")))
    a.play("Trick", pick("B/Wall", among=["Foe", "B/Wall"]))
    assert (b.damage, b["Wall"].damage) == ([1], 2)


def test_a_stand_in_is_spotted_as_a_character_and_is_none_otherwise(duel, cards):
    """TERM-2."""
    cards.ongoing("Child", spotted_as_character(this, color="blue"))
    blue = characters.blue
    trick = cards.trick(lambda do: do.gain(len(do.spotted(blue)) + 10 * do.count(blue)))
    a, _ = duel(side(support("Child", color="yellow"), hand=[trick]), side(support("Child")))
    a.play("Trick")
    assert (a.resources, a["Child"].type, a["Child"].color) == (1, "support", "yellow")


@pytest.mark.parametrize(("color", "hosts"), [("blue", ["Hero", "Shrine"]), ("red", ["Hero"])])
def test_a_stand_in_host_meets_play_restrictions_by_what_it_seems(duel, cards, color, hosts):
    """PLAY-2."""
    cards.ongoing("Shrine", hosts_as_character(this, upgrades, color=color))
    cards.only_on("Power", characters.blue)
    a, _ = duel(
        side(dummy("Hero", color="blue"), support("Shrine"), hand=[upgrade("Power")]), side(support("Shrine"))
    )
    a.play("Power", pick(hosts[-1], among=hosts))
    assert a["Power"].host.name == hosts[-1]


def test_an_upgrade_moves_to_and_from_a_support_that_its_own_text_allows(duel, cards):
    """TERM-13."""
    cards.inherent("Rifle", hosts_as_character(supports, this))
    swap = cards.trick(lambda do: do.attach(one(upgrades.on(characters)), one(characters.yours)))
    a, b = duel(side(dummy("Hero", upgrade("Rifle")), support("Squad"), hand=[swap, swap]))
    a.play("Trick", pick("Squad", among=["Squad"]))
    b.passes()
    a.play("Trick")
    assert a["Rifle"].host.name == "Hero"


def test_a_card_flips_to_a_face_of_another_type(duel, cards):
    """FCARD-6."""
    cards.action("Plan")(lambda do: do.flip(do.this))
    plan = scripted("Plan", type="plot", other_faces=("Lord",), elite=True)
    a, _ = duel(side(plan), printed=[scripted("Lord", other_faces=("Plan",))])
    a.use("Plan")
    assert (a["Lord"].type, len(a["Lord"].dice)) == ("character", 2)


@pytest.mark.parametrize(("resources", "legal"), [(2, False), (3, True)])
def test_a_cost_that_cannot_be_decreased_resists_every_discount(duel, cards, resources, legal):
    """PLAY-4."""
    cards.inherent("Ship", cost_cannot_be_decreased(played(this)))
    cards.discount("Aura", played(supports), 1, cost=exhaust(this))
    sale, deal = (
        cards.aura(costs_less(played(supports), 1)),
        cards.trick(lambda do: do.play(one(hand), discount=1)),
    )
    a, _ = duel(side(sale, hand=[deal, support("Ship", cost=3)], resources=resources))
    a.play("Trick", *[NO] * legal)
    assert ("Ship" in a.in_play, a.resources) == (legal, 0 if legal else 2)


def test_a_cost_of_x_is_read_by_other_cards(duel, cards):
    """PLAY-3."""
    cards.inherent("Mouse", modify(stats.PRINTED_COST, this, lambda do, card, cost: do.count(supports.yours)))
    a, _ = duel(side(support("Mouse"), support("Mouse"), hand=[support("Mouse")], resources=1))
    assert (a["Mouse"].cost, a.can("play")) == (2, False)


def test_another_character_takes_what_was_not_blocked(duel, cards):
    """DMG-1."""
    cards.before("Guard", damage_lands(characters.other.yours))(_take_it)
    a, b = duel(side(pool="3MD"), side(dummy("Child", shields=1), scripted("Guard", health=2, shields=1)))
    a.resolve("3MD", "Child")
    assert (b.damage, b.shields, b.aside) == ([0], [0], ["Guard"])


async def _take_it(do):
    do.redirect(do.this)


def test_a_die_may_be_resolved_as_a_modifier_or_against_one_card(duel, cards):
    """DICE-5."""

    def free_modifier(do, use, ways):
        return [*ways, ways[0]._replace(modifier=True, cost=0)]

    aura = cards.aura(
        may_resolve_as(dice.showing(RESOURCE), MELEE, against=True), modify(stats.WAYS, None, free_modifier)
    )
    a, b = duel(side(aura, pool="1RD 2RD1 2R"), FOE)
    a.resolve(["1RD", "2RD1"], "Foe")
    b.passes()
    a.resolve("2MD", pick("Aura", among=["Aura"]))
    assert (b.damage, a["Aura"].damage) == ([3], 2)


def test_a_modifier_that_is_bound_to_one_target_joins_no_die_that_is_not(duel, cards):
    """DICE-5."""
    aura = cards.aura(may_resolve_as(dice.showing(RESOURCE), MELEE, against=True))
    a, b = duel(side(aura, pool="1MD +3R"), FOE)
    a.resolve("1MD")
    assert sorted(a.options) == ["Dummy", "Foe"]
    a.choose("Foe")
    assert (b.damage, a.pool) == ([1], "+3R")


def test_a_card_with_one_face_does_not_flip(duel, cards):
    """FLIP-1."""
    cards.action("Hero")(lambda do: do.flip(do.this))
    a, _ = duel(side(scripted("Hero")))
    a.use("Hero")
    assert a.in_play == ["Hero"]


def test_a_player_can_give_up_the_roll_for_the_battlefield(duel, cards):
    """SETUP-5."""
    yielding = cards.lasting("Meek", "yielding", fix(stats.LOSES_ROLL, you, True), until="round")
    cards.before("Meek", battlefield_roll)(lambda do: do.start(yielding))
    a, b = game = duel.new_game(([scripted("Meek", sides="9MD")], {}), ([dummy(sides="-")], {}))
    a.choose([])
    b.choose([])
    assert list(game.runner.prompts) == [1]
    b.choose("B's Empty Field")


def test_a_die_is_put_in_the_pool_without_being_rolled_or_turned(duel, cards):
    """DICE-14."""
    watcher = cards.watcher(rolled(dice))
    trick = cards.trick(lambda do: do.put_in_pool(one(resting_dice.yours), BLANK))
    a, _ = duel(side(dummy("Hero", sides="1R - 2R"), dummy(sides="1R"), watcher, hand=[trick]))
    a.play("Trick", pick("Hero", among=["Hero"]))
    assert (a.pool, marks(a)) == ("-", 0)


def test_players_are_dealt_different_amounts_of_indirect_damage_at_once(duel, cards):
    """WIN-4."""
    trick = cards.trick(lambda do: do.deal_indirect(lambda player: len(player.pool), players))
    a, b = duel(side(dummy(health=1, pool="-"), hand=[trick]), side(dummy(health=2, pool="- -")), control=1)
    a.play("Trick")
    assert (b.won, a.aside, b.aside) == (True, ["Dummy"], ["Dummy"])


@pytest.mark.parametrize(("again", "gained"), [(False, 1), (True, 3)])
def test_a_card_may_resolve_a_die_again_in_one_action(duel, cards, again, gained):
    """RESOLVE-3, GEN-1."""

    @cards.after("Hero", resolved(this_die), limit="round")
    async def encore(do):
        await do.resolve(await do.roll(this_die), again=again)

    a, _ = duel(side(scripted("Hero", pool="1R")))
    a.resolve("1R", rolls="2R")
    assert a.resources == gained


def test_legality_counts_on_resources_that_come_before_paying(duel, cards):
    """PLAY-1."""
    cards.inherent("Ship", cost_cannot_be_decreased(played(this)))
    cards.before("Aura", played(supports))(lambda do: do.gain(2))
    yard = cards.aura(modify(stats.FUNDS, played(supports), lambda do, play, funds: funds + 2))
    a, _ = duel(side(yard, hand=[support("Ship", cost=3), support("Hulk", cost=4)], resources=1))
    assert not a.can("play", "Hulk")
    a.play("Ship")
    assert (a.resources, "Ship" in a.in_play) == (0, True)


@pytest.mark.parametrize("ending", ["acts", "passes", "claimed", "cut"])
def test_a_turn_ends_once_however_it_is_spent(duel, cards, ending):
    """TERM-16."""
    payday = cards.later("Trick", turn_ends(marked_player), until="next_turn", repeats=True)(
        lambda do: do.shield(1, characters.yours)
    )

    async def halt(do):
        do.end_action_phase()

    trick = cards.trick(lambda do: do.start(payday, opponent))
    a, b = duel(side(hand=[trick]), side(hand=[cards.trick(halt, "Halt")]), turn=int(ending == "claimed"))
    if ending == "claimed":
        b.claim()
    a.play("Trick")
    {"acts": lambda: b.activate("Dummy"), "passes": b.passes, "cut": lambda: b.play("Halt")}.get(
        ending, list
    )()
    assert (a.shields, a.to_act) == ([1], True)
    a.end_round()
    assert a.shields == [1]


@pytest.mark.parametrize(("tokens", "added"), [(1, 0), (2, 1), (3, 2)])
def test_a_discount_for_each_die_counts_as_often_as_it_can_be_paid_for(duel, cards, tokens, added):
    """DICE-5."""
    cards.discount("Hero", resolved(dice.with_cost), 1, remove_tokens(1, "resource", this))
    a, b = duel(side(scripted("Hero", pool="2RD1 +3RD1 +3RD1", tokens={"resource": tokens})), FOE)
    a.resolve("2RD1" + " +3RD1" * min(1, added), *["+3RD1"] * (added - 1), "Foe")
    assert (b.damage, a["Hero"].tokens) == ([2 + 3 * added], {})


def test_an_action_that_an_effect_uses_as_usual_keeps_its_limit(duel, cards):
    """CARDACT-2."""
    cards.power_action("Hero", label="Earn")(lambda do: do.gain(1))
    cards.power_action("Hero", label="Guard")(_guard)
    trick = cards.trick(lambda do: do.use(characters.yours, "power", as_usual=True))
    a, b = duel(side(scripted("Hero"), hand=[trick]))
    a.use("Earn")
    b.passes()
    a.play("Trick")
    assert (a.resources, a.shields) == (1, [1])


async def _guard(do):
    await do.shield(1, this)
