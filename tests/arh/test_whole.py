"""A card counts as playable once it has any script, so a building rule alone must not pass for it."""

from typer.testing import CliRunner

from lotcast_duel.commands.cards import app

ONLY_BUILDING = ["16027", "18085"]


def test_a_card_with_a_building_rule_has_its_other_abilities_too(library):
    def only_builds(script):
        return all(each.build_rule or list(each.keywords) == ["Team Up"] for each in script.abilities)

    fan = {code: each for code, each in library.scripts.items() if library.providers[code].startswith("arh-")}
    assert sorted(code for code, script in fan.items() if only_builds(script)) == ONLY_BUILDING


def test_every_real_card_is_playable(real_cards):
    shown = CliRunner().invoke(app, ["status", "--cards", str(real_cards)]).stdout
    assert shown.endswith("In the card data: 2,977 of 2,977\n")
