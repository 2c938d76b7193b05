"""KEY-3 to KEY-12."""

from lotcast_duel.api import (
    DAMAGE,
    BuildRule,
    Cards,
    CardSet,
    Context,
    Die,
    Effect,
    Keyword,
    activated,
    characters,
    dice,
    discarded,
    events,
    host,
    maybe,
    modify,
    played,
    stats,
    supports,
    this,
)

AMBUSH = Keyword("Ambush", "After you play this card, you may take an extra action.")
GUARDIAN = Keyword(
    "Guardian", "Before activating, it may remove an opposing damage die and be dealt its value."
)
REDEPLOY = Keyword("Redeploy", "When its character is defeated, it may move to another of your characters.")
MODIFY = Keyword("Modify", "It is played on the kind of card named, in place of a character.")
PILOTING = Keyword(
    "Piloting", "After activating, it may activate one of your vehicles and pilot it this round."
)
PARALLEL_DIE = Keyword("Parallel Die", "It uses the named card's die.")
TEAM_UP = Keyword("Team Up", "The cards listed cost fewer points on a team with this one.")
KEYWORDS = (AMBUSH, GUARDIAN, REDEPLOY, MODIFY, PILOTING, PARALLEL_DIE, TEAM_UP)


@AMBUSH.after(played(this), ordered=False)
async def ambush(do: Effect, play: events.Play) -> None:
    await do.gain_actions(as_of=play)


def _within_reach(die: Die, do: Context) -> bool:
    """XKEY-1."""
    return "Flying" not in die.keywords or "Flying" in do.this.keywords


_threats = dice.opposing.showing(*DAMAGE).test(_within_reach)


@GUARDIAN.before(activated(this))
async def guardian(do: Effect) -> None:
    threat = await do.choose(maybe(_threats), "remove and take as damage", do.can_remove, purpose="guard")
    if threat and (removed := await do.remove(threat.one)):
        await do.deal(removed.amount, this)


@REDEPLOY.would_be(discarded(this).because("defeat"))
async def redeploy(do: Effect) -> None:
    if do.this.type == "upgrade" and await do.attach(this, maybe(characters.yours.but(host))):
        do.instead()


@PILOTING.after(activated(this))
async def piloting(do: Effect) -> None:
    if do.this.in_play and (
        vehicle := await do.choose_one(supports.yours.subtype("vehicle"), "pilot", optional=True)
    ):
        await do.link("piloting", do.this, vehicle)
        await do.activate(vehicle)


@MODIFY.printed
def played_on_its_target(cards: CardSet, code: str, targets: Cards) -> None:
    cards.inherent(code, modify(stats.HOSTS, this, lambda do, card, usual: list(do.find(targets))))


@TEAM_UP.printed
def discounts_its_team(cards: CardSet, code: str, rule: BuildRule) -> None:
    cards.building(code, rule)
