"""Made-up cards. `red("Bo")` gives one another name, and `red(gun(), "Hate")` attaches cards to it."""

from lotcast_duel.testing import dummy, side


def _kind(usual_name, **traits):
    def make(name=usual_name, *attached, **more):
        if not isinstance(name, str):
            name, attached = usual_name, (name, *attached)
        return dummy(name, *attached, **traits | more)

    return make


ally = _kind("Ally")
foe = _kind("Foe")
rival = _kind("Rival")
red = _kind("Red", color="red")
blue = _kind("Blue", color="blue")
yellow = _kind("Yellow", color="yellow")
upgrade = _kind("Upgrade", type="upgrade")
support = _kind("Support", type="support")
event = _kind("Event", type="event")
downgrade = _kind("Downgrade", type="downgrade")
vehicle = _kind("Vehicle", type="support", subtypes="vehicle")
gun = _kind("Gun", type="upgrade", subtypes="weapon")
power = _kind("Power", type="upgrade", subtypes="ability")
mod = _kind("Mod", type="upgrade", subtypes="mod")
bounty = _kind("Bounty", type="downgrade", subtypes="bounty")
curse = _kind("Curse", type="downgrade", subtypes="curse")


def holding(title, *in_play, resources=6, **piles):
    """A side with that one card in hand, and enough to pay for it."""
    return side(*in_play, resources=resources, hand=title, **piles)


def typed(subtypes, *attached, **traits):
    """A card named after its subtypes, and a character unless it says otherwise."""
    return dummy(subtypes.title(), *attached, subtypes=subtypes, **traits)
