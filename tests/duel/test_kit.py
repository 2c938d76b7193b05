"""The test kit and the auditor fail when they should."""

import pytest

from lotcast import Fault
from lotcast_duel.api import CardSet, characters, fix, host, one, stats
from lotcast_duel.audit import Broken
from lotcast_duel.state.store import derive
from lotcast_duel.testing import YES, Scenarios, dummy, pick, side
from lotcast_duel.testing.matching import NoSuchOption
from tests.duel.rules.made_up import FOE, library_with, plugin, scripted, upgrade

pytest_plugins = ["pytester"]


@pytest.fixture
def unchecked(library):
    """Positions that the `duel` fixture does not check after the test."""
    return Scenarios(library)


def test_the_fixture_fails_a_test_that_leaves_a_prompt_or_a_roll(pytester):
    pytester.makepyfile("""
        from lotcast_duel.testing import side

        def test_prompt(duel):
            duel(side(pool="1MD")).seats[0].resolve("1MD")

        def test_roll(duel):
            duel().seats[0].activate("Dummy", rolls="1R 2R")

        def test_sound(duel):
            duel().seats[0].activate("Dummy", rolls="1R")
    """)
    result = pytester.runpytest_inprocess("-p", "no:asyncio", "-p", "no:hypothesispytest", "--tb=line")
    result.assert_outcomes(passed=1, failed=2)
    result.stdout.fnmatch_lines(["*left a prompt unanswered*", "*never made: 2R*"])


@pytest.mark.parametrize("among", [["Dummy"], ["Dummy", "Other"], ["Dummy", "Foe", "Foe"]])
def test_a_wrong_list_of_options_fails(unchecked, among):
    a, _ = unchecked(side(pool="1MD"), FOE)
    with pytest.raises(NoSuchOption):
        a.resolve("1MD", pick("Foe", among=among))


@pytest.mark.parametrize("choice", ["Foe", YES, pick("Dummy", among=["Dummy", "Foe"])])
def test_a_wrong_claim_about_a_forced_choice_fails(unchecked, choice):
    a, _ = unchecked(side(hand=upgrade("Gun")), FOE)
    with pytest.raises(AssertionError):
        a.play("Gun", choice)


def test_acting_out_of_turn_a_missing_side_and_a_wrong_log_fail(unchecked):
    a, b = unchecked()
    with pytest.raises(AssertionError, match="no prompt"):
        b.passes()
    a.activate("Dummy", rolls="1R")
    with pytest.raises(AssertionError, match="in order"):
        a.saw("rolls", "activates")
    with pytest.raises(LookupError, match="no side 9MD"):
        b.activate("Dummy", rolls="9MD")


def test_a_card_fault_fails_the_test():
    cards = CardSet()
    cards.action("Hero")(lambda do: 1 / 0)
    a, _ = Scenarios(library_with(extra=plugin(card_sets=[cards])))(side(scripted("Hero")))
    with pytest.raises(Fault, match="Hero"):
        a.use("Hero")


def leak_in_a_sentence(game):
    game.tell("oops", f"B holds {game.state.players[1].hand[0].name}.", {})


def leak_an_id(game):
    game.tell("oops", "", {"card": game.state.players[1].hand[0].id})


def change_behind_the_view(game):
    derive(game.state.players[1], "resources", 7)


def lose_a_card(game):
    game.state.players[1].deck = game.state.players[1].deck[1:]


def overspend(game):
    game.state.players[1].resources = -1


def remember_outside_the_state(game, calls=[]):  # noqa: B006 (the fault under test)
    calls.append(game)
    game.tell("oops", str(len(calls)), {})


@pytest.mark.parametrize(
    ("misdeed", "complaint"),
    [
        (leak_in_a_sentence, "Secret Plan leaked"),
        (leak_an_id, "hand leaked"),
        (change_behind_the_view, "do not rebuild"),
        (lose_a_card, "no zone"),
        (overspend, "owes"),
        (remember_outside_the_state, "differently once restored"),
    ],
)
def test_the_auditor_catches_a_broken_invariant(misdeed, complaint):
    cards = CardSet()

    @cards.action("Hero")
    async def misbehave(do):
        await do.gain(1)
        misdeed(do.game)
        await do.may("Go on?")

    duel = Scenarios(library_with(extra=plugin(card_sets=[cards])))
    a, _ = duel(side(scripted("Hero")), side(hand=dummy("Secret Plan", type="event")))
    with pytest.raises(Broken, match=complaint):
        a.use("Hero", YES)


def test_a_position_has_the_dice_that_its_cards_give():
    cards = CardSet()
    cards.ongoing("Drill", fix(stats.ELITE, host, True))
    duel = Scenarios(library_with(extra=plugin(card_sets=[cards])))
    drill = scripted("Drill", type="upgrade", sides="")
    a, _ = duel(side(*(dummy("Hero", drill, points=(7, 10), pool=pool) for pool in ("", "1R 2R"))))
    assert [(len(each.dice), each.points) for each in a.cards("Hero")] == [(2, 7), (2, 7)]
    assert a.pool == "1R 2R"


def test_a_team_is_checked_without_a_finished_deck(duel):
    hero, villain = (
        dummy(name, affiliation=name.lower(), points=(9, 12), elite=True) for name in ("Hero", "Villain")
    )
    assert (duel.problems(hero), duel.points(hero, hero)) == ([], 24)
    assert len(duel.problems(hero, villain)) == 1
    assert len(duel.problems(hero, cards=[dummy("Zap", type="event", color="blue")])) == 1


def test_a_choice_that_fits_a_forced_prompt_and_the_open_one_answers_the_open_one():
    cards = CardSet()

    @cards.action("Hero")
    async def twice(do):
        await do.deal(1, one(characters.opposing))
        await do.deal(2, one(characters))

    duel = Scenarios(library_with(extra=plugin(card_sets=[cards])))
    for choices, damage in (["Foe"], 3), (["Foe", "Foe"], 3), (["Foe", "Hero"], 1), (["Hero"], 1):
        a, b = duel(side(scripted("Hero")), FOE)
        a.use("Hero", *choices)
        assert (b.damage, b.to_act) == ([damage], True)


@pytest.mark.parametrize("mention", ["named", "die"])
def test_a_card_that_is_only_hidden_may_be_named_or_lend_its_die(mention):
    cards = CardSet()
    cards.action("Hero")(lambda do: do.name_card() if mention == "named" else do.gain_dice(do.this, ["Gun"]))
    library = library_with(extra=plugin(card_sets=[cards]))
    secrets = [dummy(name, type="event") for name in ("A First Title", "Secret Plan")]
    a, b = Scenarios(library)(side(scripted("Hero")), side(hand=[*secrets, upgrade("Gun")]))
    a.use("Hero", *["Secret Plan"] * (mention == "named"))
    assert b.to_act and a.saw("Secret Plan" if mention == "named" else "gains a die of Gun")
