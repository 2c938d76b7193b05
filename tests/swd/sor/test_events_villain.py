import pytest

from lotcast_duel.testing import YES, pick, side
from tests.swd.dummies import ally, blue, event, foe, gun, red, rival, support, upgrade, vehicle


@pytest.mark.parametrize("code", ["02061", "02063", "02065", "02082", "02084"])
def test_ambush(duel, code):
    a, _ = duel(side(hand=code, resources=2))
    a.play(code)
    assert a.to_act


@pytest.mark.parametrize(
    ("code", "pool"),
    [
        ("02064", "3RD 1MD"),
        ("02066", "1R"),
        ("02068", ""),
        ("02071", "- 1R"),
        ("02072", "2RD"),
        ("02083", "3RD 3MD"),
        ("02087", ""),
    ],
)
def test_unmet_restrictions(duel, code, pool):
    a, _ = duel(
        side(pool=pool, hand=code, resources=2, discard=2),
        side(pool="3RD 3RD 3MD 1Sh - -", discard=3),
        control=1,
    )
    assert not a.can("play")


def test_battle_formation(duel):
    a, _ = duel(side(red(), red(), pool="1R 1F 2RD", hand="Battle Formation"), side(red(pool="3RD")))
    a.play("Battle Formation", YES, pick(["1R", "1F"], among="1R 1F 2RD"))
    assert a.pool == "- - 2RD"


def test_imperial_war_machine(duel):
    a, _ = duel(side(red(pool="4R2 1R"), pool="3RD1", hand="Imperial War Machine"))
    a.play("Imperial War Machine", pick("4R2", among="4R2"))
    assert a.resources == 4


@pytest.mark.parametrize("reds", [1, 2])
def test_lockdown(duel, reds):
    a, _ = duel(side(*[red()] * reds, hand="Lockdown"), side(red()), control=1)
    a.play("Lockdown")
    assert (a.player.has_battlefield, a.can("claim")) == (reds == 2, True)


def test_sustained_fire(duel):
    a, b = duel(
        side(ally(pool="1RD +1RD", shields=1), hand="Sustained Fire", resources=1),
        side(foe(shields=3), rival(shields=1)),
    )
    a.play("Sustained Fire")
    assert (a.shields, b.shields) == ([1], [0, 0])


def test_traitor(duel):
    a, b = duel(side(pool="-", hand="Traitor!", deck=event(cost=2), resources=1), side(pool="2RD 3RD Sp"))
    a.play("Traitor!", pick("2RD", among="- 2RD"))
    assert (b.pool, a.deck) == ("3RD Sp", [])


def test_traitor_with_no_deck(duel):
    a, b = duel(side(hand="Traitor!", deck=0, resources=1), side(pool="-"))
    a.play("Traitor!")
    assert b.pool == "-"


def test_trench_warfare(duel):
    a, b = duel(
        side(pool="1Sh 1R", hand="Trench Warfare"), side(foe(pool="1F", sides="1F -"), pool="2RD 3RD")
    )
    a.play("Trench Warfare", pick(["2RD", "3RD"], among="2RD 3RD"))
    assert b.pool == "1F 1Sh 1Sh"


@pytest.mark.parametrize(("copies", "first"), [(1, "Undying Loyalty"), (0, "Filler")])
def test_undying_loyalty(duel, copies, first):
    a, _ = duel(side(red(damage=2), ally(damage=1), hand="02067", discard=["02067"] * copies, resources=1))
    a.play("02067", *[YES] * copies)
    assert (a.damage, a.deck[0], a.resources, len(a.discard)) == ([1, 1], first, 1 - copies, 1)


def test_we_have_them_now(duel):
    a, _ = duel(side(ally(pool="- - - - -", sides="2RD 1ID -"), hand="We Have Them Now", resources=2))
    a.play("We Have Them Now", ["-"] * 4)
    assert a.pool == "2RD 2RD 2RD 2RD -"


def test_anger(duel):
    a, b = duel(side(pool="- -", hand="Anger"), side(foe(pool="3RD 2MD 1ID 4RD1 1R"), resources=1))
    a.play("Anger", pick("3RD", among="3RD 2MD"), "Foe")
    assert b.damage == [3]


def test_lightsaber_throw(duel):
    a, b = duel(side(pool="+1MD", hand="Lightsaber Throw", resources=1), side(foe()))
    a.play("Lightsaber Throw", "Foe")
    assert (b.damage, a.pool) == ([2], "+1MD")


@pytest.mark.parametrize(("yours", "theirs"), [("1R", "-"), ("-", "3RD")])
def test_manipulate(duel, yours, theirs):
    a, b = duel(side(pool=yours, hand="Manipulate"), side(pool="3RD"))
    a.play("Manipulate")
    assert (a.pool, b.pool) == ("-", theirs)


@pytest.mark.parametrize(("pile", "lost"), [("Filler", 1), ("02074", 3)])
def test_no_disintegrations(duel, pile, lost):
    a, b = duel(side(hand="02074", discard=pile, resources=1))
    a.play("02074")
    assert len(b.discard) == lost


def test_now_you_will_die(duel):
    a, b = duel(side(pool="2R 1F +2MD", hand="Now You Will Die", resources=1), side(foe()))
    a.play("Now You Will Die", pick("2R", among="2R 1F"), "Foe")
    assert (b.damage, a.resources) == ([2], 0)


def test_rise_again(duel):
    a, _ = duel(
        side(
            blue(unique=True, damage=6),
            ally(color="blue"),
            red(unique=True),
            hand="Rise Again",
            discard=[gun(cost=4), support()],
            resources=5,
        )
    )
    a.play("Rise Again", pick("Gun", among=["Gun"]))
    assert (a["Blue"].damage, a["Gun"].host) == (1, a["Blue"])


@pytest.mark.parametrize(("color", "choices"), [("blue", ["Red"]), ("gray", [])])
def test_the_price_of_failure(duel, color, choices):
    a, _ = duel(side(ally(color=color, exhausted=True), red(), hand="02077"))
    a.play("02077", *choices)
    assert (a.aside, a["Ally"].exhausted) == (choices, not choices)


@pytest.mark.parametrize(
    ("roll", "choices", "gained"), [("2R", ["Resolve"], 2), ("2R", ["Remove"], 0), ("-", [], 0)]
)
def test_doubt(duel, roll, choices, gained):
    a, b = duel(side(pool="1F", hand="Doubt"), side(pool="3RD"))
    a.play("Doubt", rolls=roll)
    b.choose(*choices)
    assert (b.pool, a.resources, b.resources) == ("", 0, gained)


def test_arms_deal(duel):
    a, _ = duel(side(hand=["Arms Deal", gun(cost=3), gun(cost=3), upgrade()]))
    a.play("Arms Deal", pick(["Gun", "Gun"], among=["Gun", "Gun"]))
    assert (a.resources, a.hand) == (2, ["Upgrade"])


def test_bait_and_switch(duel):
    a, _ = duel(side(pool="1R 1F", hand="Bait and Switch"), side(pool="2R"))
    a.play("Bait and Switch", pick("1R", among="1R"), "3RD")
    assert a.pool == "3RD 1F"


def test_friends_in_high_places(duel):
    a, _ = duel(side(pool="4RD 3MD", hand="02083", deck=[gun(), support(cost=5), event(), vehicle()]))
    a.play("02083", pick("Support", among=["Gun", "Support", "Event"]))
    assert (a.in_play, a.deck, a.discard) == (
        ["Dummy", "Support"],
        ["Vehicle"],
        ["Event", "Friends in High Places", "Gun"],
    )


@pytest.mark.parametrize(("pool", "left", "lost"), [("1RD", "", 4), ("1MD", "1MD", 0)])
def test_loose_ends(duel, pool, left, lost):
    a, b = duel(side(pool=pool, hand="Loose Ends", resources=2))
    a.play("Loose Ends")
    assert (a.pool, len(b.discard)) == (left, lost)


@pytest.mark.parametrize(("pool", "gained"), [("3RD", 1), ("", 0)])
def test_one_quarter_portion(duel, pool, gained):
    a, b = duel(side(pool="1R", hand="02085", resources=1), side(pool=pool))
    a.play("02085")
    assert (b.pool, b.resources) == ("", gained)


def test_relentless_pursuit(duel):
    a, b = duel(side(ally(damage=1), hand="Relentless Pursuit"), side(foe(damage=3), rival(shields=1)))
    a.play("Relentless Pursuit", pick("Rival", among=["Ally", "Rival"]), 2)
    assert (b.damage, b.shields) == ([1, 2], [0, 1])


def test_scrap_buy(duel):
    a, _ = duel(side(hand="Scrap Buy", discard=3))
    a.play("Scrap Buy")
    assert (a.hand, len(a.discard)) == (["Filler"], 3)
    assert a.saw("Filler goes to")


def test_doubt_has_the_opponent_remove_the_die(duel):
    a, b = duel(side("DJ", hand="Doubt"), side(pool="2RD"))
    a.play("Doubt", rolls="-")
    assert (b.pool, b.damage, b.to_act) == ("", [0], True)


def test_undying_loyalty_cannot_go_to_another_players_deck(duel):
    a, b = duel(
        side(hand=["Premonitions", "Undying Loyalty"]),
        side(hand="Premonitions", discard="Undying Loyalty", resources=1),
    )
    a.play("Premonitions", "Store")
    b.play("Premonitions", "Play a stored")
    assert (a.discard, a.to_act) == (["Premonitions", "Undying Loyalty"], True)
